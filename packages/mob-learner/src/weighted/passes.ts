import { MAX_LETTERS } from "../spelling.ts";
import { range } from "./arrays.ts";
import { describeLetters, describeSaid, FEATURE_NAMES, type Needs } from "./features.ts";
import type { Inventory } from "./inventory.ts";
import { type Paths, select } from "./paths.ts";
import type { Random } from "./random.ts";
import type { Schedule } from "./schedule.ts";

/** A letter whose right mapping gets more than this has nothing to teach. */
export const SUCCESS = 0.985;
const CATCH_UP_PASSES = 2;
/** The share of the letters that had nothing to teach last time that is tested again. */
const RETESTED = 0.15;
/**
 * The entries are shuffled once and cut into about this many runs, and each pass shuffles only the runs.
 * Fetching every entry of a large lexicon from a random place in memory would take an eighth of the time.
 */
const RUNS = 4096;
const REPORT_EVERY = 16_384;

/** What to learn rules from: some `letters`, in entries that are spelled in the order of reading. */
export interface Lesson {
  inventory: Inventory;
  paths: Paths;
  /** The entries from this one on are held out of the first passes. */
  taught: number;
  backwards: boolean;
  letters: readonly number[];
  /** Is called often, with the number of letters tested since the last call. */
  advance(tests: number): void;
}

/** What learns from one letter at a time. */
export interface OnlineLearner {
  readonly needs: Needs;
  readonly random: Random;
  /** The learning rate. */
  rate: number;
  /** Tests the rules on the letter that `features` describes, and learns. Returns the chance they gave `right`. */
  learn(features: Int32Array, right: number, weight: number): number;
  /** Is told how many passes are left before the held-out entries join, down to 0. */
  beforePass?(passesLeft: number): void;
}

/** What was learned before the held-out entries joined, if there are any, and in the end. */
export interface Stages<Learned> {
  trial?: Learned;
  final: Learned;
}

/** Tests a learner on each letter of each entry, several times over, in a shuffled order. */
export function runPasses<Learned>(
  lesson: Lesson,
  { passes, trialPasses, firstRate, lastRate }: Schedule,
  learner: OnlineLearner,
  learned: () => Learned,
): Stages<Learned> {
  const { inventory, backwards, advance } = lesson;
  const { needs, random } = learner;
  const inLesson = new Set(lesson.letters);
  const wanted = Uint8Array.from(inventory.letterOf, (letter, mapping) =>
    Number(inLesson.has(letter) && inventory.isChoice(mapping)),
  );
  const entryCount = lesson.paths.starts.length - 1;
  const taught = random.shuffle(entriesWith(wanted, lesson.paths, 0, lesson.taught));
  const held = random.shuffle(entriesWith(wanted, lesson.paths, lesson.taught, entryCount));
  const { starts, mappings, weights } = select(lesson.paths, taught.concat(held));
  const wasEasy = new Uint8Array(mappings.length);
  const letters = new Int32Array(MAX_LETTERS);
  const features = new Int32Array(FEATURE_NAMES.length);
  let tests = 0;

  const teach = (entry: number): void => {
    const start = starts[entry];
    const length = starts[entry + 1] - start;
    for (let at = start; at < start + length; at++) {
      if (!wanted[mappings[at]]) continue;
      if (++tests % REPORT_EVERY === 0) advance(REPORT_EVERY);
      if (wasEasy[at] && random.next() > RETESTED) continue;
      for (let i = 0; i < length; i++) letters[i] = inventory.letterOf[mappings[start + i]];
      describeLetters(features, needs, inventory, backwards, letters, length, at - start);
      describeSaid(features, needs, inventory, backwards, mappings, start, at);
      wasEasy[at] = Number(learner.learn(features, mappings[at], weights ? weights[entry] : 1) > SUCCESS);
    }
  };
  const goOver = (from: number, to: number, pass: number): void => {
    const length = Math.ceil((to - from) / RUNS);
    const runs = random.shuffle(range(Math.ceil((to - from) / (length || 1))));
    for (let i = 0; i < runs.length; i++) {
      learner.rate = firstRate + ((lastRate - firstRate) * (pass + i / runs.length)) / passes;
      const first = from + runs[i] * length;
      for (let entry = first; entry < Math.min(first + length, to); entry++) teach(entry);
    }
  };

  const end = starts.length - 1;
  for (let pass = 0; pass < trialPasses; pass++) {
    learner.beforePass?.(trialPasses - pass);
    goOver(0, taught.length, pass);
  }
  learner.beforePass?.(0);
  const trial = lesson.taught < entryCount ? learned() : undefined;
  for (let pass = 0; pass < CATCH_UP_PASSES; pass++) goOver(taught.length, end, pass);
  for (let pass = trialPasses; pass < passes; pass++) goOver(0, end, pass);
  return { trial, final: learned() };
}

/** The entries from `from` up to `to` that have a `wanted` mapping. */
function entriesWith(wanted: Uint8Array, { starts, mappings }: Paths, from: number, to: number): number[] {
  const entries: number[] = [];
  for (let entry = from; entry < to; entry++) {
    let found = 0;
    for (let at = starts[entry]; at < starts[entry + 1]; at++) found |= wanted[mappings[at]];
    if (found) entries.push(entry);
  }
  return entries;
}
