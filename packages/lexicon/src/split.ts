import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import type { Entry } from "./entry.ts";
import { LexiconError } from "./error.ts";

/** The flags of `ebl lexicon split`. */
export interface SplitOptions {
  /** The words to test on: a share if below 1, else a count. Default 0.1. */
  testSize?: number;
  /** Likewise, the words to tune on. Default 0. */
  devSize?: number;
  /** Default 1. */
  seed?: number;
}

/** The parts of a lexicon, each in the lexicon's order. */
export interface Split {
  train: Entry[];
  dev: Entry[];
  test: Entry[];
}

/** Spellings that a learner takes for one word must stay together, or the test would be on training words. */
function spellingOf({ word }: Entry): string {
  return word.normalize().toLowerCase().replace(/[’‘ʼ]/g, "'");
}

function wordCount(size: number, words: number): number {
  if (!(size >= 0) || (size > 1 && !Number.isInteger(size))) {
    throw new LexiconError(
      "bad-option",
      `a part's size is a share below 1 or a number of words, not ${size}`,
    );
  }
  return size >= 1 || size === 0 ? size : Math.max(1, Math.round(size * words));
}

/**
 * Splits a lexicon by words, so that no word is in two parts, in any case or with any reading. The same
 * words and seed give the same parts, in whatever order the entries come. Markers and aliases go to `train`.
 */
export function splitLexicon(entries: readonly Entry[], options: SplitOptions = {}): Split {
  const { testSize = 0.1, devSize = 0, seed = 1 } = options;
  const spellings = entries.map(spellingOf);
  const words = [...new Set(spellings.filter((_, i) => !entries[i].marker && !entries[i].alias))].sort();
  const tested = wordCount(testSize, words.length);
  const heldOut = tested + wordCount(devSize, words.length);
  if (heldOut >= words.length) {
    throw new LexiconError(
      "bad-option",
      `holding out ${heldOut} of ${words.length} words would leave none to train on`,
    );
  }

  const random = mersenne(seed);
  const parts = new Map<string, keyof Split>();
  for (let i = 0; i < heldOut; i++) {
    const drawn = uniformInt(random, i, words.length - 1);
    parts.set(words[drawn], i < tested ? "test" : "dev");
    words[drawn] = words[i];
  }
  const split: Split = { train: [], dev: [], test: [] };
  for (const [i, entry] of entries.entries()) split[parts.get(spellings[i]) ?? "train"].push(entry);
  return split;
}
