import { train } from "../train.ts";
import type { Entry, Progress } from "../types.ts";

/** A lexicon in parts, each to be judged by rules learned from the others. It can be sent to a thread. */
export interface Folds {
  entries: Entry[];
  /** The part that each entry is in. */
  foldOf: number[];
  count: number;
  /** How many suspects are wanted. */
  top: number;
  vowels: string | undefined;
}

/** A `Suspect`, with the position of its entry in place of the entry. */
export interface Finding {
  index: number;
  expected: string[];
  confidence: number;
  surprise: number;
}

/**
 * Below this score a reading is just impossible, and what tells a slip from an odd word such as "mph" is
 * how sure the rules are of their own guess.
 */
const LOWEST_SCORE = -20;
/** Of a large fold, only this share, the worst scored, is compared with the rules' guesses. */
const GUESSED_SHARE = 0.05;

/** Finds the suspects of one fold. `report` is told what share of the work is done. */
export function judgeFold(
  { entries, foldOf, top, vowels }: Folds,
  fold: number,
  report: (share: number) => void,
): Finding[] {
  // Training counts as the first half of the work.
  const onProgress = ({ stage, done, total }: Progress): void =>
    report(stage === "Learning rules" ? done / total / 2 : 0);
  const others = entries.filter((_, index) => foldOf[index] !== fold);
  const { model } = train(others, { vowels, onProgress });
  const scored = entries.flatMap(({ word, phones }, index) => {
    if (foldOf[index] !== fold) return [];
    report(0.5 + index / entries.length / 2);
    return { index, score: Math.max(model.score(word, phones), LOWEST_SCORE) };
  });

  const guessed = Math.max(2 * top, GUESSED_SHARE * scored.length);
  scored.sort((a, b) => a.score - b.score);
  return scored.flatMap(({ index, score }, rank) => {
    if (rank >= guessed && score > LOWEST_SCORE) return [];
    const [guess] = model.pronounce(entries[index].word, { rulesOnly: true }).readings;
    if (!guess || guess.phones.join(" ") === entries[index].phones.join(" ")) return [];
    const surprise = Math.max(0, Math.log(guess.probability) - score);
    return { index, expected: guess.phones, confidence: guess.probability, surprise };
  });
}
