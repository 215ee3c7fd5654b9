/** The classes of characters. Those up to `DIGIT` may continue a name. */
export const LOWER = 0;
export const UPPER = 1;
export const DIGIT = 2;
export const SYMBOL = 3;
export const SPACE = 4;
const OTHER = 5;

const PATTERNS: [number, RegExp][] = [
  [DIGIT, /[0-9]/],
  [UPPER, /[\p{Lu}\p{Lt}_]/u],
  [LOWER, /[\p{L}\p{M}\p{Nd}\p{Nl}]/u],
  [SYMBOL, /[-#$&*+./:<=>?@\\^~]/],
  [SPACE, /\s/],
  // Curly quotes stay outside, so that they get an error and do not become part of an atom.
  [OTHER, /[\p{ASCII}‘’“”„]/u],
  [SYMBOL, /[\p{S}\p{P}]/u],
];

function classify(code: number): number {
  const character = String.fromCodePoint(code);
  return PATTERNS.find(([, pattern]) => pattern.test(character))?.[0] ?? OTHER;
}

// Built without the Unicode patterns, which take milliseconds to compile.
const ASCII = /* @__PURE__ */ Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  if (/[a-z]/.test(character)) return LOWER;
  if (/[A-Z_]/.test(character)) return UPPER;
  return PATTERNS.find(([, pattern]) => !pattern.unicode && pattern.test(character))?.[0] ?? OTHER;
});

/** The class of the character that starts at `offset`; `OTHER` past the end. */
export function classAt(text: string, offset: number): number {
  if (offset >= text.length) return OTHER;
  const code = text.charCodeAt(offset);
  return code < 128 ? ASCII[code] : classBeyondAscii(text, offset);
}

function classBeyondAscii(text: string, offset: number): number {
  const isSecondHalf = offset > 0 && (text.codePointAt(offset - 1) as number) > 0xffff;
  return classify(text.codePointAt(isSecondHalf ? offset - 1 : offset) as number);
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
