import { inferVowelLetters, type Mapping } from "@ebl/mob-grammar";
import { MobError } from "./errors.ts";
import { type CaseLocale, caseLocaleOf, inCapitals, lowerCase } from "./letter-case.ts";
import type { Corpus } from "./method.ts";
import { FIRST_PHONE } from "./model/lexicon.ts";
import { likeliestFirst, storedEntry } from "./model/listings.ts";
import { PhoneCodes, type Row } from "./model/pack-lexicon.ts";
import {
  isMarker,
  isTooLong,
  listedForm,
  MAX_LETTERS,
  MAX_PHONES,
  MAX_READINGS,
  spelling,
} from "./spelling.ts";
import type { Entry, Skipped } from "./types.ts";

/** An entry on its way into a model. */
export interface Item extends Row {
  entry: Entry;
  /** Its example in the corpus, which it may share with entries that differ only in case; or -1. */
  example: number;
}

/** A lexicon, divided into what a model looks up and what its method learns from. */
export interface Sorted {
  /** The entries with phones of their own, in the lexicon's order. */
  items: Item[];
  /** The same without repeats, sorted by word. */
  rows: Row[];
  /** The phones that the readings of `rows` refer to. */
  phones: string[];
  aliases: Entry[];
  locale: CaseLocale | undefined;
  corpus: Corpus;
  /** The letters of each example in the corpus, as text. */
  spellings: string[];
  skipped: Skipped[];
}

/** Vowels are inferred from about this many words, evenly spread. */
const VOWEL_SAMPLE = 20_000;
const MAX_LETTER_KINDS = 0xffff;

/** A reading counts for at least this much, so that its mappings are known. */
const LEAST_WEIGHT = 0.01;
/** An entry is long if its forest has more leaves than one of 32 letters and phones. */
const LONG_ENTRY = 3200;
/** The leaves that a lexicon's long entries may have in all, which is a few seconds' work; and more for each entry. */
const LONG_ALLOWANCE = 2_000_000;
const ALLOWANCE_PER_ENTRY = 100;

/**
 * Prepares a lexicon for training. Every entry ends up in the corpus or in `skipped`.
 * `leftOut` gives the reasons for leaving out any more.
 */
export function sortOut(
  lexicon: Iterable<Entry>,
  vowels: string | undefined,
  leftOut?: ReadonlyMap<Entry, string>,
): Sorted {
  const entries = [...lexicon];
  const written = entries.map((entry) => listedForm(entry.word));
  const locale = caseLocaleOf(written);
  const words = foldCapitals(written, locale);
  const weights = orderReadings(entries, words);
  const codes = new PhoneCodes();
  const items: Item[] = [];
  const aliases: Entry[] = [];
  const skipped: Skipped[] = [];
  const examples: Row[] = [];
  const exampleWeights: number[] = [];
  /** By spelling. */
  const examplesOf = new Map<string, number[]>();
  const exampleOf = (word: string, reading: string, weight: number): number => {
    const own = examplesOf.getOrInsert(word, []);
    let example = own.find((other) => examples[other].reading === reading);
    if (example === undefined) {
      if (own.length === MAX_READINGS) return -1;
      example = examples.push({ word, reading }) - 1;
      own.push(example);
    }
    exampleWeights[example] = Math.max(exampleWeights[example] ?? LEAST_WEIGHT, weight);
    return example;
  };

  let allowance = LONG_ALLOWANCE + ALLOWANCE_PER_ENTRY * entries.length;
  const reasonIfLong = (letters: number, phones: number): string | undefined => {
    const leaves = phones * (letters + 2 * Math.max(letters, phones));
    if (leaves <= LONG_ENTRY) return undefined;
    allowance -= leaves;
    return allowance < 0 ? "past the limit on very long entries in one lexicon" : undefined;
  };

  entries.forEach((entry, i) => {
    const word = words[i];
    const letters = spelling(word, locale);
    let reason =
      reasonNotToLearn(entry, letters) ??
      leftOut?.get(entry) ??
      reasonIfLong(letters.length, entry.phones.length);
    if (entry.alias !== undefined) {
      aliases.push(storedEntry({ ...entry, word }));
    } else if (word !== "" && entry.phones.length > 0) {
      const reading = codes.encode(entry.phones);
      const example = reason ? -1 : exampleOf(letters, reading, weights?.[i] ?? 1);
      if (example < 0) reason ??= `past the limit of ${MAX_READINGS} readings of one word`;
      items.push({ word, reading, probability: entry.probability, entry, example });
    }
    if (reason) skipped.push({ entry, reason });
  });
  if (examples.length === 0) {
    throw new MobError(
      "no-entries",
      `there is no entry to learn from${skipped[0] ? ` (the first is ${skipped[0].reason})` : ""}`,
    );
  }
  const { phones } = codes;
  return {
    items,
    rows: distinctRows(items),
    phones,
    aliases,
    locale,
    corpus: {
      ...encode(examples, phones, vowels && spelling(vowels, locale)),
      ...(exampleWeights.some((weight) => weight < 1) && { weights: Float32Array.from(exampleWeights) }),
    },
    spellings: examples.map(({ word }) => word),
    skipped,
  };
}

/**
 * Puts the likeliest reading of each word first among that word's entries, in place. Returns each entry's probability
 * over that one's, unless no entry has a probability.
 */
function orderReadings(entries: Entry[], words: readonly string[]): Float32Array | undefined {
  if (entries.every(({ probability }) => probability === undefined)) return undefined;
  const weights = new Float32Array(entries.length);
  for (const places of Map.groupBy(entries.keys(), (place) => words[place]).values()) {
    const readings = likeliestFirst(places.map((place) => entries[place]));
    const best = readings[0].probability ?? 1;
    places.forEach((place, rank) => {
      entries[place] = readings[rank];
      weights[place] = best > 0 ? (readings[rank].probability ?? 1) / best : 1;
    });
  }
  return weights;
}

/** An example's letters and phones, by name. */
export function mappingOf(
  { alphabet, letters, letterStarts, phones, phoneStarts }: Corpus,
  example: number,
): Mapping {
  const named = (codes: Uint16Array, starts: Int32Array, names: string[]): string[] =>
    Array.from(codes.subarray(starts[example], starts[example + 1]), (code) => names[code]);
  return {
    letters: named(letters, letterStarts, alphabet.letters),
    phones: named(phones, phoneStarts, alphabet.phones),
  };
}

function reasonNotToLearn(entry: Entry, letters: string): string | undefined {
  if (entry.alias !== undefined) return "an alias, which is only looked up";
  if (letters === "") return "without a word";
  if (entry.phones.length === 0) return "without phones";
  if (entry.marker || isMarker(letters)) return "a marker, which is only looked up";
  if (isTooLong(letters)) {
    return `longer than the limit of ${MAX_LETTERS} letters`;
  }
  return entry.phones.length > MAX_PHONES ? `longer than the limit of ${MAX_PHONES} phones` : undefined;
}

/** Where most words are typed in capitals, capitals mean nothing, unless the word is listed in lower case too. */
export function foldCapitals(words: string[], locale: CaseLocale | undefined): string[] {
  const small = words.filter((word) => /\p{Ll}/u.test(word));
  const fold = small.length * 2 < words.length && words.filter(inCapitals).length > small.length;
  const distinct = new Set(fold ? small : []);
  return words.map((word) => {
    if (isMarker(word)) return word.toLowerCase();
    return fold && inCapitals(word) && !distinct.has(lowerCase(word, locale))
      ? lowerCase(word, locale)
      : word;
  });
}

function distinctRows(items: Item[]): Row[] {
  // The sort is stable, so a word's readings keep their order.
  const sorted = items.toSorted((a, b) => (a.word < b.word ? -1 : a.word > b.word ? 1 : 0));
  let readings = new Set<string>();
  return sorted.filter(({ word, reading }, row) => {
    if (word !== sorted[row - 1]?.word) readings = new Set();
    return !readings.has(reading) && readings.add(reading);
  });
}

function encode(examples: Row[], listedPhones: string[], vowels: string | undefined): Corpus {
  const letters = column(
    examples.map((example) => example.word),
    String.fromCodePoint,
  );
  const phones = column(
    examples.map((example) => example.reading),
    (code) => listedPhones[code - FIRST_PHONE],
  );
  if (letters.names.length > MAX_LETTER_KINDS) {
    throw new MobError("too-large", `the lexicon has over ${MAX_LETTER_KINDS} different letters`, {
      limit: MAX_LETTER_KINDS,
    });
  }
  const stride = Math.ceil(examples.length / VOWEL_SAMPLE);
  const sample = examples.filter((_, i) => i % stride === 0).map((example) => example.word);
  const isVowel = vowels === undefined ? inferVowelLetters(sample) : new Set(vowels);
  return {
    alphabet: {
      letters: letters.names,
      phones: phones.names,
      vowels: Uint8Array.from(letters.names, (letter) => Number(isVowel.has(letter))),
    },
    size: examples.length,
    letters: letters.codes,
    letterStarts: letters.starts,
    phones: phones.codes,
    phoneStarts: phones.starts,
  };
}

/** Lays texts end to end, with each code point replaced by the position of its name in a sorted list. */
function column(
  texts: string[],
  nameOf: (point: number) => string,
): { names: string[]; codes: Uint16Array; starts: Int32Array } {
  const points = new Int32Array(texts.reduce((sum, text) => sum + text.length, 0));
  const starts = new Int32Array(texts.length + 1);
  const seen = new Set<number>();
  let end = 0;
  texts.forEach((text, row) => {
    for (let i = 0; i < text.length; i++) {
      const point = text.codePointAt(i) as number;
      if (point > 0xffff) i++;
      seen.add(point);
      points[end++] = point;
    }
    starts[row + 1] = end;
  });
  const sorted = [...seen].sort((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1));
  const ranks = new Uint16Array(0x110000);
  sorted.forEach((point, rank) => {
    ranks[point] = rank;
  });
  const codes = new Uint16Array(end).map((_, i) => ranks[points[i]]);
  return { names: sorted.map((point) => nameOf(point)), codes, starts };
}
