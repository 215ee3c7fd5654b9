import { readFileSync } from "node:fs";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** A theory, a sample to learn from, and goals that are not in the sample. */
export interface Domain {
  readonly name: string;
  readonly text: string;
  readonly sample: string[];
  readonly unseen: string[];
}

/** Gives a whole number from 0 up to, but not including, its argument. */
export type Random = (below: number) => number;

export function seeded(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return (below) => uniformInt(generator, 0, below - 1);
}

export const pick = <Item>(random: Random, items: readonly Item[]): Item => items[random(items.length)];

export const theoryOf = (example: string): string =>
  readFileSync(new URL(`../../examples/${example}/theory.pl`, import.meta.url), "utf8");

/** Draws distinct goals, and deals them out. */
export function deal(sample: number, unseen: number, draw: () => string): Pick<Domain, "sample" | "unseen"> {
  const goals = new Set<string>();
  while (goals.size < sample + unseen) goals.add(draw());
  return { sample: [...goals].slice(0, sample), unseen: [...goals].slice(sample) };
}
