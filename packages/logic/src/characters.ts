/** The classes of characters. Those up to `DIGIT` may continue a name. */
export const LOWER = 0;
export const UPPER = 1;
export const DIGIT = 2;
export const SYMBOL = 3;
export const SPACE = 4;
const OTHER = 5;

export const CURLY_QUOTES = "‘’“”„";

const ASCII_PATTERNS: [number, RegExp][] = [
  [LOWER, /[a-z]/],
  [UPPER, /[A-Z_]/],
  [DIGIT, /[0-9]/],
  [SYMBOL, /[-#$&*+./:<=>?@\\^~]/],
  [SPACE, /\s/],
];

/** Kept as text: a Unicode class in a literal costs about a millisecond when the module loads. */
const UNICODE_CLASSES: [number, string][] = [
  [UPPER, "\\p{Lu}\\p{Lt}"],
  [LOWER, "\\p{L}\\p{M}\\p{Nd}\\p{Nl}"],
  [SPACE, "\\s"],
  // Curly quotes stay outside, so that they get an error and do not become part of an atom.
  [OTHER, CURLY_QUOTES],
  [SYMBOL, "\\p{S}\\p{P}"],
];

let unicodePatterns: [number, RegExp][] | undefined;

function classify(code: number, patterns: [number, RegExp][]): number {
  const character = String.fromCodePoint(code);
  return patterns.find(([, pattern]) => pattern.test(character))?.[0] ?? OTHER;
}

const ASCII = /* @__PURE__ */ Uint8Array.from({ length: 128 }, (_, code) => classify(code, ASCII_PATTERNS));

/** The class of the character that starts at `offset`; `OTHER` past the end. */
export function classAt(text: string, offset: number): number {
  if (offset >= text.length) return OTHER;
  const code = text.charCodeAt(offset);
  return code < 128 ? ASCII[code] : classBeyondAscii(text, offset);
}

function classBeyondAscii(text: string, offset: number): number {
  const isSecondHalf = offset > 0 && (text.codePointAt(offset - 1) as number) > 0xffff;
  unicodePatterns ??= UNICODE_CLASSES.map(([kind, members]) => [kind, new RegExp(`[${members}]`, "u")]);
  return classify(text.codePointAt(isSecondHalf ? offset - 1 : offset) as number, unicodePatterns);
}

/** Where the letters, digits and underscores from `offset` end. */
export function endOfWord(text: string, offset: number): number {
  let end = offset;
  while (classAt(text, end) <= DIGIT) end++;
  return end;
}

/** Where the symbol characters from `offset` end. */
export function endOfSymbols(text: string, offset: number): number {
  let end = offset;
  while (classAt(text, end) === SYMBOL) end++;
  return end;
}
