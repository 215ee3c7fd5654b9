import { type Grammar, inferVowels, type Weighing, weighExplanations } from "@ebl/mob-grammar";
import type { Alphabet, Corpus, LearnOptions } from "../method.ts";
import { bareOf, EDGE, type Mapping, marksOf, type StoredInventory } from "./inventory.ts";
import type { Paths } from "./paths.ts";

/** The share of words that must have exactly one of some marks for that to be taken as a law. */
const LAW = 0.95;
/** Any letter may stand for this many phones. */
const PHONES_PER_LETTER = 2;
/** A phone that a vowel letter gives this often is a vowel. */
const VOWEL_SHARE = 0.25;
const SAMPLE = 20_000;

/** A letter stands for up to twice its share of the word's phones, so `bbq` and `東京` have explanations. */
function grammarFor(letterCount: number, phoneCount: number): Grammar {
  const most = Math.max(PHONES_PER_LETTER, Math.ceil((2 * phoneCount) / letterCount));
  return {
    name: "letters",
    start: "Word",
    productions: { Word: ["Letter", "Letter Word"] },
    restrictions: { Letter: { letters: 1, phones: [0, most] } },
  };
}

/** Explains every example as one mapping for each letter. Letters and phones are numbered from 1 from here on. */
export function align(
  corpus: Corpus,
  report: LearnOptions["report"],
): { inventory: StoredInventory; paths: Paths } {
  const { alphabet } = corpus;
  const weighing = weighExplanations(corpus, grammarFor, (done, total) =>
    report({ stage: "Explaining entries", done, total }),
  );
  const found: Mapping[] = weighing.mappings.map(({ letters, phones, count }) => ({
    letter: letters[0] + 1,
    phones: phones.map((phone) => phone + 1),
    count,
  }));
  const mappings = [{ letter: EDGE, phones: [], count: 1 }, ...found];
  mappings.sort((a, b) => a.letter - b.letter || b.count - a.count);
  const places = new Map(mappings.map((mapping, place) => [mapping, place]));
  const renumbered = found.map((mapping) => places.get(mapping) ?? EDGE);

  const sample: Uint16Array[] = [];
  for (let word = 0; word < corpus.size; word += Math.ceil(corpus.size / SAMPLE)) {
    sample.push(corpus.phones.subarray(corpus.phoneStarts[word], corpus.phoneStarts[word + 1]));
  }
  return {
    inventory: {
      letters: ["", ...alphabet.letters],
      phones: ["", ...alphabet.phones],
      vowels: findVowels(sample, alphabet, weighing).map((phone) => phone + 1),
      vowelLetters: [...alphabet.vowels.keys()]
        .filter((letter) => alphabet.vowels[letter])
        .map((letter) => letter + 1),
      mappings,
      accents: findAccents(sample, alphabet.phones),
    },
    paths: { starts: weighing.starts, mappings: weighing.leaves.map((leaf) => renumbered[leaf]) },
  };
}

/**
 * The phones that alternate like vowels, and those that a vowel letter often stands for. Phones that differ
 * only in their marks count as one, so that tones do not outnumber the consonants.
 */
function findVowels(words: Uint16Array[], alphabet: Alphabet, { mappings }: Weighing): number[] {
  const bare = alphabet.phones.map(bareOf);
  const vowels = inferVowels(words.map((word) => Array.from(word, (phone) => bare[phone]).filter(Boolean)));
  const totals = new Float64Array(alphabet.letters.length);
  for (const { letters, count } of mappings) totals[letters[0]] += count;
  for (const { letters, phones, count } of mappings) {
    const isCommon = count > Math.max(totals[letters[0]] * VOWEL_SHARE, words.length / 100);
    if (isCommon && alphabet.vowels[letters[0]] && phones.length === 1) vowels.add(bare[phones[0]]);
  }
  return [...bare.keys()].filter((phone) => bare[phone] !== "" && vowels.has(bare[phone]));
}

/** Looks for marks of which nearly every word has exactly one, taking the most helpful mark each time. */
function findAccents(words: Uint16Array[], phones: string[]): string[] {
  const marks = phones.map(marksOf);
  const obeying = (accents: string[]): number => {
    const bears = marks.map((own) => Number(own.some((mark) => accents.includes(mark))));
    return words.filter((word) => word.reduce((sum, phone) => sum + bears[phone], 0) === 1).length;
  };
  const candidates = [...new Set(marks.flat())];
  let best = { accents: [] as string[], count: 0 };
  for (let before: typeof best | undefined; before !== best; ) {
    before = best;
    for (const mark of candidates) {
      const accents = [...before.accents, mark];
      const count = obeying(accents);
      if (count > best.count) best = { accents, count };
    }
  }
  return best.count >= LAW * words.length ? best.accents : [];
}
