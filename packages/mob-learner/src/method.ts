import type { Derivation, Progress, TrainOptions } from "./types.ts";

/** The letters and phones of a lexicon. Methods work with their positions in these sorted lists. */
export interface Alphabet {
  /** Single code points, in lower case and decomposed (NFD). */
  letters: string[];
  phones: string[];
  /** For each letter, 1 if it is a vowel. */
  vowels: Uint8Array;
}

/**
 * The distinct examples to learn from, in the lexicon's order. Each has at least one letter and one phone.
 * Example `i` has the letters from `letterStarts[i]` up to `letterStarts[i + 1]`, and its phones likewise.
 */
export interface Corpus {
  alphabet: Alphabet;
  size: number;
  letters: Uint16Array;
  letterStarts: Int32Array;
  phones: Uint16Array;
  phoneStarts: Int32Array;
  /** Each example's probability over that of its word's likeliest reading, unless all are 1. */
  weights?: Float32Array;
}

/** What a method is told besides its examples. */
export interface LearnOptions extends Pick<TrainOptions, "grammar"> {
  /** The most bytes that `stored` may take. */
  budget: number | undefined;
  /** To be called often: it throws if training has been cancelled. */
  report(progress: Progress): void;
}

/** What a method has learned. */
export interface Learned<Stored = unknown> {
  /** Plain objects, arrays, strings, numbers and typed arrays. They are saved as they are, not compressed. */
  stored: Stored;
  /** The examples that it could not learn from. */
  skipped: { example: number; reason: string }[];
}

/** A training word. */
export interface Example {
  word: string;
  letters: number[];
  phones: number[];
}

/** What a method may use of the model around it. */
export interface Surroundings {
  alphabet: Alphabet;
  /** The training words. The first call decodes the whole lexicon. */
  examples(): Iterable<Example>;
}

/** One answer of the rules. */
export interface Guess {
  phones: number[];
  probability: number;
  /** Letters that it has no rule for. */
  unsaid?: string[];
}

/** For each letter of a word, the phones that it must give, if a list of rules says so. They may be new to the alphabet. */
export type Fixed = readonly (number[] | undefined)[];

/** The rules of one method, ready to apply. `letters` is never empty, and holds only letters of the alphabet. */
export interface Rules {
  /** From one to `count` distinct pronunciations, best first. */
  guess(letters: number[], count: number, fixed?: Fixed): Guess[];
  /** The natural logarithm of a pronunciation's probability. */
  score(letters: number[], phones: number[]): number;
  /**
   * How the rules arrive at `phones`, if they can. They can for each of their own guesses.
   * With `fixed`, the phones must be the best guess, and each fixed letter has a step of its own.
   */
  explain(letters: number[], phones: number[], fixed?: Fixed): Derivation | undefined;
}
