import { wordsOf } from "../normalize/expansion.ts";
import type { Voice } from "../phones/convert.ts";

/** Function words that have no stress within a clause. */
export const UNSTRESSED: ReadonlySet<string> = new Set(
  wordsOf(`a am an and are as at be by can could for from had has have he her his i if in is it its my of or per shall she
  than that the their there these they this those through to was we were what will with would you your he'd he'll he's i'd i'll
  i'm i've it'll it's she'd she'll she's that's there's they'd they'll they're they've we'd we'll we're we've you'd
  you'll you're you've`),
);
/** Those that keep a secondary stress. */
export const LIGHT: ReadonlySet<string> = new Set(
  wordsOf(`about above across any became become becomes been before being beside between but down go going him how into made make
  makes me might near not off on onto our over should since so some them though together under up upon us when where which while
  who whom whose why within without`),
);
/** Those that have their full stress back before a pause. */
export const STRESSED_AT_END: ReadonlySet<string> = new Set(
  wordsOf(`a about above across am any are be became become becomes been before being between can could down go going had has have
  how i in is made make makes may might near not off on over shall should since so some that the these this those through
  together under up was were what when where which while who why will within without would`),
);

/** Words whose sounds change too: a form, and another before a vowel. In eSpeak's symbols, with spaces between. */
// biome-ignore format: a table
export const REDUCED: Readonly<Record<Voice, Readonly<Record<string, readonly [string, string?]>>>> = {
  espeak: {
    a: ["ɐ"], an: ["ɐ n"], the: ["ð ə", "ð ɪ"], to: ["t ə", "t ʊ"], into: ["ˌ ɪ n t ʊ"], and: ["æ n d"], of: ["ʌ v"],
    was: ["w ʌ z"], were: ["w ɜː"], her: ["h ɜː"], has: ["h ɐ z"], in: ["ɪ n"], your: ["j ʊ ɹ"], than: ["ð ɐ n"],
    per: ["p ɚ"],
  },
  misaki: {
    a: ["ə"], an: ["ə n"], the: ["ð ə", "ð i"], to: ["t ə", "t ʊ"], and: ["æ n d"], of: ["ʌ v"], was: ["w ʌ z"],
    were: ["w ɜː"], her: ["h ɜː"], your: ["j ʊ ɹ"], than: ["ð ə n"], per: ["p ɚ"],
  },
};

/** Pairs that eSpeak writes as one word. Where their sounds change too, the new symbols follow. */
// biome-ignore format: a table
const PAIRS: Readonly<Record<string, readonly [first?: string, second?: string]>> = {
  "in the": [], "of the": [], "from the": [], "with the": [], "that the": [], "was the": [], "was a": [], "on the": ["ɔ n"], "for the": ["f ɚ"],
  "to be": ["t ə", "b i"], "of a": ["ə v", "ə"], "of an": ["ə v", "ə n"], "for a": ["f ɚ ɹ", "ə"], "for an": ["f ɚ ɹ", "ə n"],
  "at a": ["æ ɾ", "ə"], "have been": ["h ɐ v", "b ɪ n"], "had been": ["h ɐ d", "b ɪ n"], "do not": ["d uː"],
  "does not": ["d ʌ z"], "did not": ["d ɪ d"], "out of": ["ˌ aʊ ɾ", "ə v"], "there are": ["ð ɛ ɹ", "ˌ ɑː ɹ"],
  "there was": ["ð ɛ ɹ", "w ˌ ʌ z"],
};
const SECOND_WORDS = new Set(Object.keys(PAIRS).map((pair) => pair.split(" ")[1]));

/** The entry for two words as they are written, if eSpeak runs them together. */
export function pairOf(first: string, second: string): (typeof PAIRS)[string] | undefined {
  return SECOND_WORDS.has(second) ? PAIRS[`${first.toLowerCase()} ${second}`] : undefined;
}
