import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { MobError } from "../errors.ts";
import { spelling } from "../spelling.ts";
import type { Entry } from "../types.ts";

/** The words of one run of the paper's experiment. */
export interface Sample {
  /** Shortest first. */
  training: Entry[];
  test: Entry[];
}

const LENGTHS = [3, 4, 5, 6, 7];
const TRAINING_WORDS = 1439;
const TEST_WORDS_OF_EACH_LENGTH = 25;

/** A word's letters, as the learners see them. */
export function lettersOf(entry: Entry): string[] {
  return [...spelling(entry.word)];
}

/**
 * Draws words as section 2.5.1 has them: 25 of each length from 3 to 7 letters for testing, and 1,439 others
 * for training. Each word has its first reading.
 */
export function drawSample(entries: Iterable<Entry>, seed: number): Sample {
  const firstReadings = new Map<string, Entry>();
  for (const entry of entries) {
    const word = spelling(entry.word);
    const fits = entry.phones.length > 0 && LENGTHS.includes(lettersOf(entry).length);
    if (fits && !firstReadings.has(word)) firstReadings.set(word, entry);
  }
  const random = mersenne(seed);
  const words = [...firstReadings.values()];
  for (let last = words.length - 1; last > 0; last--) {
    const other = uniformInt(random, 0, last);
    [words[last], words[other]] = [words[other], words[last]];
  }

  const test = LENGTHS.flatMap((length) =>
    words.filter((entry) => lettersOf(entry).length === length).slice(0, TEST_WORDS_OF_EACH_LENGTH),
  );
  const heldOut = new Set(test);
  const training = words.filter((entry) => !heldOut.has(entry)).slice(0, TRAINING_WORDS);
  if (training.length < TRAINING_WORDS || test.length < LENGTHS.length * TEST_WORDS_OF_EACH_LENGTH) {
    throw new MobError(
      "too-few-words",
      "the experiment needs 1,564 words of 3 to 7 letters, with at least 25 of each length",
    );
  }
  return { training: training.sort((a, b) => lettersOf(a).length - lettersOf(b).length), test };
}
