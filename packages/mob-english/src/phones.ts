import type { Answer } from "@ebl/mob-learner/apply";
import { isVowel } from "./stress.ts";

/**
 * Maps phones to a voice's own. A key is a phone such as `AH0`, or `AH` for any stress. A value is one phone,
 * several with spaces between, or empty to leave the phone out.
 */
export type PhoneTable = Readonly<Record<string, string>>;

/** The phones to answer in. */
export type PhoneSet = "arpabet" | "ipa" | PhoneTable;

// biome-ignore format: a table
const IPA: PhoneTable = {
  AA: "ɑ", AE: "æ", AH: "ʌ", AH0: "ə", AO: "ɔ", AW: "aʊ", AY: "aɪ", EH: "ɛ", ER: "ɝ", ER0: "ɚ", EY: "eɪ",
  IH: "ɪ", IY: "i", OW: "oʊ", OY: "ɔɪ", UH: "ʊ", UW: "u",
  B: "b", CH: "tʃ", D: "d", DH: "ð", F: "f", G: "ɡ", HH: "h", JH: "dʒ", K: "k", L: "l", M: "m", N: "n",
  NG: "ŋ", P: "p", R: "ɹ", S: "s", SH: "ʃ", T: "t", TH: "θ", V: "v", W: "w", Y: "j", Z: "z", ZH: "ʒ",
};

const STRESS_MARKS: Record<string, string | undefined> = { 1: "ˈ", 2: "ˌ" };

/** The consonants that can begin an English syllable. */
const ONSET =
  /^(?:(?!NG)\w+|(?:S )?[PK] [LRY]|(?:S )?T R|(?:S )?K W|[BGF] [LRY]|(?:D|TH|SH) R|(?:T|D|G|S|TH) W|(?:M|V|HH) Y|S [PTKMNLF])$/;

function lookUp(phone: string, table: PhoneTable): string {
  const key = Object.hasOwn(table, phone) || !isVowel(phone) ? phone : phone.slice(0, -1);
  if (Object.hasOwn(table, key)) return table[key];
  throw new Error(
    table === IPA
      ? `only ARPAbet can be turned into IPA, and ${phone} is not`
      : `the phone table lacks ${key}`,
  );
}

/** Where the syllable of a vowel begins: it takes as many consonants as could begin a word. */
function syllableStart(phones: readonly string[], previousVowel: number, vowel: number): number {
  let start = previousVowel + 1;
  while (start > 0 && start < vowel && !ONSET.test(phones.slice(start, vowel).join(" "))) start++;
  return start;
}

function toIpa(phones: readonly string[]): string[] {
  const ipa: string[] = [];
  let previousVowel = -1;
  phones.forEach((phone, at) => {
    if (isVowel(phone)) {
      const mark = STRESS_MARKS[phone.slice(-1)];
      if (mark) ipa.splice(ipa.length - at + syllableStart(phones, previousVowel, at), 0, mark);
      previousVowel = at;
    }
    ipa.push(lookUp(phone, IPA));
  });
  return ipa;
}

/** Converts one word's ARPAbet. In IPA, a stress mark is an item of its own, before its syllable. */
function convertPhones(phones: readonly string[], set: PhoneSet = "arpabet"): string[] {
  if (set === "arpabet") return [...phones];
  if (set === "ipa") return toIpa(phones);
  if (typeof set === "string") throw new Error(`phones must be "arpabet", "ipa" or a table, not "${set}"`);
  return phones.flatMap((phone) => lookUp(phone, set).match(/\S+/g) ?? []);
}

/** A copy of an answer, with its readings in other phones. */
export function convertAnswer(answer: Answer, set: PhoneSet): Answer {
  const readings = answer.readings.map((reading) => ({
    ...reading,
    phones: convertPhones(reading.phones, set),
  }));
  return { ...answer, readings, unsaid: [...answer.unsaid] };
}
