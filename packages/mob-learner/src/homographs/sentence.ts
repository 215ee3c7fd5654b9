/** A word or a mark, with its offsets in the text. */
export interface Word {
  text: string;
  start: number;
  end: number;
}

/** The words and marks of a homograph's sentence. */
export interface Sentence {
  words: Word[];
  /** The homograph's position among them. */
  at: number;
}

/** How many characters on each side of a homograph are looked at. */
const REACH = 200;
/** Scripts without spaces are taken a character at a time. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const ANY_TOKEN = String.raw`[[\p{L}\p{M}\p{N}]--[${UNSPACED}]]+(?:['’]\p{L}+)?|\S`;
/** The same for ASCII, which needs no Unicode tables to be compiled. */
const ASCII_TOKEN = /[A-Za-z\d]+(?:'[A-Za-z]+)?|\S/g;
const ASCII = /^[\s -~]*$/;
/** A line break before a small letter ends nothing, since prose is often wrapped. */
const SENTENCE_END = /\n(?![ \t]*[a-z])|\s(?<=[^\s.]{3}[.!?]["”]?\s)(?=\s*["“]?[^\sa-z\d])|(?<=[。！？])/g;

/** The form in which words are compared. */
export function folded(word: string): string {
  return ASCII.test(word) ? word.toLowerCase() : word.toLowerCase().normalize().replaceAll("’", "'");
}

function wordsIn(text: string, from: number, to: number): Word[] {
  const part = text.slice(from, to);
  const words: Word[] = [];
  const pattern = ASCII.test(part) ? ASCII_TOKEN : new RegExp(ANY_TOKEN, "gv");
  for (let match = pattern.exec(part); match; match = pattern.exec(part)) {
    words.push({ text: match[0], start: from + match.index, end: from + pattern.lastIndex });
  }
  return words;
}

/** The sentence around `text.slice(start, end)`. */
export function sentenceAround(text: string, start: number, end: number): Sentence {
  const offset = Math.max(0, start - REACH);
  let from = offset;
  let to = Math.min(text.length, end + REACH);
  for (const { index } of text.slice(offset, to).matchAll(SENTENCE_END)) {
    if (offset + index <= start) from = offset + index;
    else if (offset + index >= end) to = Math.min(to, offset + index);
  }
  const before = wordsIn(text, from, start);
  const homograph = { text: text.slice(start, end), start, end };
  return { words: [...before, homograph, ...wordsIn(text, end, to)], at: before.length };
}
