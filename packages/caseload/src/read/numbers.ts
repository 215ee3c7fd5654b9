import { integer } from "@ebl/logic";

/** The mark between the whole part of a number and its fraction. */
export type DecimalMark = "point" | "comma";

const CURRENCY = /^(?:\p{Sc}|[A-Z]{1,2}\$|USD|EUR|GBP|CHF)\s?|\s?(?:\p{Sc}|USD|EUR|GBP|CHF)$/u;
/** In threes or, as in India, in twos before the last three. */
const WHOLE = String.raw`\d*|[1-9]\d{0,2}(?:(?<mark>[MARKS\s'’])(?:\d{2,3}\k<mark>)*\d{3})`;
const FORMS = {
  point: new RegExp(
    String.raw`^(?<whole>${WHOLE.replace("MARKS", ",")})(?:\.(?<fraction>\d+))?(?<power>e[+-]?\d+)?$`,
    "i",
  ),
  comma: new RegExp(
    String.raw`^(?<whole>${WHOLE.replace("MARKS", ".")})(?:,(?<fraction>\d+))?(?<power>e[+-]?\d+)?$`,
    "i",
  ),
};

function withoutSign(text: string): [digits: string, sign: 1 | -1] {
  const inBrackets = /^\((.*)\)$/.exec(text)?.[1];
  if (inBrackets !== undefined) return [inBrackets, -1];
  return /^[-−]/.test(text) ? [text.slice(1), -1] : [text.replace(/^\+/, ""), 1];
}

/** The number that a cell shows under one decimal mark. A currency sign and marks between thousands are passed over. */
export function readNumber(text: string, mark: DecimalMark): number | bigint | undefined {
  const [unsigned, sign] = withoutSign(text.replace(CURRENCY, ""));
  const {
    whole = "",
    fraction = "",
    power = "",
  } = FORMS[mark].exec(unsigned.replace(CURRENCY, ""))?.groups ?? {};
  const digits = whole.replace(/\D/g, "");
  if (digits + fraction === "") return undefined;
  if (power === "" && !/[1-9]/.test(fraction)) return integer(BigInt(sign) * BigInt(digits));
  return sign * Number(`${digits}.${fraction}0${power}`);
}
