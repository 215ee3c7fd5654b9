import { EblError } from "@ebl/logic";
import type { CaseMapping } from "../cases/mapping.ts";
import { findName, foldName } from "../cases/names.ts";
import { checkJoinByNumber, nearKey, planTable, unmatchedRows } from "../cases/tables.ts";
import type { CaseWarning } from "../cases/warnings.ts";
import { fileError } from "../errors.ts";
import { TOP_ROWS } from "./csv.ts";
import { readJson } from "./json.ts";
import { RowIndex } from "./row-index.ts";
import { cellAt, cellsOf, type Header, type Rows } from "./rows.ts";
import { packCells, packLine } from "./side-rows.ts";
import { FileSplitter, type RecordFile, rowsOf } from "./split.ts";

/** A side table, as far as another thread must know it. */
export interface TableHead {
  /** The field that its rows join. */
  readonly name: string;
  readonly file: string;
  readonly names: readonly string[];
  /** Undefined for JSON, whose values need no reading. */
  readonly separator: string | undefined;
}

/** Some records that are not yet read, with their rows of the side tables. It is plain data. */
export interface Batch extends Rows {
  readonly file: string;
  /** The number of its first record, from 1. */
  readonly first: number;
  /** `rows` has a text for each record, as `unpack` reads it, or undefined if an earlier record had its key. */
  readonly tables: readonly (TableHead & { readonly rows: readonly (string | undefined)[] })[];
}

/** The records of a batch from `start` up to `end`. */
export function partOf(batch: Batch, start: number, end: number): Batch {
  return {
    ...batch,
    first: batch.first + start,
    rows: batch.rows.slice(start, end),
    places: batch.places.slice(start, end),
    tables: batch.tables.map((table) => ({ ...table, rows: table.rows.slice(start, end) })),
  };
}

function indexTable(
  mappings: readonly CaseMapping[],
  name: string,
  source: RecordFile,
): [TableHead, RowIndex] {
  const { file } = source;
  const field = mappings.map((mapping) => mapping.field(name)).find(Boolean);
  const declared = field?.predicates.flatMap(({ fields = [] }) => fields) ?? [];
  const isKnown = (column: string): boolean =>
    mappings[0].isKey(column) || findName(declared, column) !== undefined;
  const index = new RowIndex();
  let head: TableHead = { name, file, names: [], separator: undefined };
  let last = 0;
  let run = { key: "", text: "" };

  function packed(
    row: readonly string[] | string,
    header: Header | undefined,
    place: number,
  ): [key: string, text: string] {
    if (header !== undefined && typeof row === "string" && !row.includes("\0")) {
      const key = cellAt(row, header, 0);
      return [key, packLine(row, header.separator, key === run.key && place === last + 1 ? "" : place)];
    }
    if (header !== undefined) return [cellAt(row, header, 0), packCells(cellsOf(row, header), place, false)];
    const object = Object(readJson(row as string, file, place));
    if (Error.isError(object)) throw object;
    if (head.names.length === 0) head = { ...head, names: Object.keys(object) };
    const cells = head.names.map((column) => object[column]);
    return [String(cells[0] ?? "").trim(), cells.length === 0 ? "" : packCells(cells, place, true)];
  }

  for (const { header, rows, places } of rowsOf(source, new FileSplitter(file, isKnown))) {
    head = { ...head, ...header };
    for (const [at, row] of rows.entries()) {
      const [key, text] = packed(row, header, places[at]);
      if (key === "" || key.includes("\0"))
        throw fileError(`${file}, row ${places[at]}: the first column must hold a key`);
      last = places[at];
      if (key === run.key) run.text += text;
      else {
        if (run.key !== "") index.add(run.key, run.text);
        run = { key, text };
      }
    }
  }
  if (run.key !== "") index.add(run.key, run.text);
  index.seal();
  if (head.separator !== undefined && head.names.length === 0)
    throw fileError(`${file} is empty. A side table with no rows still needs its header`);
  if (field && head.names.length > 0) planTable(field, head.names, file);
  return [head, index];
}

function checkHeader(mappings: readonly CaseMapping[], { names }: Header, file: string): void {
  const [first] = mappings;
  const used = names.filter((name) => isKnownTo(mappings, name));
  const twice = used.find((name, at) =>
    used.slice(0, at).some((other) => foldName(other) === foldName(name)),
  );
  if (twice !== undefined) throw fileError(`${file} has two columns for "${twice}". Remove or rename one`);
  for (const option of ["key", "expect"] as const) {
    const wanted = first.options[option];
    if (wanted === undefined || findName(names, wanted) !== undefined) continue;
    const message = `${file} has no column "${wanted}", which the \`${option}\` option names. It has: ${names.join(", ")}`;
    throw new EblError("missing-field", message, { option });
  }
}

const isKnownTo = (mappings: readonly CaseMapping[], name: string): boolean =>
  mappings.some(
    (mapping) => mapping.isKey(name) || mapping.isExpected(name) || mapping.field(name) !== undefined,
  );

/** Cuts a file of records into batches as its text arrives, and joins the side tables, which it holds whole. */
export class RecordFeed {
  readonly #mappings: readonly CaseMapping[];
  readonly #file: string;
  readonly #splitter: FileSplitter;
  readonly #tables: [TableHead, RowIndex][];
  #keyColumn: number | undefined;
  #count = 0;

  constructor(
    mappings: readonly CaseMapping[],
    file: string,
    tables: Readonly<Record<string, RecordFile>> = {},
  ) {
    this.#mappings = mappings;
    this.#file = file;
    this.#splitter = new FileSplitter(file, (name) => isKnownTo(mappings, name));
    this.#tables = Object.entries(tables).map(([name, source]) => indexTable(mappings, name, source));
  }

  push(text: string, isLast: boolean): Batch {
    const found = this.#splitter.push(text, isLast);
    const first = this.#count + 1;
    this.#count += found.rows.length;
    if (found.header?.names.length && this.#keyColumn === undefined) {
      checkHeader(this.#mappings, found.header, this.#file);
      this.#keyColumn = found.header.names.findIndex((name) => this.#mappings[0].isKey(name));
    }
    if (first === 1 && found.rows.length > 0) this.#checkFirst(found);
    const keys =
      this.#tables.length === 0
        ? []
        : found.rows.map((row, at) => this.#keyOf(row, found.header, first + at));
    const tables = this.#tables.map(([head, index]) => {
      if (head.separator !== undefined && keys.includes(head.names[0]))
        throw fileError(
          `${head.file} starts with a row of the record ${head.names[0]}. Add a header above it`,
        );
      return { ...head, rows: keys.map((key) => (key === undefined ? "" : index.take(key))) };
    });
    return { ...found, file: this.#file, first, tables };
  }

  /** To be called after the last record. It throws if some record was not given its rows, and warns of other rows. */
  finish(): CaseWarning[] {
    return this.#tables.flatMap(([{ file, names }, index]) => {
      const keyColumn = names.slice(1).find((name) => this.#mappings[0].isKey(name));
      if (keyColumn !== undefined && this.#count > 0 && index.isUntouched)
        throw fileError(
          `${file} has no row for any record. Its key must come first: move the column "${keyColumn}"`,
        );
      const near = index.nearMiss();
      if (near) throw nearKey(file, ...near);
      return unmatchedRows(file, index.untaken());
    });
  }

  /** Stops at a slip that would spoil every record. */
  #checkFirst({ header, rows }: Rows): void {
    const fields = header?.names ?? Object.keys(Object(readJson(rows[0] as string, this.#file, 0)));
    const heads = this.#tables.map(([head]) => head).filter(({ names }) => names.length > 0);
    if (!fields.some((name) => this.#mappings[0].isKey(name)))
      for (const { file, names } of heads) checkJoinByNumber(fields, file, names[0]);
    const isLost = header && heads.length === 0 && !fields.some((name) => isKnownTo(this.#mappings, name));
    const all = [...fields.filter(Boolean), ...this.#tables.map(([{ name }]) => name)];
    for (const mapping of header ? this.#mappings : []) mapping.checkNames(all);
    const wanted = this.#mappings[0].predicates.filter(({ reached }) => reached).map(({ name }) => name);
    if (isLost && wanted.length > 0)
      throw fileError(
        `${this.#file} has no header in its first ${TOP_ROWS} rows that names a field of the rules, such as ${wanted.slice(0, 3).join(" or ")}`,
      );
  }

  #keyOf(row: readonly string[] | string, header: Header | undefined, number: number): string | undefined {
    if (header !== undefined)
      return this.#keyColumn === -1 ? String(number) : cellAt(row, header, this.#keyColumn as number);
    try {
      return String(this.#mappings[0].keyOf(readJson(row as string, this.#file, 0), number));
    } catch {
      // The record's own reading reports it.
      return undefined;
    }
  }
}
