import { foldCapitals } from "../corpus.ts";
import { caseLocaleOf, inCapitals, lowerCase, upperCase } from "../letter-case.ts";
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

/** A marker in a transcript, such as `[laughter]`, is no word to be pronounced. */
const MARKERS = /(?<![\p{L}\p{N}])(?:<[^\s<>]+>|\[[^\s[\]]+\]|\{[^\s{}]+\})(?![\p{L}\p{N}])/gu;

/** What stands between spaces, with how often. A corpus repeats itself, and finding the words in each is slow. */
function runsOf(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  // A soft hyphen is no part of a word.
  for (const [run] of text.replaceAll("\u00ad", "").replace(MARKERS, " ").matchAll(/\S+/g))
    counts.set(run, (counts.get(run) ?? 0) + 1);
  return counts;
}

/** The words of a text that a lexicon lacks, in the order in which they first come. */
export function missingWords(entries: readonly Entry[], text: string): MissingWord[] {
  const written = entries.map((entry) => listedForm(entry.word)).filter((word) => !isMarker(word));
  const locale = caseLocaleOf(written);
  const listed = new Set(foldCapitals(written, locale));
  let capitals: Set<string> | undefined;
  const isListed = (typed: string): boolean => {
    const word = listedForm(typed);
    if (listed.has(word) || listed.has(lowerCase(word, locale))) return true;
    if (!inCapitals(word)) return false;
    capitals ??= new Set(written.map((other) => upperCase(other, locale)));
    return capitals.has(upperCase(word, locale));
  };
  const capitalized = written.filter((word) => word !== word.toLowerCase());
  const allCapitals =
    capitalized.length > written.length / 2 && capitalized.some((word) => !listed.has(word));
  const keepsCase = !allCapitals && capitalized.length > written.length / 100;

  const missing = new Map<string, MissingWord>();
  for (const [run, count] of runsOf(text)) {
    for (const segment of segments(run, isListed)) {
      if (!segment.isWord || isListed(segment.text)) continue;
      const typed = listedForm(segment.text);
      const lower = lowerCase(typed, locale);
      const word = allCapitals ? upperCase(typed, locale) : keepsCase ? typed : lower;
      const found = missing.getOrInsert(lower, { word, count: 0 });
      // A word that the text also has in lower case owes its capital to the start of a sentence.
      if (word === lower || inCapitals(found.word)) found.word = word;
      found.count += count;
    }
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
