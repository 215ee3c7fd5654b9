import Papa from "papaparse";
import { fileError } from "../errors.ts";
import { cellsOf, type Header, LONGEST_RECORD, type Rows, type Splitter } from "./rows.ts";

const SEPARATORS = [",", "\t", ";", "|"];
/** How far down the header may be. */
export const TOP_ROWS = 50;

/** Less text than this is cheap to look at again. */
const LONG_ROW = 4096;

/** What ends a table that was copied from Markdown. */
const FENCE = "```";

const isBlank = (cell: string): boolean => !/\S/.test(cell);
const widthOf = (row: readonly string[]): number => row.findLastIndex((cell) => !isBlank(cell)) + 1;

function parse(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { delimiter, newline: "\n", preview });
}

interface Candidate extends Header {
  readonly index: number;
  /** How many of its names are known. */
  readonly known: number;
  /** The usual width of the rows. */
  readonly width: number;
}

/** The row with the most known names; or else the first that is as wide as most, which a title is not. */
function headerIn(text: string, separator: string, isKnown: (name: string) => boolean): Candidate {
  const rows = parse(text, separator, TOP_ROWS).data;
  const widths = rows.map(widthOf).filter((width) => width > 0);
  const width = widths.sort((a, b) => a - b)[widths.length >> 1] ?? 0;
  const scores = rows.map((row) => new Set(row.filter(isKnown)).size + (widthOf(row) >= width ? 0.5 : 0));
  const index = scores.indexOf(Math.max(...scores));
  const names = (rows[index] ?? []).map((name) => name.trim());
  return {
    names: names.slice(0, widthOf(names)),
    separator,
    index,
    known: Math.floor(scores[index] ?? 0),
    width,
  };
}

/** CSV and TSV, as spreadsheets save them: with any separator, a title above the header, and empty rows. */
export class TableSplitter implements Splitter {
  readonly #file: string;
  readonly #isKnown: (name: string) => boolean;
  #header: Header | undefined;
  #headerRow = 0;
  #row = 0;
  #rest = "";
  /** While a row does not end, the text is looked at again only when it has this length, which doubles. */
  #waitFor = 0;
  /** How many rows of the text that waits come before its open quote. */
  #rowsBeforeQuote = 0;

  constructor(file: string, isKnown: (name: string) => boolean) {
    this.#file = file;
    this.#isKnown = isKnown;
  }

  push(text: string, isLast: boolean): Rows {
    this.#rest += text;
    const isDue = isLast || this.#rest.length > Math.min(this.#waitFor, LONGEST_RECORD);
    if (!isDue) return { header: this.#header, rows: [], places: [] };
    const all = this.#rest.replace(isLast ? /\r\n?/g : /\r\n|\r(?!$)/g, "\n");
    const whole = isLast ? all : all.slice(0, all.lastIndexOf("\n") + 1);
    this.#rest = all;
    const header = this.#header ?? this.#findHeader(whole, isLast);
    const found: Rows = { header, rows: [], places: [] };
    if (header !== undefined) this.#cut(whole, isLast, header, found);
    this.#waitFor = this.#rest.length < LONG_ROW ? 0 : 2 * this.#rest.length;
    if (this.#rest.length > LONGEST_RECORD) {
      const fault = `the row is over the limit of ${LONGEST_RECORD / 1e6} million characters. Is a quote left open?`;
      throw fileError(`${this.#file}, row ${this.#row + this.#rowsBeforeQuote + 1}: ${fault}`);
    }
    return found;
  }

  #findHeader(text: string, isLast: boolean): Header | undefined {
    const isKnown = (name: string): boolean => name.length < 200 && this.#isKnown(name);
    // A name with another separator in it is a whole row that was cut at the wrong one.
    const [best] = SEPARATORS.map((separator) =>
      headerIn(text, separator, (name) => !/[\t;|]/.test(name) && isKnown(name)),
    ).sort((a, b) => b.known - a.known || b.width - a.width);
    if (!isLast && best.known < 2 && text.split("\n", TOP_ROWS).length < TOP_ROWS) return undefined;
    if (best.names.length === 0 && !isLast) return undefined;
    this.#headerRow = best.index + 1;
    this.#header = { names: best.names, separator: best.separator };
    return this.#header;
  }

  #cut(text: string, isLast: boolean, header: Header, found: Rows): void {
    const { names, separator } = header;
    // Whole lines are much cheaper than cells to hand to another thread.
    const { data, errors } = text.includes('"')
      ? parse(text, separator)
      : { data: text.split("\n"), errors: [] };
    const [fault] = errors;
    if (fault?.code === "MissingQuotes" && !isLast) {
      this.#rowsBeforeQuote = fault.row ?? 0;
      return;
    }
    if (fault !== undefined) {
      const advice =
        'a quote is not closed where its cell ends. A quote inside a quoted cell is written twice, as ""';
      throw fileError(`${this.#file}, row ${this.#row + (fault.row ?? 0) + 1}: ${advice}`);
    }
    this.#rowsBeforeQuote = 0;
    this.#rest = this.#rest.slice(text.length);
    if (text.endsWith("\n")) data.pop();
    const filled = new RegExp(`[^\\s${separator}]`);
    // Files that were joined end to end repeat their header.
    const isHeader = (row: string | string[]): boolean =>
      names.length > 1 &&
      (typeof row === "string" ? row : row[0]).trimStart().startsWith(names[0]) &&
      names.every((name, at) => name === cellsOf(row, header)[at]?.trim());
    for (const row of data) {
      const isEmpty =
        typeof row === "string" ? !filled.test(row) || row === FENCE : row.every(isBlank) || row[0] === FENCE;
      if (++this.#row <= this.#headerRow || isEmpty || isHeader(row)) continue;
      found.rows.push(row);
      found.places.push(this.#row);
    }
  }
}
