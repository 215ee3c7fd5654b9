export { type Entry, FORMATS, type Format, type Unused } from "./entry.ts";
export { LexiconError, type LexiconErrorCode } from "./error.ts";
export type { Columns, Layout } from "./layout.ts";
export { type Conflict, type ForeignPhones, type Merged, type MergeOptions, mergeLexicons } from "./merge.ts";
export { NOTATIONS, type Notation, splitPhones } from "./notation.ts";
export { type Lexicon, type ReadOptions, readLexicon } from "./read.ts";
export { type Split, type SplitOptions, splitLexicon } from "./split.ts";
export { readTranscript } from "./transcript.ts";
export { type Lost, type Written, writeLexicon } from "./write.ts";
