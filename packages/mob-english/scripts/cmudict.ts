import type { Entry } from "@ebl/mob-learner";
import { dictionary } from "cmu-pronouncing-dictionary";

/** The most bytes that each model may take. */
export const SIZES = { full: 6_000_000, compact: 2_000_000 };

/** CMUdict with its stress, each word's commonest reading first. */
export function cmudictEntries(): Entry[] {
  return Object.entries(dictionary).map(([word, phones]) => ({
    word: word.replace(/\(\d+\)$/, ""),
    phones: phones.replace(/ *#.*/, "").split(" "),
  }));
}
