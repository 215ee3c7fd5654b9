import { alone, anyOf, type ExpansionGroup, textAfter, textBefore, wordsOf } from "./expansion.ts";
import { amount, inPairs, ordinal, plural, twoDigits } from "./number-words.ts";
import { startsWithUnit } from "./units.ts";

const MONTHS = wordsOf(
  "January February March April May June July August September October November December",
);
const SHORT_MONTHS = wordsOf("Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec");
// biome-ignore format: a table
const WEEKDAYS: Record<string, string> = {
  Mon: "Monday", Tue: "Tuesday", Tues: "Tuesday", Wed: "Wednesday", Thu: "Thursday", Thur: "Thursday",
  Thurs: "Thursday", Fri: "Friday", Sat: "Saturday", Sun: "Sunday",
};

const MONTH = anyOf([...MONTHS, ...SHORT_MONTHS]);
const DAY = String.raw`(3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?:1\d|20)\d\d`;
const WEEKDAY = anyOf(Object.keys(WEEKDAYS));

const monthNamed = (written: string): string =>
  MONTHS.find((month) => month.toLowerCase().startsWith(written.toLowerCase())) as string;
const year = (digits = ""): string =>
  digits && digits.length === 2 ? twoDigits(digits) : digits && inPairs(digits);

/** In lower case these are verbs, unless a year follows. */
const isVerb = (month: string, match: RegExpMatchArray): boolean =>
  /^(?:may|march|mar)$/.test(month) && !/^,? \d{4}/.test(textAfter(match));

function dayFirst(match: RegExpMatchArray, days: string, month: string): string {
  return `${/\bthe $/i.test(textBefore(match)) ? "" : "the "}${days} of ${month}`;
}

/** The month comes first, as in America, unless it cannot. */
function numericDate(
  match: RegExpMatchArray,
  first: string,
  second: string,
  digits?: string,
): string | undefined {
  const [a, b] = [Number(first), Number(second)];
  if (a < 1 || b < 1 || Math.min(a, b) > 12 || Math.max(a, b) > 31) return undefined;
  const day = a > 12 ? dayFirst(match, ordinal(a), MONTHS[b - 1]) : `${MONTHS[a - 1]} ${ordinal(b)}`;
  return `${day} ${year(digits)}`;
}

/** Days and months. A year beside them is left to `YEARS`. */
export const DATES: readonly ExpansionGroup[] = [
  {
    needs: /\d\/\d|\d[-.]\d+[-.]\d/,
    expansions: [
      {
        pattern: new RegExp(
          String.raw`(?<![\w./-])(${YEAR})([-/.])(\d\d?)\2(\d\d?)(?:T(?=\d\d:)|(?!\w|\2\d))`,
          "g",
        ),
        say: (match) =>
          Number(match[3]) > 12 ? undefined : numericDate(match, match[3], match[4], match[1]),
      },
      {
        pattern: alone(String.raw`(?<!\d-|\b[Vv]ersion )(\d\d?)([-/.])(\d\d?)\2(${YEAR}|(?<=/)\d\d)(?!-\d)`),
        say: (match) => numericDate(match, match[1], match[3], match[4]),
      },
      {
        pattern: alone(
          String.raw`(?:(?=0)|(?<=\b(?:[Oo]n|[Dd]ue|until|since|day,?) ))(\d\d?)/(\d\d?)(?! of\b)`,
        ),
        say: (match) => (match[0] === "9/11" ? undefined : numericDate(match, match[1], match[2])),
      },
    ],
  },
  {
    needs: /\b(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)/i,
    expansions: [
      {
        pattern: alone(
          String.raw`${DAY}(?:( ?[-–] ?| and | to )${DAY})?(?: of |[ -])(${MONTH})(?:-(${YEAR}|\d\d)|(?<=\b\w{3,4})\.(?=,? \d|,))?(?!\.? \d\d?\b(?![:.]\d))`,
          "i",
        ),
        say(match) {
          const [, day, joiner, last, month, digits] = match;
          if (isVerb(month, match)) return undefined;
          const days =
            ordinal(day) + (last ? ` ${joiner === " and " ? "and" : "to"} the ${ordinal(last)}` : "");
          return `${dayFirst(match, days, monthNamed(month))} ${year(digits)}`;
        },
      },
      {
        pattern: alone(
          String.raw`(${MONTH})(?:\.? |[.-])(the )?${DAY}(?:( ?[-–] ?| and | to | through )${DAY}(?! (?:${MONTH})\b| ?[ap]\.?m\b))?`,
          "i",
        ),
        say(match) {
          const [, month, the = "", day, joiner, last] = match;
          if (isVerb(month, match) || startsWithUnit(textAfter(match))) return undefined;
          const rest = last ? ` ${joiner.replace(/[-–]/, "to")} ${ordinal(last)}` : "";
          return `${monthNamed(month)} ${the}${ordinal(day)}${rest}`;
        },
      },
      {
        pattern: new RegExp(String.raw`\b(${anyOf(SHORT_MONTHS)})\.?(?=,? ${YEAR}\b)`, "gi"),
        say: ([, month]) => monthNamed(month),
      },
    ],
  },
];

/** Short names of days and months, where they can be nothing else. */
export const CALENDAR_NAMES: readonly ExpansionGroup[] = [
  {
    needs: /\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)/,
    expansions: [
      {
        pattern: new RegExp(
          String.raw`\b(?:${WEEKDAY})\b(?:\.?(?=,? (?:\d\d?(?:\w\w)? )?(?:${MONTH})\b|,? \d\d?[/:]\d|[-–](?:${WEEKDAY})\b)|(?<=\b(?:${WEEKDAY})\.?[-–]\w+|Tues|Thurs?|Fri)\.?)`,
          "g",
        ),
        say: ([day]) => WEEKDAYS[day.replace(".", "")],
        stop: "never",
      },
      {
        pattern: new RegExp(
          String.raw`[-–](?<=\b(?:${WEEKDAY}|\w{3,6}day)\.?.)(?=(?:${WEEKDAY}|\w{3,6}day)\b)`,
          "g",
        ),
        say: () => "to",
      },
    ],
  },
  {
    needs: /\b[A-Z][a-z]{2,3}\./,
    expansions: [
      {
        pattern: /\b(Feb|Apr|Aug|Sept?|Oct|Nov|Dec|(?<=\b(?:in|since|until) )(?:Jan|Mar|Ju[nl]))\./g,
        say: ([, month]) => monthNamed(month),
        stop: "before-capital",
      },
    ],
  },
];

const YEAR_CUE = new RegExp(
  String.raw`\b(?:in|since|until|till|during|year|circa|ca?\.|AD|early|late|mid|spring|summer|fall|autumn|winter|the|a|an|his|her|its|their|\w+['’]s|(?:${MONTH})\.?(?: \d\d?(?:\w\w)?)?,?)[ -]$`,
  "i",
);
const AMOUNT_CUE =
  /(?:\b(?:about|over|than|some|approximately|nearly|almost|roughly|least|most|only|just|exactly|all|paid|pay|costs?|scored|(?:total|population|capacity|maximum|minimum|size|length|score|sum|limit) (?:of|is|was)|equals|plus|minus|times) |[=×*+#<>~] ?|\d ?x ?|(?:^| )[-−])$/i;
/** Nouns that count, even after "in". */
const MEASURE =
  /^[ -](?:people|men|women|children|feet|foot|percent|per|times|(?:byte|bit|dollar|euro|pound|mile|yard|acre|ton|tonne|\w*met(?:er|re)|\w*gram|year|day|hour|minute|second|word|page|point|pixel|calorie|token|step|row|line)s?)\b/;
const PLURAL_NOUN =
  /^ (?!(?:was|has|does|its|his|this|towards|marks|sees|shows|brings|begins|ends|looks|seems|remains)\b)[a-z]{2,}[^\Wsu]s\b/;

/** Four digits are a year unless they count something. */
function isYear(match: RegExpMatchArray): boolean {
  const before = textBefore(match).replace(/\d{4}(?: ?[-–] ?| to | and )$/, "");
  const after = textAfter(match).replace(/^(?: ?[-–] ?| to | and )[\d,]*\d/, "");
  if (startsWithUnit(after) || /^ ?(?:[%×*+=€]|x ?\d)/.test(after)) return false;
  if (MEASURE.test(after) && !/^ (?:people|men|women|children)/.test(after)) return false;
  if (YEAR_CUE.test(before) || /^ ?(?:BCE?|AD|CE|B\.C|A\.D)\b/.test(after)) return true;
  const isRecent = Number(match[0]) >= 1700 && Number(match[0]) < 2040;
  if (MEASURE.test(after) || PLURAL_NOUN.test(after)) return false;
  if (AMOUNT_CUE.test(before))
    return isRecent && /\b(?:about|than|least) $/i.test(before) && !/^ [a-z]/.test(after);
  return Number(match[0]) >= 1100 || /\b(?:of|from|by|before|after) $|\($/.test(before);
}

export const YEARS: readonly ExpansionGroup[] = [
  {
    needs: /0['’]?s/,
    expansions: [
      {
        pattern: alone(String.raw`['’]?((?:1\d|20)?\d0)['’]?s`),
        say: ([, digits]) => plural(digits.length === 4 ? inPairs(digits) : amount(digits)),
      },
    ],
  },
  {
    needs: /\d{4}[-–/]\d/,
    expansions: [
      {
        pattern: alone(String.raw`(${YEAR})(?:([-–])(\d\d)(?!-\d)|/(\d\d|${YEAR}))`),
        say(match) {
          const [, first, dash, short, season] = match;
          return startsWithUnit(textAfter(match))
            ? undefined
            : `${inPairs(first)} ${dash ? "to" : ""} ${year(short ?? season)}`;
        },
      },
    ],
  },
  {
    needs: /\d{4}/,
    expansions: [
      { pattern: /(?<=\b(?:FY|CY|AD))(?:19|20)\d\d\b/g, say: ([digits]) => inPairs(digits) },
      {
        pattern: alone(`(?<!(?:^| )\\.)${YEAR}`),
        say: (match) => (isYear(match) ? inPairs(match[0]) : undefined),
      },
    ],
  },
  {
    needs: /['’]\d/,
    expansions: [{ pattern: alone(String.raw`['’](\d\d)(?!['’"])`), say: ([, digits]) => twoDigits(digits) }],
  },
];
