// The build writes these into the loops that use them only if they come first in the file.
export const LARGE_BUCKET = 255;
export const PRINT_MASK = (1 << 14) - 1;
export const COUNT_BITS = 2;
export const COUNT_MASK = (1 << COUNT_BITS) - 1;
export const LEVEL_BITS = 6;
export const LEVEL_MASK = (1 << LEVEL_BITS) - 1;

// A context is known by a hash of the steps that make it up. Unlike the nodes of a tree, hashes can all be
// worked out before any is looked up, so the processor waits for memory once and not at every step.

/** The hash of the context that has one more step than `context`. The empty context is 0. */
export function longer(context: number, step: number): number {
  const hash = Math.imul(Math.imul(context, 0x9e3779b1) ^ (step + 1), 0x85ebca6b);
  return hash ^ (hash >>> 15);
}

/**
 * Rules by context. A bucket is a run of contexts, and a context is a head followed by its rules.
 * A head is the hash's low bits, then the number of rules; where that is 0, the next word has the number.
 * A rule is its trait, then its weight's level. Traits rise within a context, and may repeat.
 */
export interface StoredTable {
  /** The number of words in each bucket. 255 stands for the next of `largeBuckets`. */
  buckets: Uint8Array;
  largeBuckets: Uint32Array;
  words: Uint16Array | Uint32Array;
}

/** The weight of each level. They are closest together near 0, where most weights are. */
export const WEIGHTS = Float64Array.from({ length: 1 << LEVEL_BITS }, (_, level) => {
  const step = level - (1 << (LEVEL_BITS - 1));
  return step / 32 + (step * step * step) / 4096;
});

export function bucketOf(context: number, bucketCount: number): number {
  return ((context >>> 0) * (bucketCount * 2 ** -32)) | 0;
}

/** A stored table, which is read where it lies. */
export class RuleTable {
  readonly words: Uint16Array | Uint32Array;
  /** After `find`, context `i` has the rules in `words` from `firsts[i]` up to `ends[i]`. */
  readonly firsts: Int32Array;
  readonly ends: Int32Array;
  /** Holds what is read only to bring it into the cache, so that the reading is not optimized away. */
  warmed = 0;
  private readonly starts: Int32Array;

  constructor({ buckets, largeBuckets, words }: StoredTable, mostContexts: number) {
    this.words = words;
    this.firsts = new Int32Array(mostContexts);
    this.ends = new Int32Array(mostContexts);
    this.starts = runningTotals(buckets, largeBuckets);
  }

  /** Looks up the contexts from `from` up to `to`. */
  find(contexts: Int32Array, from: number, to: number): void {
    const { firsts, ends } = this;
    this.fetch(contexts, from, to);
    for (let i = from; i < to; i++) this.scan(i, contexts[i], firsts[i], ends[i]);
  }

  /** Looks up the first `count` contexts until one has no rules, and returns how many have some. */
  findWhileKnown(contexts: Int32Array, count: number): number {
    const { firsts, ends } = this;
    this.fetch(contexts, 0, count);
    for (let i = 0; i < count; i++) {
      this.scan(i, contexts[i], firsts[i], ends[i]);
      if (firsts[i] === ends[i]) return i;
    }
    return count;
  }

  /** Finds the contexts' buckets, and starts to bring them all into the cache. */
  private fetch(contexts: Int32Array, from: number, to: number): void {
    const { words, starts, firsts, ends } = this;
    for (let i = from; i < to; i++) {
      const bucket = bucketOf(contexts[i], starts.length - 1);
      firsts[i] = starts[bucket];
      ends[i] = starts[bucket + 1];
    }
    let warmed = 0;
    for (let i = from; i < to; i++) warmed ^= words[firsts[i]];
    this.warmed = warmed;
  }

  /** Seeks a context in its bucket, and leaves its rules as result `i`. */
  private scan(i: number, context: number, start: number, bucketEnd: number): void {
    const { words } = this;
    const print = context & PRINT_MASK;
    let at = start;
    let end = bucketEnd;
    while (at < end) {
      const head = words[at];
      // All ones if the next word has the size. A branch here would often be mispredicted.
      const isLong = ((head & COUNT_MASK) - 1) >> 31;
      const size = (head & COUNT_MASK) | (words[at + 1] & isLong);
      at += 1 - isLong;
      if (head >>> COUNT_BITS === print) {
        end = at + size;
        break;
      }
      at += size;
    }
    this.firsts[i] = at;
    this.ends[i] = end;
  }

  /** The first rule from `first` up to `end` whose trait is at least `trait`. */
  seek(first: number, end: number, trait: number): number {
    let low = first;
    for (let length = end - first; length > 0; length >>= 1) {
      // All ones if the middle is too small. A branch here would be mispredicted half the time.
      const below = ((this.words[low + (length >> 1)] >>> LEVEL_BITS) - trait) >> 31;
      low += (length - (length >> 1)) & below;
    }
    return low;
  }

  /** Looks up one context, as `find` would the first of several. */
  has(context: number): boolean {
    const { starts } = this;
    const bucket = bucketOf(context, starts.length - 1);
    this.scan(0, context, starts[bucket], starts[bucket + 1]);
    return this.firsts[0] < this.ends[0];
  }

  /** The weight of one context's rule for `trait`, or 0. */
  weight(context: number, trait: number): number {
    return this.has(context) ? this.weightAmong(this.firsts[0], this.ends[0], trait) : 0;
  }

  /** The same, for a context that `find` has found. */
  weightAmong(first: number, end: number, trait: number): number {
    const { words } = this;
    let sum = 0;
    for (
      let rule = this.seek(first, end, trait);
      rule < end && words[rule] >>> LEVEL_BITS === trait;
      rule++
    ) {
      sum += WEIGHTS[words[rule] & LEVEL_MASK];
    }
    return sum;
  }
}

function runningTotals(buckets: Uint8Array, largeBuckets: Uint32Array): Int32Array {
  const starts = new Int32Array(buckets.length + 1);
  for (let bucket = 0, large = 0; bucket < buckets.length; bucket++) {
    starts[bucket + 1] =
      starts[bucket] + (buckets[bucket] === LARGE_BUCKET ? largeBuckets[large++] : buckets[bucket]);
  }
  return starts;
}
