import { type Draft, prune } from "./draft.ts";
import { type Tables, VOTERS, type Voter } from "./stored.ts";
import type { StoredTable } from "./table.ts";

const COUNTED_BAR = { least: 0.01, steepness: 1.2 };
/** A rule is kept if it is worth `least`, doubled `steepness` times for each step of harshness. */
const BARS: Record<Voter, { least: number; steepness: number }> = {
  backward: { least: 0.002, steepness: 0.9 },
  counted: COUNTED_BAR,
  forward: { least: 0.002, steepness: 1.5 },
  stems: { least: 0.1, steepness: 0.9 },
  unmarked: COUNTED_BAR,
  consonants: COUNTED_BAR,
  vowels: COUNTED_BAR,
};
/** Harshness starts at 0 for a lexicon of this many letters, and rises by a step as it doubles, up to the most. */
const LETTERS_UNPRUNED = 150_000;
const MOST_USUAL_HARSHNESS = 2.25;
/** This leaves only the rules that a model cannot do without. */
const UTMOST_HARSHNESS = 32;
/** What an array takes in a file besides its contents, at most. */
const ARRAY_OVERHEAD = 24;

function usualHarshness(letters: number): number {
  return Math.min(Math.max(Math.log2(letters / LETTERS_UNPRUNED), 0), MOST_USUAL_HARSHNESS);
}

function barAt(voter: Voter, harshness: number): number {
  return BARS[voter].least * 2 ** (BARS[voter].steepness * harshness);
}

/** No model from a lexicon of so many letters keeps a rule that is worth less, so a draft need not have it. */
export function lowestBar(voter: Voter, letters: number): number {
  return barAt(voter, usualHarshness(letters));
}

/** Prunes the drafts from a lexicon of so many letters to tables: harder than usual if need be, to fit `budget` bytes. */
export function fitTables(drafts: Tables<Draft>, letters: number, budget: number): Tables {
  const pruned = (harshness: number): Tables => {
    const of = (voter: Voter): StoredTable[] =>
      (drafts[voter] ?? []).map((draft) => prune(draft, barAt(voter, harshness)));
    return Object.fromEntries(
      VOTERS.filter((voter) => drafts[voter]).map((voter) => [voter, of(voter)]),
    ) as Tables;
  };
  let tooMild = usualHarshness(letters);
  const usual = pruned(tooMild);
  if (sizeOf(usual) <= budget) return usual;
  let enough = UTMOST_HARSHNESS;
  while (enough - tooMild > 1 / 32) {
    const middle = (tooMild + enough) / 2;
    if (sizeOf(pruned(middle)) <= budget) enough = middle;
    else tooMild = middle;
  }
  return pruned(enough);
}

function sizeOf(tables: Tables): number {
  return Object.values(tables)
    .flat()
    .flatMap(({ buckets, largeBuckets, words }) => [buckets, largeBuckets, words])
    .reduce((sum, { byteLength }) => sum + byteLength + ARRAY_OVERHEAD, 0);
}
