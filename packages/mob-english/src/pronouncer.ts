import { type Answer, type Entry, loadModel, type Model } from "@ebl/mob-learner/apply";
import { englishModel } from "./english-model.ts";
import { pronounceTextWith, type TextOptions, type Token, transcription } from "./text.ts";

/** English to phones. */
export interface Pronouncer {
  /** For ranked guesses with their probabilities, and for explanations. It answers in ARPAbet. */
  model: Model;
  /** A word's first reading. Throws if a part of it cannot be said; `pronounceText` names such parts instead. */
  pronounce(word: string, options?: TextOptions): string[];
  /** The tokens of a text, each with its offsets and phones. */
  pronounceText(text: string, options?: TextOptions): Token[];
  /** A text's phones as one string, with its punctuation. What cannot be said stays as it was written. */
  transcribe(text: string, options?: TextOptions): string;
  /** A pronouncer that prefers these readings, in ARPAbet: `{ GitLab: "G IH1 T L AE2 B" }`, or entries. */
  withOverrides(overrides: Readonly<Record<string, string>> | readonly Entry[]): Pronouncer;
}

const REMEMBERED_WORDS = 20_000;

/** Text repeats its words, and a guess takes a hundred times as long as remembering one. */
function remembering(model: Model): Pick<Model, "pronounce" | "lists"> {
  const answers = new Map<string, Answer>();
  return {
    lists: (word, options) => model.lists(word, options),
    pronounce(word) {
      if (answers.size >= REMEMBERED_WORDS) answers.clear();
      const answer = answers.get(word) ?? model.pronounce(word);
      answers.set(word, answer);
      return answer;
    },
  };
}

function pronouncerOf(model: Model): Pronouncer {
  const remembered = remembering(model);
  const pronounceText: Pronouncer["pronounceText"] = (text, options) =>
    pronounceTextWith(remembered, text, options);
  return {
    model,
    pronounceText,
    pronounce(word, options) {
      const tokens = pronounceText(word, options);
      const failed = tokens
        .flatMap((token) => token.words)
        .find(({ error, unsaid }) => error || unsaid.some(isLetterOrSign));
      if (failed)
        throw new Error(
          `cannot say "${failed.word.slice(0, 40)}": ${failed.unsaid.length > 0 ? `English has no ${failed.unsaid.join(", ")}` : failed.error}`,
        );
      return tokens.flatMap((token) => token.phones);
    },
    transcribe: (text, options) => transcription(text, pronounceText(text, options), options?.phones),
    withOverrides(overrides) {
      const entries: readonly Entry[] = Array.isArray(overrides)
        ? overrides
        : Object.entries(overrides as Record<string, string>).map(([word, phones]) => ({
            word,
            phones: phones.trim().split(/\s+/),
          }));
      return pronouncerOf(model.withOverrides(entries));
    },
  };
}

/** An accent that is left out, as in "café", still leaves a word said. */
const isLetterOrSign = (character: string): boolean => /[\p{L}\p{N}\p{S}]/u.test(character);

/** Opens a model of English that a module holds as Base64. */
export function openEnglish(base64: string): Pronouncer {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return pronouncerOf(englishModel(loadModel(bytes)));
}
