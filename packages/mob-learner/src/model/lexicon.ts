import { inflateSync } from "fflate";
import type { Entry } from "../types.ts";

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
/** The control character that drops the whole item before, however long. */
export const DROP_ALL = 31;

/** Looks words up in a packed lexicon. */
export class Lexicon {
  private readonly packed: PackedLexicon;
  private readonly firstWords: string[];
  private readonly unpacked: Record<Column, string[][]> = { words: [], readings: [], probabilities: [] };

  constructor(packed: PackedLexicon) {
    this.packed = packed;
    this.firstWords = packed.blocks.map((block) => block.first);
  }

  /** The readings of a word, the likeliest first, and otherwise as they were listed. */
  lookUp(word: string): Entry[] {
    const block = countUpTo(this.firstWords, word) - 1;
    if (block < 0) return [];
    const words = this.column("words", block);
    const found: Entry[] = [];
    for (let row = countUpTo(words, word) - 1; words[row] === word; row--) found.push(this.entry(block, row));
    return found.reverse();
  }

  /** The entries whose words are wanted, in order. */
  *entries(wanted: (word: string) => boolean): Generator<Entry> {
    for (let block = 0; block < this.firstWords.length; block++) {
      const words = this.column("words", block);
      for (let row = 0; row < words.length; row++) {
        if (wanted(words[row])) yield this.entry(block, row);
      }
    }
  }

  private entry(block: number, row: number): Entry {
    const reading = this.column("readings", block)[row];
    const phones: string[] = [];
    for (let i = 0; i < reading.length; i++) {
      phones.push(this.packed.phones[reading.charCodeAt(i) - FIRST_PHONE]);
    }
    const word = this.column("words", block)[row];
    const probability = this.packed.blocks[block].probabilities && this.column("probabilities", block)[row];
    return probability ? { word, phones, probability: Number(probability) } : { word, phones };
  }

  private column(name: Column, block: number): string[] {
    this.unpacked[name][block] ??= unpackColumn(this.packed.blocks[block][name] as Uint8Array);
    return this.unpacked[name][block];
  }
}

/** Left to itself, fflate allocates 128 KB for any block, which takes longer than the inflating. */
function inflated(bytes: Uint8Array): Uint8Array {
  const out = new Uint8Array(6 * bytes.length);
  const text = inflateSync(bytes, { out });
  return text.length < out.length ? text : inflateSync(bytes);
}

function unpackColumn(bytes: Uint8Array): string[] {
  const text = new TextDecoder().decode(inflated(bytes));
  const items: string[] = [];
  let item = "";
  for (let start = 0, end = 1; start < text.length; start = end++) {
    while (end < text.length && text.charCodeAt(end) > DROP_ALL) end++;
    const drop = text.charCodeAt(start);
    item = item.slice(0, drop === DROP_ALL ? 0 : item.length - drop) + text.slice(start + 1, end);
    items.push(item);
  }
  return items;
}

/** How many of the sorted items are at most `item`. */
function countUpTo(items: readonly string[], item: string): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (items[middle] <= item) low = middle + 1;
    else high = middle;
  }
  return low;
}
