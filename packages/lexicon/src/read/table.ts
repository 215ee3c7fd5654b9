import type { Columns } from "../layout.ts";
import { sample, share } from "../sample.ts";
import { chosenColumns, guessColumns, headedColumns, isHeader } from "./columns.ts";
import { type Draft, type Row, toNumber } from "./draft.ts";
import { splitLine } from "./lines.ts";

/** The trimmed cells of one row of a table, and the line on which it starts. */
export interface Cells {
  line: number;
  cells: string[];
}

/** How far down a header is looked for, in rows that are not blank. */
export const HEADER_REACH = 12;

function headerIndex(table: readonly Cells[], chosen: readonly string[] = []): number {
  const names = chosen.filter((name) => !/^\d+$/.test(name)).map((name) => name.toLowerCase());
  const hasNames = (cells: string[]): boolean =>
    names.every((name) => cells.some((cell) => cell.toLowerCase() === name));
  return table
    .slice(0, HEADER_REACH)
    .findIndex(({ cells }) => (names.length > 0 ? hasNames : isHeader)(cells));
}

function numberIn(cell: string): number {
  return cell.endsWith("%") ? toNumber(cell.slice(0, -1)) / 100 : toNumber(cell);
}

/** Cells past the table's `width` are further readings or notes. */
function addRows({ line, cells }: Cells, columns: Columns, width: number, draft: Draft): void {
  const row: Row = { line, word: cells[columns.word] ?? "", pronunciation: cells[columns.phones[0]] ?? "" };
  if (cells.length > width) row.further = cells.slice(width);
  if (cells.length > 2) {
    const cellAt = (column?: number): string | undefined =>
      column === undefined ? undefined : cells[column] || undefined;
    const probability = cellAt(columns.probability);
    row.probability = probability === undefined ? undefined : numberIn(probability);
    row.silence = cellAt(columns.silence)?.split(/\s+/).map(toNumber);
    row.alias = cellAt(columns.alias);
    row.comment = cellAt(columns.comment);
    if (Number.isNaN(row.probability) || row.silence?.some(Number.isNaN)) {
      draft.notes.push(`line ${line}: a probability is not a number, and was left out`);
      row.probability = row.silence = undefined;
    }
  }
  if (columns.phones.length === 1) {
    draft.rows.push(row);
    return;
  }
  const readings = columns.phones.map((column) => cells[column]).filter(Boolean);
  draft.rows.push({ ...row, pronunciation: readings[0] ?? "" });
  for (const pronunciation of readings.slice(1))
    draft.rows.push({ ...row, pronunciation, further: undefined });
}

const typicalCells = (body: readonly Cells[]): string[][] =>
  sample(body).flatMap(({ cells }) => (cells.length > 1 ? [cells] : []));

const strayRow = ({ line, cells }: Cells): Row => ({ ...splitLine(cells[0], line), stray: true });

/** In a table of two columns, a doubled or leading separator must not shift the cells. */
function closeGaps(table: readonly Cells[]): readonly Cells[] {
  if (share(typicalCells(table), (cells) => cells.filter(Boolean).length === 2) <= 0.5) return table;
  return table.map((row) => {
    const filled = row.cells.length > 2 ? row.cells.filter(Boolean) : [];
    return filled.length > 1 ? { line: row.line, cells: filled } : row;
  });
}

function readUnnamed(table: readonly Cells[]): Draft {
  const columns = guessColumns(typicalCells(table));
  const draft: Draft = { rows: [], unused: [], notes: [], layout: { columns } };
  const wordFirst = columns.word === 0 && columns.phones[0] === 1;
  if (!wordFirst) {
    const taken = `words were taken from column ${columns.word + 1} and phones from column ${columns.phones[0] + 1}`;
    draft.notes.push(`${taken}; --columns names others`);
  }
  for (const row of table) {
    if (row.cells.length === 1) draft.rows.push(strayRow(row));
    else addRows(row, columns, wordFirst && columns.probability === undefined ? 2 : Infinity, draft);
  }
  return draft;
}

/** Reads rows of cells: the user or a header says which column is which, or else the cells themselves do. */
export function readTable(table: readonly Cells[], chosen?: readonly string[]): Draft {
  const at = headerIndex(table, chosen);
  if (at < 0 && !chosen) return readUnnamed(closeGaps(table));
  const header: string[] | undefined = table[at]?.cells;
  const columns = chosen
    ? chosenColumns(chosen, header)
    : headedColumns(header, typicalCells(table.slice(at + 1)));
  const draft: Draft = { rows: [], unused: [], notes: [], titled: at >= 0, layout: { header, columns } };
  const used = Object.values(columns).flat();
  const others = header?.filter((name, column) => name !== "" && !used.includes(column)) ?? [];
  if (others.length > 0 && !chosen) draft.notes.push(`columns not read: ${others.join(", ")}`);

  // Files that were joined have their header more than once.
  const repeatsHeader = (cells: string[]): boolean =>
    cells[columns.word] === header?.[columns.word] &&
    cells[columns.phones[0]] === header?.[columns.phones[0]];
  table.forEach((row, index) => {
    if (at >= 0 && repeatsHeader(row.cells)) draft.unused.push({ line: row.line, reason: "a header" });
    else if (index < at) draft.unused.push({ line: row.line, reason: "a title above the header" });
    else if (row.cells.length === 1) draft.rows.push(strayRow(row));
    else addRows(row, columns, header?.length ?? Infinity, draft);
  });
  return draft;
}
