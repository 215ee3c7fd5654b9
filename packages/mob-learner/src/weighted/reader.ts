import { describeLetters, describeSaid, FEATURE_NAMES } from "./features.ts";
import type { Inventory } from "./inventory.ts";
import type { Regressed } from "./regressed.ts";

/** A mapping whose score is this far behind the best adds nothing to the softmax's total. */
const OUT_OF_THE_RUNNING = 6;

/** What is known of one letter of the word. */
interface Place {
  isPrepared: boolean;
  features: Int32Array;
  /** For each of the letter's mappings, the weights of the rules that ask only about spelling. */
  scores: Float64Array;
  /** The sum of the factors of the conditions about spelling. */
  factors: Int32Array;
}

/**
 * Applies the regressed rules of one direction to one word at a time. Places count in the order of reading,
 * and a path holds the mappings chosen before the place in question.
 */
export class Reader {
  /** By letter. */
  readonly rules: Regressed[];
  /** The result of `weigh`. */
  readonly scores: Float64Array;
  readonly backwards: boolean;
  /** The word has the first `length` of these. */
  letters = new Int32Array(0);
  length = 0;
  private readonly places: Place[] = [];
  readonly mostTemplates: number;
  private readonly mostFactors: number;
  private readonly inventory: Inventory;

  constructor(inventory: Inventory, rules: Regressed[], backwards: boolean) {
    this.inventory = inventory;
    this.rules = rules;
    this.backwards = backwards;
    this.mostTemplates = rules.reduce((most, { templates }) => Math.max(most, templates.count), 0);
    this.mostFactors = rules.reduce((most, { factored }) => Math.max(most, factored?.rank ?? 0), 0);
    this.scores = new Float64Array(inventory.mostMappings);
  }

  /** Turns to a word. */
  begin(letters: readonly number[]): void {
    if (this.letters.length < letters.length) this.letters = new Int32Array(letters.length * 2);
    this.length = letters.length;
    while (this.places.length < letters.length) {
      this.places.push({
        isPrepared: false,
        features: new Int32Array(FEATURE_NAMES.length),
        scores: new Float64Array(this.inventory.mostMappings),
        factors: new Int32Array(this.mostFactors),
      });
    }
    for (let at = 0; at < letters.length; at++) {
      this.letters[at] = letters[this.backwards ? letters.length - 1 - at : at];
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
    const { priors } = inventory;
    const first = inventory.firstMapping[letter];
    const count = inventory.usualEnd[letter] - first;
    for (let rare = first + count; rare < end; rare++) scores[rare - first] = priors[rare];
    if (count === 1) {
      scores[0] = 0;
      return 0;
    }
    const { features, scores: spelled } = place;
    const rules = this.rules[letter];
    if (!place.isPrepared) {
      describeLetters(features, rules.needs, inventory, this.backwards, this.letters, this.length, at);
      for (let choice = 0; choice < count; choice++) spelled[choice] = 0;
      rules.add(letter, rules.spelled, features, spelled);
      rules.factored?.prepare(features, place.factors);
      place.isPrepared = true;
    }
    describeSaid(features, rules.needs, inventory, this.backwards, path, 0, at);
    for (let choice = 0; choice < count; choice++) scores[choice] = spelled[choice];
    rules.add(letter, rules.said, features, scores);
    if (rules.factored) {
      for (let choice = 0; choice < count; choice++) scores[choice] *= rules.share;
      rules.factored.add(features, place.factors, first, count, scores);
    }
    let best = -Infinity;
    for (let choice = 0; choice < count; choice++) {
      scores[choice] += priors[first + choice];
      if (scores[choice] > best) best = scores[choice];
    }
    let total = 0;
    for (let choice = 0; choice < count; choice++) {
      const behind = best - scores[choice];
      if (behind < OUT_OF_THE_RUNNING) total += behind === 0 ? 1 : Math.exp(-behind);
    }
    const normalizer = total === 1 ? best : best + Math.log(total);
    for (let choice = 0; choice < count; choice++) scores[choice] -= normalizer;
    return normalizer;
  }
}
