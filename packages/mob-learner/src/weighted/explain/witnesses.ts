import type { Example } from "../../method.ts";
import { Alignments } from "../align-known.ts";
import { fromOne } from "../inventory.ts";
import type { Search } from "../search.ts";
import { type View, viewOf } from "./contexts.ts";

/** How many training letters are asked about each letter of a word. */
const MOST_WITNESSES = 400;
const MOST_LIKENESS = 32;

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

  constructor(
    private readonly search: Search,
    examples: Iterable<Example>,
  ) {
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
        const path = new Alignments(
          search.inventory,
          fromOne(example.letters),
          fromOne(example.phones),
        ).best();
        if (!path) return [];
        const views = search.readers.map(({ backwards }) => viewOf(search, path, place, backwards));
        return { word: example.word, path, mapping: path[place], views };
      });
  }
}

/** How many letters two words share around the two places, and at their ends. */
function likeness(a: readonly number[], atA: number, b: readonly number[], atB: number): number {
  const run = (fromA: number, fromB: number, step: number): number => {
    let length = 0;
    for (let i = fromA, j = fromB; length < 5 && a[i] === b[j]; i += step, j += step) {
      length++;
      if (a[i] === undefined) break;
    }
    return length;
  };
  const around = run(atA - 1, atB - 1, -1) + run(atA + 1, atB + 1, 1);
  return Math.min(2 * around + run(0, 0, 1) + run(a.length - 1, b.length - 1, -1), MOST_LIKENESS);
}
