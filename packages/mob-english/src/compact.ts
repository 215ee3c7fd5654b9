import { base64 } from "../models/compact.js";
import { openEnglish } from "./pronouncer.ts";

export type { Expansion } from "./expansions.ts";
export type { PhoneSet, PhoneTable } from "./phones.ts";
export type { Pronouncer } from "./pronouncer.ts";
export type { TextOptions, Token } from "./text.ts";

/** English by the compact model. `Pronouncer` describes each of these. */
export const { model, pronounce, pronounceText, transcribe, withOverrides } = openEnglish(base64);
