import Papa from "papaparse";
import type { Cells } from "./table.ts";

/** Most rows have two cells, and for those this is several times faster than `split`. */
function trimmedParts(text: string, delimiter: string): string[] {
  const at = text.indexOf(delimiter);
  if (at < 0 || text.includes(delimiter, at + 1)) return text.split(delimiter).map((cell) => cell.trim());
  return [text.slice(0, at).trim(), text.slice(at + 1).trim()];
}

const QUOTED = /^"(?:[^"]|"")*"$/;

/**
 * Quotes in tab-separated lexicons are text: X-SAMPA marks stress with them. They are a spreadsheet's only
 * around every cell of a row, or around a cell that a spreadsheet would have to quote.
 */
function unquoted(cells: string[]): string[] {
  const all = cells.length > 1 && cells.every((cell) => cell === "" || QUOTED.test(cell));
  return cells.map((cell) =>
    QUOTED.test(cell) && (all || /[",; ]/.test(cell.slice(1, -1)))
      ? cell.slice(1, -1).replaceAll('""', '"').trim()
      : cell,
  );
}

/** A cell that runs over more lines than this has lost its closing quote. */
const MOST_LINES_IN_A_ROW = 20;
const HOLDS_TAB = /(?:^|\t)"(?:[^"\t]|"")*\t(?:[^"]|"")*"(?:\t|$)/;
const OPENS_CELL = /(?:^|\t)"(?:[^"\t]|"")*$/;
const CLOSES_CELL = /^(?:[^"\t]|"")*"(?:\t|$)/;

/**
 * The last line of a row in which a spreadsheet has quoted a tab or a line break, or -1. Quotes with both between
 * them belong to two entries.
 */
function endOfQuotedRow(lines: readonly string[], start: number): number {
  let end = HOLDS_TAB.test(lines[start]) ? start : -1;
  let isOpen = OPENS_CELL.test(lines[start]);
  for (let i = start + 1; isOpen && i < Math.min(lines.length, start + MOST_LINES_IN_A_ROW); i++) {
    const closed = CLOSES_CELL.exec(lines[i]);
    if (closed) end = i;
    isOpen = closed ? OPENS_CELL.test(lines[i].slice(closed[0].length)) : !lines[i].includes("\t");
  }
  return end;
}

export function* tabCells(lines: readonly string[]): Generator<Cells> {
  for (let i = 0; i < lines.length; i++) {
    const line = i + 1;
    let cells = trimmedParts(lines[i], "\t");
    if (lines[i].includes('"')) {
      const end = endOfQuotedRow(lines, i);
      const row = end >= 0 && parseRow(lines.slice(i, end + 1).join("\n"), "\t");
      if (row) i = end;
      // A whole entry that was pasted into one cell is quoted as one.
      cells = row ? (row.length > 1 ? row : trimmedParts(row[0], "\t")) : unquoted(cells);
    }
    if (cells.some(Boolean)) yield { line, cells };
  }
}

/** The apostrophe that keeps a spreadsheet from running a cell as a formula. */
const FORMULA_GUARD = /^'(?='*[=+\-@])/;

function parseRow(text: string, delimiter: string): string[] | undefined {
  if (!text.includes('"')) return trimmedParts(text, delimiter);
  // People type a space after the separator, which would turn an opening quote into text.
  const tight = text.replace(/("(?:[^"]|"")*")|(^|[,;|]) +(?=")/g, "$1$2").trimEnd();
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: "\n" });
  return errors.length === 0 && data.length === 1 ? data[0].map((cell) => cell.trim()) : undefined;
}

/** Rows are parsed one by one, so that an unclosed quote costs its own line and not the rest of the file. */
export function* csvCells(lines: readonly string[], delimiter: string): Generator<Cells> {
  for (let start = 0; start < lines.length; start++) {
    let end = start;
    let row = parseRow(lines[start], delimiter);
    if (!row) {
      const following = lines.slice(start + 1, start + MOST_LINES_IN_A_ROW);
      end += 1 + following.findIndex((text) => text.replaceAll('""', "").includes('"'));
      row = parseRow(lines.slice(start, end + 1).join("\n"), delimiter);
    }
    if (!row) {
      yield { line: start + 1, cells: [], fault: 'a quote is not closed; write a quote inside a cell as ""' };
      continue;
    }
    const cells = row.map((cell) => (cell[0] === "'" ? cell.replace(FORMULA_GUARD, "") : cell));
    if (cells.some(Boolean)) yield { line: start + 1, cells };
    start = end;
  }
}
