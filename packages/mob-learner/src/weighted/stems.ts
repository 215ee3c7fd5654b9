import type { Inventory } from "./inventory.ts";
import { longer, RuleTable, type StoredTable } from "./table.ts";

// A stem is the beginning of a word. Its letters are a rule's context, and the way it is said is the trait.

/** So many bits of a hash tell the ways to say a stem apart, and still fit a 16-bit rule. */
const SAYING_BITS = 10;

/** The trait for a run of mappings, from the hash that `longer` gives them. */
export function sayingOf(hash: number): number {
  return hash >>> (32 - SAYING_BITS);
}

/** Favours the paths that say the longest stem a word shares with training words as one of those words does. */
export class Stems {
  private readonly table: RuleTable;
  private readonly inventory: Inventory;

  constructor(inventory: Inventory, stored: StoredTable) {
    this.inventory = inventory;
    this.table = new RuleTable(stored, 1);
  }

  /** The length of the longest known stem of the path's word, and the weight for saying it as the path does. */
  match(path: Int32Array): { length: number; weight: number } {
    const contexts = [0];
    const sayings = [0];
    for (let at = 0; at < path.length; at++) {
      contexts.push(longer(contexts[at], this.inventory.letterOf[path[at]]));
      sayings.push(longer(sayings[at], path[at]));
    }
    let length = path.length;
    while (length > 0 && !this.table.has(contexts[length])) length--;
    return {
      length,
      weight: length > 0 ? this.table.weight(contexts[length], sayingOf(sayings[length])) : 0,
    };
  }
}
