export { asEnglish, englishModel } from "./english-model.ts";
export { convertAnswer, type PhoneSet } from "./phones.ts";
export { pronounceTextWith, type TextOptions, type Token, transcription } from "./text.ts";
