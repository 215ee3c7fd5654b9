export { asEnglish, type EnglishModel, englishModel } from "./english-model.ts";
export { convertAnswer, type PhoneSet, type Voice } from "./phones/convert.ts";
export { type Pronouncer, pronouncerOf } from "./pronouncer.ts";
export { pronounceTextWith, transcription } from "./text/output.ts";
export { type Passage, passagesOf } from "./text/passages.ts";
export type { TextModel, TextOptions, Token } from "./text/types.ts";
