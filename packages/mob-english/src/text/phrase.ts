import type { Answer } from "@ebl/mob-learner/apply";
import { TextReader } from "./reader.ts";
import type { TextModel } from "./types.ts";

/** A reader indexes its model's overrides, which is too much to do for each phrase. */
const readers = new WeakMap<TextModel, TextReader>();

/** Whether a model was asked for several words that it has no entry for, with or without a possessive ending. */
export function isUnlistedPhrase(model: TextModel, text: string): boolean {
  if (!/\S\s+\S/.test(text)) return false;
  return ![text, text.replace(/['’]s$/, "")].some((entry) => model.lists(entry, { overrides: true }));
}

/** Several words as one answer. They are read as running text, since "wind" or "3 May" depends on its neighbours. */
export function phraseAnswer(model: TextModel, text: string): Answer {
  const pieces = readers.getOrInsertComputed(model, () => new TextReader(model)).read(text, {});
  const answers = pieces.flatMap(({ words }) => words.map(({ answer }) => answer));
  const unsaid = [...new Set(answers.flatMap((answer) => answer.unsaid))];
  const firsts = answers.flatMap(({ readings }) => readings.slice(0, 1));
  // A word with no reading names its letters in `unsaid`, unless it was refused whole.
  const refused = answers.find((answer) => answer.error && answer.unsaid.length === 0);
  if (refused || firsts.length === 0) {
    return { word: text, readings: [], unsaid, error: refused?.error ?? "no letter that the model knows" };
  }
  const phones = firsts.flatMap((reading) => reading.phones);
  const probability = firsts.reduce((product, reading) => product * reading.probability, 1);
  return { word: text, readings: [{ phones, probability, origin: "rules" }], unsaid };
}
