import type { StoredInventory } from "./inventory.ts";
import type { StoredTable } from "./table.ts";

/** The rules for reading words in one direction. */
export interface StoredDirection<Table = StoredTable> {
  /** The rules found by context regression, a table for each group of letters. */
  regressed: Table[];
  counted: Table;
}

/** How the scores of the rules become one score, and that a probability. */
export interface Calibration {
  /** What each voter's score is multiplied by: regressed, then counted, from the right; the same from the left. */
  votes: number[];
  /** Logistic weights for the chance that a search has found the right pronunciation at all. */
  doubts: number[];
}

/** The weighted method's part of a model. */
export interface StoredRules {
  inventory: StoredInventory;
  chains: string[];
  groups: number[][];
  /** From the right, then from the left. A compact model has only the first. */
  directions: StoredDirection[];
  calibration: Calibration;
}
