import { fillNeighbourhoods, NEIGHBOURS } from "../counted.ts";
import { describeLetters, describeSaid, FEATURE_NAMES } from "../features.ts";
import type { Inventory } from "../inventory.ts";
import type { Reader } from "../reader.ts";
import type { Templates } from "../templates.ts";

/** A word's mappings and letters, in the order of reading. */
export interface Read {
  path: Int32Array;
  letters: Int32Array;
}

/** A path as it is read from the right, and from the left. */
export function bothWays({ letterOf }: Inventory, path: Int32Array): Read[] {
  const letters = path.map((mapping) => letterOf[mapping]);
  return [
    { path: path.toReversed(), letters: letters.toReversed() },
    { path, letters },
  ];
}

/** The contexts in which one direction's rules see one letter of a path. It is used again for one letter after another. */
export class View {
  readonly backwards: boolean;
  /** The path in the order of reading, and the letter's place in it. */
  path: Int32Array = new Int32Array(0);
  at = 0;
  templates: Templates;
  readonly features = new Int32Array(FEATURE_NAMES.length);
  /** By template. */
  readonly contexts: Int32Array;
  /** The contexts of counted rules, from one neighbour up to `reach`. */
  readonly neighbourhoods = new Int32Array(NEIGHBOURS);
  reach = 0;
  private readonly inventory: Inventory;
  private readonly reader: Reader;

  constructor(inventory: Inventory, reader: Reader) {
    this.inventory = inventory;
    this.reader = reader;
    this.backwards = reader.backwards;
    this.templates = reader.rules[1].templates;
    this.contexts = new Int32Array(reader.mostTemplates + 1);
  }

  /** `place` counts from the left. One place past the end of the reading is the word's edge, which is only counted. */
  look({ path, letters }: Read, place: number): this {
    const { features, inventory, backwards } = this;
    const at = backwards ? path.length - 1 - place : place;
    this.path = path;
    this.at = at;
    this.reach = fillNeighbourhoods(this.neighbourhoods, path, at);
    if (at === path.length) return this;
    const { templates, needs } = this.reader.rules[letters[at]];
    this.templates = templates;
    describeLetters(features, needs, inventory, backwards, letters, letters.length, at);
    describeSaid(features, needs, inventory, backwards, path, 0, at);
    this.templates.fill(this.contexts, features);
    return this;
  }
}
