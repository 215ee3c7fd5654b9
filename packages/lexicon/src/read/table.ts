import { sample } from "../sample.ts";
import { type Columns, chosenColumns, guessColumns, headedColumns, isHeader } from "./columns.ts";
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

function addRows({ line, cells }: Cells, columns: Columns, draft: Draft): void {
  const row: Row = { line, word: cells[columns.word] ?? "", pronunciation: cells[columns.phones[0]] ?? "" };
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
  for (const pronunciation of readings.length > 0 ? readings : [""])
    draft.rows.push({ ...row, pronunciation });
}

/** Reads rows of cells: a header says which column is which, or else the cells themselves do. */
export function readTable(table: readonly Cells[], chosen?: readonly string[]): Draft {
  const at = headerIndex(table, chosen);
  const header: string[] | undefined = table[at]?.cells;
  const body = table.slice(at + 1);
  const typical = sample(body).flatMap(({ cells }) => (cells.length > 1 ? [cells] : []));
  const columns = chosen
    ? chosenColumns(chosen, header)
    : header
      ? headedColumns(header, typical)
      : guessColumns(typical);
  const draft: Draft = { rows: [], unused: [], notes: [], titled: header !== undefined };

  const used = Object.values(columns).flat();
  const others = header?.filter((name, column) => name !== "" && !used.includes(column)) ?? [];
  if (others.length > 0 && !chosen) draft.notes.push(`columns not read: ${others.join(", ")}`);
  const guessed = !header && !chosen;
  const wordFirst = guessed && columns.word === 0 && columns.phones[0] === 1;
  if (guessed && !wordFirst) {
    draft.notes.push(
      `the words were taken from column ${columns.word + 1} and the phones from column ${columns.phones[0] + 1}; --columns names others`,
    );
  }

  table.forEach(({ line, cells }, index) => {
    if (
      header &&
      cells[columns.word] === header[columns.word] &&
      cells[columns.phones[0]] === header[columns.phones[0]]
    ) {
      draft.unused.push({ line, reason: "a header" });
    } else if (index < at) {
      draft.unused.push({ line, reason: "a title above the header" });
    } else if (cells.length === 1) {
      draft.rows.push({ ...splitLine(cells[0], line), stray: true });
    } else if (cells.length > 2 && wordFirst && columns.probability === undefined) {
      // A doubled or leading separator shifts the cells.
      const filled = cells.filter(Boolean);
      const [word, pronunciation, ...further] = filled.length > 1 ? filled : cells;
      draft.rows.push({ line, word, pronunciation, further });
    } else {
      addRows({ line, cells }, columns, draft);
      // An unquoted comma between two readings makes more cells than the header has.
      if (header && cells.length > header.length)
        (draft.rows.at(-1) as Row).further = cells.slice(header.length);
    }
  });
  return draft;
}
