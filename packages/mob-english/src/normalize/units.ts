import { anyOf, type ExpansionGroup, LETTER, textAfter, textBefore } from "./expansion.ts";
import { modifiesNoun } from "./money.ts";
import { amount } from "./number-words.ts";

/** Each unit in the singular. A star stands where the plural has an "s", and a bar comes before any other plural. */
// biome-ignore format: a table
const UNITS: Record<string, string> = {
  km: "kilometer*", m: "meter*", cm: "centimeter*", mm: "millimeter*", µm: "micrometer*", μm: "micrometer*",
  nm: "nanometer*", mi: "mile*", yd: "yard*", yds: "yard*", ft: "foot|feet", in: "inch|inches", ha: "hectare*",
  kg: "kilogram*", kgs: "kilogram*", g: "gram*", mg: "milligram*", µg: "microgram*", μg: "microgram*",
  mcg: "microgram*", ng: "nanogram*", t: "ton*", lb: "pound*", lbs: "pound*", oz: "ounce*",
  l: "liter*", L: "liter*", ml: "milliliter*", mL: "milliliter*", dL: "deciliter*", cl: "centiliter*", cc: "C.C.",
  gal: "gallon*", qt: "quart*", tsp: "teaspoon*", tbsp: "tablespoon*", Tbsp: "tablespoon*", "fl oz": "fluid ounce*",
  ns: "nanosecond*", µs: "microsecond*", μs: "microsecond*", ms: "millisecond*", s: "second*", sec: "second*",
  secs: "second*", min: "minute*", mins: "minute*", h: "hour*", hr: "hour*", hrs: "hour*", wk: "week*", wks: "week*",
  mo: "month*", yr: "year*", yrs: "year*",
  mph: "mile* per hour", kph: "kilometer* per hour", mpg: "mile* per gallon", kn: "knot*", rpm: "R.P.M.",
  bpm: "beat* per minute", fps: "frame* per second", ppm: "part* per million", ppb: "part* per billion",
  Hz: "hertz", kHz: "kilohertz", MHz: "megahertz", GHz: "gigahertz", dB: "decibel*",
  W: "watt*", mW: "milliwatt*", kW: "kilowatt*", MW: "megawatt*", GW: "gigawatt*", Wh: "watt hour*",
  kWh: "kilowatt hour*", MWh: "megawatt hour*", GWh: "gigawatt hour*", TWh: "terawatt hour*", hp: "horsepower",
  V: "volt*", mV: "millivolt*", kV: "kilovolt*", mA: "milliamp*", mAh: "milliamp hour*", Ω: "ohm*", eV: "electron volt*",
  J: "joule*", kJ: "kilojoule*", MJ: "megajoule*", cal: "calorie*", kcal: "kilocalorie*", kN: "kilonewton*",
  Nm: "newton meter*", Pa: "pascal*", hPa: "hectopascal*", kPa: "kilopascal*", MPa: "megapascal*", psi: "P.S.I.",
  atm: "atmosphere*", mmHg: "millimeter* of mercury", mol: "mole*", mmol: "millimole*",
  kB: "kilobyte*", KB: "kilobyte*", kb: "kilobyte*", MB: "megabyte*", mb: "megabyte*", GB: "gigabyte*",
  gb: "gigabyte*", TB: "terabyte*", PB: "petabyte*", KiB: "kibibyte*", MiB: "mebibyte*", GiB: "gibibyte*",
  Mb: "megabit*", Gb: "gigabit*", Mbit: "megabit*", Gbit: "gigabit*", bps: "bit* per second",
  kbps: "kilobit* per second", Kbps: "kilobit* per second", Mbps: "megabit* per second", mbps: "megabit* per second",
  Gbps: "gigabit* per second", gbps: "gigabit* per second", px: "pixel*", pt: "point*", pts: "point*",
  "°": "degree*", "°C": "degree* Celsius", "° C": "degree* Celsius", "℃": "degree* Celsius",
  "°F": "degree* Fahrenheit", "° F": "degree* Fahrenheit", "℉": "degree* Fahrenheit",
  "°N": "degree* north", "°S": "degree* south", "°E": "degree* east", "°W": "degree* west",
  bn: "billion", mn: "million",
};
const POWERS: Record<string, string> = {
  2: "square",
  "²": "square",
  sq: "square",
  3: "cubic",
  "³": "cubic",
  cu: "cubic",
};
/** Words that a slash before them makes a rate of. */
const PERIODS = "second minute hour day night week month year person user unit share gallon liter mile pound";

const SYMBOL = anyOf(Object.keys(UNITS));
const UNIT = `(?:(sq|cu)\\.? ?)?(${SYMBOL})([²³]|(?<=m|ft|mi|in)[23])?(?![${LETTER}\\d]|['’][a-z]|&|\\.[A-Za-z]\\.)`;
const AFTER_NUMBER = new RegExp(`^[ -]?${UNIT}`);

function unitName(symbol: string, power: string | undefined, isOne: boolean): string {
  const [one, many = one] = (UNITS[symbol] ?? symbol).split("|");
  const name = isOne ? one.replace("*", "") : many.replace("*", "s");
  if (power === undefined) return name;
  return symbol === "s" ? `${name} squared` : `${POWERS[power]} ${name}`;
}

/** Whether what follows a number begins with a unit. "In" does so only where it can be no preposition. */
export function startsWithUnit(after: string): boolean {
  return (
    AFTER_NUMBER.test(after) &&
    !/^[ -]in(?!\)|[²³]|\. [a-z]| (?:x|by|long|wide|tall|high|deep|thick)\b)/.test(after)
  );
}

function unit(match: RegExpMatchArray): string | undefined {
  const [, square, symbol, power] = match;
  const [, lead, number, gap] = /^(.*?)([\d.,]*\d|[¼-¾⅐-⅞])([ -]?)$/s.exec(
    textBefore(match),
  ) as RegExpExecArray;
  const after = textAfter(match);
  if (!startsWithUnit(gap + match[0] + after)) return undefined;
  if (symbol.length === 1 && /[A-Za-z]$/.test(lead) && !/\dx$/.test(lead)) return undefined;
  // "The 1980s", "her 20s" and "Boeing 747s" are plurals.
  const isDuration =
    /\.|^\d$|^\d[1-9]$/.test(number) ||
    /\b(?:after|for|every|within|took|takes?|than|of|to|\d+m) $/.test(lead);
  if (symbol === "s" && gap === "" && (!isDuration || /^\d{3}0$/.test(number))) return undefined;
  if (symbol === "m" && gap === "" && /^ (?:people|[a-z]+[^s]s)\b/.test(after)) return "million";
  const isFraction = /(?:^|[^\d] |\()(?:\d\/\d+|[¼-¾⅐-⅞])$/.test(lead + number);
  const isOne =
    (number === "1" && !/[-–/]$/.test(lead)) || isFraction || gap === "-" || modifiesNoun(lead, after);
  return unitName(symbol, square ?? power, isOne);
}

export const MEASURES: readonly ExpansionGroup[] = [
  {
    needs: /\d['’]|[′″]/,
    expansions: [
      {
        pattern: /(?<![\d.])(\d)['’′] ?(\d\d?)(?:["”″]|''|(?![\d'’′]))/g,
        say: ([, feet, inches]) => `${amount(feet)} foot ${amount(inches)}`,
      },
      {
        pattern: /[′″]/g,
        say: (match) =>
          (/°/.test(textBefore(match)) ? ["minutes", "seconds"] : ["feet", "inches"])[+(match[0] === "″")],
      },
    ],
  },
  {
    needs: /[\d¼-¾⅐-⅞][ -]?(?!(?:and|the|to|of|or|on|at|by|as|is|for|was)\b)[^\d\s.,)]/,
    expansions: [
      {
        pattern: new RegExp(
          `(?<=[\\d¼-¾⅐-⅞][ -]?)${UNIT}(?:(?<=in|ft|lbs?|oz|mi|min|sec|hrs?|tb?sp|gal|yds?)\\.(?= [a-z]|[,)]))?`,
          "g",
        ),
        say: unit,
      },
    ],
  },
  {
    needs: /\//,
    expansions: [
      {
        pattern: new RegExp(
          `/(?<=\\d[ -]?(?:[${LETTER}²³µμ]{1,10} ?)?/)(?:${UNIT}|(${PERIODS.replaceAll(" ", "|")})\\b)`,
          "g",
        ),
        say: ([, square, symbol, power, period]) =>
          `per ${unitName(symbol ?? period, square ?? power, true)}`,
      },
    ],
  },
];
