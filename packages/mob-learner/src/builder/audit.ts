import { isMarker, listedForm, spelling } from "../spelling.ts";
import { train } from "../train.ts";
import type { Entry, Model, Progress, TrainOptions } from "../types.ts";
import { type PhoneCount, phoneInventory } from "./inventory.ts";

/** The flags of `ebl lexicon audit`. */
export interface AuditOptions extends Pick<TrainOptions, "vowels" | "onProgress" | "signal"> {
  /** How many entries to list. Default 50. */
  top?: number;
  /** The lexicon is judged in this many parts, each by rules learned from the others. Default 2 to 10, by size. */
  folds?: number;
}

/** An entry that the rest of its lexicon explains badly. */
export interface Suspect {
  entry: Entry;
  /** What the rest of the lexicon would have for this word. */
  expected: string[];
  /** The chance that a guess like `expected` is right. */
  confidence: number;
  /** From 0 to 20: the natural logarithm of `confidence` over the probability of the entry's reading. */
  surprise: number;
}

/** The findings on a lexicon. */
export interface Audit {
  /** The worst first. An entry that is just as expected is never among them. */
  suspects: Suspect[];
  phones: PhoneCount[];
}

/** An audit with gaps where rules are learned, which may be on other threads. */
export interface Auditing {
  folds: { training: Entry[]; options: TrainOptions; judge(model: Model): void }[];
  finish(): Audit;
}

/** By default, all folds together train on about this many entries. */
const TRAINING_BUDGET = 100_000;
const FEWEST_WORDS = 10;

/**
 * Below this score a reading is just impossible, and what tells a slip from an odd word such as "mph" is
 * how sure the rules are of their own guess.
 */
const LOWEST_SCORE = -20;
/** Guessing takes longer than scoring, so of a large fold only this share, the worst, gets a guess. */
const GUESSED_SHARE = 0.05;

function suspectOf(model: Model, entry: Entry, score: number): Suspect[] {
  const [guess] = model.pronounce(entry.word, { rulesOnly: true }).readings;
  if (!guess || guess.phones.join(" ") === entry.phones.join(" ")) return [];
  const surprise = Math.max(0, Math.log(guess.probability) - score);
  return [{ entry, expected: guess.phones, confidence: guess.probability, surprise }];
}

function suspectsAmong(
  entries: Entry[],
  model: Model,
  top: number,
  report: (progress: Progress) => void,
): Suspect[] {
  const scored = entries.map((entry, done) => {
    report({ stage: "Judging", done, total: entries.length });
    return { entry, score: Math.max(model.score(entry.word, entry.phones), LOWEST_SCORE) };
  });
  const guessed = Math.max(2 * top, GUESSED_SHARE * entries.length);
  return scored
    .sort((a, b) => a.score - b.score)
    .flatMap(({ entry, score }, rank) =>
      rank < guessed || score === LOWEST_SCORE ? suspectOf(model, entry, score) : [],
    );
}

export function startAudit(lexicon: readonly Entry[], options: AuditOptions): Auditing {
  const entries = lexicon.filter(
    ({ word, alias, marker }) => alias === undefined && !marker && !isMarker(word),
  );
  const spellings = entries.map((entry) => spelling(listedForm(entry.word)));
  const words = [...new Set(spellings)].sort();
  if (words.length < FEWEST_WORDS) {
    throw new Error(
      `an audit needs at least ${FEWEST_WORDS} words to judge each other, and there are ${words.length}`,
    );
  }
  const { top = 50, vowels, signal, onProgress } = options;
  const count = Math.min(
    options.folds ?? Math.min(10, 2 + Math.floor(TRAINING_BUDGET / entries.length)),
    words.length,
  );
  if (!Number.isInteger(count) || count < 2) throw new Error("folds must be a whole number from 2 up");
  // Dealt out in alphabetical order, a word is judged by rules that have seen its nearest relatives.
  const foldOf = new Map(words.map((word, i) => [word, i % count]));
  const suspects: Suspect[] = [];

  const folds = Array.from({ length: count }, (_, fold): Auditing["folds"][number] => {
    const isJudged = (_: Entry, i: number): boolean => foldOf.get(spellings[i]) === fold;
    const report = (progress: Progress): void => {
      signal?.throwIfAborted();
      onProgress?.({ ...progress, stage: `part ${fold + 1} of ${count}, ${progress.stage}` });
    };
    return {
      training: entries.filter((entry, i) => !isJudged(entry, i)),
      options: { vowels, signal, onProgress: report },
      judge(model): void {
        for (const suspect of suspectsAmong(entries.filter(isJudged), model, top, report))
          suspects.push(suspect);
      },
    };
  });
  const finish = (): Audit => ({
    suspects: suspects.sort((a, b) => b.surprise - a.surprise).slice(0, top),
    phones: phoneInventory(entries),
  });
  return { folds, finish };
}

/** Ranks the entries that the rest of a lexicon explains worst, and counts its phones. */
export function auditLexicon(entries: readonly Entry[], options: AuditOptions = {}): Audit {
  const { folds, finish } = startAudit(entries, options);
  for (const fold of folds) fold.judge(train(fold.training, fold.options).model);
  return finish();
}
