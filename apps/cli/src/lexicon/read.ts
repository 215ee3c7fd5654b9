import { type Entry, type Lexicon, type ReadOptions, readLexicon, type Unused } from "@ebl/lexicon";
import { HEAP_FULL, hasRoom } from "@ebl/logic/internal";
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

/** About what an entry takes, with the text that is written for it. */
const ENTRY_BYTES = 450;
/** A file with more is refused anyway, unless it is PLS, which has several lines for each entry. */
const MOST_LINES = 5_000_000;
const SMALL_FILE = 2 ** 20;

function checkRoom(path: string, bytes: Uint8Array): void {
  if (bytes.length < SMALL_FILE) return;
  let lines = 0;
  for (let at = bytes.indexOf(10); at >= 0 && lines < MOST_LINES; at = bytes.indexOf(10, at + 1)) lines++;
  if (!hasRoom(lines * ENTRY_BYTES + 2 * bytes.length))
    throw new CommandError(HEAP_FULL, `reading ${path} needs more memory than the runtime allows`);
}

/** Reads one lexicon, and reports on standard error whatever in it was not used. */
export function readLexiconFile(path: string, options: ReadOptions): Lexicon {
  const bytes = readBytes(path);
  checkRoom(path, bytes);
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

/** Reads several lexicons. Where there is more than one, each entry names its file. */
export function readLexiconFiles(paths: readonly string[], options: ReadOptions): Lexicon[] {
  return paths.map((path) => {
    const lexicon = readLexiconFile(path, options);
    if (paths.length > 1) for (const entry of lexicon.entries) entry.file = path;
    return lexicon;
  });
}

/** The entries of several lexicons, in order. */
export const readEntries = (paths: readonly string[], options: ReadOptions): Entry[] =>
  readLexiconFiles(paths, options).flatMap(({ entries }) => entries);
