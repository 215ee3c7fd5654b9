import { MobError } from "@ebl/mob-learner/apply";
import { letterStarts } from "./letters.ts";
import { isVowel, unstressed } from "./stress.ts";

// biome-ignore format: a table
export const IPA: Readonly<Record<string, string>> = {
  AA: "ɑ", AE: "æ", AH: "ʌ", AH0: "ə", AO: "ɔ", AW: "aʊ", AY: "aɪ", EH: "ɛ", ER: "ɝ", ER0: "ɚ", EY: "eɪ",
  IH: "ɪ", IY: "i", OW: "oʊ", OY: "ɔɪ", UH: "ʊ", UW: "u",
  B: "b", CH: "tʃ", D: "d", DH: "ð", F: "f", G: "ɡ", HH: "h", JH: "dʒ", K: "k", L: "l", M: "m", N: "n",
  NG: "ŋ", P: "p", R: "ɹ", S: "s", SH: "ʃ", T: "t", TH: "θ", V: "v", W: "w", Y: "j", Z: "z", ZH: "ʒ",
};

const STRESS_MARKS: Readonly<Record<string, string | undefined>> = { 1: "ˈ", 2: "ˌ" };

/** The consonants that can begin an English syllable. */
const ONSET =
  /^(?:(?!NG)\w+|(?:S )?[PK] [LRY]|(?:S )?T R|(?:S )?K W|[BGF] [LRY]|(?:D|TH|SH) R|(?:T|D|G|S|TH) W|(?:M|V|HH) Y|S [PTKMNLF])$/;

/** A word's first reading, if it is listed. */
export type LookUp = (word: string) => readonly string[] | undefined;

export function ipaOf(phone: string): string {
  const symbol = IPA[phone] ?? IPA[unstressed(phone)];
  if (typeof symbol === "string") return symbol;
  throw new MobError("not-arpabet", `only ARPAbet can be turned into IPA, and ${phone} is not`, { phone });
}

/** Where the syllable of a vowel begins: it takes as many consonants as could begin a word. */
function syllableStart(phones: readonly string[], previousVowel: number, vowel: number): number {
  let start = previousVowel + 1;
  while (start > 0 && start < vowel && !ONSET.test(phones.slice(start, vowel).join(" "))) start++;
  return start;
}

/** The phone at which the second of two words begins, as in "Midwest", if that is from `from` to `to`. */
function seam(
  word: string,
  phones: readonly string[],
  from: number,
  to: number,
  lookUp: LookUp,
): number | undefined {
  const plain = (some: readonly string[]): string => some.map(unstressed).join();
  for (let cut = Math.max(2, from - 1); cut <= Math.min(word.length - 3, to + 4); cut++) {
    const head = lookUp(word.slice(0, cut));
    if (
      !head ||
      head.length < from ||
      head.length > to ||
      plain(head) !== plain(phones.slice(0, head.length))
    )
      continue;
    const tail = lookUp(word.slice(cut));
    if (tail && plain(tail) === plain(phones.slice(head.length))) return head.length;
  }
  return undefined;
}

/** A stress mark is an item of its own, before its syllable. No syllable runs across the parts of a compound, or initials. */
export function toIpa(phones: readonly string[], word: string, lookUp?: LookUp): string[] {
  const ipa: string[] = [];
  const letters = letterStarts(word, phones);
  let previousVowel = -1;
  phones.forEach((phone, at) => {
    if (isVowel(phone)) {
      const mark = STRESS_MARKS[phone.slice(-1)];
      if (mark) {
        let start = syllableStart(phones, previousVowel, at);
        const mayBeCompound =
          start > 0 &&
          at - start > 1 &&
          (!phones[previousVowel].endsWith("0") || /^(?:out|up|mid|sub|mis|dis)/i.test(word));
        if (letters) start = letters.findLast((letter) => letter <= at) ?? start;
        else if (lookUp && mayBeCompound) start = seam(word, phones, start + 1, at, lookUp) ?? start;
        ipa.splice(ipa.length - at + start, 0, mark);
      }
      previousVowel = at;
    }
    ipa.push(ipaOf(phone));
  });
  return ipa;
}
