import { sortOut } from "../corpus.ts";
import { MobError } from "../errors.ts";
import { isMarker } from "../spelling.ts";
import type { Entry, Progress, TrainOptions } from "../types.ts";
import { align } from "../weighted/align.ts";
import { type Finding, type Folds, judgeFold } from "../weighted/judge.ts";
import { type PhoneCount, phoneInventory } from "./inventory.ts";

/** The flags of `ebl lexicon audit`. */
export interface AuditOptions extends Pick<TrainOptions, "vowels" | "onProgress" | "signal"> {
  /** How many entries to list. Default 50. */
  top?: number;
  /** The lexicon is judged in this many parts, each by rules learned from the others. Default 2 to 5, by size. */
  folds?: number;
}

/** An entry that the rest of its lexicon explains badly. */
export interface Suspect {
  entry: Entry;
  /** What the rest of the lexicon would have for this word. */
  expected: string[];
  /** The chance that a guess like `expected` is right. */
  confidence: number;
  /** From 0 to 24: the logarithm of `confidence` over the chance of the entry's reading, and more for odd mappings. */
  surprise: number;
}

/** The findings on a lexicon. */
export interface Audit {
  /** The worst first. An entry that is just as expected is never among them. */
  suspects: Suspect[];
  phones: PhoneCount[];
}

/** An audit whose folds can be judged in any order and on any thread. */
export interface AuditPlan {
  folds: Folds;
  /** Reports what share of a fold is done. Throws if the audit has been cancelled. */
  advance(fold: number, share: number): void;
  /** Puts the findings of all folds together. */
  conclude(findings: readonly Finding[][]): Audit;
}

/** By default, all folds together train on about this many entries more than the lexicon has. */
const TRAINING_BUDGET = 100_000;
const MOST_USUAL_FOLDS = 5;
const FEWEST_WORDS = 10;

/** Explains the entries that spell something, and deals them out. */
export function planAudit(lexicon: readonly Entry[], options: AuditOptions): AuditPlan {
  const entries = lexicon.filter(
    ({ word, alias, marker }) => alias === undefined && !marker && !isMarker(word),
  );
  const usualFolds = Math.min(MOST_USUAL_FOLDS, 2 + Math.floor(TRAINING_BUDGET / entries.length));
  const { top = 50, vowels, folds = usualFolds } = options;
  if (!Number.isInteger(folds) || folds < 2)
    throw new MobError("bad-option", "the `folds` option must be a whole number from 2 up", {
      option: "folds",
    });

  const { items, spellings, corpus } = sortOut(entries, vowels);
  const words = [...new Set(spellings)].sort();
  if (words.length < FEWEST_WORDS) {
    throw new MobError(
      "too-few-words",
      `an audit needs at least ${FEWEST_WORDS} words to judge each other, and there are ${words.length}`,
      { needed: FEWEST_WORDS },
    );
  }
  const count = Math.min(folds, words.length);
  // Dealt out in alphabetical order, a word is judged by rules that have seen its nearest relatives.
  const foldOfWord = new Map(words.map((word, i) => [word, i % count]));
  const foldOf = Int32Array.from(spellings, (word) => foldOfWord.get(word) as number);
  const report = (progress: Progress): void => {
    options.signal?.throwIfAborted();
    options.onProgress?.(progress);
  };
  const shares = new Float64Array(count);
  let done = 0;
  return {
    folds: { ...align(corpus, { report }), foldOf, count, top },
    advance(fold, share) {
      done += share - shares[fold];
      shares[fold] = share;
      report({ stage: "Auditing", done, total: count });
    },
    conclude(findings) {
      const byExample = new Map(findings.flat().map(({ example, ...finding }) => [example, finding]));
      const suspects = items.flatMap(({ entry, example }) => {
        const finding = byExample.get(example);
        return finding ? { entry, ...finding } : [];
      });
      return {
        suspects: suspects.sort((a, b) => b.surprise - a.surprise).slice(0, top),
        phones: phoneInventory(entries),
      };
    },
  };
}

/** Ranks the entries that the rest of a lexicon explains worst, and counts its phones. */
export function auditLexicon(entries: readonly Entry[], options: AuditOptions = {}): Audit {
  const { folds, advance, conclude } = planAudit(entries, options);
  return conclude(
    Array.from({ length: folds.count }, (_, fold) => {
      const findings = judgeFold(folds, fold, (share) => advance(fold, share));
      advance(fold, 1);
      return findings;
    }),
  );
}
