import type { Columns } from "../layout.ts";
import { sample, share } from "../sample.ts";
import { chosenColumns, guessColumns, headedColumns, isHeader } from "./columns.ts";
import { type Draft, type Row, toNumber, unusedRow } from "./draft.ts";
import { splitLine } from "./lines.ts";

/** The trimmed cells of one row of a table, and the line on which it starts. */
export interface Cells {
  line: number;
  cells: string[];
  fault?: string;
}

/** How a table's rows are to be read. */
interface Plan {
  columns: Columns;
  header?: Cells;
  /** Cells past these are further readings or notes. */
  width: number;
  /** The table has two columns, so an empty cell is a doubled or leading separator. */
  closeGaps?: boolean;
}

/** How far down a header is looked for, in rows that are not blank. */
export const HEADER_REACH = 12;

const typicalCells = (body: readonly Cells[]): string[][] =>
  sample(body).flatMap(({ cells }) => (cells.length > 1 ? [cells] : []));

function withoutGaps(cells: string[]): string[] {
  const filled = cells.length > 2 ? cells.filter(Boolean) : cells;
  return filled.length > 1 ? filled : cells;
}

function guessPlan(preview: readonly Cells[], notes: string[]): Plan {
  const typical = typicalCells(preview);
  const closeGaps = share(typical, (cells) => cells.filter(Boolean).length === 2) > 0.5;
  const columns = guessColumns(closeGaps ? typical.map(withoutGaps) : typical);
  const wordFirst = columns.word === 0 && columns.phones[0] === 1;
  if (!wordFirst) {
    const taken = `words were taken from column ${columns.word + 1} and phones from column ${columns.phones[0] + 1}`;
    notes.push(`${taken}; the \`columns\` option names others`);
  }
  return { columns, closeGaps, width: wordFirst && columns.probability === undefined ? 2 : Infinity };
}

/** The user or a header says which column is which, or else the cells themselves do. */
function planOf(preview: readonly Cells[], notes: string[], chosen?: readonly string[]): Plan {
  const names = chosen?.filter((name) => !/^\d+$/.test(name)).map((name) => name.toLowerCase()) ?? [];
  const hasNames = (cells: string[]): boolean =>
    names.every((name) => cells.some((cell) => cell.toLowerCase() === name));
  const header = preview
    .slice(0, HEADER_REACH)
    .find(({ cells }) => (names.length > 0 ? hasNames : isHeader)(cells));
  const width = header?.cells.length ?? Infinity;
  if (chosen) return { columns: chosenColumns(chosen, header?.cells), header, width };
  if (!header) return guessPlan(preview, notes);

  const columns = headedColumns(header.cells, typicalCells(preview.filter(({ line }) => line > header.line)));
  const used = Object.values(columns).flat();
  const others = header.cells.filter((name, column) => name !== "" && !used.includes(column));
  if (others.length > 0) notes.push(`columns not read: ${others.join(", ")}`);
  return { columns, header, width };
}

function addExtras(row: Row, cells: readonly string[], columns: Columns): void {
  const [probability, silence, alias, comment] = [
    columns.probability,
    columns.silence,
    columns.alias,
    columns.comment,
  ].map((column) => (column === undefined ? undefined : cells[column] || undefined));
  const numberIn = (cell: string): number =>
    cell.endsWith("%") ? toNumber(cell.slice(0, -1)) / 100 : toNumber(cell);
  row.alias = alias;
  row.comment = comment;
  row.probability = probability ? numberIn(probability) : undefined;
  row.silence = silence?.split(/\s+/).map(toNumber);
  if (Number.isNaN(row.probability) || row.silence?.some(Number.isNaN)) {
    row.comment = [comment, probability, silence].filter(Boolean).join("; ");
    row.probability = row.silence = undefined;
  }
}

function rowOf({ line, cells: written, fault }: Cells, { columns, header, width, closeGaps }: Plan): Row {
  if (fault) return unusedRow(line, fault);
  if (header && line < header.line) return unusedRow(line, "a title above the header");
  const cells = closeGaps ? withoutGaps(written) : written;
  const row: Row = { line, word: cells[columns.word] ?? "", pronunciation: cells[columns.phones[0]] ?? "" };
  // Files that were joined have their header more than once.
  if (
    header &&
    row.word === header.cells[columns.word] &&
    row.pronunciation === header.cells[columns.phones[0]]
  ) {
    return unusedRow(line, "a header");
  }
  if (cells.length === 1) return { ...splitLine(cells[0], line), stray: true };
  if (cells.length > width) row.further = cells.slice(width);
  if (cells.length > 2) addExtras(row, cells, columns);
  if (columns.phones.length > 1) {
    const [first = "", ...others] = columns.phones.map((column) => cells[column]).filter(Boolean);
    return { ...row, pronunciation: first, others };
  }
  return row;
}

/** Reads a table, given a preview of it. `chosen` are the columns that the user named. */
export function readTable(
  preview: readonly Cells[],
  table: Iterable<Cells>,
  chosen?: readonly string[],
): Draft {
  const notes: string[] = [];
  const plan = planOf(preview, notes, chosen);
  function* rowsOf(some: Iterable<Cells>): Generator<Row> {
    for (const cells of some) yield rowOf(cells, plan);
  }
  const layout = { header: plan.header?.cells, columns: plan.columns };
  return {
    preview: [...rowsOf(preview)],
    rows: rowsOf(table),
    notes,
    titled: plan.header !== undefined,
    layout,
  };
}
