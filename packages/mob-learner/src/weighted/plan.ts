import type { Corpus } from "../method.ts";
import { Inventory, type StoredInventory, VOWEL } from "./inventory.ts";
import type { Job, Material } from "./jobs.ts";

const PASSES = 4;
/** Calibration wants this many held-out words, from at most so many trials, each taught at most so many entries. */
const HELD_WORDS = 1500;
const MOST_TRIALS = 5;
const MOST_TAUGHT = 12_000;
/** A sample is taken in runs of neighbouring words, so that a word keeps its relatives. */
const RUN = 100;

/** Letters of one group are learned together, and share the rules that do not name the letter. */
export function planGroups(stored: StoredInventory): number[][] {
  const { letterKinds } = new Inventory(stored);
  const letters = [...letterKinds.keys()].slice(1);
  return [letters.filter((l) => letterKinds[l] === VOWEL), letters.filter((l) => letterKinds[l] !== VOWEL)];
}

export function planJobs({ inventory, paths, groups, directions }: Material, corpus: Corpus): Job[] {
  const passes = PASSES;
  const occurrences = new Float64Array(inventory.letters.length);
  for (const { letter, count } of inventory.mappings) occurrences[letter] += count;
  const jobs: Job[] = [];
  for (let direction = 0; direction < directions; direction++) {
    groups.forEach((letters, group) => {
      const cost = passes * letters.reduce((sum, letter) => sum + occurrences[letter], 0);
      jobs.push({ kind: "regress", direction, group, passes, cost });
    });
    jobs.push({ kind: "count", direction, cost: paths.mappings.length });
  }
  const words = sampleWords(corpus);
  const folds = Math.max(MOST_TRIALS, Math.floor(words.length / HELD_WORDS));
  const trials =
    words.length < 2 * MOST_TRIALS
      ? 0
      : Math.min(MOST_TRIALS, Math.floor((HELD_WORDS * folds) / words.length + 0.5));
  for (let fold = 0; fold < trials; fold++) {
    const held = words.filter((_, i) => i % folds === fold);
    const taught = words.filter((_, i) => i % folds !== fold).flat();
    const cost = Math.ceil((directions * (passes + 1) * taught.length * paths.mappings.length) / corpus.size);
    jobs.push({ kind: "trial", passes, taught, held, cost });
  }
  return jobs;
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
