import type { Corpus } from "../method.ts";
import { type Inventory, VOWEL } from "./inventory.ts";
import type { Job } from "./jobs.ts";

const MOST_GROUPS = 8;
/** A lexicon with fewer letters than this is learned as one group. */
const FEW_LETTERS = 250_000;

/** Calibration wants this many held-out words, from at most so many trials, each taught at most so many entries. */
const HELD_WORDS = 1500;
const MOST_TRIALS = 5;
const MOST_TAUGHT = 12_000;
/** With fewer words than this, trials would show nothing. */
const FEW_WORDS = 100;
/** A sample is taken in runs of neighbouring words, so that a word keeps its relatives. */
const RUN = 100;

/**
 * Letters of one group are learned together, and share the rules that do not name the letter.
 * Smaller groups fit the cache better, and can go to different threads.
 */
export function planGroups({ letterKinds, mappings }: Inventory, chains: string[]): number[][] {
  const letters = [...letterKinds.keys()].slice(1);
  const occurrences = new Float64Array(letterKinds.length);
  for (const { letter, count } of mappings) occurrences[letter] += count;
  if (occurrences.reduce((a, b) => a + b) < FEW_LETTERS) return [letters];

  const shareRules = chains.some((chain) => chain.split(" ")[1] !== "letter");
  const together = letters.filter((letter) => shareRules && letterKinds[letter] === VOWEL);
  const apart = letters.filter((letter) => !together.includes(letter));
  const groups = Array.from({ length: MOST_GROUPS }, () => ({ letters: [] as number[], size: 0 }));
  for (const letter of apart.sort((a, b) => occurrences[b] - occurrences[a])) {
    const smallest = groups.reduce((a, b) => (b.size < a.size ? b : a));
    smallest.letters.push(letter);
    smallest.size += occurrences[letter];
  }
  return [together, ...groups.map((group) => group.letters)].filter((group) => group.length > 0);
}

/** Cross-validation on a sample. `wholeCost` is that of learning from all the examples. */
export function planTrials(corpus: Corpus, wholeCost: number): Job[] {
  const words = sampleWords(corpus);
  if (words.length < FEW_WORDS) return [];
  const folds = Math.max(MOST_TRIALS, Math.floor(words.length / HELD_WORDS));
  const length = Math.min(MOST_TRIALS, Math.round((HELD_WORDS * folds) / words.length));
  return Array.from({ length }, (_, fold) => {
    const held = words.filter((_, i) => i % folds === fold);
    const taught = words.filter((_, i) => i % folds !== fold).flat();
    return { kind: "trial", taught, held, cost: Math.ceil((wholeCost * taught.length) / corpus.size) };
  });
}

/** Words in the order of their spelling, each as the list of its examples. */
function sampleWords({ size, letters, letterStarts }: Corpus): number[][] {
  const compare = (a: number, b: number): number => {
    const lengthOfA = letterStarts[a + 1] - letterStarts[a];
    const lengthOfB = letterStarts[b + 1] - letterStarts[b];
    for (let i = 0; i < Math.min(lengthOfA, lengthOfB); i++) {
      const difference = letters[letterStarts[a] + i] - letters[letterStarts[b] + i];
      if (difference !== 0) return difference;
    }
    return lengthOfA - lengthOfB;
  };
  const sorted = Array.from({ length: size }, (_, example) => example).sort(compare);
  const period = Math.ceil((RUN * size) / MOST_TAUGHT);
  const words: number[][] = [];
  for (let i = 0, word = -1; i < size; i++) {
    const isNew = i === 0 || compare(sorted[i - 1], sorted[i]) !== 0;
    if (isNew) word++;
    if (word % period >= RUN) continue;
    if (isNew) words.push([]);
    words[words.length - 1].push(sorted[i]);
  }
  return words;
}
