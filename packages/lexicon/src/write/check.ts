import type { Entry, Format } from "../entry.ts";
import { type ReadOptions, readLexicon } from "../read.ts";

const CHECKED_PLAIN_ENTRIES = 2000;

const keyOf = ({ word, alias, phones }: Entry): string =>
  `${word}\t${phones.length > 0 ? phones.join(" ") : alias}`;

/** The entries that are worth reading back: all that are unusual, and of the plain ones a spread. */
export function worthChecking(entries: readonly Entry[]): Entry[] {
  const step = Math.ceil(entries.length / CHECKED_PLAIN_ENTRIES);
  const isUnusual = (phone: string): boolean =>
    phone.length > 3 || phone.charCodeAt(0) < 0x30 || phone.endsWith(",") || phone.endsWith(";");
  return entries.filter(
    ({ word, phones }, i) => i % step === 0 || /["#%(,/;|\d]/.test(word) || phones.some(isUnusual),
  );
}

/** The entries that reading their text would not give back. */
function misread(entries: readonly Entry[], text: string, options: ReadOptions): Entry[] {
  let read: Entry[];
  try {
    read = readLexicon(text, options).entries;
  } catch {
    return [...entries];
  }
  const keys = new Set(read.map(keyOf));
  const aliases = new Set(read.map(({ word, alias }) => `${word}\t${alias}`));
  return entries.filter(
    (entry) => !keys.has(keyOf(entry)) && !(entry.alias && aliases.has(`${entry.word}\t${entry.alias}`)),
  );
}

/** Reads a text back, with no options and then with more, until the fewest entries are misread. */
export function readBack(
  entries: readonly Entry[],
  text: string,
  format: Format,
): { options: ReadOptions; misread: Entry[] } {
  let best = { options: {}, misread: misread(entries, text, {}) };
  for (const options of [{ format }, { format, phones: "spaced" }] as const) {
    const wrong = best.misread.length > 0 ? misread(entries, text, options) : [];
    if (wrong.length < best.misread.length) best = { options, misread: wrong };
  }
  return best;
}
