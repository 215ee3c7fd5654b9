import type { Inventory } from "./inventory.ts";
import type { Filter } from "./search.ts";

/** All the paths by which known mappings give some phones to some letters. */
export class Alignments {
  /** At `letters * width + phones`, the best sum of priors by which so many letters give so many phones. */
  private readonly scores: Float64Array;
  private readonly lastMappings: Int32Array;
  private readonly width: number;
  private readonly inventory: Inventory;
  private readonly letters: readonly number[];
  private readonly phones: readonly number[];

  constructor(inventory: Inventory, letters: readonly number[], phones: readonly number[]) {
    this.inventory = inventory;
    this.letters = letters;
    this.phones = phones;
    const { firstMapping, mappings, priors } = inventory;
    this.width = phones.length + 1;
    this.scores = new Float64Array((letters.length + 1) * this.width).fill(-Infinity, 1);
    this.lastMappings = new Int32Array(this.scores.length);
    for (let cell = 0; cell < letters.length * this.width; cell++) {
      if (this.scores[cell] === -Infinity) continue;
      const letter = letters[Math.floor(cell / this.width)];
      for (let mapping = firstMapping[letter]; mapping < firstMapping[letter + 1]; mapping++) {
        if (!this.fits(mapping, cell % this.width)) continue;
        const next = cell + this.width + mappings[mapping].phones.length;
        // Rounding makes ties exact. They go to the later letter, as in training.
        const score = this.scores[cell] + Math.round(priors[mapping] * 1024);
        if (score <= this.scores[next]) continue;
        this.scores[next] = score;
        this.lastMappings[next] = mapping;
      }
    }
  }

  /** The path with the commonest mappings, if there is any path. */
  best(): Int32Array | undefined {
    let cell = this.scores.length - 1;
    if (this.scores[cell] === -Infinity) return undefined;
    const path = new Int32Array(this.letters.length);
    for (let at = path.length - 1; at >= 0; at--) {
      path[at] = this.lastMappings[cell];
      cell -= this.width + this.inventory.mappings[path[at]].phones.length;
    }
    return path;
  }

  /** Keeps a search on these paths. */
  readonly filter: Filter = (at, said, mapping) => {
    const start = this.width - 1 - said - this.inventory.mappings[mapping].phones.length;
    return start >= 0 && this.scores[at * this.width + start] > -Infinity && this.fits(mapping, start);
  };

  private fits(mapping: number, start: number): boolean {
    const own = this.inventory.mappings[mapping].phones;
    for (let i = 0; i < own.length; i++) if (this.phones[start + i] !== own[i]) return false;
    return true;
  }
}
