import { isVowel } from "./stress.ts";

/** The letters at which each consonant's spelling may begin. */
// biome-ignore format: a table
const LETTERS: Readonly<Record<string, string>> = {
  B: "b", CH: "ct", D: "d", DH: "t", F: "fpg", G: "gx", HH: "hj", JH: "jgd", K: "ckqx", L: "l", M: "m", N: "n", NG: "n",
  P: "p", R: "r", S: "scz", SH: "sct", T: "td", TH: "t", V: "vf", W: "wu", Z: "zs", ZH: "szg",
};
/** The vowel of "-ble" or "-ism" has no letter. */
const UNWRITTEN_BEFORE: Readonly<Record<string, string>> = { L: "l", M: "m" };
/** How many silent letters may come before a consonant's own. */
const SILENT = 3;

/**
 * For each vowel of a word, roughly the offset at which its spelling begins. It is cheaper than a model's alignment,
 * and needs no model.
 */
export function vowelOffsets(word: string, phones: readonly string[]): number[] {
  const offsets = phones.map(() => 0);
  let next = 0;
  phones.forEach((phone, at) => {
    if (isVowel(phone)) {
      while (next < word.length && word[next] === word.charAt(next - 1) && !"aeiou".includes(word[next]))
        next++;
      const isUnwritten = phone === "AH0" && word.charAt(next) === UNWRITTEN_BEFORE[phones.at(at + 1) ?? ""];
      while (!isUnwritten && next < word.length && !"aeiouy".includes(word[next])) next++;
      offsets[at] = next;
      if (!isUnwritten) next++;
      return;
    }
    if (phone === "Y" && "iy".includes(word[next])) next++;
    if (word.charAt(next - 1) === "x" && /^(?:S|Z|SH)$/.test(phone)) return;
    for (let letter = next; letter <= next + SILENT && letter < word.length; letter++) {
      if (!LETTERS[phone]?.includes(word[letter])) continue;
      next = letter + 1;
      break;
    }
  });
  return offsets;
}
