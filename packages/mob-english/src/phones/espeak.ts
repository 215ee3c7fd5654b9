import { ipaOf, STRESS_MARKS } from "./ipa.ts";
import { isVowel, unstressed } from "./stress.ts";
import { vowelOffsets } from "./vowel-letters.ts";

/**
 * A vowel's symbol where patterns hold. `spelling` is tried on the word with "_" before the vowel's letters, and
 * `sound` on its phones with "_" in the vowel's place.
 */
type VowelRule = readonly [symbol: string, spelling?: RegExp | null, sound?: RegExp];

/** eSpeak tells weak vowels apart by their spelling, where CMUdict writes AH0, IH0 or IY0 as it happens. */
const WEAK: readonly VowelRule[] = [
  ["ᵻ", /_e[ds](?:ly)?$|_'s$|_$|_s$/, /(?:[TD] _ D(?: L IY0)?|(?:S|Z|SH|ZH|CH|JH) _ Z)$/],
  ["ɪ", /^(?:b_e[cg]|pr_e|d_e[tv])/],
  ["ɪ", /^[rd]_es/, /_ Z/],
  ["ᵻ", /^[rdb]_e|^_e[lv]|^[sd]_[ei][cdfglv]|_it(?:y|ies)$|_ibl|_if[iy]|_i[cdmnp]at|^ind_i/],
  ["ɛ", /^(?:un)?_e(?:x|[nms][^aeiou])|_ect/],
  ["ɪ", /_ain|n_ute/],
  ["ə", /_i[aou]|i_e|_il(?:s|ly)?$|[nl]_ess|_e(?:n[tc]|l|ns?$|n(?:ed|ing)|ms?$|t$(?<=i_et)|g[iy])/],
  ["ɪ", /_[iy]|_ag(?:e|ing)|_e/],
];
/** The vowel of "cloth". */
const CLOTH = /_o(?:ng|ff(?:s?$|e)|ft|ss(?:e[sd])?$|sts?$|th$|ne?$(?<=^_on|g_one))|w_ant/;

/** For each vowel, with or without its stress, the first rule that holds gives its symbol. */
// biome-ignore format: a table
const VOWELS: Readonly<Record<string, readonly VowelRule[]>> = {
  AA: [["ɔ", CLOTH], ["ɔː", /_a[uw]|_ough/], ["ɑː"]],
  AE0: [["ɐ", /^_a[cdm]/], ["æ"]],
  AO: [
    ["ɔ", /_or(?:r|ig|eig|ang|id)/],
    ["oː", /_o(?:ar|or|ur|re|r[iy]|ra|rc[ei]|rd(?<=[fw]_ord|cc_ord))|p_ort|f_or(?:th|t[iey]|man)|n_orm[ao]/, /_ R/],
    ["ɔː", null, /_ R/],
    ["ɔ", CLOTH],
    ["ɔ", /_al[ts](?![oh])/],
    ["ɑː", /_o(?!u)/],
    ["ɔː"],
  ],
  AH0: [["ɐ", /^(?:dis|in|un)?_a/], ["ʌ", /^_u|^s_ub/], ["uː", /_u[aeio]|_um|d_u/, /(?:Y|JH|CH|ZH) _/], ["ʊ", /_u/, /(?:Y|CH) _/], ...WEAK, ["ə"]],
  EH: [["æ", /_arr|(?:ch|cl|[bcp])_ar[aio]|u_ara/], ["ɛ"]],
  IH0: [...WEAK, ["ɪ"]],
  IH: [["iə", /_e/, /_ R [AEIOU](?!H0 NG|R0$)/], ["ɪ"]],
  IY0: [["iː", /_ee/], ["ᵻ", /^[rdb]_e[^aeiou]/], ["ɪ", null, /_ [AEIOU].[12]|_ (?:OW0|ER0)|R _ AH0|_ AH0 L/], ["i", null, /_(?: [ZD])?$|_ [AEIOU]/], ["ɪ", /_[iy]/], ["iː"]],
  IY: [["i", null, /_ AH0/], ["iə", null, /_ R [AEIOU](?!H0 NG)/], ["ɪ", /_e/, /_ R/], ["iː"]],
  UW: [["uː"]],
  ER0: [["ɜː", /^[^aeiou]+_[eiu]r[^aeiour](?<!^p_er.|^s_ur.)/], ["ɚ"]],
  ER: [["ɜː"]],
};

function vowelOf(word: string, phones: readonly string[], at: number, offset: number): string {
  let [spelled, sounded] = ["", ""];
  for (const [symbol, spelling, sound] of VOWELS[phones[at]] ?? VOWELS[unstressed(phones[at])] ?? []) {
    if (spelling) spelled ||= `${word.slice(0, offset)}_${word.slice(offset)}`;
    if (spelling && !spelling.test(spelled)) continue;
    if (sound) sounded ||= phones.with(at, "_").join(" ");
    if (!sound || sound.test(sounded)) return symbol;
  }
  return ipaOf(phones[at]);
}

/** Secondary stress goes by rhythm: not beside the primary, and on the first of two syllables before it. */
function stressMarks(phones: readonly string[], word: string, isInitials: boolean): (string | undefined)[] {
  const vowels = phones.flatMap((phone, at) => (isVowel(phone) ? at : []));
  const primary = vowels.findLastIndex((at) => phones[at].endsWith("1"));
  const marks: (string | undefined)[] = [];
  vowels.forEach((at, syllable) => {
    let stress = phones[at].slice(-1);
    if (primary >= 0 && syllable !== primary && !isInitials) {
      const isFull = stress !== "0" || /^(?:OW|AY|EY|AW|UW)/.test(phones[at]);
      const isLast = syllable === vowels.length - 1;
      if (Math.abs(syllable - primary) === 1)
        stress = stress !== "0" && syllable > primary && !isLast ? "2" : "0";
      else if (syllable === 0) stress = isFull || !phones[vowels[1]].endsWith("2") ? "2" : "0";
      else stress = stress !== "0" || (isLast && (isFull || /(?:tive|ist)s?$/.test(word))) ? "2" : "0";
    }
    marks[at] = STRESS_MARKS[stress];
  });
  return marks;
}

function consonantOf(phones: readonly string[], at: number, marks: (string | undefined)[]): string {
  if (phones[at] === "N" && /^[KG]$/.test(phones[at + 1])) return "ŋ";
  const followsVowel = at > 0 && (isVowel(phones[at - 1]) || phones[at - 1] === "R");
  if (phones[at] !== "T" || !followsVowel || !phones[at + 1]?.endsWith("0") || marks[at + 1])
    return ipaOf(phones[at]);
  return "ɾ";
}

/** Where CMUdict and eSpeak have other habits for the same spelling: a spelling, its phones, and eSpeak's. */
const HABITS: readonly (readonly [spelling: RegExp, phones: RegExp, replacement: string])[] = [
  [/[^aeiou](?:y|ies|y's)$/, /IY2( Z)?$/, "IY0$1"],
  [/days?$/, /D IY0( Z)?$/, "D EY0$1"],
  [/teen(?:th)?s?$/, /^(?<first>\D*)\d(?<rest>.* IY)1/, "$<first>1$<rest>0"],
  [/rt(?:y$|ie)/, /(?<=R1? )D(?= IY)/, "T"],
  [/^(?:re|de)[^aeiou]/, /^([RD]) IY2 (?=(?:[^AEIOU]\w? )+..1)/, "$1 IY0 "],
  [/[ln]i[ao]/, /(?<=[LN]) Y (?=AH0|ER0)/, " IY0 "],
  [/dn't$/, /D AH0 N T$/, "D N T"],
];

function respelled(phones: readonly string[], word: string): readonly string[] {
  let result = phones;
  for (const [spelling, pattern, replacement] of HABITS) {
    if (spelling.test(word)) result = result.join(" ").replace(pattern, replacement).split(" ");
  }
  return result;
}

/** A word's ARPAbet in the symbols of eSpeak's American voice. A stress mark is an item, just before its vowel. */
export function toEspeak(arpabet: readonly string[], written: string): string[] {
  const word = written.toLowerCase().replaceAll("’", "'");
  const phones = respelled(arpabet, word);
  const offsets = vowelOffsets(word, phones);
  const isInitials =
    /^(?:[A-Z]{2,7}|(?:[A-Za-z]\.)+[A-Za-z]?|[^aeiouy]+)(?:s|['’][sS])?$/.test(written) &&
    phones.filter(isVowel).length >= written.replace(/['’]S$|['’]?s$|\./g, "").length;
  const marks = stressMarks(phones, word, isInitials);
  const symbols: string[] = [];
  for (let at = 0; at < phones.length; at++) {
    const phone = phones[at];
    if (!isVowel(phone)) {
      // The "u" of "actual" is a long vowel, with no glide after it.
      if (phone === "W" && phones[at - 1] === "AH0" && symbols.at(-1) === "uː") continue;
      const symbol = consonantOf(phones, at, marks);
      // As in "button".
      const isGlottal =
        symbol === "ɾ" &&
        phones[at + 1] === "AH0" &&
        phones[at + 2] === "N" &&
        !/^[AEOU]|^IY/.test(phones[at + 3] ?? "") &&
        (marks[at - 1] ?? marks[at - 2]);
      symbols.push(...(isGlottal ? ["ʔ", "n̩"] : [symbol]));
      if (isGlottal) at += 2;
      continue;
    }
    const mark = marks[at];
    if (mark) symbols.push(mark);
    const symbol = vowelOf(word, phones, at, offsets[at]);
    symbols.push(
      mark && symbol === "ɚ"
        ? "ɜː"
        : mark && /^[əɐᵻ]$/.test(symbol)
          ? /[aou]/.test(word[offsets[at]])
            ? "æ"
            : "ɪ"
          : symbol,
    );
    // These vowels hold an "r" of their own, which is heard before another vowel.
    const beforeVowel = phone.startsWith("ER")
      ? at + 1
      : phone.startsWith("UH") && phones[at + 1] === "R"
        ? at + 2
        : -1;
    if (isVowel(phones[beforeVowel] ?? "")) symbols.push("ɹ");
  }
  return symbols;
}
