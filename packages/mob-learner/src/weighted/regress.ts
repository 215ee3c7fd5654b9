import { range } from "./arrays.ts";
import type { Draft } from "./draft.ts";
import { describeLetters, describeSaid } from "./facts.ts";
import type { Inventory } from "./inventory.ts";
import { Learner, SUCCESS } from "./learner.ts";
import type { Paths } from "./paths.ts";
import type { Templates } from "./templates.ts";

export const PASSES = 4;
/** The learning rate falls evenly over the passes. The held-out entries start lower, so as to upset less. */
const FIRST_RATE = 0.2;
const FIRST_HELD_RATE = 0.14;
const LAST_RATE = 0.06;
/** The share of the letters that had nothing to teach last time that is tested again. */
const RETESTED = 0.15;
const ALONG = 2;
const REPORT_EVERY = 16_384;

/** What to learn rules from: the letters of `group`, in entries that are spelled in the order of reading. */
interface Lesson {
  inventory: Inventory;
  templates: Templates;
  paths: Paths;
  /** The entries from this one on are held out until the others have been learned. */
  taught: number;
  backwards: boolean;
  group: readonly number[];
}

/** Tests a learner on each letter of each entry, several times over, in a shuffled order. */
export function regress(
  { inventory, templates, paths: { starts, mappings }, taught, backwards, group }: Lesson,
  advance: (tests: number) => void,
): { trial: Draft; final: Draft } {
  const letters = new Int32Array(mappings.length);
  for (let at = 0; at < letters.length; at++) letters[at] = inventory.letterOf[mappings[at]];
  const inGroup = new Set(group);
  const wanted = Uint8Array.from(inventory.letterOf, (letter, mapping) => Number(inGroup.has(letter) && inventory.isChoice(mapping)));
  const wasEasy = new Uint8Array(mappings.length);
  const learner = new Learner(inventory, templates);
  let tests = 0;

  const teach = (entry: number): void => {
    for (let at = starts[entry]; at < starts[entry + 1]; at++) {
      if (!wanted[mappings[at]]) continue;
      if (++tests % REPORT_EVERY === 0) advance(REPORT_EVERY);
      if (wasEasy[at] && learner.random() > RETESTED) continue;
      describeLetters(learner.facts, inventory, letters, starts[entry], starts[entry + 1], at);
      describeSaid(learner.facts, inventory, backwards, mappings, starts[entry], at);
      wasEasy[at] = Number(learner.learn(mappings[at]) > SUCCESS);
    }
  };
  const drill = (entries: Int32Array, firstRate: number): Draft => {
    for (let pass = 0; pass < PASSES; pass++) {
      for (let i = 0; i < entries.length; i++) {
        const other = i + Math.floor(learner.random() * (entries.length - i));
        const entry = entries[other];
        entries[other] = entries[i];
        entries[i] = entry;
        learner.rate = firstRate + ((LAST_RATE - firstRate) * (pass + i / entries.length)) / PASSES;
        teach(entry);
      }
    }
    return learner.draft();
  };

  const entries = range(starts.length - 1);
  const trial = drill(entries.subarray(0, taught), FIRST_RATE);
  // The taught entries are shuffled by now. Some of them go along, so that the held ones do not take over.
  const along = Math.min(taught, ALONG * (entries.length - taught));
  return { trial, final: drill(entries.subarray(taught - along), FIRST_HELD_RATE) };
}
