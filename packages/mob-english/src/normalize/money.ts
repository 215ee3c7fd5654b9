import { anyOf, type ExpansionGroup, LETTER, textAfter, textBefore } from "./expansion.ts";
import { amount, cardinal, NUMBER } from "./number-words.ts";

/** One, several, and the same for a hundredth. */
type Currency = readonly [one: string, many: string, cent?: string, cents?: string];

const dollars = (country = ""): Currency => [`${country} dollar`, `${country} dollars`, "cent", "cents"];
const POUNDS: Currency = ["pound", "pounds", "penny", "pence"];
const EUROS: Currency = ["euro", "euros", "cent", "cents"];
const RUPEES: Currency = ["rupee", "rupees"];

// biome-ignore format: a table
export const CURRENCIES: Record<string, Currency> = {
  $: dollars(), "£": POUNDS, "€": EUROS, "¥": ["yen", "yen"], "₹": RUPEES, "₩": ["won", "won"],
  "₽": ["ruble", "rubles"], "₪": ["shekel", "shekels"], "₺": ["lira", "lira"], "₱": ["peso", "pesos"],
  "₦": ["naira", "naira"], "฿": ["baht", "baht"], "₿": ["bitcoin", "bitcoins"], "¢": ["cent", "cents"],
  US$: dollars("U.S."), A$: dollars("Australian"), AU$: dollars("Australian"), C$: dollars("Canadian"),
  CA$: dollars("Canadian"), NZ$: dollars("New Zealand"), HK$: dollars("Hong Kong"), S$: dollars("Singapore"),
  R$: ["real", "reais"], USD: dollars("U.S."), AUD: dollars("Australian"), CAD: dollars("Canadian"), GBP: POUNDS,
  EUR: EUROS, JPY: ["yen", "yen"], CNY: ["yuan", "yuan"], INR: RUPEES, Rs: RUPEES, "Rs.": RUPEES,
  CHF: ["Swiss franc", "Swiss francs"],
};
// biome-ignore format: a table
const SCALES: Record<string, string> = {
  k: "thousand", m: "million", mm: "million", mn: "million", mln: "million", b: "billion", bn: "billion",
  t: "trillion", tn: "trillion",
};

const CURRENCY = anyOf(Object.keys(CURRENCIES));
const SCALE = `(?:[ -]?(thousand|[mb]illion|trillion|lakh|crore|[mbt]n|mln|MM|[kKmMbBT])(?![${LETTER}\\d]))?`;

/** "A $5 bill" is "a five dollar bill". */
export const modifiesNoun = (before: string, after: string): boolean =>
  /\ban? $/i.test(before) && /^[ -](?!(?:an?|per|or|and|to|in|for|of|on|at|is|was)\b)[a-z]/.test(after);

function money(match: RegExpMatchArray, sign: string, written: string, scale?: string): string {
  const [one, several, cent, cents] = CURRENCIES[sign];
  const many = modifiesNoun(textBefore(match), textAfter(match)) ? one : several;
  if (scale) return `${amount(written)} ${SCALES[scale.toLowerCase()] ?? scale} ${many}`;
  const [grouped, decimals = ""] = written.split(".");
  const hundredths = decimals.replace(/0+$/, "").padEnd(2, "0");
  if (hundredths.length > 2 || (hundredths !== "00" && !cent)) return `${amount(written)} ${many}`;
  const whole = `${amount(grouped || "0")} ${grouped === "1" ? one : many}`;
  if (hundredths === "00") return whole;
  const change = `${cardinal(Number(hundredths))} ${hundredths === "01" ? cent : cents}`;
  return /^0*$/.test(grouped) ? change : `${whole} and ${change}`;
}

export const MONEY: readonly ExpansionGroup[] = [
  {
    needs: new RegExp(CURRENCY),
    expansions: [
      {
        pattern: new RegExp(
          `(?<![${LETTER}\\d])(${CURRENCY}) ?(?:(${NUMBER})(?:[-–]| to (?=[\\d.]+ \\w+illion)))?(${NUMBER})${SCALE}`,
          "g",
        ),
        say: (match) =>
          (match[2] ? `${amount(match[2])} to ` : "") + money(match, match[1], match[3], match[4]),
      },
      {
        pattern: new RegExp(
          `(?<![\\d.,])(\\d+,\\d\\d|${NUMBER})${SCALE} ?(${CURRENCY})(?![${LETTER}\\d])`,
          "g",
        ),
        say: (match) => money(match, match[3], match[1].replace(/,(?=\d\d$)/, "."), match[2]),
      },
    ],
  },
];
