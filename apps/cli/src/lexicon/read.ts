import { type Entry, type Lexicon, type ReadOptions, readLexicon, type Unused } from "@ebl/lexicon";
import { CommandError, namingFile } from "../errors.ts";
import { readBytes } from "../files.ts";
import { inFlags } from "../flags.ts";
import { brief, inline } from "../mob/print.ts";

/** One message for each unused line; a run of comments is one message. */
function describeUnused(path: string, unused: readonly Unused[]): string[] {
  const messages: string[] = [];
  for (let first = 0, last = 0; first < unused.length; first = ++last) {
    const { line, text, reason } = unused[first];
    while (
      reason === "a comment" &&
      unused[last + 1]?.reason === reason &&
      unused[last + 1].line === unused[last].line + 1
    )
      last++;
    messages.push(
      last > first
        ? `${path}:${line}-${unused[last].line}: not used, comments`
        : `${path}:${line}: not used, ${reason}: ${brief(text)}`,
    );
  }
  return messages;
}

/** Reads one lexicon, and reports on standard error whatever in it was not used. */
export function readLexiconFile(path: string, options: ReadOptions): Lexicon {
  const bytes = readBytes(path);
  const lexicon = namingFile(path, () => readLexicon(bytes, options));
  const messages = [
    ...lexicon.notes.map((note) => `${path}: ${inline(inFlags(note))}`),
    ...describeUnused(path, lexicon.unused),
  ];
  if (messages.length > 0) console.error(messages.join("\n"));
  if (lexicon.entries.length === 0) {
    throw new CommandError(
      "no-entries",
      `${path} has no entries. An entry is a word and its phones, as in: cat<TAB>K AE T`,
    );
  }
  return lexicon;
}

/** The entries of several lexicons, in order. Where there are several, each entry names its file. */
export function readEntries(paths: readonly string[], options: ReadOptions): Entry[] {
  if (paths.length === 1) return readLexiconFile(paths[0], options).entries;
  return paths.flatMap((file) => readLexiconFile(file, options).entries.map((entry) => ({ ...entry, file })));
}
