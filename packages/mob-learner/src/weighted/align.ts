import { inferVowels, type Weighing } from "@ebl/mob-grammar";
import type { Alphabet, Corpus, LearnOptions } from "../method.ts";
import { FEW_EXAMPLES } from "./chains.ts";
import { explainExamples } from "./explanations.ts";
import { bareOf, EDGE, fromOne, type Mapping, marksOf, type StoredInventory } from "./inventory.ts";
import type { Paths } from "./paths.ts";
import { realign } from "./realign.ts";

/** The share of words that must have exactly one of some marks for that to be taken as a law. */
const LAW = 0.95;
/** Every test of a letter weighs all its usual mappings, and a lexicon of nonsense would have thousands. */
const MOST_USUAL_MAPPINGS = 128;
/** A phone that a vowel letter gives this often is a vowel. */
const VOWEL_SHARE = 0.25;
const SAMPLE = 20_000;

/** Explains every example as one mapping for each letter. Letters and phones are numbered from 1 from here on. */
export function align(
  corpus: Corpus,
  options: Omit<LearnOptions, "budget">,
): { inventory: StoredInventory; paths: Paths } {
  const { alphabet, letterStarts, weights } = corpus;
  const { found, numbers } = explainByLetter(corpus, options);
  for (let example = 0; example < corpus.size; example++) {
    for (let at = letterStarts[example]; at < letterStarts[example + 1]; at++) {
      found[numbers[at]].count += weights ? weights[example] : 1;
    }
  }
  const mappings = [{ letter: EDGE, phones: [], count: 1 }, ...found.filter(({ count }) => count > 0)];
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
      vowels: fromOne(findVowels(sample, alphabet, found)),
      vowelLetters: [...alphabet.vowels.keys()]
        .filter((letter) => alphabet.vowels[letter])
        .map((letter) => letter + 1),
      mappings,
      accents: findAccents(sample, alphabet.phones),
      mostUsual: MOST_USUAL_MAPPINGS,
    },
    paths: { starts: letterStarts, mappings: numbers.map((number) => renumbered[number]), weights },
  };
}

/** The mapping of each letter of the corpus, as a position in `found`. */
export function explainByLetter(
  corpus: Corpus,
  options: Omit<LearnOptions, "budget">,
): { found: Mapping[]; numbers: Int32Array } {
  const { found, numbers } = byLetter(corpus, explainExamples(corpus, options));
  if (!options.grammar && corpus.size < FEW_EXAMPLES) realign(corpus, found, numbers);
  return { found, numbers };
}

/**
 * A leaf's letters take one phone each from the first on, and the last takes any that are left.
 * A leaf with no letters adds its phones to a neighbour's.
 */
function byLetter(
  corpus: Corpus,
  { mappings, leaves, starts }: Weighing,
): { found: Mapping[]; numbers: Int32Array } {
  const found: Mapping[] = [];
  const known = new Map<string, number>();
  const numberOf = (letter: number, phones: number[]): number =>
    known.getOrInsertComputed(`${letter} ${phones}`, () => found.push({ letter, phones, count: 0 }) - 1);
  const divided = mappings.map(({ letters, phones }) =>
    fromOne(letters).map((letter, i) =>
      numberOf(letter, fromOne(phones).slice(i, i === letters.length - 1 ? undefined : i + 1)),
    ),
  );
  const numbers = new Int32Array(corpus.letters.length);
  for (let example = 0, at = 0; example < corpus.size; example++) {
    const first = at;
    let leading: number[] | undefined;
    for (let i = starts[example]; i < starts[example + 1]; i++) {
      for (const number of divided[leaves[i]]) numbers[at++] = number;
      if (divided[leaves[i]].length > 0) continue;
      const added = fromOne(mappings[leaves[i]].phones);
      if (at === first) leading = [...(leading ?? []), ...added];
      else
        numbers[at - 1] = numberOf(found[numbers[at - 1]].letter, [
          ...found[numbers[at - 1]].phones,
          ...added,
        ]);
    }
    if (leading)
      numbers[first] = numberOf(found[numbers[first]].letter, [...leading, ...found[numbers[first]].phones]);
  }
  return { found, numbers };
}

/**
 * The phones that alternate like vowels, and those that a vowel letter often stands for. Phones that differ
 * only in their marks count as one, so that tones do not outnumber the consonants.
 */
function findVowels(words: Uint16Array[], alphabet: Alphabet, mappings: Mapping[]): number[] {
  const bare = alphabet.phones.map(bareOf);
  const vowels = inferVowels(words.map((word) => Array.from(word, (phone) => bare[phone]).filter(Boolean)));
  const totals = new Float64Array(alphabet.letters.length + 1);
  for (const { letter, count } of mappings) totals[letter] += count;
  for (const { letter, phones, count } of mappings) {
    const isCommon = count > Math.max(totals[letter] * VOWEL_SHARE, words.length / 100);
    if (isCommon && alphabet.vowels[letter - 1] && phones.length === 1) vowels.add(bare[phones[0] - 1]);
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
  for (let before: typeof best | undefined; before !== best;) {
    before = best;
    for (const mark of candidates) {
      const accents = [...before.accents, mark];
      const count = obeying(accents);
      if (count > best.count) best = { accents, count };
    }
  }
  return best.count >= LAW * words.length ? best.accents : [];
}
