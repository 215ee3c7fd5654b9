import { wordsOf } from "../normalize/expansion.ts";
import { isVowel } from "../phones/stress.ts";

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

/** Whether two or more capitals are said letter by letter. `listed` is the word's reading, if it has one. */
export function areInitials(capitals: string, listed: readonly string[] | undefined): boolean {
  const word = capitals.toLowerCase();
  if (ALSO_WORDS.has(capitals)) return true;
  if (word.length <= 3)
    return (
      !SHORT_WORDS.has(word) &&
      !(listed?.filter(isVowel).length === 1 && /^[^aeiou][aeiouy][^aeiou]$/.test(word))
    );
  if (listed) return false;
  return word.length > 7 ? !/[aeiouy]/.test(word) : !SYLLABLES.test(word) || RARELY_A_WORD.test(word);
}
