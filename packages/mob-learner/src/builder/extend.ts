import { foldCapitals } from "../corpus.ts";
import { checkGuessCount } from "../model/model.ts";
import { segments } from "../segments.ts";
import { isMarker, listedForm } from "../spelling.ts";
import { train } from "../train.ts";
import type { Answer, Entry, Model, Reading, TrainOptions } from "../types.ts";

/** A word of a text that a lexicon lacks. */
export interface MissingWord {
  /** In the letter case that the lexicon uses. */
  word: string;
  /** How often the text has it. */
  count: number;
}

/** The flags of `ebl lexicon extend`. */
export interface ExtendOptions extends TrainOptions {
  /** The model that pronounces the new words. Unless given, one is trained on the lexicon. */
  model?: Model;
  /** How many readings to give each word. Default 1. */
  nbest?: number;
}

/** What a text adds to a lexicon. */
export interface Extension {
  /** The least confident first. */
  added: (MissingWord & { readings: Reading[] })[];
  /** Words that cannot be said whole, such as numbers, and so need a person. */
  skipped: (MissingWord & { reason: string })[];
}

const hasCapital = (word: string): boolean => word !== word.toLowerCase();
const inCapitals = (word: string): boolean => word === word.toUpperCase();

/** The words of a text that a lexicon lacks, in the order in which they first come. */
export function missingWords(entries: readonly Entry[], text: string): MissingWord[] {
  const written = entries.map((entry) => listedForm(entry.word)).filter((word) => !isMarker(word));
  const listed = new Set(foldCapitals(written));
  const inAnyCase = new Set(written.map((word) => word.toLowerCase()));
  const isListed = (typed: string): boolean => {
    const word = listedForm(typed);
    return listed.has(word) || (inCapitals(word) ? inAnyCase : listed).has(word.toLowerCase());
  };
  const capitalized = written.filter(hasCapital);
  const allCapitals =
    capitalized.length > written.length / 2 && capitalized.some((word) => !listed.has(word));
  const keepsCase = !allCapitals && capitalized.length > written.length / 100;

  const missing = new Map<string, MissingWord>();
  // A soft hyphen is no part of a word, and "[laughter]" in a transcript is no word to be pronounced.
  for (const segment of segments(
    text.replaceAll("\u00ad", "").replace(/(?<!\S)(?:<\S+>|\[\S+\])(?!\S)/g, ""),
    isListed,
  )) {
    if (!segment.isWord || isListed(segment.text)) continue;
    const typed = listedForm(segment.text);
    const lower = typed.toLowerCase();
    const word = allCapitals ? typed.toUpperCase() : keepsCase ? typed : lower;
    const found = missing.get(lower) ?? { word, count: 0 };
    // A word that the text also has in lower case owes its capital to the start of a sentence.
    if (word === lower || inCapitals(found.word)) found.word = word;
    found.count++;
    missing.set(lower, found);
  }
  return [...missing.values()];
}

/** Sorts the missing words by what a model has answered for each. */
export function extensionOf(missing: readonly MissingWord[], answers: readonly Answer[]): Extension {
  const extension: Extension = { added: [], skipped: [] };
  answers.forEach(({ readings, unsaid, error }, i) => {
    const unknown = unsaid.filter((character) => /[\p{L}\p{N}]/u.test(character));
    const reason = unknown.length > 0 ? `the model has never seen ${unknown.join(", ")}` : error;
    const said = readings.filter(({ phones }) => phones.length > 0);
    if (!reason && said.length > 0) extension.added.push({ ...missing[i], readings: said });
    else extension.skipped.push({ ...missing[i], reason: reason ?? "the rules leave it silent" });
  });
  extension.added.sort((a, b) => a.readings[0].probability - b.readings[0].probability);
  return extension;
}

/** Finds the words of a text that a lexicon lacks, and pronounces them as the lexicon would. */
export function extendLexicon(
  entries: readonly Entry[],
  text: string,
  options: ExtendOptions = {},
): Extension {
  checkGuessCount(options);
  const missing = missingWords(entries, text);
  if (missing.length === 0) return extensionOf([], []);
  const { nbest, model = train(entries, options).model } = options;
  return extensionOf(
    missing,
    missing.map(({ word }) => model.pronounce(word, { nbest })),
  );
}
