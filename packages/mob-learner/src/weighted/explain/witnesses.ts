import { knownExplainer } from "@ebl/mob-grammar/internal";
import type { Example } from "../../method.ts";
import { letterGrammar, usualGrammars } from "../grammars.ts";
import { fromOne } from "../inventory.ts";
import type { Search } from "../search.ts";
import { Concordance, MOST_PLACES } from "./concordance.ts";
import { bothWays, type Read, View } from "./view.ts";

/** A letter of a training word, as the rules of each direction see it. */
export interface Witness {
  word: string;
  path: Int32Array;
  at: number;
  mapping: number;
  views: View[];
}

/** Finds letters in the training words whose surroundings are like those of a given one. */
export class Witnesses {
  private readonly search: Search;
  private readonly examples: Example[];
  private readonly concordance: Concordance;
  /** The second allows a letter as many phones as any has, which takes longer. */
  private readonly explainers: ReturnType<typeof knownExplainer>[];
  private readonly aligned = new Map<number, Read[] | undefined>();
  private readonly views: View[][];

  constructor(search: Search, examples: Iterable<Example>) {
    const { inventory, readers } = search;
    this.search = search;
    this.examples = [...examples];
    this.concordance = new Concordance(
      this.examples.map(({ letters }) => letters),
      inventory.totals.length,
    );
    const known = inventory.mappings.map(({ letter, phones, count }) => ({
      letters: [letter],
      phones,
      weight: count / inventory.totals[letter],
    }));
    const widest = letterGrammar(known.reduce((most, { phones }) => Math.max(most, phones.length), 0));
    this.explainers = [
      knownExplainer(known, usualGrammars(this.examples.length)),
      knownExplainer(known, () => widest),
    ];
    this.views = Array.from({ length: MOST_PLACES }, () =>
      readers.map((reader) => new View(inventory, reader)),
    );
  }

  /** The most alike first, but the word itself last. Their views last until the next call. */
  like(letters: Int32Array, at: number): Witness[] {
    const others: Witness[] = [];
    const same: Witness[] = [];
    this.concordance.like(letters, at).forEach((place, i) => {
      const example = this.examples[place.word];
      const reads = this.aligned.getOrInsertComputed(place.word, () => this.align(example));
      if (!reads) return;
      const views = this.views[i].map((view, direction) => view.look(reads[direction], place.at));
      const { path, letters: own } = reads[1];
      const isSame = own.length === letters.length && own.every((letter, j) => letter === letters[j]);
      (isSame ? same : others).push({
        word: example.word,
        path,
        at: place.at,
        mapping: path[place.at],
        views,
      });
    });
    return others.concat(same);
  }

  private align({ letters, phones }: Example): Read[] | undefined {
    for (const explain of this.explainers) {
      const path = explain(fromOne(letters), fromOne(phones));
      if (path.length > 0) return bothWays(this.search.inventory, new Int32Array(path));
    }
    return undefined;
  }
}
