import { integer } from "@ebl/logic";
import type { ArgumentType } from "../cases/argument-types.ts";
import type { Key } from "../cases/mapping.ts";
import { foldValue } from "../cases/names.ts";
import { quoted, truthOf } from "../cases/values.ts";
import { type DateOrder, readDate } from "./dates.ts";
import { type DecimalMark, readNumber } from "./numbers.ts";

/** How to read the cells that are ambiguous. */
export interface CellOptions {
  /** The decimal mark, which tells whether `1,250` is over a thousand. */
  readonly decimal?: DecimalMark | undefined;
  /** The order of day and month in `03/04/2027`. */
  readonly dates?: DateOrder | undefined;
}

/** Why a cell has no value. The table adds where the cell is. */
export class CellFault {
  readonly reason: string;
  readonly option: string | undefined;

  constructor(text: string, reason: string, option?: string) {
    this.reason = `${quoted(text)} ${reason}`;
    this.option = option;
  }
}

/** Gives the value of a cell that is trimmed and not empty, or a `CellFault`. */
export type CellReader = (text: string) => unknown;

const INTEGER = /^(?:0|-?[1-9]\d*)$/;
const PLAIN_NUMBER = /^-?(?:0|[1-9]\d*)(?:[.,]\d+)+$/;
/** How databases export a missing value. */
const NULLS = new Set(["NULL", "null", "\\N"]);
const SPREADSHEET_ERROR = /^#(?:N\/A|[A-Z/0]+[!?]|#+)$/;
const REMEMBERED_CELLS = 4096;

/** A key is a number only if it is written as one would be, so `007` stays `007`. */
export function readKey(text: string): Key {
  if (!INTEGER.test(text)) return text;
  return text.length < 16 ? Number(text) : integer(BigInt(text));
}

export const readFlag: CellReader = (text) =>
  truthOf(text) ?? (NULLS.has(text) ? null : new CellFault(text, "is neither yes nor no"));

/** The theory's atoms and strings by their folded spelling. One that two of them share stands for neither. */
function spellingsOf(words: ReadonlySet<string>): Map<string, string | undefined> {
  const spellings = new Map<string, string | undefined>();
  for (const word of words) {
    const folded = foldValue(word);
    spellings.set(folded, spellings.has(folded) ? undefined : word);
  }
  return spellings;
}

function numberIn(text: string, { decimal }: CellOptions, separator: string): unknown {
  if (decimal !== undefined) return readNumber(text, decimal);
  const [point, comma] = [readNumber(text, "point"), readNumber(text, "comma")];
  if (point === undefined || comma === undefined || point === comma) return point ?? comma;
  // Semicolons part the cells where the comma is the decimal mark. Elsewhere 1.250 is what it seems.
  if (text.includes(".") && separator !== ";") return point;
  const advice = `Set the \`decimal\` option to point for ${point}, or to comma for ${comma}`;
  return new CellFault(text, `is ambiguous. ${advice}`, "decimal");
}

function dateIn(text: string, { dates }: CellOptions): unknown {
  const days = readDate(text, dates);
  if (days === undefined || days.length === 1) return days?.[0];
  if (days.length === 0)
    return new CellFault(text, `is not a day of the calendar${dates ? ` as ${dates}` : ""}`);
  const advice = `Set the \`dates\` option to dmy for ${days[0]}, or to mdy for ${days[1]}`;
  return new CellFault(text, `is ambiguous. ${advice}`, "dates");
}

/**
 * Reads the cells of a column, in the way that the rules use its argument. Cells that it takes for an atom or a string
 * of another spelling are added to `respelt`.
 */
export function cellReader(
  type: ArgumentType,
  options: CellOptions,
  separator: string,
  respelt: Map<string, string>,
): CellReader {
  const { kind, otherText } = type;
  const words = type.atoms.union(type.strings);
  const spellings = spellingsOf(words);
  const isYesOrNo = ["true", "false", "yes", "no"].some((word) => words.has(word));

  function read(text: string): unknown {
    if (words.has(text)) return text;
    if (NULLS.has(text)) return null;
    if (SPREADSHEET_ERROR.test(text)) return new CellFault(text, "is an error of the spreadsheet");
    const known = spellings.get(foldValue(text)) ?? (isYesOrNo && !type.numbers ? truthOf(text) : undefined);
    if (typeof known === "string") respelt.set(text, known);
    if (known !== undefined || kind === "text") return known ?? text;
    if (kind === "date")
      return (
        dateIn(text, options) ??
        (/^\d{4}-\d\d-\d\d[T ]/.test(text)
          ? text
          : new CellFault(text, "is not a date. Write it as 2027-04-03"))
      );
    const looksLikeNumber = INTEGER.test(text) || (words.size === 0 && PLAIN_NUMBER.test(text));
    const mayBeNumber = type.numbers || (looksLikeNumber && otherText === "atom");
    const number = mayBeNumber ? numberIn(text, options, separator) : undefined;
    if (number !== undefined || kind !== "number") return number ?? dateIn(text, options) ?? text;
    const percent = text.endsWith("%")
      ? ". Write the figure that they expect, such as 15 or 0.15 for 15%"
      : "";
    const mark = options.decimal ? ` with a decimal ${options.decimal}` : "";
    return new CellFault(text, `is not a number${mark}, as the rules need${percent}`);
  }

  const remembered = new Map<string, unknown>();
  return (text) => {
    if (kind === "number" && text.length < 16) {
      const whole = wholeNumber(text);
      if (whole >= 0) return whole;
    }
    const known = remembered.get(text);
    if (known !== undefined) return known;
    const value = read(text);
    if (remembered.size < REMEMBERED_CELLS) remembered.set(text, value);
    return value;
  };
}

/** The value of a run of digits, or -1. Most cells are that, and need no pattern. */
function wholeNumber(text: string): number {
  let value = 0;
  for (let at = 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (digit < 0 || digit > 9) return -1;
    value = value * 10 + digit;
  }
  return value;
}
