import { SMALL_EXAMPLES, TINY_EXAMPLES } from "./chains.ts";

/** How often a learner goes over the entries. The learning rate falls evenly over the passes. */
export interface Schedule {
  passes: number;
  /** Held-out entries join after this many. Later, they would upset rules with no pass left to mend them. */
  trialPasses: number;
  firstRate: number;
  lastRate: number;
  /** The share of contexts hidden from each test, so that no rule relies on another. */
  dropout: number;
}

export const THOROUGH: Schedule = {
  passes: 5,
  trialPasses: 3,
  firstRate: 0.2,
  lastRate: 0.04,
  dropout: 0.25,
};
export const BRISK: Schedule = { passes: 3, trialPasses: 2, firstRate: 0.3, lastRate: 0.08, dropout: 0.25 };

/** The schedule for a lexicon of so many examples. A tiny one has fewer contexts, so fewer are hidden. */
export function scheduleFor(examples: number): Schedule {
  if (examples < TINY_EXAMPLES) return { ...BRISK, dropout: 0.15 };
  return examples < SMALL_EXAMPLES ? BRISK : THOROUGH;
}
