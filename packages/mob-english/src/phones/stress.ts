import type { Reading } from "@ebl/mob-learner/apply";

/** ARPAbet ends each vowel with its stress: 1 for primary, 2 for secondary, 0 for none. */
export function isVowel(phone: string): boolean {
  const last = phone[phone.length - 1];
  return last === "0" || last === "1" || last === "2";
}

const isPrimary = (phone: string): boolean => phone.endsWith("1");

/** Whether phones have exactly one primary stress, or no vowel to put it on. */
function isWellStressed(phones: readonly string[]): boolean {
  return phones.filter(isPrimary).length === 1 || !phones.some(isVowel);
}

/** The last of several primary stresses stays, as in "B2B". With none, the first strongest vowel gets it. */
export function withOnePrimary(phones: readonly string[]): string[] {
  const candidates = [
    phones.findLastIndex(isPrimary),
    phones.findIndex((phone) => phone.endsWith("2")),
    phones.findIndex(isVowel),
  ];
  const primary = candidates.find((at) => at >= 0);
  return phones.map((phone, at) => (at === primary ? phone.replace(/\d$/, "1") : phone.replace(/1$/, "2")));
}

/** The rules stress one word well, but a guess may be put together from pieces that each have a stress. */
export function wellStressed(guesses: Reading[]): Reading[] {
  if (guesses.every(({ phones }) => isWellStressed(phones))) return guesses;
  const mended = guesses.map((guess) => ({ ...guess, phones: withOnePrimary(guess.phones) }));
  const keys = mended.map(({ phones }) => phones.join(" "));
  return mended.filter((_, i) => keys.indexOf(keys[i]) === i);
}

/** A phone without its stress. */
export const unstressed = (phone: string): string => (isVowel(phone) ? phone.slice(0, -1) : phone);

/** The same phones, with no stress above secondary. */
export const demoted = (phones: readonly string[]): string[] =>
  phones.map((phone) => phone.replace("1", "2"));
