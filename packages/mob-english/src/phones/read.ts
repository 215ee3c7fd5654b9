import { MobError } from "@ebl/mob-learner/apply";
import { IPA } from "./ipa.ts";
import { isVowel, unstressed } from "./stress.ts";

/** The nearest ARPAbet for each symbol: our own IPA, then that of dictionaries, of eSpeak and of misaki. */
// biome-ignore format: a table
const ARPABET: Readonly<Record<string, string>> = {
  ...Object.fromEntries(Object.entries(IPA).map(([phone, symbol]) => [symbol, phone.replace("0", "")])),
  a: "AA", ɒ: "AA", e: "EY", o: "OW", əʊ: "OW", ɜ: "ER", ɜɹ: "ER", ɜr: "ER", ɐ: "AH", ᵊ: "AH", ᵻ: "IH", ɨ: "IH",
  ʉ: "UW", y: "UW", ø: "ER", œ: "ER", eə: "EH", oɹ: "AO R", or: "AO R", eɹ: "EH R", er: "EH R", ɑɪ: "AY", ɑʊ: "AW",
  oɪ: "OY", g: "G", r: "R", ʁ: "R", ɾ: "T", ʔ: "T", x: "K", ç: "HH", ɫ: "L", ɬ: "L", ʍ: "W", ɲ: "N Y", ʲ: "Y",
  n̩: "AH N", l̩: "AH L", m̩: "AH M", ʧ: "CH", ʤ: "JH", ʦ: "T S", A: "EY", I: "AY", O: "OW", Q: "OW", W: "AW", Y: "OY",
};
const STRESSES: Readonly<Record<string, string>> = { ˈ: "1", "'": "1", ˌ: "2" };
const VOWEL = /^[AEIOU]/;
/** Length, ties, aspiration and the like, which ARPAbet does not show. */
const DETAIL = /[ːˑ:ʰʷ‿]|(?!\u0329)\p{M}/gu;
const WEAK = /^[əɚᵊᵻɐ]|\u0329/;

function fromIpa(written: string): string[] {
  const text = written.normalize().replace(DETAIL, "");
  const phones: string[] = [];
  let stress = "";
  for (let at = 0; at < text.length; at++) {
    if (STRESSES[text[at]]) stress = STRESSES[text[at]];
    if (/[\s.ˈ'ˌ-]/.test(text[at])) continue;
    const pair = text.slice(at, at + 2);
    const symbol = Object.hasOwn(ARPABET, pair) ? pair : text[at].normalize("NFD")[0];
    if (!Object.hasOwn(ARPABET, symbol)) {
      throw new MobError(
        "bad-phones",
        `/${written}/ is neither ARPAbet nor IPA for English: it has “${text[at]}”`,
        { phones: written },
      );
    }
    at += symbol.length - 1;
    for (const phone of ARPABET[symbol].split(" ")) {
      phones.push(VOWEL.test(phone) ? phone + (stress || (WEAK.test(symbol) ? "0" : "")) : phone);
      if (VOWEL.test(phone)) stress = "";
    }
  }
  return phones;
}

/** Vowels with no stress written have none, but one must be primary: the first that is not weak. */
function withStresses(phones: string[]): string[] {
  const isUnmarked = (phone: string): boolean => VOWEL.test(phone) && !isVowel(phone);
  const full = phones.findIndex((phone) => isUnmarked(phone) && phone !== "AH" && phone !== "ER");
  const primary = phones.some((phone) => /[12]/.test(phone))
    ? -1
    : full < 0
      ? phones.findIndex(isUnmarked)
      : full;
  return phones.map((phone, at) => (isUnmarked(phone) ? phone + (at === primary ? "1" : "0") : phone));
}

/** ARPAbet with stress, for phones written in ARPAbet, in IPA or in misaki's symbols. */
export function readPhones(written: string): string[] {
  const items = (/\d/.test(written) ? written.toUpperCase() : written).trim().split(/\s+/);
  const isArpabet = (item: string): boolean =>
    Object.hasOwn(IPA, unstressed(item)) && (VOWEL.test(item) || !isVowel(item));
  if (items.every(isArpabet)) return withStresses(items);
  if (!/\d|[A-Z]{2} | [A-Z]{2}/.test(written)) return withStresses(fromIpa(written));
  const stranger = items.find((item) => !isArpabet(item));
  throw new MobError(
    "bad-phones",
    `/${written}/ is neither ARPAbet nor IPA for English: it has “${stranger}”`,
    { phones: written },
  );
}
