import type { Example } from "../../method.ts";
import { Alignments } from "../align-known.ts";
import { fromOne } from "../inventory.ts";
import type { Search } from "../search.ts";
import { type View, viewOf } from "./contexts.ts";

/** How many training letters are asked about each letter of a word. */
const MOST_WITNESSES = 400;
const MOST_LIKENESS = 32;
const LONGEST_RUN = 5;

/** A letter of a training word, as the rules of each direction see it. */
export interface Witness {
  word: string;
  path: Int32Array;
  mapping: number;
  views: View[];
}

/** Finds letters in the training words whose surroundings are like those of a given one. */
export class Witnesses {
  private readonly examples: Example[];
  private readonly paths = new Map<Example, Int32Array | undefined>();
  private readonly search: Search;

  constructor(search: Search, examples: Iterable<Example>) {
    this.search = search;
    this.examples = [...examples];
  }

  /** The most alike first. `letters` are numbered as in the alphabet, from 0. */
  like(letters: readonly number[], at: number): Witness[] {
    const byLikeness: [Example, number][][] = Array.from({ length: MOST_LIKENESS + 1 }, () => []);
    for (const example of this.examples) {
      for (let place = 0; place < example.letters.length; place++) {
        if (example.letters[place] !== letters[at]) continue;
        const alike = byLikeness[likeness(letters, at, example.letters, place)];
        if (alike.length < MOST_WITNESSES) alike.push([example, place]);
      }
    }
    const { search } = this;
    return byLikeness
      .reverse()
      .flat()
      .slice(0, MOST_WITNESSES)
      .flatMap(([example, place]) => {
        const path = this.pathOf(example);
        if (!path) return [];
        const views = search.readers.map(({ backwards }) => viewOf(search, path, place, backwards));
        return { word: example.word, path, mapping: path[place], views };
      });
  }

  private pathOf(example: Example): Int32Array | undefined {
    if (!this.paths.has(example)) {
      const { letters, phones } = example;
      this.paths.set(
        example,
        new Alignments(this.search.inventory, fromOne(letters), fromOne(phones)).best(),
      );
    }
    return this.paths.get(example);
  }
}

/** How many letters two words share around the two places, and at their ends. */
function likeness(a: readonly number[], atA: number, b: readonly number[], atB: number): number {
  const around = sharedRun(a, atA - 1, b, atB - 1, -1) + sharedRun(a, atA + 1, b, atB + 1, 1);
  const ends = sharedRun(a, 0, b, 0, 1) + sharedRun(a, a.length - 1, b, b.length - 1, -1);
  return Math.min(2 * around + ends, MOST_LIKENESS);
}

/** How many letters agree, going from a place in each word. Edges that are reached together count as one more. */
function sharedRun(
  a: readonly number[],
  fromA: number,
  b: readonly number[],
  fromB: number,
  step: number,
): number {
  let length = 0;
  for (let i = fromA, j = fromB; length < LONGEST_RUN; i += step, j += step, length++) {
    const endsA = i < 0 || i >= a.length;
    const endsB = j < 0 || j >= b.length;
    if (endsA || endsB) return length + Number(endsA && endsB);
    if (a[i] !== b[j]) break;
  }
  return length;
}
