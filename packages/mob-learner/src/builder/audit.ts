import { phoneErrors } from "../eval/align.ts";
import { isMarker, listedForm, spelling } from "../spelling.ts";
import { train } from "../train.ts";
import type { Entry, Model, TrainOptions } from "../types.ts";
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
  /** The natural logarithm of how much likelier `expected` is than the entry's reading. */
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

function suspectOf(model: Model, entry: Entry, score: number): Suspect | undefined {
  const [guess] = model.pronounce(entry.word, { rulesOnly: true }).readings;
  const edits = phoneErrors(entry.phones, guess?.phones ?? []).length;
  if (!guess || edits === 0) return undefined;
  const surprise = Math.min(model.score(entry.word, guess.phones) - score, 20 + 5 * edits);
  return { entry, expected: guess.phones, confidence: guess.probability, surprise };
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
    const report: TrainOptions["onProgress"] = (progress) => {
      signal?.throwIfAborted();
      onProgress?.({ ...progress, stage: `part ${fold + 1} of ${count}, ${progress.stage}` });
    };
    return {
      training: entries.filter((entry, i) => !isJudged(entry, i)),
      options: { vowels, signal, onProgress: report },
      judge(model): void {
        const judged = entries.filter(isJudged);
        judged.forEach((entry, done) => {
          report({ stage: "judging", done, total: judged.length });
          const suspect = suspectOf(model, entry, model.score(entry.word, entry.phones));
          if (suspect) suspects.push(suspect);
        });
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
