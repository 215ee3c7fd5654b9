import { describeLetters, describeSaid, FACT_NAMES } from "./facts.ts";
import { ASPECTS, type Inventory } from "./inventory.ts";
import type { Group } from "./stored.ts";
import { LEVEL_BITS, LEVEL_MASK, RuleTable, type StoredTable, WEIGHTS } from "./table.ts";
import type { Templates } from "./templates.ts";

const ASPECT_COUNT = ASPECTS.length;
/** A mapping whose score is this far behind the best adds nothing to the softmax's total. */
const OUT_OF_THE_RUNNING = 6;

/** What is known of one letter of the word. */
interface Place {
  isPrepared: boolean;
  facts: Int32Array;
  contexts: Int32Array;
  /** For each of the letter's mappings, its prior and the weights of the rules that ask only about spelling. */
  scores: Float64Array;
}

/**
 * Applies the regressed rules of one direction to one word at a time. Places count in the order of reading,
 * and a path holds the mappings chosen before the place in question.
 */
export class Reader {
  /** By letter. */
  readonly tables: RuleTable[] = [];
  /** The result of `weigh`. */
  readonly scores: Float64Array;
  letters: Int32Array = new Int32Array(0);
  private readonly places: Place[] = [];
  private readonly mostTemplates: number;
  private readonly sums: Float64Array;
  private readonly inventory: Inventory;
  private readonly templates: Templates[];
  readonly backwards: boolean;

  constructor(
    inventory: Inventory,
    templates: Templates[],
    groups: Group[],
    stored: StoredTable[],
    backwards: boolean,
  ) {
    this.inventory = inventory;
    this.templates = templates;
    this.backwards = backwards;
    this.mostTemplates = Math.max(...groups.map(({ letters }) => templates[letters[0]].count));
    groups.forEach(({ letters }, group) => {
      const table = new RuleTable(stored[group], this.mostTemplates);
      for (const letter of letters) this.tables[letter] = table;
    });
    this.scores = new Float64Array(inventory.mostMappings);
    this.sums = new Float64Array(inventory.traitCount * ASPECT_COUNT);
  }

  /** Turns to a word. */
  begin(letters: readonly number[]): void {
    this.letters = new Int32Array(letters.length);
    for (let at = 0; at < letters.length; at++) {
      this.letters[at] = letters[this.backwards ? letters.length - 1 - at : at];
      this.places[at] ??= {
        isPrepared: false,
        facts: new Int32Array(FACT_NAMES.length),
        contexts: new Int32Array(this.mostTemplates + 1),
        scores: new Float64Array(this.inventory.mostMappings),
      };
      this.places[at].isPrepared = false;
    }
  }

  /** The log probability of the mapping `path[at]`. */
  scoreOf(path: Int32Array, at: number): number {
    this.weigh(path, at, path[at] + 1);
    return this.scores[path[at] - this.inventory.firstMapping[this.letters[at]]];
  }

  /**
   * Sets `scores` to the log probabilities of the letter's usual mappings, and of any more up to `end`.
   * Returns what the softmax has taken off each.
   */
  weigh(path: Int32Array, at: number, end: number): number {
    const { inventory, scores } = this;
    const place = this.places[at];
    const letter = this.letters[at];
    const templates = this.templates[letter];
    const first = inventory.firstMapping[letter];
    const count = inventory.usualEnd[letter] - first;
    for (let rare = first + count; rare < end; rare++) scores[rare - first] = inventory.priors[rare];
    if (count === 1) {
      scores[0] = 0;
      return 0;
    }
    if (!place.isPrepared) {
      describeLetters(place.facts, inventory, this.letters, 0, this.letters.length, at);
      this.addRules(place, letter, 0, templates.firstOfSaid, inventory.priors, first, place.scores);
      place.isPrepared = true;
    }
    describeSaid(place.facts, inventory, this.backwards, path, 0, at);
    this.addRules(place, letter, templates.firstOfSaid, templates.count, place.scores, 0, scores);
    let best = -Infinity;
    for (let choice = 0; choice < count; choice++) if (scores[choice] > best) best = scores[choice];
    let total = 0;
    for (let choice = 0; choice < count; choice++) {
      const behind = best - scores[choice];
      if (behind < OUT_OF_THE_RUNNING) total += behind === 0 ? 1 : Math.exp(-behind);
    }
    const normalizer = total === 1 ? best : best + Math.log(total);
    for (let choice = 0; choice < count; choice++) scores[choice] -= normalizer;
    return normalizer;
  }

  /** For each usual mapping of the letter, adds the rules of some templates to its score in `before`. */
  private addRules(
    { facts, contexts }: Place,
    letter: number,
    from: number,
    to: number,
    before: Float64Array,
    offset: number,
    after: Float64Array,
  ): void {
    const { inventory, sums } = this;
    const traits = inventory.slots;
    const templates = this.templates[letter];
    const { aspects } = templates;
    const table = this.tables[letter];
    const { words, firsts, ends } = table;
    const first = inventory.firstMapping[letter];
    const count = inventory.usualEnd[letter] - first;
    templates.fill(contexts, facts, from, to);
    table.find(contexts, from, to);
    for (let i = first * ASPECT_COUNT; i < (first + count) * ASPECT_COUNT; i++) sums[traits[i]] = 0;
    for (let template = from; template < to; template++) {
      const aspect = aspects[template];
      for (let rule = firsts[template], last = ends[template]; rule < last; rule++) {
        sums[(words[rule] >>> LEVEL_BITS) * ASPECT_COUNT + aspect] += WEIGHTS[words[rule] & LEVEL_MASK];
      }
    }
    for (let choice = 0, i = first * ASPECT_COUNT; choice < count; choice++, i += ASPECT_COUNT) {
      after[choice] = before[offset + choice] + sums[traits[i]] + sums[traits[i + 1]];
    }
  }
}
