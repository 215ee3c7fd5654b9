import { toCardinal, toOrdinal } from "n2words/en-US";

/** Longer runs of digits are serial numbers, not amounts. */
const MOST_DIGITS = 15;
const DIGITS = "zero one two three four five six seven eight nine".split(" ");

/** An amount, with commas or spaces between its thousands, and decimals. */
export const NUMBER: string = String.raw`(?:(?:[1-9]\d{0,2}(?:(?:,\d{3}){1,5}|(?: \d{3}){2,5}| 0\d\d| \d[05]0)(?!\d)|\d+)(?:\.\d+)?|\.\d+)`;

export const digitByDigit = (digits: string): string =>
  Array.from(digits, (digit) => DIGITS[+digit]).join(" ");

/** "And" is said only after the last hundred or thousand. */
export function cardinal(digits: string | number): string {
  const words = toCardinal(digits, { and: true }).replaceAll("-", " ");
  return words.replace(/ and(?= .*(?:thousand|illion))|(?<=illion) and/g, "");
}

export function ordinal(digits: string | number): string {
  return Number(digits) === 0 ? "zeroth" : toOrdinal(Number(digits)).replaceAll("-", " ");
}

/** What `NUMBER` matches. */
export function amount(written: string): string {
  const [grouped, decimals] = written.split(".");
  const whole = grouped.replace(/\D/g, "");
  const isSerial = /^0\d/.test(whole) || (whole.length > MOST_DIGITS && whole === grouped);
  const said = isSerial || whole === "" ? digitByDigit(whole) : cardinal(whole);
  return decimals === undefined ? said : `${said} point ${digitByDigit(decimals)}`;
}

/** The last two digits of a year or a time: "oh five", "forty two". */
export const twoDigits = (digits: string): string =>
  digits[0] === "0" ? `oh ${digits[1] === "0" ? "oh" : DIGITS[+digits[1]]}` : cardinal(digits);

/** Three or four digits as a year or a house number is said. */
export function inPairs(digits: string): string {
  if (/^.00.$/.test(digits)) return toCardinal(digits);
  return `${cardinal(digits.slice(0, -2))} ${digits.endsWith("00") ? "hundred" : twoDigits(digits.slice(-2))}`;
}

export function plural(words: string): string {
  return words.endsWith("x") ? `${words}es` : `${words.replace(/y$/, "ie")}s`;
}

/** After a whole number, one half is "and a half". */
export function fraction(top: string, bottom: string, whole?: string): string {
  const isOne = Number(top) === 1;
  const names: Record<string, string> = { 2: isOne ? "half" : "halve", 4: "quarter" };
  const part = (names[bottom] ?? ordinal(bottom).replace(/^one /, "")) + (isOne ? "" : "s");
  if (whole === undefined) return `${cardinal(top)} ${part}`;
  return `${amount(whole)} and ${isOne ? (part.startsWith("e") ? "an" : "a") : cardinal(top)} ${part}`;
}
