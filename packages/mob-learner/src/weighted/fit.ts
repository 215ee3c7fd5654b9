import { type Draft, prune } from "./draft.ts";
import type { StoredDirection } from "./stored.ts";

/** The least that a rule must be worth by default: regressed, then counted, from the right; the same from the left. */
const LEAST_REGRESSED = 0.004;
const LEAST_COUNTED = 0.03;
const FORWARD_REGRESSED = 5;
const FORWARD_COUNTED = 20;
/** What a table takes in a file besides its arrays' contents, at most. */
const TABLE_OVERHEAD = 80;

/** Prunes the drafts to tables, as far as it takes for them to fit in `budget` bytes, if they can. */
export function fitTables(drafts: StoredDirection<Draft>[], budget: number): StoredDirection[] {
  const pruned = (harshness: number): StoredDirection[] =>
    drafts.map(({ regressed, counted }, direction) => ({
      regressed: regressed.map((draft) => prune(draft, LEAST_REGRESSED * harshness * (direction ? FORWARD_REGRESSED : 1))),
      counted: prune(counted, LEAST_COUNTED * harshness * (direction ? FORWARD_COUNTED : 1)),
    }));
  const usual = pruned(1);
  if (sizeOf(usual) <= budget) return usual;
  let tooMild = 0;
  let enough = 32;
  while (enough - tooMild > 1 / 32) {
    const middle = (tooMild + enough) / 2;
    if (sizeOf(pruned(2 ** middle)) <= budget) enough = middle;
    else tooMild = middle;
  }
  return pruned(2 ** enough);
}

function sizeOf(directions: StoredDirection[]): number {
  return directions
    .flatMap(({ regressed, counted }) => [...regressed, counted])
    .flatMap((table) => [TABLE_OVERHEAD, table.buckets.byteLength, table.largeBuckets.byteLength, table.words.byteLength])
    .reduce((sum, bytes) => sum + bytes, 0);
}
