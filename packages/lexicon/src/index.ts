export { type Entry, FORMATS, type Format, type Unused } from "./entry.ts";
export { NOTATIONS, type Notation, splitPhones } from "./notation.ts";
export { type Lexicon, type ReadOptions, readLexicon } from "./read.ts";
