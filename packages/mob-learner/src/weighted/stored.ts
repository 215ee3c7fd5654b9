import type { StoredFactors } from "./factored.ts";
import type { StoredInventory } from "./inventory.ts";
import type { StoredTable } from "./table.ts";

/**
 * The kinds of rule, each of which gives a path a score: regressed while reading from the right, counted from the
 * right, regressed while reading from the left, the stems that the word shares with training words, and counted
 * on each of three tiers. A model has the first two, and any of the rest.
 */
export const VOTERS = [
  "backward",
  "counted",
  "forward",
  "stems",
  "unmarked",
  "consonants",
  "vowels",
] as const;
export type Voter = (typeof VOTERS)[number];

/** Regressed rules have a table for each group of letters, the others one. */
export type Tables<Table = StoredTable> = Record<"backward" | "counted", Table[]> &
  Partial<Record<Voter, Table[]>>;

/** How the voters' scores become one score, and that a probability. */
export interface Calibration {
  /** What each voter's score is multiplied by. */
  votes: number[];
  /** Logistic weights for the chance that one of a word's contenders is right. */
  doubts: number[];
}

/** Letters whose regressed rules are in one table, and the chains of features that those rules ask about. */
export interface Group {
  letters: number[];
  chains: string[];
}

/** How widely a search looks. */
export interface Beam {
  /** It keeps this many paths, of those within the margin of the best. */
  width: number;
  margin: number;
  /** Whole paths within this of the best are contenders: they are read from the left too, and voted on. */
  contention: number;
}

/** The beam of a large lexicon, and of every model of format 1. */
export const WIDE_BEAM: Beam = { width: 5, margin: 4.2, contention: 3 };

/** The weighted method's part of a model. */
export interface StoredRules {
  inventory: StoredInventory;
  groups: Group[];
  tables: Tables;
  /** Any factored rules, by direction and then by group. The reading from the right comes first. */
  factors?: (StoredFactors | null)[][];
  calibration: Calibration;
  beam?: Beam;
}
