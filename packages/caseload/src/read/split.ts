import { TableSplitter } from "./csv.ts";
import { LineSplitter, readJson, ValueSplitter } from "./json.ts";
import type { Rows, Splitter } from "./rows.ts";

/** A file of records: CSV, TSV, a JSON array or JSON Lines. */
export interface RecordFile {
  /** Its name, for messages. */
  readonly file: string;
  /** Its text, whole or in pieces. */
  readonly text: string | Iterable<string>;
}

export const isFile = (records: Iterable<object> | RecordFile): records is RecordFile =>
  !(Symbol.iterator in records);

const PIECE = 1 << 16;

/** Tells the format from the start of the text, so that a pipe needs no name. */
export class FileSplitter implements Splitter {
  readonly #file: string;
  readonly #isKnown: (name: string) => boolean;
  #start = "";
  #splitter: Splitter | undefined;

  /** `isKnown` says which names a table's header is likely to have. */
  constructor(file: string, isKnown: (name: string) => boolean) {
    this.#file = file;
    this.#isKnown = isKnown;
  }

  push(text: string, isLast: boolean): Rows {
    if (this.#splitter !== undefined) return this.#splitter.push(text, isLast);
    this.#start = (this.#start + text).replace(/^\uFEFF/, "");
    const start = this.#start.trimStart();
    const lineEnd = start.search(/[\r\n]/);
    if (!isLast && lineEnd < 0 && this.#start.length < PIECE)
      return { header: undefined, rows: [], places: [] };
    this.#splitter = this.#choose(start, lineEnd < 0 ? start : start.slice(0, lineEnd));
    return this.#splitter.push(this.#start, isLast);
  }

  #choose(start: string, firstLine: string): Splitter {
    const file = this.#file;
    if (/^\[\s*([{\]]|$)/.test(start) || (!start.startsWith("{") && /\.json$/i.test(file)))
      return new ValueSplitter(file);
    const isNamedLines = /\.(jsonl|ndjson)$/i.test(file);
    if (!/^\{\s*(["}]|$)/.test(start))
      return isNamedLines ? new LineSplitter(file) : new TableSplitter(file, this.#isKnown);
    const isOneALine =
      !Error.isError(readJson(firstLine, file, 1)) || (isNamedLines && firstLine.trim() !== "{");
    return isOneALine ? new LineSplitter(file) : new ValueSplitter(file);
  }
}

/** The rows of a file, some at a time. */
export function* rowsOf<Some extends Rows>(
  { text }: RecordFile,
  splitter: { push(text: string, isLast: boolean): Some },
): Generator<Some> {
  for (const part of typeof text === "string" ? [text] : text)
    for (let at = 0; at < part.length; at += PIECE) yield splitter.push(part.slice(at, at + PIECE), false);
  yield splitter.push("", true);
}
