import { FEATURE_NAMES, FIRST_SAID_FEATURE, numberOf, valueCount } from "./features.ts";
import type { Inventory } from "./inventory.ts";

// A factorization machine has a rule for every pair of conditions, such as `letter-1` is `p` and `letter+1` is `r`.
// The rule's weight for a mapping is the sum, over some factors, of the two conditions' values times the mapping's.
// So conditions that act alike get like values, and a pair that no training word has can still be weighed.

/** The factored rules of one group of letters, for one direction. */
export interface StoredFactors {
  /** The features that conditions ask about: the letter, then the rest of the spelling, then what has been said. */
  features: string[];
  /** The number of factors, which is a multiple of 8. */
  rank: number;
  /** A row of `rank` values for each condition, and one for each of the model's mappings. */
  conditions: Int8Array;
  mappings: Int8Array;
  /** What the product of three values is multiplied by to give a weight. */
  scale: number;
  /** The weights of the regressed rules beside these are multiplied by this. */
  regressedShare: number;
}

/** The rows of some features' conditions. A condition is one value of a feature. */
export class Conditions {
  readonly features: Int32Array;
  readonly firstOfSaid: number;
  /** Each feature's conditions start at one of these rows. */
  readonly firstRows: Int32Array;
  readonly rowCount: number;

  constructor(inventory: Inventory, names: readonly string[]) {
    this.features = Int32Array.from(names, (name) => numberOf(name, FEATURE_NAMES));
    this.firstOfSaid = this.features.filter((feature) => feature < FIRST_SAID_FEATURE).length;
    this.firstRows = new Int32Array(names.length + 1);
    for (const [i, feature] of this.features.entries())
      this.firstRows[i + 1] = this.firstRows[i] + valueCount(feature, inventory);
    this.rowCount = this.firstRows[names.length];
  }
}

/** Applies factored rules. All the pairs are summed at once, as the square of the sum of the conditions' rows. */
export class Factored extends Conditions {
  readonly rank: number;
  private readonly stored: StoredFactors;
  /** The conditions' values two to a number, `low + high * 2 ** 16`, so that one addition serves two factors. */
  private readonly packed: Int32Array;
  private readonly mappings: Float64Array;
  /** Those of the conditions that have been asked for one by one. */
  private readonly rows: Float64Array[] = [];
  private readonly starts: Int32Array;
  private readonly none: Int32Array;
  private readonly sums: Int32Array;
  private readonly squares: Float64Array;

  constructor(inventory: Inventory, stored: StoredFactors) {
    super(inventory, stored.features);
    const { rank, conditions } = stored;
    this.stored = stored;
    this.rank = rank;
    this.packed = new Int32Array(conditions.length / 2);
    for (let i = 0; i < this.packed.length; i++)
      this.packed[i] = conditions[2 * i] + (conditions[2 * i + 1] << 16);
    this.mappings = new Float64Array(stored.mappings);
    this.starts = new Int32Array(this.features.length);
    this.none = new Int32Array(rank / 2);
    this.sums = new Int32Array(rank / 2);
    this.squares = new Float64Array(rank);
  }

  /** Sums the rows of the conditions about spelling. */
  prepare(features: Int32Array, spelled: Int32Array): void {
    this.sum(features, 0, this.firstOfSaid, this.none, spelled);
  }

  /** Adds the weights of all pairs to the scores of the `count` mappings from `first` on. */
  add(features: Int32Array, spelled: Int32Array, first: number, count: number, scores: Float64Array): void {
    const { rank, sums, squares, mappings } = this;
    const half = this.stored.scale / 2;
    this.sum(features, this.firstOfSaid, this.features.length, spelled, sums);
    for (let i = 0; i < sums.length; i++) {
      const low = (sums[i] << 16) >> 16;
      const high = (sums[i] - low) >> 16;
      squares[2 * i] = Math.imul(low, low);
      squares[2 * i + 1] = Math.imul(high, high);
    }
    // Two mappings at a time, so that each square is fetched half as often. The last may be done twice.
    for (let choice = 0; choice < count; choice += 2) {
      const step = choice + 1 < count ? rank : 0;
      let one = 0;
      let other = 0;
      for (let k = 0, at = (first + choice) * rank; k < rank; k = (k + 2) | 0, at = (at + 2) | 0) {
        const even = squares[k];
        const odd = squares[(k + 1) | 0];
        one += even * mappings[at] + odd * mappings[(at + 1) | 0];
        other += even * mappings[(at + step) | 0] + odd * mappings[(at + step + 1) | 0];
      }
      scores[choice] += one * half;
      if (step > 0) scores[choice + 1] += other * half;
    }
  }

  /** Times the values of another condition, these give the weight for a mapping of the rule that pairs the two. */
  weighted(values: Float64Array, mapping: number): Float64Array {
    const { rank, mappings } = this;
    const weighted = new Float64Array(rank);
    for (let k = 0; k < rank; k++) weighted[k] = values[k] * mappings[mapping * rank + k] * this.stored.scale;
    return weighted;
  }

  /** The values of the condition that the `nth` feature is `value`. */
  valuesOf(nth: number, value: number): Float64Array {
    const row = this.firstRows[nth] + value;
    this.rows[row] ??= new Float64Array(
      this.stored.conditions.subarray(row * this.rank, (row + 1) * this.rank),
    );
    return this.rows[row];
  }

  private sum(features: Int32Array, from: number, to: number, before: Int32Array, sums: Int32Array): void {
    const { packed, starts, firstRows, features: asked } = this;
    const width = this.rank >> 1;
    for (let i = from; i < to; i++) starts[i] = (firstRows[i] + features[asked[i]]) * width;
    // Four numbers at a time, so that the sums stay in registers.
    for (let k = 0; k < width; k += 4) {
      let a = before[k];
      let b = before[k + 1];
      let c = before[k + 2];
      let d = before[k + 3];
      for (let i = from; i < to; i++) {
        const at = (starts[i] + k) | 0;
        a = (a + packed[at]) | 0;
        b = (b + packed[(at + 1) | 0]) | 0;
        c = (c + packed[(at + 2) | 0]) | 0;
        d = (d + packed[(at + 3) | 0]) | 0;
      }
      sums[k] = a;
      sums[k + 1] = b;
      sums[k + 2] = c;
      sums[k + 3] = d;
    }
  }
}
