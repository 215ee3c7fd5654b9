import type { Entry } from "../entry.ts";
import type { Layout } from "../layout.ts";
import type { Notation } from "../notation.ts";

/** What a line seems to say, before the rest of the file has shown what its phones look like. */
export interface Row extends Pick<Entry, "word" | "alias" | "probability" | "silence" | "comment"> {
  line: number;
  pronunciation: string;
  /** Only a space ended the word, so the line may be prose, or the word may go on. */
  loose?: boolean;
  /** The line lacks the file's separator. It counts only if its phones are found elsewhere too. */
  stray?: boolean;
  /** More pronunciations, from columns named as such. */
  others?: string[];
  /** Unnamed cells after the pronunciation: more readings, or notes. */
  further?: string[];
  /** What the file declares the pronunciation to be written in. */
  alphabet?: Notation;
  /** Why the line is no entry, where its format alone shows that. */
  fault?: string;
}

export const unusedRow = (line: number, fault: string): Row => ({ line, word: "", pronunciation: "", fault });

/** What the reader of one format makes of a file. */
export interface Draft {
  /** The first rows and a spread of the rest, to learn the file's habits from. */
  preview: Row[];
  /** All rows, made one at a time so that a large file's do not pile up. */
  rows: Iterable<Row>;
  notes: string[];
  /** A header, or the markup, has shown where the entries begin. */
  titled?: boolean;
  layout: Layout;
}

const DECIMAL = /^-?(?:\d*[.,]\d+(?:e[-+]?\d+)?|\d+e-\d+|[01]\.)$/i;

/** Whether text is a number that no phone set would use as a name. */
export function isDecimal(text: string): boolean {
  return DECIMAL.test(text);
}

export function isProbability(text: string): boolean {
  return text === "1" || text === "0" || isDecimal(text);
}

export function toNumber(text: string): number {
  return Number(text.replace(",", "."));
}
