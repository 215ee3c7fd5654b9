const SLOT_SIZE = 3;

/** Numbers pairs of whole numbers from 1, in the order in which they are first seen. */
export class PairNumbers {
  readonly firsts = [0];
  readonly seconds = [0];
  /** An open hash table of first, second and number. */
  private slots = new Int32Array(SLOT_SIZE << 10);
  private shift = 32 - 10;

  number(first: number, second: number): number {
    const slot = this.find(first, second);
    return this.slots[slot + 2] || this.add(first, second);
  }

  private find(first: number, second: number): number {
    const { slots } = this;
    let slot = (Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b) >>> this.shift) * SLOT_SIZE;
    while (slots[slot + 2] !== 0 && (slots[slot] !== first || slots[slot + 1] !== second)) {
      slot += SLOT_SIZE;
      if (slot === slots.length) slot = 0;
    }
    return slot;
  }

  private add(first: number, second: number): number {
    const number = this.firsts.push(first) - 1;
    this.seconds.push(second);
    if (number * 2 * SLOT_SIZE > this.slots.length) {
      this.slots = new Int32Array(this.slots.length * 2);
      this.shift--;
      for (let old = 1; old < number; old++) this.store(old);
    }
    this.store(number);
    return number;
  }

  private store(number: number): void {
    const slot = this.find(this.firsts[number], this.seconds[number]);
    this.slots[slot] = this.firsts[number];
    this.slots[slot + 1] = this.seconds[number];
    this.slots[slot + 2] = number;
  }

  /** The items of a run that was numbered item by item, each paired with the number of those before it. */
  run(number: number): number[] {
    const items: number[] = [];
    for (let rest = number; rest !== 0; rest = this.firsts[rest]) items.push(this.seconds[rest]);
    return items.reverse();
  }

  /** How many items each such run has, by its number. */
  lengths(): Int32Array {
    const lengths = new Int32Array(this.firsts.length);
    for (let run = 1; run < lengths.length; run++) lengths[run] = lengths[this.firsts[run]] + 1;
    return lengths;
  }
}
