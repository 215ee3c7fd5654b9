// The rows of a side table wait as text, a line for each: the row's place, and then its cells but the key.
import { exactDigits, readJson } from "./json.ts";

/** A row that is one line with no quotes stays as it is. It needs no place if it directly follows the last. */
export const packLine = (line: string, separator: string, place: number | ""): string => {
  const rest = line.indexOf(separator);
  return `${place}${rest < 0 ? "" : line.slice(rest)}\n`;
};

export const packCells = (cells: readonly unknown[], place: number, isJson: boolean): string =>
  `${JSON.stringify(cells.with(0, place), isJson ? exactDigits : undefined)}\n`;

/** `separator` is undefined for a table that came as JSON. */
export function unpack(text: string, separator: string | undefined): string[][] {
  return text
    .slice(0, -1)
    .split("\n")
    .map((line) => {
      if (separator === undefined) return readJson(line, "", 0);
      return line.startsWith("[") ? JSON.parse(line) : line.split(separator);
    });
}
