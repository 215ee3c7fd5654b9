import { ASPECTS, type Inventory } from "./inventory.ts";
import { ScoreCache } from "./score-cache.ts";
import { LEVEL_BITS, LEVEL_MASK, RuleTable, type StoredTable, WEIGHTS } from "./table.ts";
import type { Templates } from "./templates.ts";

const ASPECT_COUNT = ASPECTS.length;

/** The regressed rules of one group of letters, for one direction. */
export class Regressed {
  readonly table: RuleTable;
  readonly templates: Templates;
  private readonly inventory: Inventory;
  private readonly cache: ScoreCache | undefined;
  private readonly firstSaidTip: number;
  /** By slot. */
  private readonly sums: Float64Array;
  /** Where the cache has the scores of each branch. */
  private readonly runs: Int32Array;
  private readonly checks: Int32Array;
  private readonly scratch: Float64Array;

  constructor(inventory: Inventory, templates: Templates, stored: StoredTable, isCached: boolean) {
    this.inventory = inventory;
    this.templates = templates;
    this.table = new RuleTable(stored, templates.count);
    this.cache = isCached ? new ScoreCache(stored, inventory.mostMappings) : undefined;
    this.firstSaidTip = templates.tips.filter((tip) => tip < templates.firstOfSaid).length;
    this.sums = new Float64Array(inventory.traitCount * ASPECT_COUNT);
    this.runs = new Int32Array(templates.tips.length + 3);
    this.checks = new Int32Array(templates.tips.length);
    this.scratch = new Float64Array(inventory.mostMappings);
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
    const { templates, cache, runs } = this;
    const from = ofSaid ? templates.firstOfSaid : 0;
    const to = ofSaid ? templates.count : templates.firstOfSaid;
    templates.fill(contexts, features, from, to);
    if (!cache) {
      this.addFromTable(letter, contexts, from, to, before, after);
      return;
    }
    cache.makeRoom();
    const { tips } = templates;
    const { checks } = this;
    const lastTip = ofSaid ? tips.length : this.firstSaidTip;
    let length = 0;
    for (let tip = ofSaid ? this.firstSaidTip : 0; tip < lastTip; tip++) {
      const template = this.longestKnown(tips[tip], contexts);
      if (template === templates.count) continue;
      checks[length] = this.checkOf(template, letter, contexts);
      runs[length++] = template;
    }
    // All slots are fetched before any is needed, so the processor waits for memory once.
    let warmed = 0;
    for (let i = 0; i < length; i++) warmed ^= cache.peek(contexts[runs[i]], checks[i]);
    cache.warmed = warmed;
    for (let i = 0; i < length; i++) {
      runs[i] = cache.find(contexts[runs[i]], checks[i]) || this.remember(cache, runs[i], letter, contexts);
    }
    runs[length] = runs[length + 1] = runs[length + 2] = 0;

    const { scores } = cache;
    const count = this.inventory.usualEnd[letter] - this.inventory.firstMapping[letter];
    if (length === 0) after.set(before);
    // Four runs at a time take half as long as one at a time.
    for (let i = 0, sofar = before; i < length; i += 4, sofar = after) {
      const a = runs[i];
      const b = runs[i + 1];
      const c = runs[i + 2];
      const d = runs[i + 3];
      for (let choice = 0; choice < count; choice++) {
        after[choice] =
          sofar[choice] + (scores[a + choice] + scores[b + choice] + scores[c + choice] + scores[d + choice]);
      }
    }
  }

  /** The last template of a branch, as far as `last`, whose context may have rules; or the empty one. */
  private longestKnown(last: number, contexts: Int32Array): number {
    const { previous, count } = this.templates;
    let template = last;
    while (template !== count && !this.table.mayHave(contexts[template])) template = previous[template];
    return template;
  }

  /** Two contexts may share a hash, but hardly their parents' and grandparents' too. */
  private checkOf(template: number, letter: number, contexts: Int32Array): number {
    const { parents, count } = this.templates;
    const parent = parents[template];
    const above = parent === count ? 0 : contexts[parents[parent]];
    return (contexts[parent] + Math.imul(above, 0x85ebca6b) + letter) | 0;
  }

  /** Puts the sum of the rules of a branch, as far as a template, into the cache. Returns where. */
  private remember(cache: ScoreCache, template: number, letter: number, contexts: Int32Array): number {
    const { scratch, inventory, templates } = this;
    const { scores } = cache;
    const count = inventory.usualEnd[letter] - inventory.firstMapping[letter];
    const known = this.longestKnown(templates.previous[template], contexts);
    const shorter =
      known === templates.count
        ? 0
        : cache.find(contexts[known], this.checkOf(known, letter, contexts)) ||
          this.remember(cache, known, letter, contexts);
    for (let choice = 0; choice < count; choice++) scratch[choice] = scores[shorter + choice];
    this.addFromTable(letter, contexts, template, template + 1, scratch, scratch);
    const run = cache.add(contexts[template], this.checkOf(template, letter, contexts), count);
    for (let choice = 0; choice < count; choice++) scores[run + choice] = scratch[choice];
    return run;
  }

  private addFromTable(
    letter: number,
    contexts: Int32Array,
    from: number,
    to: number,
    before: Float64Array,
    after: Float64Array,
  ): void {
    const { inventory, sums, table } = this;
    const { slots } = inventory;
    const { aspects, aspectCount } = this.templates;
    const { words, firsts, ends } = table;
    const first = inventory.firstMapping[letter];
    const count = inventory.usualEnd[letter] - first;
    table.find(contexts, from, to);
    inventory.clear(sums, letter, aspectCount);
    for (let template = from; template < to; template++) {
      const aspect = aspects[template];
      for (let rule = firsts[template], last = ends[template]; rule < last; rule++) {
        sums[(words[rule] >>> LEVEL_BITS) * ASPECT_COUNT + aspect] += WEIGHTS[words[rule] & LEVEL_MASK];
      }
    }
    for (let choice = 0, i = first * ASPECT_COUNT; choice < count; choice++, i += ASPECT_COUNT) {
      let sum = sums[slots[i]];
      for (let aspect = 1; aspect < aspectCount; aspect++) sum += sums[slots[i + aspect]];
      after[choice] = before[choice] + sum;
    }
  }
}
