import type { Grammar } from "@ebl/mob-grammar";
import { FEW_EXAMPLES } from "./chains.ts";

/** The grammar in which each letter stands for up to `most` phones. */
export function letterGrammar(most: number): Grammar {
  return {
    name: "letters",
    start: "Word",
    productions: { Word: ["Letter", "Letter Word"] },
    restrictions: { Letter: { letters: 1, phones: [0, most] } },
  };
}

/**
 * The grammar for each word of a lexicon of so many examples. A letter may stand for twice its share of the word's
 * phones, so `bbq` and `東京` have explanations. It may always stand for three, or two where that would take too long.
 */
export function usualGrammars(examples: number): (letterCount: number, phoneCount: number) => Grammar {
  const least = examples < FEW_EXAMPLES ? 3 : 2;
  return (letterCount, phoneCount) =>
    letterGrammar(Math.max(least, Math.ceil((2 * phoneCount) / letterCount)));
}
