import { EblError } from "@ebl/logic";
import type { ArgumentType } from "../cases/argument-types.ts";
import type { CaseMapping } from "../cases/mapping.ts";
import { addItems, planTable, repeatedKey } from "../cases/tables.ts";
import { truthOf } from "../cases/values.ts";
import type { CaseWarning } from "../cases/warnings.ts";
import { CellFault, type CellOptions, type CellReader, cellReader, readFlag, readKey } from "./cells.ts";
import { type Batch, RecordFeed, type TableHead } from "./feed.ts";
import { readJson } from "./json.ts";
import { cellsOf, type Header } from "./rows.ts";
import { unpack } from "./side-rows.ts";
import { type RecordFile, rowsOf } from "./split.ts";

type Fields = Record<string, unknown>;

/** Reads one column. A cell that cannot be read gives an error in place of its value. */
function columnReader(
  read: CellReader,
  file: string,
  column: string,
): (cell: string | undefined, row: number) => unknown {
  return (cell, row) => {
    const text = cell?.trim();
    const value = text ? read(text) : null;
    if (!(value instanceof CellFault)) return value;
    const { reason, option } = value;
    return new EblError("bad-record", `${file}, row ${row}, column "${column}": ${reason}`, {
      file,
      row,
      column,
      option,
    });
  };
}

/** Cells past the header's come from a separator that was not quoted, and so every cell may be in the wrong column. */
function overflow(cells: readonly unknown[], width: number, file: string, row: number): EblError | undefined {
  if (cells.length <= width || cells.slice(width).every((cell) => String(cell).trim() === ""))
    return undefined;
  const message = `${file}, row ${row}: it has ${cells.length} cells, and the header ${width}. Put quotes around a cell that holds the separator`;
  return new EblError("bad-record", message, { file, row });
}

/** A sheet often ends with its sums, which would be taken for a case. */
function totals(cells: readonly string[], file: string, row: number): EblError | undefined {
  if (!/^\s*(?:grand |sub)?totals?:?\s*$/i.test(cells[0])) return undefined;
  const others = cells.slice(1).map((cell) => cell.trim());
  if (!others.includes("") || others.some((cell) => /\p{L}/u.test(cell))) return undefined;
  return new EblError("bad-record", `${file}, row ${row}: it looks like a row of totals. Remove it`, {
    file,
    row,
  });
}

/** Turns batches into plain records. With several mappings, as for two versions of the rules, the first leads. */
export class RecordReader {
  /** For each argument, the cells so far that spell an atom or a string of the rules otherwise, such as `North`. */
  readonly spellings: Map<ArgumentType, Map<string, string>> = new Map();
  readonly #mappings: readonly CaseMapping[];
  readonly #options: CellOptions;
  #readRow: ((cells: readonly string[], row: number) => object) | undefined;
  #readItems: ((text: string) => unknown[])[] | undefined;

  constructor(mappings: readonly CaseMapping[], options: CellOptions) {
    this.#mappings = mappings;
    this.#options = options;
  }

  /** One at a time, so that none outlives its use. A record that cannot be read at all is an error, and so is a value. */
  *read({ file, header, rows, places, tables, first }: Batch): Generator<object> {
    if (rows.length === 0) return;
    this.#readRow ??= header && this.#rowReader(header, file);
    this.#readItems ??= tables.map((head) => this.#itemReader(head));
    const [readRow, readItems] = [this.#readRow, this.#readItems];
    for (let at = 0; at < rows.length; at++) {
      const record = header
        ? readRow?.(cellsOf(rows[at], header), places[at])
        : readJson(rows[at] as string, file, places[at]);
      const isRecord = typeof record === "object" && record !== null && !Error.isError(record);
      for (let index = 0; isRecord && index < tables.length; index++) {
        const table = tables[index];
        const text = table.rows[at];
        const items =
          text === undefined
            ? [repeatedKey(String(this.#mappings[0].keyOf(record, first + at)), table.file)]
            : readItems[index](text);
        addItems(record as Fields, table.name, items);
      }
      yield record as object;
    }
  }

  #cellReader(types: readonly (ArgumentType | undefined)[], separator: string): CellReader {
    const [type, ...others] = types.filter((each) => each !== undefined);
    if (type === undefined) return readFlag;
    const merged: ArgumentType = {
      ...type,
      kind: others.every(({ kind }) => kind === type.kind) ? type.kind : "any",
      numbers: type.numbers || others.some(({ numbers }) => numbers),
      atoms: others.reduce((all, { atoms }) => all.union(atoms), type.atoms),
      strings: others.reduce((all, { strings }) => all.union(strings), type.strings),
    };
    return cellReader(merged, this.#options, separator, this.spellings.getOrInsert(type, new Map()));
  }

  #readerOf(name: string, separator: string): CellReader {
    const [first] = this.#mappings;
    if (first.isKey(name)) return readKey;
    if (first.isExpected(name)) return this.#cellReader([first.outputs.at(-1)?.type], separator);
    const fields = this.#mappings.flatMap((mapping) => mapping.field(name) ?? []);
    if (fields.length === 0 || (!fields[0].single && !fields[0].flag)) return (text) => text;
    const read = this.#cellReader(
      fields.map(({ single }) => single?.predicate.types[single.position]),
      separator,
    );
    if (!fields[0].single || !fields[0].flag) return read;
    return (text) => (/^(yes|no|true|false)$/i.test(text) ? truthOf(text) : read(text));
  }

  #rowReader({ names, separator }: Header, file: string): (cells: readonly string[], row: number) => object {
    const columns = names
      .map((name, index) => ({
        name,
        index,
        read: columnReader(this.#readerOf(name, separator), file, name),
      }))
      .filter(({ name }) => name !== "");
    // Records that are copies of one object share a layout, which makes them quick to fill and to read.
    const blank = Object.fromEntries(columns.map(({ name }) => [name, null]));
    return (cells, row) => {
      const record: Fields = { ...blank };
      for (const { name, index, read } of columns) record[name] = read(cells[index], row);
      return overflow(cells, names.length, file, row) ?? totals(cells, file, row) ?? record;
    };
  }

  #itemReader({ name, file, names, separator }: TableHead): (text: string) => unknown[] {
    const fields = this.#mappings.flatMap((mapping) => mapping.field(name) ?? []);
    if (fields.length === 0 || names.length === 0) return () => [];
    const { columns, itemOf } = planTable(fields[0], names, file);
    const readers = columns.map(({ index, type }) =>
      separator === undefined
        ? (value: unknown) => value
        : columnReader(this.#cellReader([type], separator), file, names[index]),
    );
    return (text) => {
      if (text === "") return [];
      let row = 0;
      return unpack(text, separator).map((cells) => {
        row = Number(cells[0]) || row + 1;
        const values = columns.map(({ index }, at) => readers[at](cells[index], row));
        return overflow(cells, names.length, file, row) ?? itemOf(values);
      });
    };
  }
}

/** The options of `readRecords`. */
export interface ReadOptions extends CellOptions {
  /** Side tables by the name of their predicate. The first column of each is the key. */
  readonly tables?: Readonly<Record<string, RecordFile>> | undefined;
  /** Is told, at the end, of rows of a side table that belong to no record. */
  readonly warn?: ((warning: CaseWarning) => void) | undefined;
}

/**
 * The records of a CSV, TSV, JSON or JSON Lines file, as plain objects, one by one. Cells are read as the mapping's
 * rules call for. One that cannot be read is an error in its record, which is reported when that is decided.
 */
export function* readRecords(
  mapping: CaseMapping | readonly CaseMapping[],
  source: RecordFile,
  options: ReadOptions = {},
): Generator<object> {
  const mappings = [mapping].flat();
  const feed = new RecordFeed(mappings, source.file, options.tables);
  const reader = new RecordReader(mappings, options);
  for (const batch of rowsOf(source, feed)) yield* reader.read(batch);
  for (const warning of feed.finish()) options.warn?.(warning);
}
