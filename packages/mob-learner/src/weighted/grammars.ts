import type { Grammar } from "@ebl/mob-grammar";

/** Any letter may stand for this many phones. */
const PHONES_PER_LETTER = 2;

/** The grammar in which each letter stands for up to `most` phones. */
export function letterGrammar(most: number): Grammar {
  return {
    name: "letters",
    start: "Word",
    productions: { Word: ["Letter", "Letter Word"] },
    restrictions: { Letter: { letters: 1, phones: [0, most] } },
  };
}

/** A letter may stand for twice its share of the word's phones, so `bbq` and `東京` have explanations. */
export function usualGrammar(letterCount: number, phoneCount: number): Grammar {
  return letterGrammar(Math.max(PHONES_PER_LETTER, Math.ceil((2 * phoneCount) / letterCount)));
}
