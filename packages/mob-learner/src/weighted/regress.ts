import { MAX_LETTERS } from "../spelling.ts";
import { range } from "./arrays.ts";
import type { Draft } from "./draft.ts";
import { describeLetters, describeSaid } from "./features.ts";
import type { Inventory } from "./inventory.ts";
import { Learner, SUCCESS } from "./learner.ts";
import type { Paths } from "./paths.ts";
import type { Schedule } from "./schedule.ts";
import type { Templates } from "./templates.ts";

const CATCH_UP_PASSES = 2;
/** The share of the letters that had nothing to teach last time that is tested again. */
const RETESTED = 0.15;
/** A compact model is cut again after one more pass, at this many times the worth. */
const SECOND_CUT = 5;
const REPORT_EVERY = 16_384;

/** What to learn rules from: the letters of `group`, in entries that are spelled in the order of reading. */
interface Lesson {
  inventory: Inventory;
  templates: Templates;
  paths: Paths;
  /** The entries from this one on are held out of the first passes. */
  taught: number;
  backwards: boolean;
  /** For a compact model, what a rule must be worth to outlast the first cut; otherwise 0. */
  leastWorth: number;
  /** What a rule must be worth to be drafted. */
  bar: number;
  group: readonly number[];
  schedule: Schedule;
}

/** Tests a learner on each letter of each entry, several times over, in a shuffled order. */
export function regress(
  {
    inventory,
    templates,
    paths: { starts, mappings, weights },
    taught,
    backwards,
    group,
    leastWorth,
    bar,
    schedule,
  }: Lesson,
  advance: (tests: number) => void,
): { trial?: Draft; final: Draft } {
  const { passes, trialPasses, firstRate, lastRate } = schedule;
  const inGroup = new Set(group);
  const wanted = Uint8Array.from(inventory.letterOf, (letter, mapping) =>
    Number(inGroup.has(letter) && inventory.isChoice(mapping)),
  );
  // The places of the group's letters are listed once, as seeking them in each pass takes a tenth of the time.
  const places = new Int32Array(mappings.length + 1);
  const firstPlace = new Int32Array(starts.length);
  for (let entry = 0, count = 0; entry < starts.length - 1; entry++) {
    for (let at = starts[entry]; at < starts[entry + 1]; at++) {
      places[count] = at;
      count += wanted[mappings[at]];
    }
    firstPlace[entry + 1] = count;
  }
  const wasEasy = new Uint8Array(firstPlace[starts.length - 1]);
  const letters = new Int32Array(MAX_LETTERS);
  const learner = new Learner(inventory, templates, schedule);
  let tests = 0;

  const teach = (entry: number): void => {
    for (let place = firstPlace[entry]; place < firstPlace[entry + 1]; place++) {
      if (++tests % REPORT_EVERY === 0) advance(REPORT_EVERY);
      if (wasEasy[place] && learner.random() > RETESTED) continue;
      const at = places[place];
      const start = starts[entry];
      const length = starts[entry + 1] - start;
      for (let i = 0; i < length; i++) letters[i] = inventory.letterOf[mappings[start + i]];
      describeLetters(learner.features, templates.needs, inventory, backwards, letters, length, at - start);
      describeSaid(learner.features, templates.needs, inventory, backwards, mappings, start, at);
      wasEasy[place] = Number(learner.learn(mappings[at], weights ? weights[entry] : 1) > SUCCESS);
    }
  };
  const drill = (entries: Int32Array, pass: number): void => {
    for (let i = 0; i < entries.length; i++) {
      const other = i + Math.floor(learner.random() * (entries.length - i));
      const entry = entries[other];
      entries[other] = entries[i];
      entries[i] = entry;
      learner.rate = firstRate + ((lastRate - firstRate) * (pass + i / entries.length)) / passes;
      teach(entry);
    }
  };

  const entries = range(starts.length - 1);
  for (let pass = 0; pass < trialPasses; pass++) {
    if (leastWorth > 0 && pass === trialPasses - 1) learner.prune(leastWorth);
    drill(entries.subarray(0, taught), pass);
  }
  if (leastWorth > 0) learner.prune(leastWorth * SECOND_CUT);
  const trial = taught < entries.length ? learner.draft(bar) : undefined;
  for (let pass = 0; pass < CATCH_UP_PASSES; pass++) drill(entries.subarray(taught), pass);
  for (let pass = trialPasses; pass < passes; pass++) drill(entries, pass);
  return { trial, final: learner.draft(bar) };
}
