import type { Answer, Model, PronounceOptions } from "../types.ts";

const SHARE = 128;

/** Words that several threads pronounce. Each takes a share at a time, so none waits for a slower one. */
export interface Batch {
  id: number;
  words: readonly string[];
  options: PronounceOptions;
  /** In shared memory: how many words have been taken. */
  taken: Int32Array;
}

/** The answers for the words of a batch from `start` on. */
export interface Share {
  id: number;
  start: number;
  answers: Answer[];
}

/** Takes shares of the batch and pronounces them, until none is left. */
export function* takeShares(model: Model, { id, words, options, taken }: Batch): Generator<Share> {
  for (let start = Atomics.add(taken, 0, SHARE); start < words.length; start = Atomics.add(taken, 0, SHARE)) {
    yield {
      id,
      start,
      answers: words.slice(start, start + SHARE).map((word) => model.pronounce(word, options)),
    };
  }
}
