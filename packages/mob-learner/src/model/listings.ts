import { MobError } from "../errors.ts";
import { type CaseLocale, inCapitals, lowerCase, upperCase } from "../letter-case.ts";
import { isMarker, listedForm } from "../spelling.ts";
import type { Entry, Origin } from "../types.ts";
import type { Lexicon } from "./lexicon.ts";

/** The entries of one word, and where they are from. */
export interface Listing {
  origin: Origin;
  entries: Entry[];
}

/** The words that a model has been told how to say. */
export class Listings {
  private readonly lexicon: Lexicon;
  private readonly aliases: Map<string, Entry[]>;
  private readonly overrides: Map<string, Entry[]>;
  private readonly locale: CaseLocale | undefined;
  private byCapitals: Map<string, string[]> | undefined;

  constructor(lexicon: Lexicon, aliases: Entry[], overrides: Entry[], locale: CaseLocale | undefined) {
    this.lexicon = lexicon;
    this.aliases = byWord(aliases);
    this.overrides = new Map(
      byWord(overrides)
        .entries()
        .map(([word, own]) => [word, likeliestFirst(own)]),
    );
    this.locale = locale;
  }

  /** The exact spelling if it is listed, otherwise the word in lower case. */
  find(word: string): Listing | undefined {
    const exact = this.findExactly(word);
    if (exact) return exact;
    const listings = this.inLowerCase(word).map((form) => this.findExactly(form));
    // Capitals may hide what tells two words apart, as the accent does in νόμος and νομός.
    const [first, ...more] = listings.filter((listing) => listing !== undefined);
    return more.length > 0
      ? { ...first, entries: [first, ...more].flatMap(({ entries }) => entries) }
      : first;
  }

  /** The other spellings that a word with capitals may stand for. */
  inLowerCase(word: string): string[] {
    const { locale } = this;
    const lower = lowerCase(word, locale === "tr" && isMarker(word) ? undefined : locale);
    if (lower === word) return [];
    if ((locale !== "de" && locale !== "el") || !inCapitals(word) || this.findExactly(lower)) return [lower];
    const losesLetters = (listed: string): boolean =>
      locale === "el"
        ? upperCase(listed, locale).toLowerCase() !== listed.toLowerCase()
        : listed.includes("ß");
    this.byCapitals ??= Map.groupBy(
      new Set([
        ...this.overrides.keys().filter(losesLetters),
        ...this.lexicon.entries(losesLetters).map((entry) => entry.word),
      ]),
      (listed) => upperCase(listed, locale),
    );
    return this.byCapitals.get(word) ?? [];
  }

  /** The training lexicon's entries for exactly this spelling. */
  trained(word: string): Entry[] {
    const entries = this.lexicon.lookUp(word);
    const aliases = this.aliases.get(word);
    return aliases ? [...entries, ...aliases] : entries;
  }

  private findExactly(word: string): Listing | undefined {
    const overrides = this.overrides.get(word);
    if (overrides) return { origin: "override", entries: overrides };
    const entries = this.trained(word);
    return entries.length > 0 ? { origin: "lexicon", entries } : undefined;
  }
}

/** An entry as a model stores it, without the place where it was read. */
export function storedEntry({ word, phones, alias, probability }: Entry): Entry {
  return {
    word: listedForm(word),
    phones: [...phones],
    ...(alias !== undefined && { alias }),
    ...(probability !== undefined && { probability }),
  };
}

/** A word's readings by their listed probabilities. Equals keep their order. */
export function likeliestFirst(readings: readonly Entry[]): Entry[] {
  for (const { word, probability = 1 } of readings) {
    if (Number.isFinite(probability) && probability >= 0) continue;
    throw new MobError(
      "bad-entry",
      `the probability of ${word} must be a number from 0 up, not ${probability}`,
      { word },
    );
  }
  return readings.toSorted((a, b) => (b.probability ?? 1) - (a.probability ?? 1));
}

/** The share of each of a word's readings. */
export function sharesOf(readings: readonly Entry[]): number[] {
  const total = readings.reduce((sum, { probability = 1 }) => sum + probability, 0);
  return readings.map(({ probability = 1 }) => (total > 0 ? probability / total : 1 / readings.length));
}

/** Groups entries by word, without repeats. */
export function byWord(entries: Iterable<Entry>): Map<string, Entry[]> {
  const groups = new Map<string, Entry[]>();
  const seen = new Set<string>();
  for (const entry of entries) {
    const key = JSON.stringify([entry.word, entry.phones, entry.alias]);
    if (seen.has(key)) continue;
    seen.add(key);
    groups.getOrInsert(entry.word, []).push(entry);
  }
  return groups;
}
