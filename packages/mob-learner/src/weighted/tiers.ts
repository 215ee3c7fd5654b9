import { Counted } from "./counted.ts";
import { bareOf, EDGE, type Inventory, VOWEL } from "./inventory.ts";
import type { StoredTable } from "./table.ts";

// A tier is a word's mappings with some detail left out. Runs that look alike on a tier are counted together,
// so that a small lexicon has examples of them.

/** What a tier shows of a mapping: its letter and phones, or `V` and `C` in their place. */
export type Outline = [letter: string, phones: string[]];

function whole({ mappings, stored }: Inventory, mapping: number): Outline {
  const { letter, phones } = mappings[mapping];
  return [stored.letters[letter], phones.map((phone) => stored.phones[phone])];
}

/** The shape of a mapping's phones, with their marks. */
function shape({ mappings, isVowel, markings, markingOf }: Inventory, mapping: number): string[] {
  return mappings[mapping].phones.map((phone) => "CV"[isVowel[phone]] + markings.values[markingOf[phone]]);
}

function isOfVowel({ letterKinds, letterOf }: Inventory, mapping: number): boolean {
  return letterKinds[letterOf[mapping]] === VOWEL;
}

/** Stored models name these, so none may change. */
export const OUTLINES = {
  unmarked(inventory: Inventory, mapping: number): Outline {
    const [letter, phones] = whole(inventory, mapping);
    return [letter, phones.map(bareOf)];
  },
  consonants: (inventory: Inventory, mapping: number): Outline =>
    isOfVowel(inventory, mapping) ? ["V", shape(inventory, mapping)] : whole(inventory, mapping),
  vowels: (inventory: Inventory, mapping: number): Outline =>
    isOfVowel(inventory, mapping) ? whole(inventory, mapping) : ["C", shape(inventory, mapping)],
};
export type TierName = keyof typeof OUTLINES;

export function isTier(voter: string): voter is TierName {
  return Object.hasOwn(OUTLINES, voter);
}

/** Each mapping's symbol on a tier. Symbols are numbered as they come, so the edge stays 0. */
export function symbolsOn(tier: TierName, inventory: Inventory): { symbols: Int32Array; count: number } {
  const numbers = new Map<string, number>();
  const symbols = Int32Array.from(inventory.mappings, (_, mapping) =>
    numbers.getOrInsert(JSON.stringify(OUTLINES[tier](inventory, mapping)), numbers.size),
  );
  return { symbols, count: numbers.size };
}

/** Applies the counted rules of one tier to paths, which are in the order of the spelling. */
export class Tier {
  readonly name: TierName;
  readonly symbols: Int32Array;
  readonly counted: Counted;
  private leading = new Int32Array(0);
  private rival = new Int32Array(0);
  /** For each place of the leading path, its score, and how many neighbours that depends on or 0 if not yet known. */
  private scores = new Float64Array(0);
  private reaches = new Uint8Array(0);

  constructor(name: TierName, inventory: Inventory, stored: StoredTable) {
    const { symbols, count } = symbolsOn(name, inventory);
    this.name = name;
    this.symbols = symbols;
    this.counted = new Counted(count, stored);
  }

  /** Writes a path's symbols from the right, and then the edge. */
  read(path: Int32Array, symbols = new Int32Array(path.length + 1)): Int32Array {
    for (let at = 0; at < path.length; at++) symbols[at] = this.symbols[path[path.length - 1 - at]];
    symbols[path.length] = EDGE;
    return symbols;
  }

  /** The log probability of a path's symbols. */
  scoreOf(path: Int32Array): number {
    return this.read(path).reduce((sum, symbol, at, read) => sum + this.counted.scoreOf(read, at, symbol), 0);
  }

  /** Sets the path that others are compared with. */
  lead(path: Int32Array): void {
    if (this.leading.length <= path.length) {
      const room = 2 * path.length + 1;
      this.leading = new Int32Array(room);
      this.rival = new Int32Array(room);
      this.scores = new Float64Array(room);
      this.reaches = new Uint8Array(room);
    }
    this.read(path, this.leading);
    for (let at = 0; at <= path.length; at++) this.reaches[at] = 0;
  }

  /** How far a path's score is above the leading one's. Only the places near where they differ are scored. */
  advantage(path: Int32Array): number {
    const { counted, leading, scores, reaches } = this;
    const rival = this.read(path, this.rival);
    let advantage = 0;
    for (let at = 0, differs = -1; at <= path.length; at++) {
      if (rival[at] !== leading[at]) differs = at;
      if (differs < 0) continue;
      if (reaches[at] === 0) {
        scores[at] = counted.scoreOf(leading, at, leading[at]);
        reaches[at] = counted.known + 1;
      }
      if (at - differs <= reaches[at]) advantage += counted.scoreOf(rival, at, rival[at]) - scores[at];
    }
    return advantage;
  }
}
