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
  const letters = new Int32Array(mappings.length);
  for (let at = 0; at < letters.length; at++) letters[at] = inventory.letterOf[mappings[at]];
  const inGroup = new Set(group);
  const wanted = Uint8Array.from(inventory.letterOf, (letter, mapping) =>
    Number(inGroup.has(letter) && inventory.isChoice(mapping)),
  );
  const wasEasy = new Uint8Array(mappings.length);
  const learner = new Learner(inventory, templates, schedule);
  let tests = 0;

  const teach = (entry: number): void => {
    for (let at = starts[entry]; at < starts[entry + 1]; at++) {
      if (!wanted[mappings[at]]) continue;
      if (++tests % REPORT_EVERY === 0) advance(REPORT_EVERY);
      if (wasEasy[at] && learner.random() > RETESTED) continue;
      describeLetters(
        learner.features,
        templates.needs,
        inventory,
        backwards,
        letters,
        starts[entry],
        starts[entry + 1],
        at,
      );
      describeSaid(learner.features, templates.needs, inventory, backwards, mappings, starts[entry], at);
      wasEasy[at] = Number(learner.learn(mappings[at], weights ? weights[entry] : 1) > SUCCESS);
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
