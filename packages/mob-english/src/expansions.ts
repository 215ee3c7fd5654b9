import { toCardinal, toCurrency, toOrdinal } from "n2words/en-US";

/** A rule for text that is not said as it is spelled. */
export interface Expansion {
  pattern: RegExp;
  /** The words to say for a match, or nothing to leave it alone. */
  say(match: RegExpMatchArray): string | undefined;
}

/** Longer runs of digits are serial numbers, not amounts. */
const MOST_DIGITS = 15;
const NUMBER = String.raw`(?:(?:\d{1,3}(?:,\d{3}){1,5}(?!\d)|\d+)(?:\.\d+)?|\.\d+)`;
const CURRENCIES: Record<string, string[]> = {
  $: ["dollar", "dollars"],
  "£": ["pound", "pounds", "penny", "pence"],
  "€": ["euro", "euros", "cent", "cents"],
  "¥": ["yen", "yen"],
};
const SCALES: Record<string, string> = { k: "thousand", m: "million", b: "billion", bn: "billion" };
const TITLES: Record<string, string> = {
  Dr: "doctor",
  St: "saint",
  Mt: "mount",
  Prof: "professor",
  Mr: "mister",
  Mrs: "mrs",
  Ms: "ms",
};
const SIGNS: Record<string, string> = {
  "&": "and",
  "%": "percent",
  "+": "plus",
  "=": "equals",
  "@": "at",
  "×": "times",
  "°": "degrees",
};
const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);
const MONTH = `${MONTHS.join("|")}|Jan|Feb|Aug|Sept|Oct|Nov|Dec`;

const digitByDigit = (digits: string): string => Array.from(digits, (digit) => toCardinal(digit)).join(" ");

function amount(written: string): string {
  const [whole, fraction] = written.replaceAll(",", "").split(".");
  const isSerial = /^0\d/.test(whole) || (whole.length > MOST_DIGITS && !written.includes(","));
  const said = isSerial || whole === "" ? digitByDigit(whole) : toCardinal(whole);
  return fraction === undefined ? said : `${said} point ${digitByDigit(fraction)}`;
}

/** The last two digits of a year or a time: "oh five", "forty-two". */
const pair = (digits: string): string =>
  digits[0] === "0" ? `oh ${toCardinal(digits[1])}` : toCardinal(digits);

function year(digits: string): string {
  if (/^.00/.test(digits)) return toCardinal(digits);
  return `${toCardinal(digits.slice(0, 2))} ${digits.endsWith("00") ? "hundred" : pair(digits.slice(2))}`;
}

function plural(words: string): string {
  return words.endsWith("x") ? `${words}es` : `${words.replace(/y$/, "ie")}s`;
}

function money(sign: string, written: string, scale?: string): string {
  const [one, many, cent, cents] = CURRENCIES[sign];
  const [whole, fraction = "00"] = written.replaceAll(",", "").split(".");
  if (scale) return `${amount(written)} ${SCALES[scale.toLowerCase()] ?? scale} ${many}`;
  if (fraction.length !== 2 || whole.length > MOST_DIGITS || sign === "¥")
    return `${amount(written)} ${many}`;
  if (sign === "$") return toCurrency(`${Number(whole)}.${fraction}`);
  const counted = (count: number, one: string, many: string): string =>
    `${toCardinal(count)} ${count === 1 ? one : many}`;
  const change = Number(fraction) > 0 ? ` and ${counted(Number(fraction), cent, cents)}` : "";
  return counted(Number(whole), one, many) + change;
}

function fraction(top: string, bottom: string): string | undefined {
  if (Number(top) >= Number(bottom)) return undefined;
  const part = bottom === "2" ? "half" : bottom === "4" ? "quarter" : toOrdinal(bottom);
  return `${toCardinal(top)} ${part}${top === "1" ? "" : "s"}`;
}

/** A pattern that no letter or digit touches. */
const alone = (source: string): RegExp =>
  new RegExp(String.raw`(?<![\p{L}\d]|\d[.,/:])(?:${source})(?![\p{L}\d]|[.,/:]\d)`, "gu");

/** Numbers, money and times, as American English says them. Earlier rules win. */
export const NUMBERS: readonly Expansion[] = [
  { pattern: /(?<=^|[\s(=])[-−](?=[$£€¥]?\.?\d)/g, say: () => "minus" },
  { pattern: /#(?=\d)/g, say: () => "number" },
  { pattern: /(?<=\d)–(?=\d)/g, say: () => "to" },
  {
    pattern: new RegExp(
      String.raw`([$£€¥])(${NUMBER})(?: (thousand|[mb]illion|trillion)\b|(bn|[kmb])\b)?`,
      "gi",
    ),
    say: ([, sign, written, word, letter]) => money(sign, written, word ?? letter),
  },
  {
    pattern: new RegExp(String.raw`(?<![\d.,])(${NUMBER}) ?€`, "g"),
    say: ([, written]) => money("€", written),
  },
  { pattern: /(?<=\d ?)([ap])m\b/gi, say: ([, half]) => `${half}.m.` },
  {
    pattern: /(?<![\d:])([01]?\d|2[0-3]):([0-5]\d)(?!:?\d)(?=( ?[ap]\.?m\b)?)/gi,
    say: ([, hour, minutes, half]) =>
      `${toCardinal(Number(hour))} ${minutes !== "00" ? pair(minutes) : half ? "" : "o'clock"}`,
  },
  {
    pattern: alone(String.raw`((?:1[1-9]|20)\d\d)-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])`),
    say: ([, digits, month, day]) => `${MONTHS[Number(month) - 1]} ${toOrdinal(Number(day))} ${year(digits)}`,
  },
  // Ten digits or seven, in groups, are a telephone number.
  {
    pattern: alone(String.raw`(?:\d{3}-|\(\d{3}\) ?)\d{3}-\d{4}|[2-9]\d\d-\d{3}[1-9]`),
    say: ([number]) => digitByDigit(number.replace(/\D/g, "")),
  },
  {
    pattern: /[¼-¾⅐-⅞]/g,
    say: ([sign]) => fraction(...(sign.normalize("NFKD").split("⁄") as [string, string])),
  },
  { pattern: alone("([1-9])/([2-9]|10|16)"), say: ([, top, bottom]) => fraction(top, bottom) },
  {
    pattern: alone(String.raw`([1-9](?:,?\d){0,14})(?:st|nd|rd|th|ST|ND|RD|TH)`),
    say: ([, digits]) => toOrdinal(digits.replaceAll(",", "")),
  },
  {
    pattern: alone(String.raw`(?<=\b(?:${MONTH})\.? )(?:[12]\d|3[01]|[1-9])`),
    say: ([day]) => toOrdinal(day),
  },
  {
    pattern: alone(String.raw`((?:1[1-9]|20)?\d0)['’]?s`),
    say: ([, digits]) => plural(digits.length === 4 ? year(digits) : amount(digits)),
  },
  { pattern: alone(String.raw`(?:1[1-9]|20)\d\d(?! ?%)`), say: ([digits]) => year(digits) },
  {
    pattern: /(?<![\d.])\d+(?:\.\d+){2,}/g,
    say: ([version]) => version.split(".").map(amount).join(" point "),
  },
  {
    pattern: new RegExp(String.raw`(?=\d|(?<![\p{L}\d.])\.)${NUMBER}`, "gu"),
    say: ([written]) => amount(written),
  },
  // Beside a digit, "a" is the letter.
  { pattern: /(?<=\d)a\b|\ba(?=\d)/gi, say: () => "a." },
];

/** Most sentences fail this test, and need none of `NUMBERS`. */
export const HAS_NUMBER = /[\d¼-¾⅐-⅞]/;

export const TITLES_AND_SIGNS: readonly Expansion[] = [
  { pattern: /\b(Dr|St|Mt|Prof|Mrs?|Ms)\.?(?= \p{Lu})/gu, say: titleOf },
  { pattern: /°([CF])\b/g, say: ([, scale]) => `degrees ${scale === "C" ? "celsius" : "fahrenheit"}` },
  { pattern: /\.(?:(?<=[a-z\d]{2}\.)(?=(?:com|org|net|edu|gov|io|js)\b)|(?<=\bwww\.))/g, say: () => "dot" },
  // `Intl.Segmenter` takes these for parts of a word, as in "snake_case" and "the end.Then".
  { pattern: /_+|[.:](?<=\p{Ll}{2}.)(?=\p{L}{2})/gu, say: () => "" },
  { pattern: /[&%+=@×°]/g, say: ([sign]) => SIGNS[sign] },
];

/** After a name, as in "Elm St. Then", it is no title. */
function titleOf({ 1: title, index = 0, input = "" }: RegExpMatchArray): string | undefined {
  const afterName = /[\p{Ll}\d,] \p{Lu}\p{Ll}+ $/u.test(input.slice(Math.max(0, index - 40), index));
  return afterName && (title === "St" || title === "Dr") ? undefined : TITLES[title];
}
