import type { Entry } from "./entry.ts";
import { hasIpa, isArpabet } from "./notation.ts";
import { sample, share } from "./sample.ts";

/** The alphabet that entries seem to be written in, as a PLS file names it. Names other than "ipa" begin with "x-". */
export function alphabetOf(entries: readonly Entry[]): string {
  const phones = sample(entries).flatMap((entry) => (entry.marker ? [] : entry.phones));
  if (share(phones, isArpabet) > 0.9) return "x-cmu-arpabet";
  if (phones.some(hasIpa) || phones.every((phone) => /^[a-z]$/.test(phone))) return "ipa";
  return phones.some((phone) => /[@{\\]/.test(phone)) ? "x-sampa" : "x-phones";
}

/** Whether a phone has only characters that IPA uses. Digits are left in, as they often mark tones. */
export const couldBeIpa = (phone: string): boolean => !/[A-Z@{}\\"%`_&?<>#$*+=]/.test(phone);

/** Each symbol of X-SAMPA, and then IPA's. Small letters that are not listed are the same in both. */
const PAIRS = String.raw`
  A ɑ B β C ç D ð E ɛ F ɱ G ɣ H ɥ I ɪ J ɲ K ɬ L ʎ M ɯ N ŋ O ɔ P ʋ Q ɒ R ʁ S ʃ T θ U ʊ V ʌ W ʍ X χ Y ʏ Z ʒ g ɡ
  @ ə { æ } ʉ 1 ɨ 2 ø 3 ɜ 4 ɾ 5 ɫ 6 ɐ 7 ɤ 8 ɵ 9 œ & ɶ ? ʔ " ˈ % ˌ . . : ː :\ ˑ ' ʲ ~ ̃ = ̩ @’ ɚ 3’ ɝ ’ ˞
  d’ ɖ l’ ɭ n’ ɳ r’ ɽ s’ ʂ t’ ʈ z’ ʐ r\’ ɻ h\ ɦ j\ ʝ l\ ɺ p\ ɸ r\ ɹ s\ ɕ v\ ʋ x\ ɧ z\ ʑ B\ ʙ G\ ɢ H\ ʜ I\ ᵻ
  J\ ɟ K\ ɮ L\ ʟ M\ ɰ N\ ɴ O\ ʘ R\ ʀ U\ ᵿ X\ ħ @\ ɘ 3\ ɞ ?\ ʕ <\ ʢ >\ ʡ !\ ǃ |\ ǀ =\ ǂ
  b_< ɓ d_< ɗ g_< ɠ G\_< ʛ J\_< ʄ _h ʰ _w ʷ _j ʲ _G ˠ _?\ ˤ _> ʼ _0 ̥ _d ̪ _^ ̯ _~ ̃ _= ̩ _} ̚ _k ̰ _t ̤ _ ͡
`
  // The grave accent cannot stand in a raw template.
  .replaceAll("’", "`")
  .trim()
  .split(/\s+/);

function translator(from: 0 | 1): (phone: string) => string | undefined {
  const table = new Map(Array.from("abcdefghijklmnopqrstuvwxyz", (letter) => [letter, letter]));
  for (let i = PAIRS.length - 2; i >= 0; i -= 2)
    table.set(PAIRS[i + from].normalize("NFD"), PAIRS[i + 1 - from]);
  const longestFirst = [...table.keys()].sort((a, b) => b.length - a.length);
  const symbol = new RegExp(longestFirst.map(RegExp.escape).join("|"), "g");
  return (phone) => {
    const plain = phone.normalize("NFD");
    if (plain.replace(symbol, "") !== "") return undefined;
    return plain.replace(symbol, (found) => table.get(found) as string).normalize();
  };
}

const TRANSLATORS = { "x-sampa": /* @__PURE__ */ translator(0), ipa: /* @__PURE__ */ translator(1) };

/** The same phones in the other of IPA and X-SAMPA, or undefined if one has a symbol with no counterpart. */
export function transliterate(phones: readonly string[], from: "ipa" | "x-sampa"): string[] | undefined {
  const others = phones.map(TRANSLATORS[from]);
  return others.every((phone) => phone !== undefined) ? others : undefined;
}
