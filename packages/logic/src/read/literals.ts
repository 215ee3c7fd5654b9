import { classAt, DIGIT, SPACE } from "../characters.ts";
import { integer, rational } from "../shapes.ts";
import { float, type Term } from "../term.ts";

/** A place in a text. Each scanner reads from `start` and leaves `offset` after what it read. */
interface Cursor {
  readonly text: string;
  readonly start: number;
  offset: number;
  fail(reason: string, offset?: number): never;
}

const ESCAPES: Record<string, string> = {
  a: "\x07",
  b: "\b",
  e: "\x1b",
  f: "\f",
  n: "\n",
  r: "\r",
  s: " ",
  t: "\t",
  v: "\v",
  "\\": "\\",
  "'": "'",
  '"': '"',
  "`": "`",
};

/** Matches a sticky pattern at the cursor, and moves past it. */
function consume(cursor: Cursor, pattern: RegExp): RegExpExecArray | null {
  pattern.lastIndex = cursor.offset;
  const found = pattern.exec(cursor.text);
  if (found) cursor.offset = pattern.lastIndex;
  return found;
}

function scanEscape(cursor: Cursor): string {
  const backslash = cursor.offset++;
  if (consume(cursor, /c\s*|(?:\r\n?|\n)[ \t]*/y)) return "";
  const numeric = consume(cursor, /([0-7]+)\\?|x([\da-fA-F]+)\\?|u([\da-fA-F]{4})|U([\da-fA-F]{8})/y);
  if (numeric) {
    const [, octal, ...hex] = numeric;
    const code = octal ? Number.parseInt(octal, 8) : Number.parseInt(hex.join(""), 16);
    if (code > 0x10ffff) cursor.fail("there is no character with this code", backslash);
    return String.fromCodePoint(code);
  }
  const letter = cursor.text.charAt(cursor.offset++);
  return ESCAPES[letter] ?? cursor.fail(`unknown escape \\${letter}; write \\\\ for a backslash`, backslash);
}

/** The text between quotes of any kind. */
export function scanQuoted(cursor: Cursor): string {
  const { text, start } = cursor;
  const quote = text[start];
  let result = "";
  let from = start + 1;
  for (let offset = from; offset < text.length; offset++) {
    const character = text[offset];
    if (character !== quote && character !== "\\" && character !== "\r") continue;
    result += text.slice(from, offset);
    cursor.offset = offset + 1;
    if (character === "\\") {
      cursor.offset = offset;
      result += scanEscape(cursor);
    } else if (character === "\r") {
      if (text[offset + 1] !== "\n") result += "\n";
    } else if (text[offset + 1] === quote) {
      result += quote;
      cursor.offset++;
    } else {
      return result;
    }
    from = cursor.offset;
    offset = from - 1;
  }
  return cursor.fail(`this ${quote} is never closed`);
}

function scanCharacterCode(cursor: Cursor): number {
  const character =
    cursor.text[cursor.offset] === "\\" ? scanEscape(cursor) : consume(cursor, /''|./suy)?.[0];
  return character?.codePointAt(0) ?? cursor.fail("0' needs a character after it");
}

/** The digits at the cursor in the given base, if there are any. */
function scanDigits(cursor: Cursor, base: number): bigint | undefined {
  const { text } = cursor;
  const digitAt = (offset: number): number => Number.parseInt(text.charAt(offset), base);
  if (!(digitAt(cursor.offset) >= 0)) return undefined;
  let value = 0n;
  while (digitAt(cursor.offset) >= 0) {
    value = value * BigInt(base) + BigInt(digitAt(cursor.offset++));
    if (text[cursor.offset] === "_" && digitAt(cursor.offset + 1) >= 0) cursor.offset++;
  }
  return value;
}

const BASES: Record<string, number> = { "0x": 16, "0o": 8, "0b": 2 };

function scanUnusualNumber(cursor: Cursor): Term {
  cursor.offset = cursor.start;
  if (consume(cursor, /0'/y)) return scanCharacterCode(cursor);
  const prefix = consume(cursor, /0[xob]|(\d\d?)'/y);
  if (prefix) {
    const value = scanDigits(cursor, BASES[prefix[0]] ?? (Number(prefix[1]) || -1));
    if (value !== undefined) return integer(value);
    cursor.offset = cursor.start;
  }
  const special = consume(cursor, /1\.0Inf|1\.5NaN/y);
  if (special) return float(special[0] === "1.0Inf" ? Infinity : Number.NaN);
  const decimal = consume(cursor, /\d+(?:\.\d+(?:[eE][-+]?\d+)?|[eE][-+]?\d+)/y);
  if (decimal) {
    const value = Number(decimal[0]);
    return value === Infinity ? cursor.fail("this number is too large for a float") : float(value);
  }
  const [, whole, below] = consume(cursor, /(\d+(?:(?:_\s*| )\d+)*)(?:r(0*[1-9]\d*))?/y) as RegExpExecArray;
  const value = BigInt(whole.replace(/\D/g, ""));
  return below ? rational(value, BigInt(below)) : integer(value);
}

const POINT = 46;
const ZERO = 48;
const EXACT_DIGITS = 15;

/** A number without its sign. */
export function scanNumber(cursor: Cursor): Term {
  const { text, start } = cursor;
  let end = start;
  let value = 0;
  while (classAt(text, end) === DIGIT) value = value * 10 + (text.charCodeAt(end++) - ZERO);
  let scale = 1;
  if (classAt(text, end + 1) === DIGIT && text.charCodeAt(end) === POINT) {
    for (end++; classAt(text, end) === DIGIT; scale *= 10)
      value = value * 10 + (text.charCodeAt(end++) - ZERO);
  }
  const nextClass = classAt(text, end);
  const mayGoOn = nextClass === SPACE ? classAt(text, end + 1) === DIGIT : nextClass < DIGIT;
  if (mayGoOn || text[end] === "'" || end - start > EXACT_DIGITS) return scanUnusualNumber(cursor);
  cursor.offset = end;
  // Both are exact, so their quotient is the nearest double.
  return scale === 1 ? value : float(value / scale);
}
