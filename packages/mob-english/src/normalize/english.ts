import { ABBREVIATIONS, BEFORE_A_NUMBER, INITIALS } from "./abbreviations.ts";
import { ADDRESSES, PLACES } from "./addresses.ts";
import { CALENDAR_NAMES, DATES, YEARS } from "./dates.ts";
import type { Expansion } from "./expansion.ts";
import { MONEY } from "./money.ts";
import { FRACTIONS, NUMBER_IDIOMS, NUMBER_SIGNS, NUMBERS, RESOLUTION } from "./numbers.ts";
import { ROMAN_NUMERALS } from "./roman.ts";
import { SIGN_RULES } from "./signs.ts";
import { TELEPHONES } from "./telephones.ts";
import { TIMES } from "./times.ts";
import { MEASURES } from "./units.ts";
import { WEB } from "./web.ts";

// Where two rules match the same text, the earlier one wins.
const FOR_DIGITS = [
  NUMBER_IDIOMS,
  DATES,
  TELEPHONES,
  RESOLUTION,
  MONEY,
  TIMES,
  ADDRESSES,
  FRACTIONS,
  MEASURES,
  YEARS,
  NUMBER_SIGNS,
  NUMBERS,
].flat();
const FOR_LETTERS = [
  BEFORE_A_NUMBER,
  CALENDAR_NAMES,
  PLACES,
  ROMAN_NUMERALS,
  ABBREVIATIONS,
  INITIALS,
  SIGN_RULES,
].flat();
const WITH_DIGITS = [WEB, ...FOR_DIGITS, ...FOR_LETTERS];
const WITHOUT_DIGITS = [WEB, ...FOR_LETTERS];

/** The rules of American English that may match a text, in order. */
export function expansionsFor(text: string): Expansion[] {
  const found: Expansion[] = [];
  for (const { needs, expansions } of /[\d¹²³¼-¾⁰-₉⅐-⅞]/.test(text) ? WITH_DIGITS : WITHOUT_DIGITS) {
    if (needs.test(text)) found.push(...expansions);
  }
  return found;
}
