import { EblError, integer } from "@ebl/logic";
import { fileError } from "../errors.ts";
import { LONGEST_RECORD, type Rows, type Splitter } from "./rows.ts";

const [QUOTE, BACKSLASH, COMMA, NEWLINE] = [34, 92, 44, 10];

/** JSON Lines. A line that is not JSON spoils only itself. */
export class LineSplitter implements Splitter {
  readonly #file: string;
  #rest = "";
  #line = 0;

  constructor(file: string) {
    this.#file = file;
  }

  push(text: string, isLast: boolean): Rows {
    const lines = text.split(/\r?\n|\r(?!$)/);
    lines[0] = this.#rest + lines[0];
    this.#rest = isLast ? "" : (lines.pop() as string);
    if (this.#rest.length > LONGEST_RECORD) throw tooLong(this.#file, this.#line + lines.length + 1);
    const found: Rows = { header: undefined, rows: [], places: [] };
    for (const line of lines) {
      this.#line++;
      if (!/\S/.test(line)) continue;
      found.rows.push(line);
      found.places.push(this.#line);
    }
    return found;
  }
}

const tooLong = (file: string, line: number): Error =>
  fileError(`${file}:${line}: a record is over the limit of ${LONGEST_RECORD / 1e6} million characters`);

/** The objects of a JSON array, or objects that follow each other over several lines. `JSON.parse` cannot stream. */
export class ValueSplitter implements Splitter {
  readonly #file: string;
  /** The start of the object that is being read. */
  #rest = "";
  #depth = 0;
  #inArray = false;
  #inString = false;
  #isEscaped = false;
  #line = 1;
  #firstLine = 1;

  constructor(file: string) {
    this.#file = file;
  }

  push(text: string, isLast: boolean): Rows {
    const found: Rows = { header: undefined, rows: [], places: [] };
    let start = 0;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === NEWLINE) this.#line++;
      if (this.#inString) {
        this.#inString = code !== QUOTE || this.#isEscaped;
        this.#isEscaped = code === BACKSLASH && !this.#isEscaped;
      } else if (code === 123) {
        if (this.#depth++ === 0) [start, this.#firstLine] = [at, this.#line];
      } else if (this.#depth === 0) {
        if (code > 32 && code !== COMMA) this.#between(text[at]);
      } else if (code === QUOTE) {
        this.#inString = true;
      } else if (code === 125 && --this.#depth === 0) {
        found.rows.push(this.#rest + text.slice(start, at + 1));
        found.places.push(this.#firstLine);
        this.#rest = "";
      }
    }
    if (this.#depth > 0) this.#rest += text.slice(start);
    if (this.#rest.length > LONGEST_RECORD) throw tooLong(this.#file, this.#firstLine);
    if (isLast && (this.#depth > 0 || this.#inArray))
      throw fileError(`${this.#file}:${this.#firstLine}: the JSON ends too early. Is the file cut short?`);
    return found;
  }

  #between(character: string): void {
    if (character !== (this.#inArray ? "]" : "["))
      throw fileError(
        `${this.#file}:${this.#line}: expected a record, such as {"id": 1}, and found ${character}`,
      );
    this.#inArray = !this.#inArray;
  }
}

/** Keeps every digit of a long integer, such as an id. */
function exactly(_: string, value: unknown, context?: { source?: string }): unknown {
  const source = context?.source ?? "";
  return typeof value === "number" && /^-?\d{16,}$/.test(source) ? integer(BigInt(source)) : value;
}

/** The value of some JSON, or an error that says where it is. */
export function readJson(text: string, file: string, line: number): object {
  try {
    return /\d{16}/.test(text) ? JSON.parse(text, exactly) : JSON.parse(text);
  } catch (error) {
    return new EblError("bad-record", `${file}:${line}: the record is not JSON: ${(error as Error).message}`);
  }
}

/** A replacer for `JSON.stringify` that writes a bigint as a number, with every digit. */
export const exactDigits = (_: string, value: unknown): unknown =>
  typeof value === "bigint"
    ? (JSON as unknown as { rawJSON(text: string): unknown }).rawJSON(String(value))
    : value;
