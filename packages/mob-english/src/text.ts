import { type Answer, type Model, segments } from "@ebl/mob-learner/apply";
import { type Expansion, HAS_NUMBER, NUMBERS, TITLES_AND_SIGNS } from "./expansions.ts";
import { convertAnswer, type PhoneSet } from "./phones.ts";

/** The flags of `ebl mob pronounce --text`. */
export interface TextOptions {
  /** Default `arpabet`, which leaves the model's phones as they are. */
  phones?: PhoneSet;
  /** Rules of your own, tried before those for numbers and signs. Those then apply to what yours say. */
  normalize?: readonly Expansion[];
  /** Default true. False leaves out the English rules for numbers and signs, for a model of another language. */
  numbers?: boolean;
}

/** A word, a number or a mark of punctuation in a text. White space is no token. */
export interface Token {
  text: string;
  /** `text` is the input's `slice(start, end)`. */
  start: number;
  end: number;
  /** The first readings of `words`, one after another. */
  phones: string[];
  /** What is said, with every listed reading: one word, several for a number, none for punctuation. */
  words: Answer[];
  /** The characters, punctuation aside, that could not be said. */
  unsaid: string[];
}

/** A stretch of text, and what an expansion says for it. */
interface Span {
  start: number;
  end: number;
  said?: string;
}

/** Cuts a text into the matches of expansions, of which earlier ones win, and the stretches between. */
function spansOf(text: string, expansions: readonly Expansion[]): Span[] {
  const matching = expansions.filter(({ pattern }) => text.search(pattern) >= 0);
  if (matching.length === 0) return [{ start: 0, end: text.length }];
  const taken = new Uint8Array(text.length);
  const matches: Span[] = [];
  for (const { pattern, say } of matching) {
    for (const match of text.matchAll(pattern.global ? pattern : new RegExp(pattern, `${pattern.flags}g`))) {
      const [start, end] = [match.index, match.index + match[0].length];
      const said = start === end || taken.subarray(start, end).includes(1) ? undefined : say(match);
      if (said === undefined) continue;
      taken.fill(1, start, end);
      matches.push({ start, end, said });
    }
  }
  matches.sort((a, b) => a.start - b.start);
  const spans = matches.flatMap((match, i) => [{ start: matches[i - 1]?.end ?? 0, end: match.start }, match]);
  return [...spans, { start: matches.at(-1)?.end ?? 0, end: text.length }];
}

/** Words with digits or signs in them, such as "b2b" and "C++", which an override may list whole. */
const MIXED_WORD = /(?<![\p{L}\d&+#@])(?=\p{L}{0,40}[\d&+#@])[\p{L}\d&+#@]{1,40}(?![\p{L}\d&+#@])/gu;
const INVISIBLE = /^[\p{P}\p{Cf}\p{Cc}`^|~<>]+$/u;

/** Pronounces running text with any model. */
export function pronounceTextWith(
  model: Pick<Model, "pronounce" | "lists">,
  text: string,
  options: TextOptions = {},
): Token[] {
  const { phones: phoneSet = "arpabet", normalize = [], numbers = true } = options;
  const answers = new Map<string, Answer>();
  function answerFor(word: string): Answer {
    let answer = answers.get(word);
    if (!answer) {
      answer = convertAnswer(model.pronounce(word), phoneSet);
      answers.set(word, answer);
    }
    return answer;
  }
  const isListed = (word: string): boolean => model.lists(word, { overrides: true });
  const listedWhole: Expansion = {
    pattern: MIXED_WORD,
    say: ([word]) => (isListed(word) ? word : undefined),
  };
  function builtInFor(text: string): Expansion[] {
    if (!numbers) return [];
    if (HAS_NUMBER.test(text)) return [listedWhole, ...NUMBERS, ...TITLES_AND_SIGNS];
    return /[&+#@]/.test(text) ? [listedWhole, ...TITLES_AND_SIGNS] : [...TITLES_AND_SIGNS];
  }

  function tokenOf(text: string, start: number, words: Answer[]): Token {
    const single = words.length === 1;
    const phones = single
      ? [...(words[0].readings[0]?.phones ?? [])]
      : words.flatMap(({ readings }) => readings[0]?.phones ?? []);
    const unsaid = single ? words[0].unsaid : words.flatMap((word) => word.unsaid);
    return { text, start, end: start + text.length, phones, words, unsaid };
  }

  function tokensOf(text: string, expansions: readonly Expansion[]): Token[] {
    const tokens: Token[] = [];
    for (const { start, end, said } of spansOf(text, expansions)) {
      const written = text.slice(start, end);
      if (said !== undefined) {
        const further = expansions.includes(normalize[0]) ? builtInFor(said) : [];
        const words = isListed(said)
          ? [answerFor(said.trim())]
          : tokensOf(said, further).flatMap((token) => token.words);
        tokens.push(tokenOf(written, start, words));
        continue;
      }
      for (const segment of segments(written, isListed)) {
        const spoken = segment.isWord || !INVISIBLE.test(segment.text);
        tokens.push(tokenOf(segment.text, start + segment.start, spoken ? [answerFor(segment.text)] : []));
      }
    }
    return tokens;
  }
  return tokensOf(text, [...normalize, ...builtInFor(text)]);
}

/**
 * The phones of a text as one string, with its punctuation and white space in place. IPA is run together. Other
 * phones have spaces between them, and each word is in braces, as in `{HH AY1}, {Y UW1}!`.
 */
export function transcription(
  text: string,
  tokens: readonly Token[],
  phoneSet: PhoneSet = "arpabet",
): string {
  const written = ({ word, readings: [first] }: Answer): string => {
    if (!first) return word;
    return phoneSet === "ipa" ? first.phones.join("") : `{${first.phones.join(" ")}}`;
  };
  const pieces = tokens.map((token, i) => {
    const before = tokens[i - 1];
    const gap = text.slice(before?.end ?? 0, token.start);
    if (token.words.length === 0) return gap + (INVISIBLE.test(token.text) ? token.text : "");
    return (gap || (before?.words.length > 0 ? " " : "")) + token.words.map(written).join(" ");
  });
  return pieces.join("") + text.slice(tokens.at(-1)?.end ?? 0);
}
