import { type Answer, MobError } from "@ebl/mob-learner/apply";
import { convertAnswer, convertPhones, lookUpIn, type PhoneSet, type Voice } from "../phones/convert.ts";
import { type Passage, passagesOf } from "./passages.ts";
import { isPunctuation, TextReader } from "./reader.ts";
import type { TextModel, TextOptions, Token, Word } from "./types.ts";
import { voiced } from "./voice.ts";
import { pairOf } from "./weak-forms.ts";

/** The tokens of a longer text would not fit Node's largest default heap. */
const MOST_CHARACTERS = 20e6;

function checkText(text: string): void {
  if (typeof text !== "string")
    throw new MobError("bad-text", `the text must be a string, not ${typeof text}`);
}

function voiceOf({ voice, phones }: TextOptions): Voice | undefined {
  if (voice === undefined) return undefined;
  if (voice !== "espeak" && voice !== "misaki") {
    throw new MobError("bad-option", `the \`voice\` option must be "espeak" or "misaki", not "${voice}"`, {
      option: "voice",
    });
  }
  if (phones === undefined) return voice;
  throw new MobError(
    "bad-option",
    "the `voice` option has its own phones, so leave out the `phones` option",
    { option: "voice" },
  );
}

/** The tokens of a text. Each is the caller's own to change. */
export function tokensOf(reader: TextReader, text: string, options: TextOptions): Token[] {
  const voice = voiceOf(options);
  checkText(text);
  if (text.length > MOST_CHARACTERS) {
    const limit = `the limit of ${MOST_CHARACTERS / 1e6} million characters`;
    throw new MobError(
      "bad-text",
      `the text is over ${limit}. Give it in parts, as \`passagesOf\` cuts them`,
    );
  }
  const pieces = reader.read(text, options);
  const spoken = voice && voiced(pieces, text, voice);
  const converted = new Map<Answer, Answer>();
  const convert = (answer: Answer): Answer =>
    convertAnswer(answer, voice ?? options.phones ?? "arpabet", reader.model);
  return pieces.map(({ text, start, words: said }, i) => {
    const words = said.map(({ answer }, j) => {
      const word = converted.getOrInsertComputed(answer, convert);
      if (!spoken || word.readings.length === 0) return word;
      return {
        ...word,
        readings: word.readings.with(0, { ...word.readings[0], phones: [...spoken[i].forms[j].phones] }),
      };
    });
    const isSingle = words.length === 1;
    const phones = isSingle
      ? [...(words[0].readings[0]?.phones ?? [])]
      : words.flatMap(({ readings }) => readings[0]?.phones ?? []);
    const unsaid = isSingle ? words[0].unsaid : words.flatMap((word) => word.unsaid);
    const token: Token = { text, start, end: start + text.length, phones, words, unsaid };
    if (spoken) token.symbols = spoken[i].symbols;
    return token;
  });
}

/** Pronounces running text with any model. */
export function pronounceTextWith(model: TextModel, text: string, options: TextOptions = {}): Token[] {
  return tokensOf(new TextReader(model), text, options);
}

/** IPA is run together. Other phones have spaces between them, and each word is in braces. */
const written = (phones: readonly string[], set: PhoneSet): string =>
  set === "ipa" ? phones.join("") : `{${phones.join(" ")}}`;

const lineBreaks = (text: string): string => (text.includes("\n") ? text.replace(/[^\n]/g, "") : "");

/** Puts each token's words in its place, with the text's punctuation and white space between. */
function inPlace<Said>(
  text: string,
  tokens: readonly { text: string; start: number; words: readonly Said[] }[],
  write: (word: Said) => string,
): string {
  let [result, end, followsWord] = ["", 0, false];
  for (const { text: own, start, words } of tokens) {
    const gap = text.slice(end, start);
    if (words.length === 0) result += gap + (isPunctuation(own) ? own : "");
    else
      result +=
        (gap || (followsWord ? " " : "")) +
        (words.length === 1 ? write(words[0]) : words.map(write).join(" ")) +
        lineBreaks(own);
    [end, followsWord] = [start + own.length, words.length > 0];
  }
  return result + text.slice(end);
}

/** Only a voice's symbols, with single spaces between words, and each line of the text on a line. */
function forVoice(
  text: string,
  tokens: readonly Pick<Token, "text" | "start" | "symbols">[],
  voice: Voice,
): string {
  const hasLines = text.includes("\n");
  let result = "";
  /** The last symbols on this line, the token that they are of, and whether a space has come since. */
  let last = "";
  let lastText = "";
  let isSpaced = false;
  let from = 0;
  for (const { text: own, start, symbols = "" } of tokens) {
    const breaks = hasLines ? lineBreaks(text.slice(from, start)) : "";
    if (breaks) last = "";
    result += breaks;
    const before = text.charAt(start - 1);
    isSpaced ||= before === " " || /\s/.test(before);
    from = start;
    if (symbols === "" || (symbols === "," && (last === "" || last === ","))) continue;
    const isClosing = ",.;:!?)”…".includes(symbols[0]) || (symbols === '"' && !isSpaced);
    const isJoined = isSpaced
      ? voice === "espeak" && pairOf(lastText, own)
      : symbols === "—" ||
        /^[(“"—]/.test(last) ||
        /[A-Za-z]-[A-Za-z]/.test(text.slice(Math.max(0, start - 2), start + 1));
    result += last === "" || isClosing || isJoined ? symbols : ` ${symbols}`;
    last = symbols;
    lastText = own;
    isSpaced = false;
  }
  return result + lineBreaks(text.slice(from));
}

/**
 * The phones of a text as one string, with its punctuation and white space in place. IPA is run together. Other
 * phones have spaces between them, and each word is in braces, as in `{HH AY1}, {Y UW1}!`. For tokens that
 * were made for a voice, name that voice.
 */
export function transcription(
  text: string,
  tokens: readonly Token[],
  phoneSet: PhoneSet | Voice = "arpabet",
): string {
  if (phoneSet === "espeak" || phoneSet === "misaki") return forVoice(text, tokens, phoneSet);
  return inPlace(text, tokens, ({ word, readings: [first] }) =>
    first ? written(first.phones, phoneSet) : word,
  );
}

/** An accent that is left out, as in "café", still leaves a word said. */
export const isLost = ({ error, unsaid }: Answer): boolean =>
  error !== undefined || (unsaid.length > 0 && /[\p{L}\p{N}\p{S}]/u.test(unsaid.join("")));

function warn(word: string): void {
  console.warn(`@ebl/mob-english: cannot say "${word.slice(0, 40)}", so it is left out`);
}

/** A text's phones as one string. */
export function transcriptionOf(reader: TextReader, whole: string, options: TextOptions): string {
  const voice = voiceOf(options);
  checkText(whole);
  let result = "";
  for (const passage of passagesOf(whole)) {
    if (voice && passage.continuesLine) result += " ";
    result += passageTranscription(reader, passage, voice, options);
  }
  return result;
}

function passageTranscription(
  reader: TextReader,
  { text, offset }: Passage,
  voice: Voice | undefined,
  options: TextOptions,
): string {
  const pieces = reader.read(text, options);
  if (voice) {
    const { onUnsaid = warn } = options;
    for (const { text: own, start, words } of pieces) {
      for (const { answer } of words)
        if (isLost(answer)) onUnsaid(answer.word, offset + start, offset + start + own.length);
    }
    return forVoice(text, voiced(pieces, text, voice), voice);
  }
  const set = options.phones ?? "arpabet";
  return inPlace(text, pieces, ({ answer: { word, readings }, forms }: Word) => {
    if (readings.length === 0) return word;
    const known = typeof set === "string" ? forms.get(set) : undefined;
    if (known) return known.text;
    const phones = convertPhones(readings[0].phones, word, set, lookUpIn(reader.model));
    if (typeof set === "string") forms.set(set, { phones, text: written(phones, set) });
    return written(phones, set);
  });
}
