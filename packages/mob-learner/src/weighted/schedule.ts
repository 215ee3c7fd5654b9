import { SMALL_EXAMPLES } from "./chains.ts";
import { type Beam, WIDE_BEAM } from "./stored.ts";

/** How often a learner goes over the entries. The learning rate falls evenly over the passes. */
export interface Schedule {
  passes: number;
  /** Held-out entries join after this many. Later, they would upset rules with no pass left to mend them. */
  trialPasses: number;
  firstRate: number;
  lastRate: number;
  /** The share of contexts hidden from each test, so that no rule relies on another. */
  dropout: number;
  /** The sum of squared gradients that a new rule starts with, which keeps its first steps short. */
  damping: number;
}

export const THOROUGH_SCHEDULE: Schedule = {
  passes: 5,
  trialPasses: 3,
  firstRate: 0.2,
  lastRate: 0.04,
  dropout: 0.25,
  damping: 0.15,
};
export const FAST_SCHEDULE: Schedule = {
  passes: 3,
  trialPasses: 2,
  firstRate: 0.3,
  lastRate: 0.08,
  dropout: 0.25,
  damping: 0.15,
};

/** A small lexicon needs more care not to be learned by heart. */
const CAREFUL_SCHEDULE: Schedule = {
  passes: 5,
  trialPasses: 4,
  firstRate: 0.28,
  lastRate: 0.05,
  dropout: 0.4,
  damping: 1,
};

/** Factored rules take shorter steps, and more of them. The first of these is for a small lexicon. */
export const CAREFUL_FACTORING: Schedule = {
  passes: 10,
  trialPasses: 7,
  firstRate: 0.06,
  lastRate: 0.01,
  dropout: 0.15,
  damping: 0.1,
};
export const THOROUGH_FACTORING: Schedule = {
  ...CAREFUL_FACTORING,
  passes: 6,
  trialPasses: 4,
  firstRate: 0.07,
  dropout: 0.1,
};

/** The schedule for a lexicon of so many examples. */
export function scheduleFor(examples: number): Schedule {
  return examples < SMALL_EXAMPLES ? CAREFUL_SCHEDULE : THOROUGH_SCHEDULE;
}

const NARROW_BEAM: Beam = { width: 3, margin: 3, contention: 2.5 };
const NARROWEST_BEAM: Beam = { width: 3, margin: 2.4, contention: 2 };

/** The rules of a small lexicon are too unsure, and those of a compact model too few, for a wide beam to pay. */
export function beamFor(examples: number, isCompact: boolean): Beam {
  if (isCompact) return NARROW_BEAM;
  return examples < SMALL_EXAMPLES ? NARROWEST_BEAM : WIDE_BEAM;
}
