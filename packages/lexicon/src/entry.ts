/** One reading of one word. A word with several readings has several entries. */
export interface Entry {
  /** The spelling, in its own case and in NFC. It may hold spaces. */
  word: string;
  /** In NFC, each without white space. Empty only for an alias whose words are not listed. */
  phones: string[];
  /** Where the entry stands in its file, from 1. */
  line?: number;
  /** For callers that merge several files. */
  file?: string;
  /** Set on `<unk>`, `[laughter]` and the like, which are to be looked up but not learned from. */
  marker?: true;
  /** The text that is said in the word's place. Such an entry is not to be learned from. */
  alias?: string;
  probability?: number;
  /** In a phrase that was written with spaces between its words, the index of each phone that follows one. */
  wordBreaks?: number[];
  /** Montreal Forced Aligner's numbers on silence after and before the word, of which there are up to three. */
  silence?: number[];
  comment?: string;
}

/** A line that gave no entry. */
export interface Unused {
  line: number;
  text: string;
  reason: string;
}

/** So many entries take 2 to 4 GB, and more would not fit in Node's memory. */
export const MOST_ENTRIES = 5_000_000;

/** The formats that are read and written. */
export const FORMATS = [
  "tsv",
  "wikipron",
  "csv",
  "cmudict",
  "cmudict-0.7b",
  "kaldi",
  "lexiconp",
  "mfa",
  "ipa-dict",
  "pls",
] as const;

/** The name of a lexicon format. */
export type Format = (typeof FORMATS)[number];

const MARKER = /^(?:<[^<>]+>|\[[^[\]]+\]|\{[\p{L}_-]+\}|\+\+.+\+\+|!sil(?:ence)?)$/iu;

/** Whether a word names a noise or a special token, and so is no spelling. */
export function isMarker(word: string): boolean {
  return "<[{+!".includes(word[0]) && MARKER.test(word);
}
