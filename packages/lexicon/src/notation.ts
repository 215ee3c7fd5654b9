import { sample, share } from "./sample.ts";

/** How a pronunciation is written: with spaces between its phones, or run together in an alphabet. */
export const NOTATIONS = ["spaced", "ipa", "x-sampa"] as const;

/** How a pronunciation is split into phones. */
export type Notation = (typeof NOTATIONS)[number];

const TIE = "\\u035c\\u0361";
const STRESS = "ˈˌ";
const TONE = "˥-˩¹²³⁰⁴-⁹0-9";
// Modifier letters include the length marks. Keyboards give ":" for "ː".
const DIACRITIC = `(?![${STRESS}${TIE}])[\\p{M}\\p{Lm}˞˔˕˖˗:]`;
const IPA_PHONE = new RegExp(
  [
    `[${TONE}]+(?:[ˀ⁻][${TONE}]*)*`,
    // A diacritic with no letter before it, as in "ⁿd", belongs to the next one.
    `(?:${DIACRITIC}){0,3}(?![${STRESS}])\\p{L}(?:${DIACRITIC}|[${TIE}]\\p{L}?)*`,
    "\\S",
  ].join("|"),
  "gu",
);
// "_" brings a diacritic or ties two symbols; "\" and "`" make a new symbol of the one before.
const X_SAMPA_PHONE = /["%.]|\S(?:[\\`:~=']|_\S)*/gu;

const PATTERNS: Record<Notation, RegExp> = { spaced: /\S+/g, ipa: IPA_PHONE, "x-sampa": X_SAMPA_PHONE };

/**
 * Splits a pronunciation into phones. In IPA a phone is a letter with its diacritics and length marks, or
 * letters under a tie bar; a stress mark, a syllable break and a run of tone marks each stand alone.
 */
export function splitPhones(pronunciation: string, notation: Notation = "ipa"): string[] {
  return pronunciation.match(PATTERNS[notation]) ?? [];
}

const IPA_ONLY = /[\u0250-\u036fæðøŋœθβχç]/;
const LETTER = /[\p{Ll}\p{Lu}\p{Lo}@{}]/gu;

/** Whether a phone has the look of ARPAbet's: capitals, and perhaps a digit for stress. */
export function isArpabet(phone: string): boolean {
  return /^[A-Z]{1,3}\d?$/.test(phone);
}

export function hasIpa(text: string): boolean {
  return IPA_ONLY.test(text);
}

/** The letters in a token, those under a tie bar counting as one, and tags such as "_B" as none. */
function letterCount(token: string): number {
  return token.replace(/[\u035c\u0361].|_.*/gu, "").match(LETTER)?.length ?? 0;
}

/**
 * Tells how a file writes its pronunciations. `transcribed` says that they are known to be transcriptions in
 * that alphabet, by their slashes or by a declaration, so that only the spacing is in question.
 */
export function guessNotation(pronunciations: readonly string[], transcribed?: Notation): Notation {
  const texts = sample(pronunciations);
  const tokens = texts.flatMap((text) => splitPhones(text, "spaced"));
  const meanLetters = tokens.reduce((sum, token) => sum + letterCount(token), 0) / tokens.length;
  const withSpaces = share(texts, (text) => /\s/.test(text));
  if (share(tokens, isArpabet) > 0.9) return "spaced";

  const alphabet = transcribed ?? (share(texts, hasIpa) > 0.1 ? "ipa" : undefined);
  if (transcribed && withSpaces < 0.2) return transcribed;
  if (alphabet) return meanLetters > (withSpaces > 0.5 ? 2 : 1.5) ? alphabet : "spaced";
  // Plain letters may be names of phones or of syllables, such as "zhong1", unless they run long.
  if (withSpaces > 0.5 || !(meanLetters > 3.5) || share(tokens, (token) => /^[a-z]+\d$/.test(token)) > 0.5) {
    return "spaced";
  }
  return share(texts, (text) => /[@{\\"]|[a-z][A-Z]/.test(text)) > 0.2 ? "x-sampa" : "ipa";
}

const BRACKETED = /^(?:(?:\/[^/]+\/|\[[^[\]]+\])[\s,;~]*)+$/;

/** Whether a pronunciation is one or more readings, each in /slashes/ or [brackets]. */
export function isBracketed(pronunciation: string): boolean {
  return (pronunciation[0] === "/" || pronunciation[0] === "[") && BRACKETED.test(pronunciation);
}

/** The readings inside the slashes or brackets of a pronunciation. */
export function unbracket(pronunciation: string): string[] {
  return (pronunciation.match(/\/[^/]+\/|\[[^[\]]+\]/g) ?? []).map((reading) => reading.slice(1, -1));
}

/** The notation of an alphabet that a PLS file names. */
export function notationOfAlphabet(alphabet = "ipa"): Notation {
  if (/ipa$/i.test(alphabet)) return "ipa";
  return /sampa/i.test(alphabet) ? "x-sampa" : "spaced";
}
