import { MobError } from "../errors.ts";
import { byWord } from "../model/listings.ts";
import { isMarker, listedForm } from "../spelling.ts";
import type { Answer, Entry, Model, PronounceOptions } from "../types.ts";
import { correctInOrder, type PhoneError, phoneErrors } from "./align.ts";
import { proportion, type Rate, ratio } from "./intervals.ts";

/** A test word and its right readings. */
export interface TestWord {
  word: string;
  references: (readonly string[])[];
}

/** How well some answers match their references. */
export interface Scores {
  words: number;
  /** A word is right if it matches any of its references. */
  wordErrors: Rate;
  /** Substituted, extra and missing phones, against each word's closest reference. */
  phoneErrors: Rate;
  /** The paper's measure: the phones of that reference that were said, in order. Extra phones cost nothing. */
  correctPhones: Rate;
  /** The commonest first. */
  confusions: (PhoneError & { count: number; example: string })[];
  /** The words that were wrong, with their closest reference. */
  mistakes: { word: string; said: string[]; right: readonly string[] }[];
}

/** A model's scores on a lexicon. */
export interface Evaluation extends Scores {
  /** How many of the words the model was trained on. Unless this is 0, the scores flatter it. */
  trainedOn: number;
  /** The word errors on the other words alone, if there are words of both kinds. */
  unseenWordErrors?: Rate;
}

/** The words of a lexicon with all their readings. Markers and aliases are no test of spelling rules. */
export function testWords(entries: Iterable<Entry>): TestWord[] {
  const spelled = Array.from(entries)
    .filter(({ word, phones, alias, marker }) => phones.length > 0 && !alias && !marker && !isMarker(word))
    .map(({ word, phones }) => ({ word: listedForm(word), phones }));
  return Array.from(byWord(spelled), ([word, group]) => ({
    word,
    references: group.map(({ phones }) => phones),
  }));
}

/** Scores a model on a lexicon. */
export function evaluate(
  model: Model,
  entries: Iterable<Entry>,
  { rulesOnly }: Pick<PronounceOptions, "rulesOnly"> = {},
): Evaluation {
  const words = testWords(entries);
  return evaluateAnswers(
    model,
    words,
    words.map(({ word }) => model.pronounce(word, { rulesOnly })),
  );
}

/** Scores the answers that a model has given for test words, in their order. */
export function evaluateAnswers(
  model: Model,
  words: readonly TestWord[],
  answers: readonly Answer[],
): Evaluation {
  const said = answers.map(({ readings }) => readings[0]?.phones ?? []);
  const scores = scorePhones(words, said);
  const unseen = new Set(words.map(({ word }) => word).filter((word) => !model.lists(word)));
  const trainedOn = words.length - unseen.size;
  if (trainedOn === 0 || unseen.size === 0) return { trainedOn, ...scores };
  const wrong = scores.mistakes.filter(({ word }) => unseen.has(word));
  return { trainedOn, unseenWordErrors: proportion(wrong.length, unseen.size), ...scores };
}

/** Scores one pronunciation for each test word, whatever made them. */
export function scorePhones(words: readonly TestWord[], pronunciations: readonly string[][]): Scores {
  if (words.length === 0) throw new MobError("no-entries", "there is no word to test");
  const lengths: number[] = [];
  const errorCounts: number[] = [];
  const correctCounts: number[] = [];
  const confusions = new Map<string, Scores["confusions"][number]>();
  const mistakes: Scores["mistakes"] = [];

  words.forEach(({ word, references }, i) => {
    const said = pronunciations[i];
    const { right, errors } = references
      .map((reference) => ({ right: reference, errors: phoneErrors(said, reference) }))
      .reduce((closest, other) => (other.errors.length < closest.errors.length ? other : closest));
    lengths.push(right.length);
    errorCounts.push(errors.length);
    correctCounts.push(errors.length === 0 ? right.length : correctInOrder(said, right));
    if (errors.length > 0) mistakes.push({ word, said, right });
    for (const { at: _, ...error } of errors) {
      const key = JSON.stringify(error);
      const confusion = confusions.get(key) ?? { ...error, count: 0, example: word };
      confusion.count++;
      confusions.set(key, confusion);
    }
  });
  return {
    words: words.length,
    wordErrors: proportion(mistakes.length, words.length),
    phoneErrors: ratio(errorCounts, lengths),
    correctPhones: ratio(correctCounts, lengths),
    confusions: [...confusions.values()].sort((a, b) => b.count - a.count),
    mistakes,
  };
}
