import { Factored, type StoredFactors } from "./factored.ts";
import { type Needs, needsOf } from "./features.ts";
import { ASPECT_COUNT, type Inventory } from "./inventory.ts";
import type { Memo } from "./memo.ts";
import { type Part, partsOf } from "./parts.ts";
import { LEVEL_BITS, LEVEL_MASK, RuleTable, type StoredTable, WEIGHTS } from "./table.ts";
import type { Templates } from "./templates.ts";

/** The regressed rules of one group of letters, for one direction. */
export class Regressed {
  readonly table: RuleTable;
  readonly templates: Templates;
  /** The templates that ask only about spelling, and those that ask what has been said. */
  readonly spelled: Part[];
  readonly said: Part[];
  /** The factored rules that are weighed with these, if any. */
  readonly factored: Factored | undefined;
  /** What the weights in the table are multiplied by. */
  readonly share: number;
  /** Those of both kinds of rule. */
  readonly needs: Needs;
  private readonly inventory: Inventory;
  private readonly memo: Memo;
  private readonly contexts: Int32Array;
  /** By slot. */
  private readonly sums: Float64Array;
  /** The result of `sum`. */
  private readonly row: Float32Array;

  constructor(
    inventory: Inventory,
    templates: Templates,
    stored: StoredTable,
    memo: Memo,
    factors: StoredFactors | undefined,
  ) {
    this.factored = factors && new Factored(inventory, factors);
    this.share = factors?.regressedShare ?? 1;
    this.needs = needsOf([...templates.features, ...(this.factored?.features ?? [])]);
    this.inventory = inventory;
    this.templates = templates;
    this.memo = memo;
    this.spelled = partsOf(templates, 0, templates.firstOfSaid);
    this.said = partsOf(templates, templates.firstOfSaid, templates.count);
    this.table = new RuleTable(stored, templates.count);
    this.contexts = new Int32Array(templates.count);
    this.sums = new Float64Array(inventory.traitCount * ASPECT_COUNT);
    this.row = new Float32Array(inventory.mostMappings);
  }

  /** Adds to the score of each usual mapping of the letter the rules of some parts. */
  add(letter: number, parts: Part[], features: Int32Array, scores: Float64Array): void {
    const { inventory, memo } = this;
    const count = inventory.usualEnd[letter] - inventory.firstMapping[letter];
    for (let i = 0; i < parts.length; i++) {
      const part = parts[i];
      const rows = part.asked ? memo.rows : this.row;
      const start = part.asked ? memo.rowFor(part.id, part.asked, features, count) : 0;
      if (!part.asked || memo.isNew) this.sum(letter, part, features, rows, start);
      for (let choice = 0; choice < count; choice++) scores[choice] += rows[start + choice];
    }
  }

  private sum(letter: number, part: Part, features: Int32Array, rows: Float32Array, start: number): void {
    const { inventory, sums, table, contexts } = this;
    const { slots } = inventory;
    const { aspects, aspectCount, first: from, end: to } = part;
    const { words, firsts, ends } = table;
    const weights = WEIGHTS;
    part.fill(contexts, features);
    table.find(contexts, from, to);
    inventory.clear(sums, letter, aspectCount);
    for (let template = from; template < to; template++) {
      const aspect = aspects[template];
      for (let rule = firsts[template], last = ends[template]; rule < last; rule++) {
        sums[(words[rule] >>> LEVEL_BITS) * ASPECT_COUNT + aspect] += weights[words[rule] & LEVEL_MASK];
      }
    }
    const first = inventory.firstMapping[letter];
    const count = inventory.usualEnd[letter] - first;
    for (let choice = 0, i = first * ASPECT_COUNT; choice < count; choice++, i += ASPECT_COUNT) {
      let sum = sums[slots[i]];
      for (let aspect = 1; aspect < aspectCount; aspect++) sum += sums[slots[i + aspect]];
      rows[start + choice] = sum;
    }
  }
}
