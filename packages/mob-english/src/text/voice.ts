import { convertPhones, type Voice } from "../phones/convert.ts";
import { toEspeak } from "../phones/espeak.ts";
import { toMisaki } from "../phones/misaki.ts";
import { isVowel } from "../phones/stress.ts";
import type { Form, Piece, Word } from "./types.ts";
import { LIGHT, pairOf, REDUCED, STRESSED_AT_END, UNSTRESSED } from "./weak-forms.ts";

// biome-ignore format: a table
const SHARED_MARKS = {
  ",": ",", ".": ".", ";": ";", ":": ":", "!": "!", "?": "?", "(": "(", ")": ")", "[": "(", "]": ")", "{": "(", "}": ")",
  "。": ".", "，": ",", "、": ",", "！": "!", "？": "?", "：": ":", "；": ";", "•": ",", "|": ",",
};
/** The punctuation that each voice knows. Any other mark is no pause, and is left out. */
const MARKS: Readonly<Record<Voice, Readonly<Record<string, string | undefined>>>> = {
  espeak: { ...SHARED_MARKS, "—": ",", "…": "...", "...": "..." },
  misaki: {
    ...SHARED_MARKS,
    "—": "—",
    "…": "…",
    "...": "…",
    '"': '"',
    "“": "“",
    "”": "”",
    "«": "“",
    "»": "”",
  },
};
/** Typed phones go to the voice as they are if they have only its symbols, with each stress mark before a vowel. */
const OWN_SYMBOLS: Readonly<Record<Voice, RegExp>> = {
  espeak: /^(?:[ˈˌ]?(?:iə|[aeoɔ]ɪ|[ao]ʊ|[iuɑɔɜo]ː|[iæɐɔəɚɛɪʊʌᵻ])|n̩|[bdfhjklmnpstvwzðŋɡɹɾʃʒʔθ ])+$/,
  misaki: /^(?:[ˈˌ]?[AIOWYiuæɑɔəɛɜɪʊʌᵊᵻ]|[bdfhjklmnpstvwzðŋɡɹɾʃʒʤʧθ ])+$/,
};

/** The keys under which a word keeps its forms. */
const PLACED = {
  espeak: { vowel: "espeak-vowel", consonant: "espeak-consonant", pause: "espeak-pause" },
  misaki: { vowel: "misaki-vowel", consonant: "misaki-consonant", pause: "misaki-pause" },
};

/** A piece as a voice says it. */
interface Voiced {
  text: string;
  start: number;
  /** For each of its words. */
  forms: Form[];
  symbols: string;
}

const FUNCTION_WORDS = UNSTRESSED.union(LIGHT);

const formOf = (phones: readonly string[]): Form => ({ phones, text: phones.join("") });
const isSaid = (word: Word): boolean => word.answer.readings.length > 0;

/** The pause that a mark of punctuation stands for, if any. */
function pauseOf({ text, start }: Piece, whole: string, voice: Voice): string {
  const isSpaced = /\s/.test(whole[start - 1] ?? "") && /\s/.test(whole[start + text.length] ?? "");
  const isDash = /^(?:--+|―)$/.test(text) || (isSpaced && /^[-–]$/.test(text));
  // A dot within a name, as in "console.log", is no full stop.
  if (text === "." && /\w\.[a-z]/.test(whole.slice(Math.max(0, start - 1), start + 2))) return "";
  return MARKS[voice][isDash ? "—" : text] ?? "";
}

function fullForm(word: Word, voice: Voice): Form {
  const { answer, typed } = word;
  if (typed !== undefined && OWN_SYMBOLS[voice].test(typed)) return formOf([...typed]);
  const known = word.forms.get(voice);
  return (
    known ??
    word.forms.getOrInsert(voice, formOf(convertPhones(answer.readings[0]?.phones ?? [], answer.word, voice)))
  );
}

function weakForm(word: Word, voice: Voice, place: "vowel" | "consonant" | "pause"): Form {
  const [reduced, beforeVowel = reduced] = REDUCED[voice][word.key] ?? [];
  const isReduced = reduced !== undefined && (place !== "pause" || !/to$/.test(word.key));
  const full = isReduced
    ? (place === "vowel" ? beforeVowel : reduced).split(" ")
    : toEspeak(word.answer.readings[0].phones, word.key);
  const mark = LIGHT.has(word.key) ? ["ˌ"] : [];
  const symbols = isReduced
    ? full
    : full.flatMap((symbol) => (symbol === "ˈ" ? mark : symbol === "ˌ" ? [] : symbol));
  return formOf(voice === "misaki" ? toMisaki(symbols) : symbols);
}

function isFunctionWord({ key, answer }: Word): boolean {
  if (!FUNCTION_WORDS.has(key)) return false;
  // Capitals are initials or emphasis.
  return (
    answer.readings[0]?.origin === "lexicon" &&
    (key.length === 1 || !/[A-Z]$/.test(answer.word)) &&
    answer.word !== "May"
  );
}

/** A word's form before the next word, or before a pause. */
function formBefore(word: Word, next: Word | undefined, voice: Voice): Form {
  const full = fullForm(word, voice);
  // Most words have one form: they are no function word, and have no "r" to link with.
  if (!FUNCTION_WORDS.has(word.key) && !/(?:ɚ|ɜː)$/.test(full.text)) return full;
  const place = !next ? "pause" : isVowel(next.answer.readings[0].phones[0] ?? "") ? "vowel" : "consonant";
  const known = word.forms.get(PLACED[voice][place]);
  if (known) return known;
  const isWeak = isFunctionWord(word) && (next || !STRESSED_AT_END.has(word.key));
  let form = isWeak ? weakForm(word, voice, place) : full;
  if (voice === "espeak" && place === "vowel" && word.typed === undefined) {
    // Before a vowel, eSpeak links with "r", and flaps the "t" of a small word.
    if (/(?:ɚ|ɜː)$/.test(form.text)) form = formOf([...form.phones, "ɹ"]);
    else if (/^(?:it|at)$/.test(word.key) && isWeak) form = formOf(form.phones.with(-1, "ɾ"));
  }
  word.forms.set(PLACED[voice][place], form);
  return form;
}

/** Says the pieces of a text as connected speech. It goes backward, since a word's form depends on the next. */
export function voiced(pieces: readonly Piece[], text: string, voice: Voice): Voiced[] {
  const result: Voiced[] = new Array(pieces.length);
  const isAlone = pieces.length === 1 && pieces[0].words.length === 1;
  let next: Word | undefined;
  for (let i = pieces.length - 1; i >= 0; i--) {
    const { words, start, text: written } = pieces[i];
    const gap = text.slice(start + written.length, pieces[i + 1]?.start);
    // A line that goes on with a small letter is only wrapped.
    if (gap.includes("\n") && !/^[a-z]/.test(pieces[i + 1]?.text ?? "")) next = undefined;
    if (words.length === 0) {
      const symbols = pauseOf(pieces[i], text, voice);
      if (/[^"“”]/.test(symbols)) next = undefined;
      result[i] = { text: written, start, forms: [], symbols };
      continue;
    }
    // The end of "add-on" is stressed.
    const isStrong =
      isAlone || (text[start - 1] === "-" && text[start + written.length] !== "-" && words.length === 1);
    const forms: Form[] = new Array(words.length);
    let symbols = "";
    for (let j = words.length - 1; j >= 0; j--) {
      const word = words[j];
      forms[j] =
        isStrong || !isSaid(word)
          ? fullForm(word, voice)
          : formBefore(word, word.pause ? undefined : next, voice);
      if (!isSaid(word)) continue;
      symbols = forms[j].text + (word.pause ? "," : "") + (symbols && ` ${symbols}`);
      next = word;
    }
    result[i] = { text: written, start, forms, symbols };
  }
  if (voice === "espeak") for (let i = 1; i < pieces.length; i++) joinPair(pieces, result, i);
  return result;
}

/** Gives a piece and the one before it their forms as a pair, unless a rule or the user has said them otherwise. */
function joinPair(pieces: readonly Piece[], spoken: Voiced[], second: number): void {
  const pair = pairOf(pieces[second - 1].text, pieces[second].text);
  if (!pair || !isAsListed(pieces[second - 1]) || !isAsListed(pieces[second])) return;
  pair.forEach((symbols = "", i) => {
    const form = formOf(symbols.split(" "));
    Object.assign(spoken[second - 1 + i], { forms: [form], symbols: form.text });
  });
}

const isAsListed = ({ text, words }: Piece): boolean =>
  words.length === 1 && words[0].answer.word === text && words[0].answer.readings[0]?.origin === "lexicon";
