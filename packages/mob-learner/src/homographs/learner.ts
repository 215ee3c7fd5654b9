import { DraftWriter, prune } from "../weighted/draft.ts";
import { RULE_SIZE, SQUARED_GRADIENTS, TRAIT, WEIGHT } from "../weighted/growing-layout.ts";
import { GrowingTable } from "../weighted/growing-table.ts";
import { longer, type StoredTable } from "../weighted/table.ts";
import { type Homograph, probabilitiesOf } from "./inventory.ts";

/** The share of contexts hidden from each test, so that no rule relies on another. */
const DROPOUT = 0.5;
/** A word's own rules have fewer sentences to learn from than the shared ones, so they learn faster. */
const [OWN_RATE, SHARED_RATE] = [0.3, 0.15];
/** Keeps a new rule's first step from being a full one (Adagrad). */
const DAMPING = 0.15;
/** Rules are proposed where the right reading is less likely than the first of these, and adjusted below the second. */
const [FAILURE, SUCCESS] = [0.95, 0.995];
const NEGLIGIBLE_GRADIENT = 0.01;
/** A rule that is worth less is not stored. */
const LEAST_WORTH = 0.002;

/** A labelled sentence, as the hashes of its contexts. */
export interface Example {
  homograph: Homograph;
  /** The position of the right reading. */
  reading: number;
  contexts: Int32Array;
  /** The shared rules may ask about this many of the first contexts. */
  sharedCount: number;
}

/** Learns weighted rules of context for homographs, in the table that holds those for letters. */
export class HomographLearner {
  private readonly table = new GrowingTable();
  private readonly sums: Float64Array;
  private readonly gradients: Float64Array;
  private readonly random: () => number;

  constructor(traitCount: number, random: () => number) {
    this.sums = new Float64Array(traitCount);
    this.gradients = new Float64Array(traitCount);
    this.random = random;
  }

  /** Starts one of a word's own rules at a weight, which learning may change. */
  assume(homograph: Homograph, context: number, reading: number, weight: number): void {
    const { table } = this;
    const own = longer(context, homograph.hash);
    let rule = table.addRule(own, table.block(own) || table.add(own), reading) + 1;
    while (table.ints[rule + TRAIT] !== reading) rule += RULE_SIZE;
    table.floats[rule + WEIGHT] = weight;
    table.floats[rule + SQUARED_GRADIENTS] = 1;
  }

  /** Tests the rules on an example, and corrects them by as much as they were wrong. */
  learn({ homograph, reading, contexts, sharedCount }: Example): void {
    const { sums, gradients } = this;
    const [own, shared]: number[][] = [[], []];
    contexts.forEach((context, i) => {
      if (this.random() < DROPOUT) return;
      own.push(longer(context, homograph.hash));
      if (i < sharedCount) shared.push(context);
    });
    sums.fill(0);
    for (const context of own) this.addWeights(context);
    for (const context of shared) this.addWeights(context);
    const probabilities = probabilitiesOf(homograph, sums);
    if (probabilities[reading] > SUCCESS) return;

    gradients.fill(0);
    probabilities.forEach((probability, position) => {
      const gradient = Number(position === reading) - probability;
      for (const trait of [position, ...homograph.tags[position]]) gradients[trait] += gradient;
    });
    const proposed = (traits: number[]): number[] =>
      probabilities[reading] < FAILURE
        ? traits.filter((trait) => Math.abs(gradients[trait]) > 2 * NEGLIGIBLE_GRADIENT)
        : [];
    // Only the differences between readings matter, so the first needs no rules.
    const [readings, tags] = [proposed([...probabilities.keys()].slice(1)), proposed(homograph.tags.flat())];
    for (const context of own) this.adjust(context, readings, OWN_RATE);
    for (const context of shared) this.adjust(context, tags, SHARED_RATE);
  }

  finish(): StoredTable {
    const draft = new DraftWriter();
    this.table.forEachRule((context, trait, learned, squaredGradients) => {
      const weight = learned * (1 - DROPOUT);
      draft.add(context, trait, weight, weight * weight * squaredGradients);
    });
    return prune(draft.finish(), LEAST_WORTH);
  }

  private addWeights(context: number): void {
    const { ints, floats } = this.table;
    const block = this.table.block(context);
    for (let rule = block + 1; rule < block + ints[block] * RULE_SIZE; rule += RULE_SIZE) {
      this.sums[ints[rule + TRAIT]] += floats[rule + WEIGHT];
    }
  }

  private adjust(context: number, proposed: number[], rate: number): void {
    const { table } = this;
    let block = table.block(context);
    for (const trait of proposed) block = table.addRule(context, block || table.add(context), trait);
    const { ints, floats } = table;
    for (let rule = block + 1; rule < block + ints[block] * RULE_SIZE; rule += RULE_SIZE) {
      const gradient = this.gradients[ints[rule + TRAIT]];
      if (Math.abs(gradient) < NEGLIGIBLE_GRADIENT) continue;
      floats[rule + SQUARED_GRADIENTS] += gradient * gradient;
      floats[rule + WEIGHT] += (rate * gradient) / Math.sqrt(floats[rule + SQUARED_GRADIENTS] + DAMPING);
    }
  }
}
