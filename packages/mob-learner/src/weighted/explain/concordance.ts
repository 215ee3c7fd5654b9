import { sortBy } from "../arrays.ts";
import { EDGE } from "../inventory.ts";

/** The orders in which places are sorted, by the letters at these distances: around, to the right, and to the left. */
const ORDERS = [
  [1, -1, 2, -2, 3],
  [1, 2, 3, 4],
  [-1, -2, -3, -4],
];
const MARGIN = 4;
/** How many places are taken from each order. */
const PLACES_PER_ORDER = 8;

/** The most places that `like` gives. */
export const MOST_PLACES = ORDERS.length * PLACES_PER_ORDER;

/** Finds the letters of some words whose surroundings are most like those of a given letter. */
export class Concordance {
  /** The words in a row, with edges between them. */
  private readonly text: Int32Array;
  private readonly wordAt: Int32Array;
  private readonly starts: number[] = [];
  private readonly letterCount: number;
  /** By letter, its places in each order. They are sorted when they are first needed. */
  private readonly sorted: Int32Array[][] = [];

  /** The words' letters are numbered from 0, and those asked about from 1. */
  constructor(words: readonly (readonly number[])[], letterCount: number) {
    this.letterCount = letterCount;
    this.text = new Int32Array(words.reduce((sum, word) => sum + word.length + MARGIN, MARGIN));
    this.wordAt = new Int32Array(this.text.length);
    let place = MARGIN;
    words.forEach((letters, word) => {
      this.starts.push(place);
      for (const letter of letters) {
        this.wordAt[place] = word;
        this.text[place++] = letter + 1;
      }
      place += MARGIN;
    });
  }

  /** Words, and places in them, with the letter `letters[at]`. The more alike come first. */
  like(letters: Int32Array, at: number): { word: number; at: number }[] {
    const { text } = this;
    const own = (distance: number): number => letters[at + distance] ?? EDGE;
    const likeness = new Map<number, number>();
    this.sorted[letters[at]] ??= this.sort(letters[at]);
    this.sorted[letters[at]].forEach((places, order) => {
      const distances = ORDERS[order];
      const shared = (place: number): number => {
        let count = 0;
        while (count < distances.length && text[place + distances[count]] === own(distances[count])) count++;
        return count;
      };
      let low = 0;
      for (let high = places.length; low < high;) {
        const middle = (low + high) >> 1;
        const distance = distances[shared(places[middle])];
        if (distance !== undefined && text[places[middle] + distance] < own(distance)) low = middle + 1;
        else high = middle;
      }
      // The places that share the most lie on either side of where this one would be.
      for (
        let below = low - 1, above = low, taken = 0;
        taken < Math.min(PLACES_PER_ORDER, places.length);
        taken++
      ) {
        const goesUp = below < 0 || (above < places.length && shared(places[above]) >= shared(places[below]));
        const place = places[goesUp ? above++ : below--];
        likeness.set(place, (likeness.get(place) ?? 0) + shared(place));
      }
    });
    return [...likeness]
      .sort((a, b) => b[1] - a[1])
      .map(([place]) => ({ word: this.wordAt[place], at: place - this.starts[this.wordAt[place]] }));
  }

  private sort(letter: number): Int32Array[] {
    const { text } = this;
    const found: number[] = [];
    for (let place = text.indexOf(letter); place >= 0; place = text.indexOf(letter, place + 1)) {
      found.push(place - MARGIN);
    }
    return ORDERS.map((distances) =>
      distances
        .reduceRight(
          (places: Int32Array, distance) =>
            sortBy(places, text.subarray(MARGIN + distance), this.letterCount),
          Int32Array.from(found),
        )
        .map((place) => place + MARGIN),
    );
  }
}
