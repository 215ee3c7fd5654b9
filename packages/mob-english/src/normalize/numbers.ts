import { alone, anyOf, type ExpansionGroup, LETTER, textAfter, textBefore } from "./expansion.ts";
import { amount, cardinal, fraction, inPairs, NUMBER, ordinal, plural } from "./number-words.ts";
import { startsWithUnit } from "./units.ts";

// biome-ignore format: a table
const IDIOMS: Record<string, string> = {
  "24/7": "twenty four seven", "9/11": "nine eleven", "50/50": "fifty fifty", "50-50": "fifty fifty",
  "20/20": "twenty twenty", "7-Eleven": "seven eleven", "401(k)": "four oh one k", "401k": "four oh one k",
  "401K": "four oh one k", "403(b)": "four oh three b", "501(c)(3)": "five oh one c three",
  "720p": "seven twenty p", "1080p": "ten eighty p", "1080i": "ten eighty i", x86: "x eighty six",
};
const SUPERSCRIPTS = /[⁰¹²³⁴-⁹⁻]+/g;

export const NUMBER_IDIOMS: ExpansionGroup = {
  needs: /\d[-/(A-Za-z]|[A-Za-z]\d/,
  expansions: [
    {
      pattern: alone(anyOf(Object.keys(IDIOMS))),
      say: ([written]) => IDIOMS[written],
    },
  ],
};

function power(exponent: string): string {
  const names: Record<string, string> = { 2: "squared", 3: "cubed" };
  return names[exponent] ?? `to the power of ${exponent.replace(/^[-−]/, "minus ").replace(/\d+/, amount)}`;
}

/** A dash between two numbers. */
function dash(match: RegExpMatchArray): string | undefined {
  const [before, after] = [textBefore(match), textAfter(match)];
  if (/^[\d .()+*/×-]*=/.test(after) || /= ?[\d .()+*/×]*$/.test(before)) return "minus";
  if (/ $/.test(before) && !/^ /.test(after)) return undefined;
  const [, lead, tail] = /^(.*?)[\d.,:]*\d(\D*)$/s.exec(before) as RegExpExecArray;
  const isQuantity =
    /^(?:%|s| ?[ap]\.?m\.?|st|nd|rd|th|[kKMB]| ?(?:BCE?|AD))? ?$/i.test(tail) || startsWithUnit(tail);
  // A hyphen also joins the parts of a name, such as "A320-200".
  return isQuantity && (match[0] === "–" || !/[A-Za-z]-?$/.test(lead) || /\b(?:mid|early|late)-$/.test(lead))
    ? "to"
    : undefined;
}

/** The size of a screen, as in "1920x1080". */
export const RESOLUTION: ExpansionGroup = {
  needs: /\d ?[x×] ?\d{3}/,
  expansions: [
    {
      pattern: alone(String.raw`([1-9]\d{3}) ?[x×] ?([1-9]\d{2,3})(?! ?=)`),
      say: ([, width, height]) => `${inPairs(width)} by ${inPairs(height)}`,
    },
  ],
};

export const FRACTIONS: readonly ExpansionGroup[] = [
  {
    needs: /\d[/⁄]\d|[¼-¾⅐-⅞]/,
    expansions: [
      {
        pattern: /(?:(?<![\d.,])(\d{1,9}) ?)?([¼-¾⅐-⅞])/g,
        say: ([, whole, sign]) => fraction(...(sign.normalize("NFKD").split("⁄") as [string, string]), whole),
      },
      {
        pattern: alone(
          String.raw`(?:([1-9]\d{0,2})[ -])?([1-9]\d{0,2})[/⁄]([1-9]\d{0,3})(?:st|nd|rd|th)?s?`,
          "i",
        ),
        say([, whole, top, bottom]) {
          const isProper =
            Number(top) < Number(bottom) && (top === "1" || Number(bottom) <= 100 || bottom === "1000");
          if (bottom !== "1" && (isProper || (whole && bottom.length === 1)))
            return fraction(top, bottom, whole);
          return `${whole ? cardinal(whole) : ""} ${cardinal(top)} over ${cardinal(bottom)}`;
        },
      },
    ],
  },
];

/** Signs that a digit beside them gives a meaning. */
export const NUMBER_SIGNS: readonly ExpansionGroup[] = [
  {
    needs: /[-–] ?\D?\.?\d/,
    expansions: [
      { pattern: /[-–](?<=\d[^\d\n-]{0,6}.)(?= ?[$£€¥]?\.?\d)/g, say: dash },
      { pattern: /[-–](?<=(?:^|[\s([=:,/~≈<>]).)(?=[$£€¥]?\.?\d)/g, say: () => "minus" },
    ],
  },
  {
    needs: /[#№×*^~¹²³⁰-₉]|x ?\d|\dx/,
    expansions: [
      { pattern: /[#№](?= ?\d)/g, say: () => "number" },
      {
        pattern: /[x×](?<=\d(?: ?[cm]?m| ?ft| ?in)? ?.)(?<!\b0x)(?= ?\d)/g,
        say: (match) => (/^[^a-z]*=/.test(textAfter(match)) ? "times" : "by"),
      },
      {
        pattern: /[x×](?<=\d.)(?= (?:as|the|more|less|fewer|[a-z]+er)\b)/g,
        say: () => "times",
      },
      { pattern: /\*(?<=[\d)] ?.)(?= ?[\d(])/g, say: () => "times" },
      { pattern: /\^([-−]?\d{1,15})/g, say: ([, exponent]) => power(exponent) },
      { pattern: SUPERSCRIPTS, say: ([raised]) => power(raised.normalize("NFKD")) },
      { pattern: /[₀-₉]+/g, say: ([lowered]) => amount(lowered.normalize("NFKD")) },
      { pattern: /~(?= ?[$£€]?\d)/g, say: () => "about" },
    ],
  },
];

/** Whatever digits the other rules have left. */
export const NUMBERS: readonly ExpansionGroup[] = [
  {
    needs: /\d['’]?[A-Za-z]|\d\.\d+\.\d/,
    expansions: [
      {
        pattern: alone(String.raw`(\d(?:,?\d){0,14})(?:st|nd|rd|th)(s)?`, "i"),
        say: ([, digits, ending = ""]) => ordinal(digits.replaceAll(",", "")) + ending,
      },
      {
        pattern: alone(String.raw`(\d+(?:\.\d+)?)[eE]\+?(-?\d{1,3})`),
        say: ([, digits, exponent]) => `${amount(digits)} times ten ${power(exponent)}`,
      },
      {
        pattern: /(?<![\d.])\d+(?:\.\d+){2,}/g,
        say: ([version]) => version.split(".").map(amount).join(" point "),
      },
      { pattern: /(?<![\d.,])(\d{1,15})(['’]?)s\b/g, say: ([, digits]) => plural(amount(digits)) },
    ],
  },
  {
    needs: /\d/,
    expansions: [
      {
        pattern: new RegExp(String.raw`(?=\d|(?<![${LETTER}\d.)])\.)${NUMBER}`, "g"),
        say: ([written]) => amount(written),
      },
      // What is left where a longer number ran into another rule's match.
      { pattern: /\d+/g, say: ([digits]) => amount(digits) },
      // Beside a digit, "a" is the letter.
      { pattern: /(?<=\d)a\b|\ba(?=\d)/gi, say: () => "a." },
    ],
  },
];
