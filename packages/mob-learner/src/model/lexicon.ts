import type { Entry } from "../types.ts";
import { UnpackedColumn } from "./column.ts";

/**
 * A lexicon sorted by word, in blocks that are unpacked only when a word is sought in them.
 * A block has columns of words, readings and any probabilities, each of them front-coded UTF-8 text, deflated. In a
 * column, each item starts with a control character: the number of code units to drop from the end of the item before.
 */
export interface PackedLexicon {
  /** A reading is a string whose characters are positions in this list, counted from `FIRST_PHONE`. */
  phones: string[];
  blocks: { first: string; words: Uint8Array; readings: Uint8Array; probabilities?: Uint8Array }[];
}

type Column = "words" | "readings" | "probabilities";

export const FIRST_PHONE = 32;

/** Looks words up in a packed lexicon. */
export class Lexicon {
  private readonly packed: PackedLexicon;
  private readonly firstWords: string[];
  private readonly unpacked: Record<Column, UnpackedColumn[]> = {
    words: [],
    readings: [],
    probabilities: [],
  };

  constructor(packed: PackedLexicon) {
    this.packed = packed;
    this.firstWords = packed.blocks.map((block) => block.first);
  }

  /** The readings of a word, the likeliest first, and otherwise as they were listed. */
  lookUp(word: string): Entry[] {
    const block = countWhile(this.firstWords.length, (block) => this.firstWords[block] <= word) - 1;
    if (block < 0) return [];
    const words = this.column("words", block);
    const found: Entry[] = [];
    let row = countWhile(words.length, (row) => words.compare(row, word) < 0);
    for (; row < words.length && words.compare(row, word) === 0; row++)
      found.push(this.entry(word, block, row));
    return found;
  }

  /** The entries whose words are wanted, in order. */
  *entries(wanted: (word: string) => boolean): Generator<Entry> {
    for (let block = 0; block < this.firstWords.length; block++) {
      const words = this.column("words", block);
      for (let row = 0; row < words.length; row++) {
        const word = words.text(row);
        if (wanted(word)) yield this.entry(word, block, row);
      }
    }
  }

  private entry(word: string, block: number, row: number): Entry {
    const { units, starts } = this.column("readings", block);
    const phones: string[] = [];
    for (let at = starts[row]; at < starts[row + 1]; at++)
      phones.push(this.packed.phones[units[at] - FIRST_PHONE]);
    const probability =
      this.packed.blocks[block].probabilities && this.column("probabilities", block).text(row);
    return probability ? { word, phones, probability: Number(probability) } : { word, phones };
  }

  private column(name: Column, block: number): UnpackedColumn {
    this.unpacked[name][block] ??= new UnpackedColumn(this.packed.blocks[block][name] as Uint8Array);
    return this.unpacked[name][block];
  }
}

/** How many of the first positions pass a test, which none passes after one has failed. */
function countWhile(length: number, passes: (position: number) => boolean): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
