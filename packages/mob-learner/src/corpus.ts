import { inferVowelLetters } from "@ebl/mob-grammar";
import { MobError } from "./errors.ts";
import type { Corpus } from "./method.ts";
import { FIRST_PHONE } from "./model/lexicon.ts";
import { storedEntry } from "./model/listings.ts";
import { PhoneCodes, type Row } from "./model/pack-lexicon.ts";
import { isMarker, isTooLong, listedForm, MAX_LETTERS, MAX_PHONES, spelling } from "./spelling.ts";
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
  corpus: Corpus;
  /** The letters of each example in the corpus, as text. */
  spellings: string[];
  skipped: Skipped[];
}

/** Vowels are inferred from about this many words, evenly spread. */
const VOWEL_SAMPLE = 20_000;
const MAX_LETTER_KINDS = 0xffff;

/** Prepares a lexicon for training. Every entry ends up in the corpus or in `skipped`. */
export function sortOut(lexicon: Iterable<Entry>, vowels: string | undefined): Sorted {
  const entries = [...lexicon];
  const words = foldCapitals(entries.map((entry) => listedForm(entry.word)));
  const codes = new PhoneCodes();
  const items: Item[] = [];
  const aliases: Entry[] = [];
  const skipped: Skipped[] = [];
  const examples: Row[] = [];
  const exampleNumbers = new Map<string, number>();
  const exampleOf = (word: string, reading: string): number => {
    const key = `${word}\t${reading}`;
    const example = exampleNumbers.get(key) ?? examples.push({ word, reading }) - 1;
    exampleNumbers.set(key, example);
    return example;
  };

  entries.forEach((entry, i) => {
    const word = words[i];
    const letters = spelling(word);
    const reason = reasonNotToLearn(entry, letters);
    if (reason) skipped.push({ entry, reason });
    if (entry.alias !== undefined) {
      aliases.push(storedEntry({ ...entry, word }));
    } else if (word !== "" && entry.phones.length > 0) {
      const reading = codes.encode(entry.phones);
      items.push({ word, reading, entry, example: reason ? -1 : exampleOf(letters, reading) });
    }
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
    corpus: encode(examples, phones, vowels),
    spellings: examples.map(({ word }) => word),
    skipped,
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
export function foldCapitals(words: string[]): string[] {
  const inCapitals = (word: string): boolean => !/\p{Ll}/u.test(word) && /\p{Lu}/u.test(word);
  const lowerCase = words.filter((word) => /\p{Ll}/u.test(word));
  const fold = lowerCase.length * 2 < words.length && words.filter(inCapitals).length > lowerCase.length;
  const distinct = new Set(fold ? lowerCase : []);
  return words.map((word) => {
    const folds = isMarker(word) || (fold && inCapitals(word) && !distinct.has(word.toLowerCase()));
    return folds ? word.toLowerCase() : word;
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
  const isVowel = vowels === undefined ? inferVowelLetters(sample) : new Set(spelling(vowels));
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
