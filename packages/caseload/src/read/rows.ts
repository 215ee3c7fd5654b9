/** The head of a CSV or TSV file. */
export interface Header {
  readonly names: readonly string[];
  readonly separator: string;
}

/** Some rows of a file, cut apart but not yet read. It is plain data, so that another thread can read it. */
export interface Rows {
  /** Undefined for JSON. */
  readonly header: Header | undefined;
  /** The text of each JSON value; or of each row of a table, or its cells if there may be quotes. */
  readonly rows: (readonly string[] | string)[];
  /** The number of each row as a spreadsheet shows it; for JSON Lines, of its line; in an array, of its item. */
  readonly places: number[];
}

export const cellsOf = (row: readonly string[] | string, { separator }: Header): readonly string[] =>
  typeof row === "string" ? row.split(separator) : row;

/** One cell, trimmed. The first is found without cutting up the rest. */
export function cellAt(row: readonly string[] | string, header: Header, column: number): string {
  const end = typeof row === "string" && column === 0 ? row.indexOf(header.separator) : -1;
  return (end >= 0 ? (row as string).slice(0, end) : (cellsOf(row, header)[column] ?? "")).trim();
}

/** Cuts a file into rows as its text arrives. */
export interface Splitter {
  /** The rows that this text completes. */
  push(text: string, isLast: boolean): Rows;
}

/** The longest record, in characters. Past it, a quote or a bracket was most likely left open. */
export const LONGEST_RECORD = 16_000_000;
