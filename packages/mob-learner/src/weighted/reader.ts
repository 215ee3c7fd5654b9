import { describeLetters, describeSaid, FACT_NAMES } from "./facts.ts";
import { ASPECTS, EDGE, type Inventory } from "./inventory.ts";
import type { StoredDirection } from "./stored.ts";
import { LEVEL_BITS, LEVEL_MASK, fillNeighbourhoods, NEIGHBOURS, RuleTable, WEIGHTS } from "./table.ts";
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
 * Applies the rules of one direction to one word at a time. Places count in the order of reading,
 * and a path holds the mappings chosen before the place in question.
 */
export class Reader {
  /** By letter. */
  readonly regressed: RuleTable[] = [];
  readonly counted: RuleTable;
  /** The results of `weighRegressed` and `weighCounted`. */
  readonly regressedScores: Float64Array;
  readonly countedScores: Float64Array;
  readonly places: Place[] = [];
  letters: Int32Array = new Int32Array(0);
  private readonly neighbourhoods = new Int32Array(NEIGHBOURS);
  private readonly sums: Float64Array;
  private readonly traits: Int32Array;
  private readonly unconditional: Float64Array;

  constructor(
    private readonly inventory: Inventory,
    private readonly templates: Templates,
    groups: number[][],
    stored: StoredDirection,
    readonly backwards: boolean,
  ) {
    groups.forEach((letters, group) => {
      const table = new RuleTable(stored.regressed[group], templates.count);
      for (const letter of letters) this.regressed[letter] = table;
    });
    this.counted = new RuleTable(stored.counted, NEIGHBOURS);
    this.regressedScores = new Float64Array(inventory.mostMappings);
    this.countedScores = new Float64Array(inventory.mostMappings);
    this.sums = new Float64Array(inventory.traitCount * ASPECT_COUNT);
    this.traits = inventory.traits.map((trait, i) => trait * ASPECT_COUNT + (i % ASPECT_COUNT));
    const forAll = this.counted.weight(0, 0);
    this.unconditional = Float64Array.from(
      inventory.mappings,
      (_, mapping) => forAll + this.counted.weight(0, mapping + 1),
    );
  }

  /** Turns to a word. */
  begin(letters: readonly number[]): void {
    this.letters = new Int32Array(letters.length);
    for (let at = 0; at < letters.length; at++) {
      this.letters[at] = letters[this.backwards ? letters.length - 1 - at : at];
      this.places[at] ??= {
        isPrepared: false,
        facts: new Int32Array(FACT_NAMES.length),
        contexts: new Int32Array(this.templates.count + 1),
        scores: new Float64Array(this.inventory.mostMappings),
      };
      this.places[at].isPrepared = false;
    }
  }

  /** The regressed and the counted log probability of a whole path's mappings, from the place `from` on. */
  read(path: Int32Array, from: number): [number, number] {
    let regressed = 0;
    let counted = 0;
    for (let at = from; at < path.length; at++) {
      this.weighRegressed(path, at, path[at] + 1);
      this.weighCounted(path, at, path[at], path[at] + 1);
      regressed += this.regressedScores[path[at] - this.inventory.firstMapping[this.letters[at]]];
      counted += this.countedScores[0];
    }
    this.weighCounted(path, path.length, EDGE, EDGE + 1);
    return [regressed, counted + this.countedScores[0]];
  }

  /**
   * Sets `regressedScores` to the log probabilities of the letter's usual mappings, and of any more up to `end`.
   * Returns what the softmax has taken off each.
   */
  weighRegressed(path: Int32Array, at: number, end: number): number {
    const { inventory, templates, regressedScores } = this;
    const place = this.places[at];
    const letter = this.letters[at];
    const first = inventory.firstMapping[letter];
    const count = inventory.usualEnd[letter] - first;
    if (!place.isPrepared) {
      describeLetters(place.facts, inventory, this.letters, 0, this.letters.length, at);
      this.addRules(place, letter, 0, templates.firstOfSaid, inventory.priors, first, place.scores);
      place.isPrepared = true;
    }
    describeSaid(place.facts, inventory, this.backwards, path, 0, at);
    this.addRules(place, letter, templates.firstOfSaid, templates.count, place.scores, 0, regressedScores);
    let best = -Infinity;
    for (let choice = 0; choice < count; choice++)
      if (regressedScores[choice] > best) best = regressedScores[choice];
    let total = 0;
    for (let choice = 0; choice < count; choice++) {
      const behind = best - regressedScores[choice];
      if (behind < OUT_OF_THE_RUNNING) total += behind === 0 ? 1 : Math.exp(-behind);
    }
    const normalizer = total === 1 ? best : best + Math.log(total);
    for (let choice = 0; choice < count; choice++) regressedScores[choice] -= normalizer;
    for (let rare = first + count; rare < end; rare++) regressedScores[rare - first] = inventory.priors[rare];
    return normalizer;
  }

  /** Sets `countedScores` to the log probabilities that the mappings from `first` up to `end` come next. */
  weighCounted(path: Int32Array, at: number, first: number, end: number): void {
    const { counted, countedScores, neighbourhoods } = this;
    const { words, firsts, ends } = counted;
    const reach = fillNeighbourhoods(neighbourhoods, path, at);
    counted.find(neighbourhoods, 0, reach);
    for (let mapping = first; mapping < end; mapping++)
      countedScores[mapping - first] = this.unconditional[mapping];
    let forAll = 0;
    for (let back = 0; back < reach && firsts[back] < ends[back]; back++) {
      const last = ends[back];
      let rule = firsts[back];
      for (; rule < last && words[rule] <= LEVEL_MASK; rule++) forAll += WEIGHTS[words[rule]];
      for (
        rule = counted.seek(rule, last, first + 1);
        rule < last && words[rule] >>> LEVEL_BITS <= end;
        rule++
      ) {
        countedScores[(words[rule] >>> LEVEL_BITS) - 1 - first] += WEIGHTS[words[rule] & LEVEL_MASK];
      }
    }
    for (let choice = 0; choice < end - first; choice++) countedScores[choice] += forAll;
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
    const { inventory, sums, traits } = this;
    const { aspects } = this.templates;
    const table = this.regressed[letter];
    const { words, firsts, ends } = table;
    const first = inventory.firstMapping[letter];
    const count = inventory.usualEnd[letter] - first;
    if (count === 1) {
      after[0] = 0;
      return;
    }
    this.templates.fill(contexts, facts, from, to);
    table.find(contexts, from, to);
    for (let i = first * ASPECT_COUNT; i < (first + count) * ASPECT_COUNT; i++) sums[traits[i]] = 0;
    for (let template = from; template < to; template++) {
      const aspect = aspects[template];
      for (let rule = firsts[template], last = ends[template]; rule < last; rule++) {
        sums[(words[rule] >>> LEVEL_BITS) * ASPECT_COUNT + aspect] += WEIGHTS[words[rule] & LEVEL_MASK];
      }
    }
    for (let choice = 0, i = first * ASPECT_COUNT; choice < count; choice++, i += ASPECT_COUNT) {
      after[choice] = before[offset + choice] + sums[traits[i]] + sums[traits[i + 1]] + sums[traits[i + 2]];
    }
  }
}
