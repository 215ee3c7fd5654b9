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

const indexOfLargest = (lexicons: readonly (readonly Entry[])[]): number =>
  lexicons.reduce((best, { length }, index) => (length > lexicons[best].length ? index : best), 0);

function foreignPhonesOf(lexicons: readonly (readonly Entry[])[]): ForeignPhones[] {
  const spoken = lexicons.map((entries) => entries.filter((entry) => !entry.marker));
  const against = indexOfLargest(spoken);
  const known = new Set<string>();
  for (const { phones } of spoken[against] ?? []) for (const phone of phones) known.add(phone);

  return spoken.flatMap((entries, lexicon) => {
    const isForeign = (phone: string): boolean => !known.has(phone);
    const affected = entries.filter(({ phones }) => phones.some(isForeign));
    if (affected.length === 0) return [];
    const uses = new Map<string, number>();
    for (const { phones } of affected)
      for (const phone of phones.filter(isForeign)) uses.set(phone, (uses.get(phone) ?? 0) + 1);
    const phones = [...uses].sort(([, a], [, b]) => b - a).map(([phone]) => phone);
    const part = affected.length / entries.length;
    return { lexicon, against, phones, share: part, clash: part > 0.5 };
  });
}

/** Fewer words than these may all be in capitals by chance. */
const FEWEST_IN_CAPITALS = 20;

/** Where the largest lexicon has every word in capitals, as old CMUdict does, the other lexicons' words follow it. */
function inOneCase(lexicons: readonly (readonly Entry[])[]): readonly (readonly Entry[])[] {
  const typical = sample(lexicons[indexOfLargest(lexicons)] ?? []);
  const inCapitals = ({ word }: Entry): boolean => word === word.toUpperCase() && word !== word.toLowerCase();
  if (typical.length < FEWEST_IN_CAPITALS || share(typical, inCapitals) <= 0.9) return lexicons;
  // In Turkish and its relatives the capital of i is İ.
  const locale = share(typical, ({ word }) => word.includes("İ")) > 0.05 ? "tr" : "en";
  return lexicons.map((entries) =>
    entries.map((entry) => (entry.marker ? entry : { ...entry, word: entry.word.toLocaleUpperCase(locale) })),
  );
}

function agree(sides: Conflict["sides"]): boolean {
  const [first, ...others] = sides.map(({ entries }) => new Set(entries.map(readingOf)));
  return others.every((readings) => readings.symmetricDifference(first).size === 0);
}

/** Joins lexicons. The words keep the order in which they first come, and a repeated reading keeps its first entry. */
export function mergeLexicons(
  lexicons: readonly (readonly Entry[])[],
  { keep = "all" }: MergeOptions = {},
): Merged {
  checkChoice("keep", keep, ["all", "first", "last"], "choice");
  const cased = inOneCase(lexicons);
  const all = cased.flat();
  const sources = cased.flatMap((entries, lexicon) => entries.map(() => lexicon));
  // Most words have one entry, and then take no more room than its place.
  const places = new Map<string, number | number[]>();
  for (const [at, { word }] of all.entries()) {
    const earlier = places.get(word);
    if (Array.isArray(earlier)) earlier.push(at);
    else places.set(word, earlier === undefined ? at : [earlier, at]);
  }

  const merged: Merged = { entries: [], conflicts: [], foreignPhones: foreignPhonesOf(lexicons) };
  for (const [word, found] of places) {
    if (typeof found === "number") {
      merged.entries.push(all[found]);
      continue;
    }
    const sides = Array.from(
      Map.groupBy(found, (at) => sources[at]),
      ([lexicon, some]) => ({ lexicon, entries: some.map((at) => all[at]) }),
    );
    if (!agree(sides)) merged.conflicts.push({ word, sides });
    const kept = { all: sides, first: sides.slice(0, 1), last: sides.slice(-1) }[keep];
    const entries = kept.flatMap((side) => side.entries);
    for (const [first] of Map.groupBy(entries, readingOf).values()) merged.entries.push(first);
  }
  return merged;
}
