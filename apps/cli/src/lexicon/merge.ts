import {
  type Conflict,
  type ForeignPhones,
  type Format,
  type MergeOptions,
  mergeLexicons,
  type ReadOptions,
} from "@ebl/lexicon";
import { counted } from "../counts.ts";
import { brief, inline, percent } from "../mob/print.ts";
import { checkOutputs, writeOut } from "../outputs.ts";
import { readLexiconFiles } from "./read.ts";
import { textOf } from "./write.ts";

interface MergeFlags extends ReadOptions, MergeOptions {
  to?: Format;
  output?: string;
  language?: string;
  alphabet?: string;
}

const MOST_PHONES_SHOWN = 20;

function describeConflict({ word, sides }: Conflict, paths: readonly string[]): string {
  const accounts = sides.map(({ lexicon, entries }) => {
    const readings = entries.map(({ alias, phones }) => alias ?? phones.join(" "));
    return `${paths[lexicon]}:${entries[0].line} has ${inline(readings.join(" or "))}`;
  });
  return `conflict: ${brief(word)}: ${accounts.join("; ")}`;
}

function describePhones(
  { lexicon, against, phones, share, clash }: ForeignPhones,
  paths: readonly string[],
): string {
  const more = phones.length > MOST_PHONES_SHOWN ? ` and ${phones.length - MOST_PHONES_SHOWN} more` : "";
  const finding = `${percent(share, 0)} of the entries of ${paths[lexicon]} have phones that ${paths[against]} never uses`;
  return `${clash ? "the phone sets clash" : "new phones"}: ${finding}: ${inline(phones.slice(0, MOST_PHONES_SHOWN).join(" "))}${more}`;
}

export async function merge(paths: string[], flags: MergeFlags): Promise<void> {
  checkOutputs([flags.output], paths);
  const lexicons = readLexiconFiles(paths, flags);
  const { entries, conflicts, foreignPhones } = mergeLexicons(
    lexicons.map((lexicon) => lexicon.entries),
    flags,
  );

  const [{ format, layout }] = lexicons;
  const { to = format, language = layout.language, alphabet = layout.alphabet } = flags;
  // The other files' entries are new to this format, and so are checked against what its tools accept.
  const like = to === format ? { ...layout, format: undefined } : {};
  await writeOut(textOf(entries, to, { ...like, language, alphabet }), flags.output);
  const report = [
    ...conflicts.map((conflict) => describeConflict(conflict, paths)),
    ...foreignPhones.map((found) => describePhones(found, paths)),
    `${counted(entries.length, "entry", "entries")}, ${counted(conflicts.length, "word")} in conflict`,
  ];
  console.error(report.join("\n"));
}
