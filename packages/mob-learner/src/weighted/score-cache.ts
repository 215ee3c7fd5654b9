import type { StoredTable } from "./table.ts";

/** A table of more words than this is read directly, since few of its contexts would be met twice. */
export const MOST_CACHED_WORDS = 400_000;

// A slot holds the two halves of a key, and where its scores start: 0 while the slot is free.
const SLOT_SIZE = 3;
const MOST_SLOT_BITS = 19;
/** Scores have room for this many for each slot, of which at most half are used. */
const SCORES_PER_SLOT = 8;
/** So many runs of scores can be added between one call of `makeRoom` and the next. */
const RESERVE = 256;

/**
 * Remembers what the rules of some contexts add up to for each mapping of a letter. Weights are small multiples of
 * 1/4096, so their sums are exact, and an answer is the same whatever has been remembered.
 */
export class ScoreCache {
  /** The first run is all zeros. */
  readonly scores: Float32Array;
  /** Holds what is read only to bring it into the cache of the processor, so that the reading is not optimized away. */
  warmed = 0;
  private readonly slots: Int32Array;
  private readonly shift: number;
  private readonly longestRun: number;
  private count = 0;
  private end: number;

  constructor({ words }: StoredTable, longestRun: number) {
    const bits = Math.min(Math.ceil(Math.log2(words.length + 4 * RESERVE)) + 1, MOST_SLOT_BITS);
    this.shift = 32 - bits;
    this.slots = new Int32Array(SLOT_SIZE << bits);
    this.scores = new Float32Array((SCORES_PER_SLOT << bits) + (RESERVE + 1) * longestRun);
    this.longestRun = this.end = longestRun;
  }

  /** Forgets everything if the cache is nearly full. */
  makeRoom(): void {
    const isCrowded = (this.count + RESERVE) * SLOT_SIZE * 2 > this.slots.length;
    if (!isCrowded && this.end + RESERVE * this.longestRun <= this.scores.length) return;
    this.slots.fill(0);
    this.count = 0;
    this.end = this.longestRun;
  }

  /** Reads the place where a key is first sought. */
  peek(key: number, check: number): number {
    return this.slots[this.homeOf(key, check)];
  }

  /** Where the scores for a key start, or 0. */
  find(key: number, check: number): number {
    return this.slots[this.slotOf(key, check) + 2];
  }

  /** Sets aside room for a key's scores, and returns where they start. */
  add(key: number, check: number, length: number): number {
    const slot = this.slotOf(key, check);
    this.slots[slot] = key;
    this.slots[slot + 1] = check;
    this.slots[slot + 2] = this.end;
    this.count++;
    this.end += length;
    return this.end - length;
  }

  private homeOf(key: number, check: number): number {
    return (Math.imul(key ^ check, 0x9e3779b1) >>> this.shift) * SLOT_SIZE;
  }

  private slotOf(key: number, check: number): number {
    const { slots } = this;
    let slot = this.homeOf(key, check);
    while ((slots[slot] !== key || slots[slot + 1] !== check) && slots[slot + 2] !== 0) {
      slot += SLOT_SIZE;
      if (slot === slots.length) slot = 0;
    }
    return slot;
  }
}
