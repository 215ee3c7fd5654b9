import { ABBREVIATIONS, BEFORE_A_NUMBER, INITIALS } from "./abbreviations.ts";
import { ADDRESSES, PLACES } from "./addresses.ts";
import { CALENDAR_NAMES, DATES, YEARS } from "./dates.ts";
import type { Expansion, ExpansionGroup } from "./expansion.ts";
import { MONEY } from "./money.ts";
import { FRACTIONS, NUMBER_IDIOMS, NUMBER_SIGNS, NUMBERS, RESOLUTION } from "./numbers.ts";
import { ROMAN_NUMERALS } from "./roman.ts";
import { SIGN_RULES } from "./signs.ts";
import { TELEPHONES } from "./telephones.ts";
import { TIMES } from "./times.ts";
import { MEASURES } from "./units.ts";
import { WEB } from "./web.ts";

const DIGIT = /[\d¹²³¼-¾⁰-₉⅐-⅞]/;

/** Where two rules match the same text, the earlier one wins. */
const GROUPS: readonly ExpansionGroup[] = [
  { needs: /\.[A-Za-z]{2}|\/[\w.-]*\/|:\\/, expansions: WEB },
  { needs: /\d/, expansions: [NUMBER_IDIOMS, ...DATES] },
  { needs: /\d{3}|\d[.-]\d+[.-]\d|\+\d/, expansions: [...TELEPHONES, RESOLUTION] },
  { needs: /\d/, expansions: [...MONEY, ...TIMES] },
  { needs: /\d (?:[A-Z]|\d+[a-z])|[A-Za-z.,] #?\d{3}/, expansions: ADDRESSES },
  { needs: DIGIT, expansions: [...FRACTIONS, ...MEASURES, ...YEARS, ...NUMBER_SIGNS, ...NUMBERS] },
  { needs: /\d|\. [IVX]/, expansions: [BEFORE_A_NUMBER] },
  { needs: /\b[A-Z][a-z]{1,4}\b/, expansions: CALENDAR_NAMES },
  { needs: /\b[A-Z][A-Za-z]{1,3}\b|\d/, expansions: PLACES },
  { needs: /[IVXLCDMⅠ-Ⅻ](?![a-z])|[ivx]\)/, expansions: ROMAN_NUMERALS },
  { needs: /./, expansions: [...ABBREVIATIONS, ...INITIALS] },
  { needs: /[^\w\s.,;:!?'"()’“”]/, expansions: SIGN_RULES },
];

/** The rules of American English that may match a text, in order. */
export function expansionsFor(text: string): Expansion[] {
  const found: Expansion[] = [];
  for (const { needs, expansions } of GROUPS) if (needs.test(text)) found.push(...expansions);
  return found;
}
