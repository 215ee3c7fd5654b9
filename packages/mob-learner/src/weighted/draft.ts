import { doubled, range, sortBy } from "./arrays.ts";
import {
  bucketOf,
  COUNT_BITS,
  COUNT_MASK,
  LARGE_BUCKET,
  LEVEL_BITS,
  PRINT_MASK,
  type StoredTable,
  WEIGHTS,
} from "./table.ts";

const CONTEXTS_PER_BUCKET = 2.5;
/** A weight whose nearest level is further off than this gets a second rule to make up the difference. */
const TOLERANCE = 0.12;
const ZERO_LEVEL = WEIGHTS.indexOf(0);

/** Rules before pruning, sorted by context and trait. */
export interface Draft {
  contexts: Int32Array;
  /** As a table stores them. */
  rules: Int32Array;
  /** Roughly the log likelihood that the training entries would lose without each rule. */
  worths: Float32Array;
}

export class DraftWriter {
  private size = 0;
  private contexts = new Int32Array(1024);
  private rules = new Int32Array(1024);
  private worths = new Float32Array(1024);

  add(context: number, trait: number, weight: number, worth: number): void {
    const level = nearestLevel(weight);
    if (level === ZERO_LEVEL) return;
    if (this.size === this.rules.length) {
      this.contexts = doubled(this.contexts);
      this.rules = doubled(this.rules);
      this.worths = doubled(this.worths);
    }
    this.contexts[this.size] = context;
    this.rules[this.size] = (trait << LEVEL_BITS) | level;
    this.worths[this.size++] = worth;
    if (Math.abs(weight - WEIGHTS[level]) > TOLERANCE)
      this.add(context, trait, weight - WEIGHTS[level], worth);
  }

  finish(): Draft {
    const digits = new Int32Array(this.size);
    let order = range(this.size);
    const sortByDigit = (values: Int32Array, shift: number): void => {
      let usedBits = 0;
      for (let i = 0; i < digits.length; i++) {
        digits[i] = (values[i] >>> shift) & 0xffff;
        usedBits |= digits[i];
      }
      if (usedBits > 0) order = sortBy(order, digits, usedBits + 1);
    };
    sortByDigit(this.rules, LEVEL_BITS);
    sortByDigit(this.rules, LEVEL_BITS + 16);
    sortByDigit(this.contexts, 0);
    sortByDigit(this.contexts, 16);
    const draft = { contexts: digits, rules: new Int32Array(this.size), worths: new Float32Array(this.size) };
    for (let i = 0; i < order.length; i++) {
      draft.contexts[i] = this.contexts[order[i]];
      draft.rules[i] = this.rules[order[i]];
      draft.worths[i] = this.worths[order[i]];
    }
    return draft;
  }
}

/** The nearest weight that one rule can hold. */
export function nearestWeight(weight: number): number {
  return WEIGHTS[nearestLevel(weight)];
}

function nearestLevel(weight: number): number {
  let level = 0;
  for (let step = WEIGHTS.length >> 1; step > 0; step >>= 1) {
    if (weight * 2 > WEIGHTS[level + step - 1] + WEIGHTS[level + step]) level += step;
  }
  return level;
}

/** The table of the rules that are worth at least `least`. */
export function prune({ contexts, rules, worths }: Draft, least: number): StoredTable {
  const kept = new Int32Array(rules.length);
  let ruleCount = 0;
  let contextCount = 0;
  let largest = 0;
  for (let i = 0; i < rules.length; i++) {
    if (worths[i] < least) continue;
    if (ruleCount === 0 || contexts[i] !== contexts[kept[ruleCount - 1]]) contextCount++;
    largest = Math.max(largest, rules[i]);
    kept[ruleCount++] = i;
  }
  const sizes = new Uint32Array(Math.floor(contextCount / CONTEXTS_PER_BUCKET) + 1);
  const words = new (largest > 0xffff ? Uint32Array : Uint16Array)(ruleCount + 2 * contextCount + 1);
  let length = 0;
  for (let first = 0, end = 0; first < ruleCount; first = end) {
    const context = contexts[kept[first]];
    while (end < ruleCount && contexts[kept[end]] === context) end++;
    const start = length;
    const isLong = end - first > COUNT_MASK;
    words[length++] = ((context & PRINT_MASK) << COUNT_BITS) | (isLong ? 0 : end - first);
    if (isLong) words[length++] = end - first;
    for (let i = first; i < end; i++) words[length++] = rules[kept[i]];
    sizes[bucketOf(context, sizes.length)] += length - start;
  }
  const buckets = new Uint8Array(sizes.length);
  const large: number[] = [];
  for (let i = 0; i < sizes.length; i++) {
    buckets[i] = Math.min(sizes[i], LARGE_BUCKET);
    if (sizes[i] >= LARGE_BUCKET) large.push(sizes[i]);
  }
  // One more word, so that an empty last bucket also starts inside the array.
  return { buckets, largeBuckets: Uint32Array.from(large), words: words.slice(0, length + 1) };
}
