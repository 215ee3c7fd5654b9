import { type AlignedEntry, alignLexicon } from "../builder/alignment.ts";
import { MobError } from "../errors.ts";
import { scorePhones, testWords } from "../eval/evaluate.ts";
import { proportion, type Rate } from "../eval/intervals.ts";
import { loadRules } from "../load.ts";
import { samePhones } from "../spelling.ts";
import type { Entry, Model } from "../types.ts";
import { draftRules, type ListedRule } from "./draft.ts";

export type { ListedRule };

/** The flags of `ebl mob rules`. */
export interface ListOptions {
  /** The most rules to list. Default 300. */
  top?: number;
  /** A lexicon to score the list on. Default: the model's own words. */
  test?: Iterable<Entry>;
}

/** A short list of rules for a model's lexicon, and how well it does alone. */
export interface RuleList {
  /** What `loadRules` and `withRules` read. */
  text: string;
  /** The letters of each class that the rules name. */
  classes: Record<string, string[]>;
  /** Letter by letter. A later rule wins over an earlier one. */
  rules: ListedRule[];
  /** The words that the list gets wrong: of the test, or else of those that it was made from. */
  wordErrors: Rate;
  /** The share of the same words for which the list gives the model's own guess. */
  agreement: Rate;
  /** With no test, the word errors on a tenth of the words, of a list that was made without them. */
  unseenErrors?: Rate;
}

/** Rules are made from at most this many words, and compared with the model on fewer, evenly spread. */
const MOST_WORDS = 20_000;
const MOST_SCORED = 5000;
const HELD_OUT_PERIOD = 10;
const FEWEST_TO_HOLD_OUT = 100;

function spread<Item>(items: readonly Item[], most: number): Item[] {
  const count = Math.min(items.length, most);
  return Array.from({ length: count }, (_, i) => items[Math.floor((i * items.length) / count)]);
}

function described({ rate, total }: Rate): string {
  return `${(100 * rate).toFixed(1)}% of ${total}`;
}

/** Sums up the lexicon of a model as an ordered list of rules that a person can read and correct. */
export function listRules(model: Model, { top = 300, test }: ListOptions = {}): RuleList {
  if (!Number.isInteger(top) || top < 1) {
    throw new MobError("bad-option", "the `top` option must be a whole number from 1 up", { option: "top" });
  }
  const own = spread(testWords(model.entries()), MOST_WORDS);
  const { aligned } = alignLexicon(own.map(({ word, references }) => ({ word, phones: references[0] })));
  const draft = (entries: AlignedEntry[]) => draftRules(entries, new Set(model.vowels), top);
  const guesses = (by: Model, words: readonly { word: string }[]): string[][] =>
    words.map(({ word }) => by.pronounce(word, { rulesOnly: true }).readings[0]?.phones ?? []);

  const { text, classes, rules } = draft(aligned);
  const scored = test ? testWords(test) : spread(own, MOST_SCORED);
  const said = guesses(loadRules(text), scored);
  const { wordErrors } = scorePhones(scored, said);
  const agreeing = guesses(model, scored).filter((phones, i) => samePhones(phones, said[i]));
  const agreement = proportion(agreeing.length, scored.length);

  let unseenErrors: Rate | undefined;
  if (!test && own.length >= FEWEST_TO_HOLD_OUT) {
    const held = own.filter((_, i) => i % HELD_OUT_PERIOD === 0);
    const heldWords = new Set(held.map(({ word }) => word));
    const trial = loadRules(draft(aligned.filter(({ entry }) => !heldWords.has(entry.word))).text);
    unseenErrors = scorePhones(held, guesses(trial, held)).wordErrors;
  }

  const heading = [
    `${rules.length} rules, made from ${aligned.length} words. Where several rules fit a letter, the last one wins.`,
    `Alone, they get ${described(wordErrors)} ${test ? "test" : "training"} words wrong.`,
    `They agree with the model's own guess on ${described(agreement)}.`,
    ...(unseenErrors
      ? [`A list made without them gets ${described(unseenErrors)} held-out words wrong.`]
      : []),
    "_ is the letter, # the edge of the word and ∅ silence. Each rule shows how many of the letters it decides are right.",
  ];
  const comments = heading.map((line) => `; ${line}\n`).join("");
  return { text: `${comments}\n${text}`, classes, rules, wordErrors, agreement, unseenErrors };
}
