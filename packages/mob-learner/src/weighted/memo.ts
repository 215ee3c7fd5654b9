const SLOT_BITS = 16;
/** A slot holds a key's check, and where its row starts: 0 while the slot is free. */
const SLOT_SIZE = 2;
const MOST_ROWS = 1 << (SLOT_BITS - 1);
const ROOM = 1 << 18;

/**
 * Remembers rows of summed weights by the values of some features, and starts afresh when it is full.
 * Weights are multiples of 1/4096, so 32-bit floats hold their sums exactly and no answer depends on what it holds.
 */
export class Memo {
  readonly rows: Float32Array;
  /** After `rowFor`, whether the row is yet to be filled. */
  isNew = false;
  private readonly slots = new Int32Array(SLOT_SIZE << SLOT_BITS);
  private count = 0;
  private used = 1;

  constructor(longestRow: number) {
    this.rows = new Float32Array(ROOM + longestRow);
  }

  /** Where the row starts for a `kind` of key and the `asked` features. Two hashes, of 48 bits in all, tell keys apart. */
  rowFor(kind: number, asked: Int32Array, features: Int32Array, length: number): number {
    const { slots } = this;
    let place = kind;
    let check = kind;
    for (let i = 0; i < asked.length; i++) {
      const value = features[asked[i]];
      place = Math.imul((place << 13) + (place >>> 19) + value, 0x9e3779b1);
      check = Math.imul((check << 17) + (check >>> 15) + value, 0x85ebca6b);
    }
    const home = (place >>> (32 - SLOT_BITS)) * SLOT_SIZE;
    let slot = home;
    this.isNew = false;
    for (; slots[slot + 1] !== 0; slot = (slot + SLOT_SIZE) & (slots.length - 1)) {
      if (slots[slot] === check) return slots[slot + 1];
    }
    if (this.count === MOST_ROWS || this.used > ROOM) {
      slots.fill(0);
      this.count = 0;
      this.used = 1;
      slot = home;
    }
    this.isNew = true;
    this.count++;
    slots[slot] = check;
    slots[slot + 1] = this.used;
    this.used += length;
    return slots[slot + 1];
  }
}
