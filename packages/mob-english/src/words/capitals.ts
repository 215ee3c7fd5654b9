import { wordsOf } from "../normalize/expansion.ts";

// biome-ignore format: a table
const LETTER_NAMES: Readonly<Record<string, string>> = {
  a: "EY1", b: "B IY1", c: "S IY1", d: "D IY1", e: "IY1", f: "EH1 F", g: "JH IY1", h: "EY1 CH", i: "AY1", j: "JH EY1",
  k: "K EY1", l: "EH1 L", m: "EH1 M", n: "EH1 N", o: "OW1", p: "P IY1", q: "K Y UW1", r: "AA1 R", s: "EH1 S",
  t: "T IY1", u: "Y UW1", v: "V IY1", w: "D AH1 B AH0 L Y UW0", x: "EH1 K S", y: "W AY1", z: "Z IY1",
};

/** Initials that spell a word. In a line of capitals they are that word. */
export const ALSO_WORDS: ReadonlySet<string> = new Set(
  wordsOf("US IT AM AD ID WHO LED SAT DOE DOD MIT SEC POW"),
);

/** Short words and acronyms that are said as words in capitals. A listed one of the form "CAT" needs no place here. */
const SHORT_WORDS = new Set(
  wordsOf(`an as at be by do go he hi if in is me my no of oh on or ox so to up we ace act add age ago aid aim air all
  and ant any ape app arc are ark arm art ash ask ate awe axe bee boo bye cry cue die dry due dye ear eat egg ego elf elk
  end era eve eye fee fly foe fry hue ice ill ink inn ion its ivy joe lee lie oak odd off oil old one ooh opt ore our out
  owe owl own pea pie pro sea see she shy ski sky spa spy sue tea the tie toe too try two ugh use via why woo you zoo`),
);

const ONSET = "(?:[^aeiou]|[bcfgps]l|[bcdfgpt]r|s[cmnptwk]|s[cpt]r|[cpstw]h|tw|qu)";
const CODA = "(?:[^aeiouhjq]|[lnr][cdgkst]|[cfps]t|[cs][hk]|[lmr]p|r[lmn]|th|ll|ss|ff|[^aeiou]s)";
const SYLLABLES = new RegExp(`^${ONSET}?(?:[aeiouy]{1,2}${CODA}?${ONSET})*[aeiouy]{1,2}${CODA}?$`);
/** Four letters that begin with a vowel, as "UCLA" and "USDA" do, are rarely said as a word. */
const RARELY_A_WORD = /^[aeiou](?:[aeiou]..|[^aeiou]{2}.)$/;

/** Letter by letter, with the stress on the last. */
export function spelledOut(letters: string): string[] {
  const names = Array.from(letters.toLowerCase().replace(/[^a-z]/g, ""), (letter) => LETTER_NAMES[letter]);
  return names
    .join(" ")
    .replace(/1(?=.*1)/g, "2")
    .split(" ");
}

/** Whether two or more capitals are said letter by letter. */
export function areInitials(capitals: string, isListed: boolean): boolean {
  const word = capitals.toLowerCase();
  if (ALSO_WORDS.has(capitals)) return true;
  if (word.length <= 3)
    return !SHORT_WORDS.has(word) && !(isListed && /^[^aeiou][aeiouy][^aeiou]$/.test(word));
  if (isListed) return false;
  return word.length > 7 ? !/[aeiouy]/.test(word) : !SYLLABLES.test(word) || RARELY_A_WORD.test(word);
}
