import { doubled } from "./arrays.ts";
import { EMPTY_BLOCK, RULE_SIZE, SLOT_SIZE, SQUARED_GRADIENTS, TRAIT, WEIGHT } from "./growing-layout.ts";

/** A table of rules that contexts and rules can be added to. */
export class GrowingTable {
  /** The pool of blocks, as whole numbers and as floats. */
  ints = new Int32Array(1 << 12);
  floats = new Float32Array(this.ints.buffer);
  /** Holds what is read only to bring it into the cache, so that the reading is not optimized away. */
  warmed = 0;
  private slots = new Int32Array(SLOT_SIZE << 10);
  private contextCount = 0;
  private poolSize = EMPTY_BLOCK + 1;

  /** Starts to fetch the slots of some contexts from memory, all at once. */
  warm(contexts: Int32Array): void {
    const { slots } = this;
    const mask = slots.length - SLOT_SIZE;
    let warmed = 0;
    for (let i = 0; i < contexts.length; i++) warmed ^= slots[contexts[i] & mask];
    this.warmed = warmed;
  }

  /** The block of a context, or 0 if it is not known. */
  block(context: number): number {
    return this.slots[this.find(context) + 1];
  }

  /** Adds a context that is not known, and returns its block. */
  add(context: number): number {
    if (++this.contextCount * SLOT_SIZE * 2 > this.slots.length) {
      const old = this.slots;
      this.slots = new Int32Array(old.length * 2);
      for (let slot = 0; slot < old.length; slot += SLOT_SIZE)
        if (old[slot + 1]) this.store(old[slot], old[slot + 1]);
    }
    this.store(context, EMPTY_BLOCK);
    return EMPTY_BLOCK;
  }

  /** Gives a context a rule for `trait`, of weight 0, unless it has one. Returns its block, which may have moved. */
  addRule(context: number, oldBlock: number, trait: number): number {
    const count = this.ints[oldBlock];
    const size = 1 + count * RULE_SIZE;
    for (let rule = oldBlock + 1; rule < oldBlock + size; rule += RULE_SIZE) {
      if (this.ints[rule + TRAIT] === trait) return oldBlock;
    }
    let block = oldBlock;
    if ((count & (count - 1)) === 0) {
      block = this.allocate(1 + Math.max(1, count * 2) * RULE_SIZE);
      for (let i = 0; i < size; i++) this.ints[block + i] = this.ints[oldBlock + i];
      this.store(context, block);
    }
    this.ints[block] = count + 1;
    this.ints[block + size + TRAIT] = trait;
    return block;
  }

  /** Drops the rules that fail a test, and multiplies the weights of the rest by `scale`. */
  retain(test: (weight: number, squaredGradients: number) => boolean, scale: number): void {
    const { slots, ints, floats } = this;
    for (let slot = 0; slot < slots.length; slot += SLOT_SIZE) {
      const block = slots[slot + 1];
      let end = block + 1;
      for (let rule = block + 1; rule < block + 1 + ints[block] * RULE_SIZE; rule += RULE_SIZE) {
        floats[rule + WEIGHT] *= scale;
        if (!test(floats[rule + WEIGHT], floats[rule + SQUARED_GRADIENTS])) continue;
        ints.copyWithin(end, rule, rule + RULE_SIZE);
        end += RULE_SIZE;
      }
      ints[block] = (end - block - 1) / RULE_SIZE;
    }
  }

  forEachRule(
    visit: (context: number, trait: number, weight: number, squaredGradients: number) => void,
  ): void {
    const { slots, ints, floats } = this;
    for (let slot = 0; slot < slots.length; slot += SLOT_SIZE) {
      const block = slots[slot + 1];
      for (let rule = block + 1; rule < block + 1 + ints[block] * RULE_SIZE; rule += RULE_SIZE) {
        visit(slots[slot], ints[rule + TRAIT], floats[rule + WEIGHT], floats[rule + SQUARED_GRADIENTS]);
      }
    }
  }

  private find(context: number): number {
    const { slots } = this;
    const mask = slots.length - SLOT_SIZE;
    let slot = context & mask;
    while (slots[slot] !== context && slots[slot + 1] !== 0) slot = (slot + SLOT_SIZE) & mask;
    return slot;
  }

  private store(context: number, block: number): void {
    const slot = this.find(context);
    this.slots[slot] = context;
    this.slots[slot + 1] = block;
  }

  private allocate(size: number): number {
    while (this.poolSize + size > this.ints.length) {
      this.ints = doubled(this.ints);
      this.floats = new Float32Array(this.ints.buffer);
    }
    this.poolSize += size;
    return this.poolSize - size;
  }
}
