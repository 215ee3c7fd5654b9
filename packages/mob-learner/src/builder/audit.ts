import { isMarker, listedForm, spelling } from "../spelling.ts";

import type { Entry, TrainOptions } from "../types.ts";
import { type PhoneCount, phoneInventory } from "./inventory.ts";
import { type Finding, type Folds, judgeFold } from "./judge.ts";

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

/** By default, all folds together train on about this many entries more than the lexicon has. */
const TRAINING_BUDGET = 100_000;
const FEWEST_WORDS = 10;

/** Deals out the entries that spell something. */
export function dealFolds(lexicon: readonly Entry[], options: AuditOptions): Folds {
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
  const {
    top = 50,
    vowels,
    folds = Math.min(10, 2 + Math.floor(TRAINING_BUDGET / entries.length)),
  } = options;
  if (!Number.isInteger(folds) || folds < 2) throw new Error("folds must be a whole number from 2 up");
  const count = Math.min(folds, words.length);
  // Dealt out in alphabetical order, a word is judged by rules that have seen its nearest relatives.
  const foldOfWord = new Map(words.map((word, i) => [word, i % count]));
  return { entries, foldOf: spellings.map((word) => foldOfWord.get(word) as number), count, top, vowels };
}

/** Puts the findings of all folds together. */
export function concludeAudit({ entries, top }: Folds, findings: readonly Finding[]): Audit {
  const worst = findings.toSorted((a, b) => b.surprise - a.surprise || a.index - b.index).slice(0, top);
  return {
    suspects: worst.map(({ index, ...finding }) => ({ entry: entries[index], ...finding })),
    phones: phoneInventory(entries),
  };
}

/** Ranks the entries that the rest of a lexicon explains worst, and counts its phones. */
export function auditLexicon(entries: readonly Entry[], options: AuditOptions = {}): Audit {
  const folds = dealFolds(entries, options);
  const findings = Array.from({ length: folds.count }, (_, fold) =>
    judgeFold(folds, fold, (share) => {
      options.signal?.throwIfAborted();
      options.onProgress?.({ stage: "Auditing", done: fold + share, total: folds.count });
    }),
  );
  return concludeAudit(folds, findings.flat());
}
