/** A draw is the upper 30 bits of a seed. */
export const DRAWS = 2 ** 30;

/** A linear congruential step. One is taken for every context, which a library's generator would be too slow for. */
export function nextSeed(seed: number): number {
  return (Math.imul(seed, 1664525) + 1013904223) | 0;
}

/** Seeded numbers, so that training gives the same bytes each time. */
export class Random {
  /** A hot loop may step it with `nextSeed` itself. */
  readonly seed: Int32Array;

  constructor(seed: number) {
    this.seed = Int32Array.of(seed);
  }

  /** From 0 up to 1. */
  next(): number {
    this.seed[0] = nextSeed(this.seed[0]);
    return (this.seed[0] >>> 2) / DRAWS;
  }

  /** Shuffles in place (Fisher-Yates). */
  shuffle<Numbers extends number[] | Int32Array>(numbers: Numbers): Numbers {
    for (let i = 0; i < numbers.length; i++) {
      const other = i + Math.floor(this.next() * (numbers.length - i));
      const number = numbers[other];
      numbers[other] = numbers[i];
      numbers[i] = number;
    }
    return numbers;
  }
}
