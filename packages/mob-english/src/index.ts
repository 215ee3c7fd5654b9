import { base64 } from "../models/full.js";
import { openEnglish } from "./pronouncer.ts";

export type { EnglishModel } from "./english-model.ts";
export type { Expansion } from "./normalize/expansion.ts";
export type { PhoneSet, PhoneTable, Voice } from "./phones/convert.ts";
export type { Pronouncer } from "./pronouncer.ts";
export type { TextOptions, Token } from "./text/types.ts";

/** English by the full model. `Pronouncer` describes each of these. */
export const {
  /** The model, for ranked guesses and explanations. */
  model,
  /** The credits and terms that must go with any copy of the model. */
  notice,
  /** A word's first reading. */
  pronounce,
  /** The tokens of a text, each with its offsets and phones. */
  pronounceText,
  /** A text's phones as one string. */
  transcribe,
  /** A pronouncer that prefers the given readings. */
  withOverrides,
} = openEnglish(base64);
