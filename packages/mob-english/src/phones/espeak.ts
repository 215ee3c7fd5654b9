import { vowelSymbol } from "./espeak-vowels.ts";
import { ipaOf } from "./ipa.ts";
import { letterStarts } from "./letters.ts";
import { isVowel } from "./stress.ts";
import { vowelOffsets } from "./vowel-letters.ts";

/** Where CMUdict and eSpeak have other habits for the same spelling: a spelling, its phones, and eSpeak's. */
const HABITS: readonly (readonly [spelling: RegExp, phones: RegExp, replacement: string])[] = [
  [/[^aeiou](?:y|ies|y's)$/, /IY2( Z)?$/, "IY0$1"],
  [/day(?:'?s)?$/, /D IY0( Z)?$/, "D EY0$1"],
  [/teen(?:th)?s?$/, /^(?<first>\D*)\d(?<rest>.* IY)1/, "$<first>1$<rest>0"],
  [/rt(?:y$|ie)/, /(?<=R1? )D(?= IY)/, "T"],
  [/^(?:re|de)[^aeiou]/, /^([RD]) IY2 (?=(?:[^AEIOU]\w? )+..1)/, "$1 IY0 "],
  [/[ln]i[ao]/, /(?<=[LN]) Y (?=AH0|ER0)/, " IY0 "],
  [/dn't$/, /D AH0 N T$/, "D N T"],
];

const ANY_HABIT = new RegExp(HABITS.map(([spelling]) => spelling.source).join("|"));

function withHabits(phones: readonly string[], word: string): readonly string[] {
  if (!ANY_HABIT.test(word)) return phones;
  let sound = phones.join(" ");
  for (const [spelling, pattern, replacement] of HABITS) {
    if (spelling.test(word)) sound = sound.replace(pattern, replacement);
  }
  return sound === "" ? [] : sound.split(" ");
}

/**
 * Each phone's stress mark. Secondary stress goes by rhythm: not beside the primary, and on the first of two
 * syllables before it. Initials keep theirs.
 */
function stressMarks(phones: readonly string[], written: string): string[] {
  const marks = phones.map(() => "");
  const vowels: number[] = [];
  let primary = -1;
  for (let at = 0; at < phones.length; at++) {
    if (phones[at].endsWith("1")) primary = vowels.length;
    if (isVowel(phones[at])) vowels.push(at);
  }
  const keepsStress = primary < 0 || (vowels.length > 1 && letterStarts(written, phones) !== undefined);
  for (let syllable = 0; syllable < vowels.length; syllable++) {
    const phone = phones[vowels[syllable]];
    const isLast = syllable === vowels.length - 1;
    let isStressed = !phone.endsWith("0");
    if (syllable !== primary && !keepsStress) {
      if (Math.abs(syllable - primary) === 1) isStressed &&= syllable > primary && !isLast;
      else if (syllable === 0) isStressed ||= isLong(phone) || !phones[vowels[1]].endsWith("2");
      else if (isLast) isStressed ||= isLong(phone) || /(?:tive|ist)s?$/.test(written);
    }
    if (isStressed) marks[vowels[syllable]] = syllable === primary ? "ˈ" : "ˌ";
  }
  return marks;
}

const isLong = (vowel: string): boolean => /^(?:OW|AY|EY|AW|UW)/.test(vowel);

/** A weak vowel cannot bear the stress that rhythm gives it. */
function fullVowel(symbol: string, letter: string): string {
  if (symbol === "ɚ") return "ɜː";
  if (symbol !== "ə" && symbol !== "ɐ" && symbol !== "ᵻ") return symbol;
  return /[aou]/.test(letter) ? "æ" : "ɪ";
}

/** A word's ARPAbet in the symbols of eSpeak's American voice. A stress mark is an item, just before its vowel. */
export function toEspeak(arpabet: readonly string[], written: string): string[] {
  const word = written.toLowerCase().replace("’", "'");
  const phones = withHabits(arpabet, word);
  const offsets = vowelOffsets(word, phones);
  const marks = stressMarks(phones, written);
  const symbols: string[] = [];
  const phoneAt = (at: number): string => (at >= 0 && at < phones.length ? phones[at] : " ");
  for (let at = 0; at < phones.length; at++) {
    const [before, phone, after] = [phoneAt(at - 1), phones[at], phoneAt(at + 1)];
    if (isVowel(phone)) {
      const symbol = vowelSymbol(word, offsets[at], phones, at);
      if (marks[at]) symbols.push(marks[at], fullVowel(symbol, word.charAt(offsets[at])));
      else symbols.push(symbol);
      // These vowels hold an "r" of their own, which is heard before another vowel.
      const hasR = phone.startsWith("ER")
        ? isVowel(after)
        : after === "R" && phone.startsWith("UH") && isVowel(phoneAt(at + 2));
      if (hasR) symbols.push("ɹ");
    } else if (
      phone === "T" &&
      (isVowel(before) || before === "R") &&
      after.endsWith("0") &&
      !marks[at + 1]
    ) {
      // A flap, as in "butter", or a glottal stop, as in "button".
      const isGlottal = after === "AH0" && phoneAt(at + 2) === "N" && !/^[AEOU]|^IY/.test(phoneAt(at + 3));
      if (isGlottal && marks[before === "R" ? at - 2 : at - 1]) {
        symbols.push("ʔ", "n̩");
        at += 2;
      } else symbols.push("ɾ");
    } else if (phone === "N" && (after === "K" || after === "G")) symbols.push("ŋ");
    // The "u" of "actual" is a long vowel, with no glide after it.
    else if (phone !== "W" || before !== "AH0" || symbols.at(-1) !== "uː") symbols.push(ipaOf(phone));
  }
  return symbols;
}
