import { type Draft, prune } from "./draft.ts";
import type { StoredDirection } from "./stored.ts";

/**
 * A rule is kept if it is worth `least`, doubled `steepness` times for each step of harshness. By direction.
 * In a large lexicon the rules from the left add little to those from the right, so they go first.
 */
const REGRESSED = [
  { least: 0.002, steepness: 0.8 },
  { least: 0.002, steepness: 1.7 },
];
const COUNTED = [
  { least: 0.01, steepness: 1 },
  { least: 0.01, steepness: 4 },
];
/** Harshness starts at 0 for a lexicon of this many letters, and rises by a step as it doubles, up to the most. */
const LETTERS_UNPRUNED = 200_000;
const MOST_USUAL_HARSHNESS = 2;
/** What a table takes in a file besides its arrays' contents, at most. */
const TABLE_OVERHEAD = 80;

/** Prunes the drafts from a lexicon of so many letters to tables: harder than usual if need be, to fit `budget` bytes. */
export function fitTables(drafts: StoredDirection<Draft>[], letters: number, budget: number): StoredDirection[] {
  const pruned = (harshness: number): StoredDirection[] => {
    const bar = ({ least, steepness }: (typeof COUNTED)[number]): number => least * 2 ** (steepness * harshness);
    return drafts.map(({ regressed, counted }, direction) => ({
      regressed: regressed.map((draft) => prune(draft, bar(REGRESSED[direction]))),
      counted: prune(counted, bar(COUNTED[direction])),
    }));
  };
  let tooMild = Math.min(Math.max(Math.log2(letters / LETTERS_UNPRUNED), 0), MOST_USUAL_HARSHNESS);
  const usual = pruned(tooMild);
  if (sizeOf(usual) <= budget) return usual;
  let enough = 30;
  while (enough - tooMild > 1 / 32) {
    const middle = (tooMild + enough) / 2;
    if (sizeOf(pruned(middle)) <= budget) enough = middle;
    else tooMild = middle;
  }
  return pruned(enough);
}

function sizeOf(directions: StoredDirection[]): number {
  return directions
    .flatMap(({ regressed, counted }) => [...regressed, counted])
    .flatMap((table) => [TABLE_OVERHEAD, table.buckets.byteLength, table.largeBuckets.byteLength, table.words.byteLength])
    .reduce((sum, bytes) => sum + bytes, 0);
}
