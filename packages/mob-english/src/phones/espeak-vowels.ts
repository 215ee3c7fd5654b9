import { ipaOf } from "./ipa.ts";
import { unstressed } from "./stress.ts";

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
  ["ə", /_i[aou]|i_e|_il(?:s|ly)?$|[nl]_ess|_e(?:n[tc]|l|ns?$|n(?:ed|ing)|ms?$|g[iy])/],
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

/** The symbol of the vowel at `at`, whose letters begin at `offset` in the word. */
export function vowelSymbol(word: string, offset: number, phones: readonly string[], at: number): string {
  const rules = VOWELS[phones[at]] ?? VOWELS[unstressed(phones[at])];
  if (rules) {
    const spelled = `${word.slice(0, offset)}_${word.slice(offset)}`;
    let sounded: string | undefined;
    for (const rule of rules) {
      if (rule[1] && !rule[1].test(spelled)) continue;
      if (!rule[2]) return rule[0];
      sounded ??= phones.with(at, "_").join(" ");
      if (rule[2].test(sounded)) return rule[0];
    }
  }
  return ipaOf(phones[at]);
}
