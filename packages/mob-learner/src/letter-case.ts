/** The alphabets whose capitals do not simply pair off with their small letters as English ones do. */
export type CaseLocale = "tr" | "el" | "de";

/** A few loans, such as `İstanbul` in an English lexicon, do not make its alphabet Turkish or Greek. */
const LEAST_SHARE = 0.05;

/** Turkish and its relatives pair `I` with `ı` and `İ` with `i`; Greek capitals drop accents; `ß` becomes `SS`. */
export function caseLocaleOf(words: readonly string[]): CaseLocale | undefined {
  const special = words.filter((word) => /[ıİß\u0370-\u03ff]/.test(word));
  const count = (letters: RegExp): number => special.filter((word) => letters.test(word)).length;
  const dotless = count(/[ıİ]/);
  if (dotless > 0 && dotless >= LEAST_SHARE * words.filter((word) => /[iIıİ]/.test(word)).length) return "tr";
  if (count(/[\u0370-\u03ff]/) > LEAST_SHARE * words.length) return "el";
  return count(/ß/) > 0 ? "de" : undefined;
}

export function lowerCase(word: string, locale: CaseLocale | undefined): string {
  return locale === "tr" ? word.toLocaleLowerCase(locale) : word.toLowerCase();
}

export function upperCase(word: string, locale: CaseLocale | undefined): string {
  return locale ? word.toLocaleUpperCase(locale) : word.toUpperCase();
}

/** Whether a word has a capital and no small letter. */
export function inCapitals(word: string): boolean {
  return !/\p{Ll}/u.test(word) && /\p{Lu}/u.test(word);
}
