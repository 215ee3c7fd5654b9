import { type CaseLocale, lowerCase } from "./letter-case.ts";

/** The longest word that rules are learned from or applied to, in decomposed letters. */
export const MAX_LETTERS = 128;
/** The longest pronunciation that rules are learned from. */
export const MAX_PHONES = 256;
/** The most readings of one spelling that rules are learned from. */
export const MAX_READINGS = 32;

const PLAIN = /^[!-~]*$/;
const MARKER = /^(<.+>|\[.+\]|\{.+\}|!sil)$/i;

/** The form in which a word is listed: one normal form, one apostrophe and single spaces, with its case kept. */
export function listedForm(word: string): string {
  if (PLAIN.test(word)) return word;
  return word
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize("NFC");
}

/** The text whose code points are a word's letters. Decomposing lets syllable blocks and accents share rules. */
export function spelling(listed: string, locale?: CaseLocale): string {
  const lower = lowerCase(listed, locale);
  return PLAIN.test(lower) ? lower : lower.normalize("NFD");
}

/** Whether a spelling has more letters than the limit. */
export function isTooLong(text: string): boolean {
  return text.length > MAX_LETTERS && (text.length > 2 * MAX_LETTERS || [...text].length > MAX_LETTERS);
}

/** Whether a word such as `<unk>` or `[laughter]` names a sound without spelling it. */
export function isMarker(word: string): boolean {
  return MARKER.test(word);
}

/** The position of each item in its list. */
export function positions(items: readonly string[]): Map<string, number> {
  return new Map(items.map((item, position) => [item, position]));
}

/** Letters as they can be seen: a lone mark on a dotted circle, and a space as `␣`. */
export function visible(letters: string): string {
  return letters
    .normalize("NFC")
    .replace(/^(?=\p{M})/u, "◌")
    .replaceAll(" ", "␣");
}

export function samePhones<Phone>(a: readonly Phone[], b: readonly Phone[]): boolean {
  return a.length === b.length && a.every((phone, i) => phone === b[i]);
}
