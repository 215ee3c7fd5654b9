import type { Conditions } from "./factored.ts";
import { type Needs, needsOf } from "./features.ts";
import { ASPECT_COUNT, type Inventory } from "./inventory.ts";
import { type OnlineLearner, SUCCESS } from "./passes.ts";
import { Random } from "./random.ts";
import type { Schedule } from "./schedule.ts";
import { softmax } from "./softmax.ts";

/** Values start within this of 0. Were they all 0, so would every gradient be. */
const CONDITION_SPREAD = 0.015;
const TRAIT_SPREAD = 0.1;
const NEGLIGIBLE_GRADIENT = 0.005;
/** A mapping's row is the sum of a row for each of its traits and one of its own, so that mappings learn from each other. */
const PARTS = ASPECT_COUNT + 1;

/** A row of values for each condition, and for each mapping. */
export interface Factors {
  conditions: Float32Array;
  mappings: Float32Array;
}

/** Learns the values of a factorization machine (softmax, and Adagrad with one rate for each row). */
export class Factorizer implements OnlineLearner {
  readonly needs: Needs;
  readonly random: Random;
  rate = 0;
  private readonly inventory: Inventory;
  private readonly conditions: Conditions;
  private readonly rank: number;
  private readonly dropout: number;
  private readonly damping: number;
  /** The rows of the conditions, and then those of the mappings' parts. */
  private readonly values: Float64Array;
  private readonly squaredGradients: Float64Array;
  /** How often each condition has been met. */
  private readonly uses: Float64Array;
  /** The row of each part of each mapping. */
  private readonly parts: Int32Array;
  /** By letter, the rows that its usual mappings use. */
  private readonly partsOf: Int32Array[];
  /** By row: a part's score, and then its gradient. */
  private readonly scores: Float64Array;
  private readonly probabilities: Float64Array;
  /** Where the rows of the conditions that take part in the test start. */
  private readonly active: Int32Array;
  private readonly steps: Float64Array;
  private readonly sums: Float64Array;
  private readonly squares: Float64Array;
  private readonly gradients: Float64Array;

  constructor(inventory: Inventory, conditions: Conditions, rank: number, schedule: Schedule, seed: number) {
    const { slots, mappings, firstMapping, usualEnd } = inventory;
    this.inventory = inventory;
    this.conditions = conditions;
    this.needs = needsOf([...conditions.features]);
    this.random = new Random(seed);
    this.rank = rank;
    this.dropout = schedule.dropout;
    this.damping = schedule.damping;
    const firstPart = conditions.rowCount;
    const firstTrait = firstPart + mappings.length;
    const rowCount = firstTrait + inventory.traitCount * ASPECT_COUNT;
    this.parts = Int32Array.from({ length: mappings.length * PARTS }, (_, i) => {
      const [mapping, part] = [Math.floor(i / PARTS), i % PARTS];
      return part < ASPECT_COUNT ? firstTrait + slots[mapping * ASPECT_COUNT + part] : firstPart + mapping;
    });
    this.partsOf = Array.from(usualEnd, (end, letter) =>
      Int32Array.from(new Set(this.parts.subarray(firstMapping[letter] * PARTS, end * PARTS))),
    );
    this.values = new Float64Array(rowCount * rank);
    for (let i = 0; i < this.values.length; i++)
      this.values[i] =
        (2 * this.random.next() - 1) * (i < firstPart * rank ? CONDITION_SPREAD : TRAIT_SPREAD);
    this.squaredGradients = new Float64Array(rowCount);
    this.uses = new Float64Array(firstPart);
    this.scores = new Float64Array(rowCount);
    this.probabilities = new Float64Array(inventory.mostMappings);
    this.active = new Int32Array(conditions.features.length);
    this.steps = new Float64Array(conditions.features.length);
    this.sums = new Float64Array(rank);
    this.squares = new Float64Array(rank);
    this.gradients = new Float64Array(rank);
  }

  learn(features: Int32Array, right: number, weight: number): number {
    const { inventory, parts, scores, probabilities } = this;
    const letter = inventory.letterOf[right];
    const first = inventory.firstMapping[letter];
    const end = inventory.usualEnd[letter];
    const activeCount = this.match(features);
    this.test(letter, first, end);
    const chance = probabilities[right - first];
    if (chance > SUCCESS) return chance;
    const rows = this.partsOf[letter];
    for (let i = 0; i < rows.length; i++) scores[rows[i]] = 0;
    for (let mapping = first; mapping < end; mapping++) {
      const gradient = weight * (Number(mapping === right) - probabilities[mapping - first]);
      for (let i = mapping * PARTS; i < (mapping + 1) * PARTS; i++) scores[parts[i]] += gradient;
    }
    this.adjustParts(rows);
    this.adjustConditions(activeCount);
    return chance;
  }

  /**
   * The values so far. The mean of each feature's rows is moved to those of the letter. That changes no score, but
   * a condition that nearly always holds then gets little of the credit in an explanation.
   */
  factors(): Factors {
    const { values, parts, rank, uses } = this;
    const { firstRows, rowCount } = this.conditions;
    const conditions = new Float32Array(values.subarray(0, rowCount * rank));
    const tests = uses.subarray(0, firstRows[1]).reduce((a, b) => a + b) || 1;
    for (let feature = 1; feature < firstRows.length - 1; feature++) {
      for (let k = 0; k < rank; k++) {
        let mean = 0;
        for (let row = firstRows[feature]; row < firstRows[feature + 1]; row++)
          mean += (values[row * rank + k] * uses[row]) / tests;
        for (let row = firstRows[feature]; row < firstRows[feature + 1]; row++)
          conditions[row * rank + k] = uses[row] > 0 ? values[row * rank + k] - mean : 0;
        for (let row = 0; row < firstRows[1]; row++) conditions[row * rank + k] += mean;
      }
    }
    const mappings = new Float32Array((parts.length / PARTS) * rank);
    parts.forEach((row, i) => {
      for (let k = 0; k < rank; k++) mappings[Math.floor(i / PARTS) * rank + k] += values[row * rank + k];
    });
    return { conditions, mappings };
  }

  /** Sums the rows of the conditions that are not hidden from this test, and returns how many those are. */
  private match(features: Int32Array): number {
    const { values, active, sums, squares, rank, dropout, random, uses } = this;
    const { features: asked, firstRows } = this.conditions;
    let count = 0;
    for (let i = 0; i < asked.length; i++) {
      const row = firstRows[i] + features[asked[i]];
      uses[row]++;
      active[count] = row * rank;
      count += Number(random.next() >= dropout);
    }
    const boost = 1 / (1 - dropout);
    // Here and below, four factors are taken at a time, so that they stay in registers.
    for (let k = 0; k < rank; k += 4) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let i = 0; i < count; i++) {
        const at = (active[i] + k) | 0;
        a += values[at];
        b += values[(at + 1) | 0];
        c += values[(at + 2) | 0];
        d += values[(at + 3) | 0];
      }
      sums[k] = a * boost;
      sums[k + 1] = b * boost;
      sums[k + 2] = c * boost;
      sums[k + 3] = d * boost;
    }
    for (let k = 0; k < rank; k++) squares[k] = (sums[k] * sums[k]) / 2;
    return count;
  }

  private test(letter: number, first: number, end: number): void {
    const { values, squares, scores, parts, probabilities, rank } = this;
    const rows = this.partsOf[letter];
    for (let i = 0; i < rows.length; i++) {
      let even = 0;
      let odd = 0;
      for (let k = 0, at = rows[i] * rank; k < rank; k += 2, at += 2) {
        even += values[at] * squares[k];
        odd += values[at + 1] * squares[k + 1];
      }
      scores[rows[i]] = even + odd;
    }
    for (let mapping = first; mapping < end; mapping++) {
      let score = this.inventory.priors[mapping];
      for (let i = mapping * PARTS; i < (mapping + 1) * PARTS; i++) score += scores[parts[i]];
      probabilities[mapping - first] = score;
    }
    softmax(probabilities, end - first);
  }

  private adjustParts(rows: Int32Array): void {
    const { values, squares, scores, gradients, rank } = this;
    let size = 0;
    for (let k = 0; k < rank; k++) {
      gradients[k] = 0;
      size += squares[k] * squares[k];
    }
    for (let i = 0; i < rows.length; i++) {
      const gradient = scores[rows[i]];
      if (Math.abs(gradient) < NEGLIGIBLE_GRADIENT) continue;
      const step = gradient * this.stepFor(rows[i], (gradient * gradient * size) / rank);
      for (let k = 0, at = rows[i] * rank; k < rank; k++, at++) {
        gradients[k] += gradient * values[at];
        values[at] += step * squares[k];
      }
    }
  }

  private adjustConditions(activeCount: number): void {
    const { values, active, sums, gradients, steps, rank } = this;
    let size = 0;
    for (let k = 0; k < rank; k++) {
      gradients[k] *= sums[k];
      size += gradients[k] * gradients[k];
    }
    for (let i = 0; i < activeCount; i++) steps[i] = this.stepFor((active[i] / rank) | 0, size / rank);
    for (let k = 0; k < rank; k += 4) {
      const a = gradients[k];
      const b = gradients[k + 1];
      const c = gradients[k + 2];
      const d = gradients[k + 3];
      for (let i = 0; i < activeCount; i++) {
        const at = (active[i] + k) | 0;
        const step = steps[i];
        values[at] += step * a;
        values[(at + 1) | 0] += step * b;
        values[(at + 2) | 0] += step * c;
        values[(at + 3) | 0] += step * d;
      }
    }
  }

  private stepFor(row: number, squaredGradient: number): number {
    this.squaredGradients[row] += squaredGradient;
    return this.rate / Math.sqrt(this.squaredGradients[row] + this.damping);
  }
}
