import type { Answer } from "@ebl/mob-learner/apply";

const SHOWN_LENGTH = 60;

/** A rate from 0 to 1 as a percentage. */
export function percent(rate: number, digits = 1): string {
  return `${(100 * rate).toFixed(digits)}%`;
}

/** A weight, with its sign. */
export function signed(weight: number): string {
  return `${weight < 0 ? "-" : "+"}${Math.abs(weight).toFixed(2)}`;
}

/** Text that stays in its column, and that a terminal will not obey. */
export function inline(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}

/** The start of a word or a line, for a message. */
export function brief(word: string): string {
  return inline(word.length > SHOWN_LENGTH ? `${word.slice(0, SHOWN_LENGTH)}…` : word);
}

/** Rows of cells, in columns. The first `left` columns are aligned to the left and the rest to the right. */
export function table(rows: string[][], left = 1): string {
  const widths = rows[0].map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column].length), 0),
  );
  const pad = (cell: string, column: number): string =>
    column < left ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

/** What a user must be told about an answer, if anything. */
export function warningOf({ word, unsaid, error }: Answer): string | undefined {
  if (unsaid.length === 0) return error && `${brief(word)}: not pronounced, ${error}`;
  return `${brief(word)}: left unsaid, as the model has no rule for ${unsaid.map(nameOf).join(", ")}`;
}

function nameOf(character: string): string {
  const point = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  if (/\p{C}/u.test(character)) return point;
  return `${/\p{M}/u.test(character) ? "◌" : ""}${character} (${point})`;
}
