import { type Entry, loadModel, MobError, type Model } from "@ebl/mob-learner/apply";
import { type EnglishModel, englishModel } from "./english-model.ts";
import { isLost, tokensOf, transcriptionOf } from "./text/output.ts";
import { TextReader } from "./text/reader.ts";
import type { TextOptions, Token } from "./text/types.ts";

/** The package's `NOTICE` file, which the build puts here. */
declare const NOTICE: string;

/** Words and text to phones. */
export interface Pronouncer<Own extends Model = EnglishModel> {
  /** For ranked guesses with their probabilities, and for explanations. It answers in its own phones. */
  model: Own;
  /** A word's first reading. Throws if a part of it cannot be said; `pronounceText` names such parts instead. */
  pronounce(word: string, options?: TextOptions): string[];
  /** The tokens of a text, each with its offsets and phones. */
  pronounceText(text: string, options?: TextOptions): Token[];
  /**
   * A text's phones as one string, with its punctuation. What cannot be said stays as it was written, or with the
   * `voice` option goes to `onUnsaid`.
   */
  transcribe(text: string, options?: TextOptions): string;
  /** A pronouncer that prefers these readings, in ARPAbet or IPA: `{ GitLab: "G IH1 T L AE2 B" }`, or entries. */
  withOverrides(overrides: Readonly<Record<string, string>> | readonly Entry[]): Pronouncer<Own>;
}

/** Words and running text for any model. It remembers the words that it has said. */
export function pronouncerOf<Own extends Model>(model: Own): Pronouncer<Own> {
  const reader = new TextReader(model);
  return {
    model,
    pronounceText: (text, options = {}) => tokensOf(reader, text, options),
    transcribe: (text, options = {}) => transcriptionOf(reader, text, options),
    pronounce(text, options = {}) {
      const tokens = tokensOf(reader, text, options);
      const lost = tokens.flatMap((token) => token.words).find(isLost);
      if (!lost) return tokens.flatMap((token) => token.phones);
      const { word, unsaid, error } = lost;
      const cause = unsaid.length > 0 ? `English has no ${unsaid.join(", ")}` : error;
      throw new MobError("not-pronounced", `cannot say "${word.slice(0, 40)}": ${cause}`, { word, unsaid });
    },
    withOverrides(overrides) {
      const entries: readonly Entry[] = Array.isArray(overrides)
        ? overrides
        : Object.entries(overrides as Record<string, string>).map(([word, phones]) => ({
            word,
            phones: phones.trim().split(/\s+/),
          }));
      return pronouncerOf(model.withOverrides(entries) as Own);
    },
  };
}

/** Opens a model of English that a module holds as Base64. Bundlers drop comments, so the notice is a value. */
export function openEnglish(base64: string): Pronouncer & { notice: string } {
  return { ...pronouncerOf(englishModel(loadModel(Uint8Array.fromBase64(base64)))), notice: NOTICE };
}
