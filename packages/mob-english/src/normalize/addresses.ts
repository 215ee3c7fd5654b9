import { alone, anyOf, type ExpansionGroup, textAfter, textBefore } from "./expansion.ts";
import { amount, digitByDigit, inPairs } from "./number-words.ts";

// biome-ignore format: a table
const STREETS: Record<string, string> = {
  St: "Street", Ave: "Avenue", Av: "Avenue", Blvd: "Boulevard", Rd: "Road", Dr: "Drive", Ln: "Lane", Ct: "Court",
  Pl: "Place", Sq: "Square", Ter: "Terrace", Cir: "Circle", Hwy: "Highway", Pkwy: "Parkway", Expy: "Expressway",
  Fwy: "Freeway",
};
// biome-ignore format: a table
const DIRECTIONS: Record<string, string> = {
  N: "North", S: "South", E: "East", W: "West", NE: "Northeast", NW: "Northwest", SE: "Southeast", SW: "Southwest",
};
// biome-ignore format: a table
const STATES: Record<string, string> = {
  AL: "Alabama", AK: "Alaska", AZ: "Arizona", AR: "Arkansas", CA: "California", CO: "Colorado", CT: "Connecticut",
  DE: "Delaware", FL: "Florida", GA: "Georgia", HI: "Hawaii", ID: "Idaho", IL: "Illinois", IN: "Indiana", IA: "Iowa",
  KS: "Kansas", KY: "Kentucky", LA: "Louisiana", ME: "Maine", MD: "Maryland", MA: "Massachusetts", MI: "Michigan",
  MN: "Minnesota", MS: "Mississippi", MO: "Missouri", MT: "Montana", NE: "Nebraska", NV: "Nevada",
  NH: "New Hampshire", NJ: "New Jersey", NM: "New Mexico", NY: "New York", NC: "North Carolina", ND: "North Dakota",
  OH: "Ohio", OK: "Oklahoma", OR: "Oregon", PA: "Pennsylvania", RI: "Rhode Island", SC: "South Carolina",
  SD: "South Dakota", TN: "Tennessee", TX: "Texas", UT: "Utah", VT: "Vermont", VA: "Virginia", WA: "Washington",
  WV: "West Virginia", WI: "Wisconsin", WY: "Wyoming",
};
/** These are also degrees, words or other initials, so they are states only in a whole address. */
const AMBIGUOUS_STATES = /CO|CT|DE|HI|ID|IN|LA|MA|MD|ME|MS|OH|OK|OR|PA|SD|VA/;

const STREET = anyOf([...Object.keys(STREETS), ...Object.values(STREETS), "Way", "Broadway"]);
const DIRECTION = anyOf(Object.keys(DIRECTIONS));
const STATE = anyOf(Object.keys(STATES));
const STREET_NAME = String.raw`(?:(?:[A-Z][A-Za-z]*\.? ){0,3}(?:${STREET})|(?:[NSEW]\.? )?\d+(?:st|nd|rd|th) (?:${STREET}|st|ave|street|avenue))\b`;
const HAS_STREET = new RegExp(String.raw`\d ${STREET_NAME}`);

/** "St." and "Dr." are titles before a name, unless they end one. */
function street(match: RegExpMatchArray): string | undefined {
  const [before, after] = [textBefore(match), textAfter(match)];
  const name = match[1][0].toUpperCase() + match[1].slice(1);
  if (name !== match[1]) return /\d(?:st|nd|rd|th) $/.test(before) ? STREETS[name] : undefined;
  if (/^(?:Ave|Blvd|Rd|Hwy|Pkwy|Expy|Fwy)$/.test(name)) return STREETS[name];
  if (!/(?:\b[A-Z][a-z]+(?:['’]s)?|\d(?:st|nd|rd|th)) $/.test(before)) return undefined;
  if (!/^ [A-Z]/.test(after)) return STREETS[name];
  const endsName =
    /(?:\d(?:st|nd|rd|th)|(?:\d|\b(?:on|at|along|down|up|off))(?: [A-Z][a-z]*\.?){1,3}|\b(?:Main|Wall|High)) $/;
  const startsSentence = /^ (?:The|It|He|She|They|We|I|A|Then|This|There|But|In)\b/;
  return endsName.test(before) || startsSentence.test(after) ? STREETS[name] : undefined;
}

/** The parts of an address that have no digits. */
export const PLACES: readonly ExpansionGroup[] = [
  {
    needs: new RegExp(String.raw`\b(?:${anyOf(Object.keys(STREETS))}|st|ave)\b`),
    expansions: [
      {
        pattern: new RegExp(String.raw`\b(${anyOf(Object.keys(STREETS))}|st|ave)\b\.?`, "g"),
        say: street,
        stop: "before-capital",
      },
    ],
  },
  {
    needs: /, [A-Z]{2}\b|[A-Z]{2} \d{5}/,
    expansions: [
      {
        pattern: new RegExp(String.raw`\b(?<=[A-Za-z], |[a-z] (?=\w\w \d{5}\b))(?:${STATE})\b(?!['’-])`, "g"),
        say(match) {
          const [before, after] = [textBefore(match), textAfter(match)];
          const isAddress = /^,? \d{5}\b/.test(after) || HAS_STREET.test(before);
          const followsTown = /\b[A-Z][a-z]+, $/.test(before) && !AMBIGUOUS_STATES.test(match[0]);
          return isAddress || followsTown ? STATES[match[0]] : undefined;
        },
      },
    ],
  },
];

export const ADDRESSES: readonly ExpansionGroup[] = [
  {
    needs: new RegExp(String.raw` (?:${STREET}|st|ave|street|avenue)\b`),
    expansions: [
      {
        pattern: alone(String.raw`(?<!\b(?:[Ii]n|[Ss]ince|[Bb]y|[Tt]he|of) )[1-9]\d{2,4}(?= ${STREET_NAME})`),
        say: ([digits]) => (digits.length > 4 ? digitByDigit(digits) : inPairs(digits)),
      },
      {
        pattern: new RegExp(
          String.raw`\b(?:(?<=\d )(${DIRECTION})\.?(?= ${STREET_NAME})|(?<=\b(?:${STREET})\.?,? )([NS][EW])\b)`,
          "g",
        ),
        say: ([, before, after]) => DIRECTIONS[before ?? after],
        stop: "never",
      },
    ],
  },
  {
    needs: / \d{5}/,
    expansions: [
      {
        pattern: alone(
          String.raw`(?=\d{5})(?<=\b(?:${STATE}|, (?:${anyOf(Object.values(STATES))})),? )(\d{5})(?:-(\d{4}))?`,
        ),
        say: ([, code, extra]) => digitByDigit(code) + (extra ? `, ${digitByDigit(extra)}` : ""),
      },
    ],
  },
  {
    needs: /\d{3}/,
    expansions: [
      {
        pattern: alone(
          String.raw`(?=\d)(?<=\b(?:[Rr]oom|Rm\.?|[Ss]uite|Ste\.?|Apt\.?|[Ff]light|Route|Highway|Boeing|[Pp]ort(?: is)?) #?)[1-9]\d{2,3}`,
        ),
        say: ([digits]) => (digits.endsWith("000") ? amount(digits) : inPairs(digits)),
      },
    ],
  },
];
