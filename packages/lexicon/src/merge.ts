import type { Entry } from "./entry.ts";
import { checkChoice } from "./error.ts";
import { sample, share } from "./sample.ts";

/** The flags of `ebl lexicon merge`. */
export interface MergeOptions {
  /** Where lexicons disagree on a word, keep `all` their readings (the default), or those of the `first` or `last`. */
  keep?: "all" | "first" | "last";
}

/** A word to which several lexicons give different readings. */
export interface Conflict {
  word: string;
  /** The entries of each lexicon that lists it. A lexicon is known by its index among those given. */
  sides: { lexicon: number; entries: Entry[] }[];
}

/** The phones of one lexicon that the largest lexicon never uses. */
export interface ForeignPhones {
  lexicon: number;
  /** The largest lexicon. */
  against: number;
  /** The commonest first. */
  phones: string[];
  /** The share of the lexicon's entries that have one of them. */
  share: number;
  /** Most entries have one, so the two use different sets of phones, such as ARPAbet with and without stress. */
  clash: boolean;
}

/** One lexicon made of several, and where they disagreed. */
export interface Merged {
  /** A word's readings stand together, with no repeats. */
  entries: Entry[];
  conflicts: Conflict[];
  foreignPhones: ForeignPhones[];
}

const readingOf = ({ alias, phones }: Entry): string => (phones.length > 0 ? phones.join(" ") : `\t${alias}`);

function foreignPhonesOf(lexicons: readonly (readonly Entry[])[]): ForeignPhones[] {
  const spoken = lexicons.map((entries) => entries.filter((entry) => !entry.marker));
  const largest = Math.max(...spoken.map(({ length }) => length));
  const against = spoken.findIndex(({ length }) => length === largest);
  const known = new Set<string>();
  for (const { phones } of spoken[against] ?? []) for (const phone of phones) known.add(phone);

  return spoken.flatMap((entries, lexicon) => {
    const foreign = entries.map(({ phones }) => phones.filter((phone) => !known.has(phone)));
    const uses = [...Map.groupBy(foreign.flat(), String)].sort(([, a], [, b]) => b.length - a.length);
    if (uses.length === 0) return [];
    const affected = share(foreign, ({ length }) => length > 0);
    return { lexicon, against, phones: uses.map(([phone]) => phone), share: affected, clash: affected > 0.5 };
  });
}

/** Old CMUdict has every word in capitals, which then say nothing about the word. */
const isAllCapitals = (entries: readonly Entry[]): boolean =>
  share(sample(entries), ({ word }) => word === word.toUpperCase() && word !== word.toLowerCase()) > 0.9;

/** Joins lexicons. The words keep the order in which they first come, and a repeated reading keeps its first entry. */
export function mergeLexicons(
  lexicons: readonly (readonly Entry[])[],
  { keep = "all" }: MergeOptions = {},
): Merged {
  checkChoice("keep", keep, ["all", "first", "last"], "choice");
  const ignoresCase = lexicons.some((entries) => entries.length >= 20 && isAllCapitals(entries));
  const words = new Map<string, Conflict["sides"]>();
  for (const [lexicon, entries] of lexicons.entries()) {
    for (const entry of entries) {
      const sides = words.getOrInsertComputed(ignoresCase ? entry.word.toUpperCase() : entry.word, () => []);
      if (sides.at(-1)?.lexicon === lexicon) sides[sides.length - 1].entries.push(entry);
      else sides.push({ lexicon, entries: [entry] });
    }
  }

  const merged: Merged = { entries: [], conflicts: [], foreignPhones: foreignPhonesOf(lexicons) };
  for (const sides of words.values()) {
    const readings = sides.map(({ entries }) => new Set(entries.map(readingOf)));
    const agree = readings.every((some) => some.symmetricDifference(readings[0]).size === 0);
    if (!agree) merged.conflicts.push({ word: sides[0].entries[0].word, sides });
    const kept = { all: sides, first: sides.slice(0, 1), last: sides.slice(-1) }[keep];
    // "US" and "us" of one lexicon stay two words, even where another lexicon's capitals are ignored.
    const seen = new Map<string, number>();
    const own = new Set<string>();
    for (const { lexicon, entries } of kept) {
      for (const entry of entries) {
        const reading = readingOf(entry);
        const key = `${entry.word}\n${reading}`;
        if (seen.getOrInsert(reading, lexicon) === lexicon && !own.has(key)) merged.entries.push(entry);
        own.add(key);
      }
    }
  }
  return merged;
}
