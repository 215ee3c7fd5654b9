import { FEW_EXAMPLES, SMALL_EXAMPLES } from "./chains.ts";
import type { Inventory } from "./inventory.ts";
import { VOTERS, type Voter } from "./stored.ts";
import { symbolsOn } from "./tiers.ts";

/** The voters that a model is to have, each with its usual vote, which calibration then adjusts. */
export type Votes = Partial<Record<Voter, number>>;

/** A compact model has only the rules that the search uses. */
export const COMPACT_VOTES: Votes = { backward: 0.6, counted: 0.38 };

/**
 * Tiers add little to a large lexicon. In a small one, words with one stem are seldom related, and with factored
 * rules it gains too little from reading both ways to spend the time.
 */
export function votesFor(inventory: Inventory, examples: number, isFactored: boolean): Votes {
  if (examples >= FEW_EXAMPLES) return { backward: 0.36, counted: 0.28, forward: 0.33, stems: 0.45 };
  const differInMarks = symbolsOn("unmarked", inventory).count < inventory.mappings.length;
  const counted = differInMarks ? { counted: 0.06, unmarked: 0.25 } : { counted: 0.27 };
  if (!isFactored) return { backward: 0.22, forward: 0.18, ...counted, consonants: 0.21, vowels: 0.16 };
  if (examples < SMALL_EXAMPLES) return { backward: 0.58, ...counted, consonants: 0.17 };
  return { backward: 0.37, forward: 0.22, stems: 0.2, ...counted, consonants: 0.12, vowels: 0.06 };
}

export function votersOf(votes: Votes): Voter[] {
  return VOTERS.filter((voter) => voter in votes);
}
