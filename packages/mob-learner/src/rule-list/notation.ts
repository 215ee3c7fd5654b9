import { visible } from "../spelling.ts";

// A rule is written as linguists do: `c → s / _ {e, i}` says that c is /s/ before e or i.

/** The edge of the word, in a context. It is no letter, so it is the empty text. */
export const EDGE = "";

/** The accents that make one letter with their base, such as é or が. Other marks are letters of their own. */
export const ACCENTS = "\\u0300-\\u036f\\u3099\\u309a";
/** What words are made of. Any other character, such as a space or a hyphen, is an edge to its neighbours. */
export const IN_WORD = "[\\p{L}\\p{M}\\p{Cf}']";

const LETTER = /* @__PURE__ */ new RegExp(`.[${ACCENTS}]*`, "gsu");

/** The letters of a decomposed text, each with its accents. */
export function lettersOf(text: string): string[] {
  return text.match(LETTER) ?? [];
}

/** Letters that would be taken for part of the notation are quoted. */
export function writeLetter(letter: string): string {
  if (letter === EDGE) return "#";
  return /[_#{}[\](),;/="∅→>◌␣*|\p{Lu}]/u.test(letter) ? JSON.stringify(letter) : visible(letter);
}

/** Phones have spaces between them, so fewer need quotes. */
export function writePhones(phones: readonly string[]): string {
  const written = phones.map((phone) => (/^[_∅]$|[/;"→]|->|^\[/.test(phone) ? JSON.stringify(phone) : phone));
  return written.join(" ") || "∅";
}
