/** The longest word that rules are learned from or applied to, in decomposed letters. */
export const MAX_LETTERS = 128;
/** The longest pronunciation that rules are learned from. */
export const MAX_PHONES = 256;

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
export function spelling(listed: string): string {
  const lower = listed.toLowerCase();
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
