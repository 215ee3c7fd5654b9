/** A rule for text that is not said as it is spelled. */
export interface Expansion {
  pattern: RegExp;
  /** The words to say for a match, or nothing to leave it alone. A comma among them is a pause. */
  say(match: RegExpMatchArray): string | undefined;
  /**
   * When a dot that ends the match is also the sentence's full stop: `never`, as after a title; `before-capital`;
   * or by default before a word that often begins a sentence. The last two also hold at the end of a line.
   */
  stop?: "never" | "before-capital";
}

/** Rules that are tried only on a text that passes a quick test, which spares most texts the compiling of most rules. */
export interface ExpansionGroup {
  needs: RegExp;
  expansions: readonly Expansion[];
}

/** Latin letters, for a character class. `\p{L}` would cost a millisecond to compile in each pattern. */
export const LETTER = "A-Za-zÀ-ÖØ-öø-ɏ";

/** A pattern that no letter or digit touches, and that is no part of a longer number. */
export const alone = (source: string, flags = ""): RegExp =>
  new RegExp(String.raw`(?<![${LETTER}\d]|\d[.,/:])(?:${source})(?![${LETTER}\d]|[.,/:]\d)`, `g${flags}`);

/** A pattern for any of some texts, longest first. */
export const anyOf = (texts: Iterable<string>): string =>
  [...texts]
    .sort((a, b) => b.length - a.length)
    .map((text) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"))
    .join("|");

/** The words of a list that is written with spaces between them. */
export const wordsOf = (list: string): string[] => list.trim().split(/\s+/);

/** How many characters beside a match a rule may look at. */
const REACH = 60;

export const textBefore = ({ index = 0, input = "" }: RegExpMatchArray): string =>
  input.slice(Math.max(0, index - REACH), index);

export const textAfter = ({ 0: whole, index = 0, input = "" }: RegExpMatchArray): string =>
  input.slice(index + whole.length, index + whole.length + REACH);
