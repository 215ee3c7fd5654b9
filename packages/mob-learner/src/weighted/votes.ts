import { FEW_EXAMPLES } from "./chains.ts";
import type { Inventory } from "./inventory.ts";
import { VOTERS, type Voter } from "./stored.ts";
import { symbolsOn } from "./tiers.ts";

/** The voters that a model is to have, each with its usual vote, which calibration then adjusts. */
export type Votes = Partial<Record<Voter, number>>;

/** A compact model has only the rules that the search uses. */
export const COMPACT_VOTES: Votes = { backward: 0.6, counted: 0.38 };

/** Tiers add little to a large lexicon, and only there are words with one stem often related. */
export function votesFor(inventory: Inventory, examples: number): Votes {
  if (examples >= FEW_EXAMPLES) return { backward: 0.36, counted: 0.28, forward: 0.33, stems: 0.45 };
  const hasMarks = symbolsOn("unmarked", inventory).count < inventory.mappings.length;
  const counted = hasMarks ? { counted: 0.07, unmarked: 0.28 } : { counted: 0.28 };
  return { backward: 0.22, forward: 0.18, ...counted, consonants: 0.21, vowels: 0.16 };
}

export function votersOf(votes: Votes): Voter[] {
  return VOTERS.filter((voter) => voter in votes);
}
