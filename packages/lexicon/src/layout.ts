import type { Format } from "./entry.ts";
import type { Notation } from "./notation.ts";

/** Where a table keeps what, by columns counted from 0. */
export interface Columns {
  word: number;
  /** Several where a header numbers them: "pronunciation 1", "pronunciation 2". */
  phones: number[];
  probability?: number;
  silence?: number;
  alias?: number;
  comment?: number;
}

/** What sets a file apart from others of its format, so that more entries can be written to match it. */
export interface Layout {
  /** The format that the file was read as. Written so again, it is not held to what Kaldi or the aligner accept. */
  format?: Format;
  /** A CSV file's separator. */
  delimiter?: string;
  header?: string[];
  columns?: Columns;
  notation?: Notation;
  /** The pair of characters around each pronunciation: `//` or `[]`. */
  brackets?: string;
  /** A PLS file's `xml:lang`. */
  language?: string;
  /** A PLS file's `alphabet`. */
  alphabet?: string;
}
