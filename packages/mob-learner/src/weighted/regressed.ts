import { ASPECTS, type Inventory } from "./inventory.ts";
import { LEVEL_BITS, LEVEL_MASK, RuleTable, type StoredTable, WEIGHTS } from "./table.ts";
import type { Templates } from "./templates.ts";

const ASPECT_COUNT = ASPECTS.length;

/** The regressed rules of one group of letters, for one direction. */
export class Regressed {
  readonly table: RuleTable;
  readonly templates: Templates;
  private readonly inventory: Inventory;
  /** By slot. */
  private readonly sums: Float64Array;

  constructor(inventory: Inventory, templates: Templates, stored: StoredTable) {
    this.inventory = inventory;
    this.templates = templates;
    this.table = new RuleTable(stored, templates.count);
    this.sums = new Float64Array(inventory.traitCount * ASPECT_COUNT);
  }

  /**
   * For each usual mapping of the letter, sets `after` to `before` plus the rules that ask what has been said, or
   * those that ask only about spelling. Their contexts are worked out from `features` into `contexts`.
   */
  add(
    letter: number,
    ofSaid: boolean,
    features: Int32Array,
    contexts: Int32Array,
    before: Float64Array,
    after: Float64Array,
  ): void {
    const { inventory, templates, sums, table } = this;
    const { slots } = inventory;
    const { aspects, aspectCount } = templates;
    const { words, firsts, ends } = table;
    const from = ofSaid ? templates.firstOfSaid : 0;
    const to = ofSaid ? templates.count : templates.firstOfSaid;
    templates.fill(contexts, features, from, to);
    table.find(contexts, from, to);
    inventory.clear(sums, letter, aspectCount);
    for (let template = from; template < to; template++) {
      const aspect = aspects[template];
      for (let rule = firsts[template], last = ends[template]; rule < last; rule++) {
        sums[(words[rule] >>> LEVEL_BITS) * ASPECT_COUNT + aspect] += WEIGHTS[words[rule] & LEVEL_MASK];
      }
    }
    const first = inventory.firstMapping[letter];
    const count = inventory.usualEnd[letter] - first;
    for (let choice = 0, i = first * ASPECT_COUNT; choice < count; choice++, i += ASPECT_COUNT) {
      let sum = sums[slots[i]];
      for (let aspect = 1; aspect < aspectCount; aspect++) sum += sums[slots[i + aspect]];
      after[choice] = before[choice] + sum;
    }
  }
}
