import type { Entry } from "@ebl/mob-learner/apply";

/** Where an overridden word or phrase stands in a text. */
export interface Overridden {
  start: number;
  end: number;
  /** As the model is asked for it. */
  word: string;
}

const WORD_CHARACTER = String.raw`[\p{L}\p{M}\p{N}]`;
const escaped = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");

/** Finds a model's overrides in running text, however many words, dots or signs they have. */
export class OverrideFinder {
  private readonly words: Set<string>;
  /** By their first run of letters and digits, or their first sign, in lower case. Longest first. */
  private readonly byStart: Map<string, string[]>;
  private readonly patterns = new Map<string, RegExp>();

  constructor(overrides: Iterable<Entry>) {
    this.words = new Set(Array.from(overrides, ({ word }) => word));
    const longestFirst = [...this.words].sort((a, b) => b.length - a.length);
    this.byStart = Map.groupBy(longestFirst, (word) => startsIn(word).next().value?.[0].toLowerCase() ?? "");
  }

  find(text: string): Overridden[] {
    const found: Overridden[] = [];
    if (this.words.size === 0) return found;
    for (const { 0: first, index: start } of startsIn(text)) {
      if (start < (found.at(-1)?.end ?? 0)) continue;
      for (const candidate of this.byStart.get(first.toLowerCase().normalize()) ?? []) {
        const pattern = this.patterns.getOrInsertComputed(candidate, patternOf);
        pattern.lastIndex = start;
        const match = pattern.exec(text);
        const typed = match?.[1].replace(/\s+/g, " ").replaceAll("’", "'").normalize() ?? "";
        // As in a model, an entry in lower case stands for any letter case. A phrase in capitals does too.
        const isSame =
          typed === candidate ||
          typed.toLowerCase() === candidate ||
          (typed === candidate.toUpperCase() && typed.includes(" "));
        if (!match || !isSame) continue;
        const word = this.words.has(typed) || candidate === typed.toLowerCase() ? typed : candidate;
        found.push({ start, end: pattern.lastIndex, word: word + (match[2] ?? "") });
        break;
      }
    }
    return found;
  }
}

const startsIn = (text: string): RegExpStringIterator<RegExpExecArray> =>
  text.matchAll(/[\p{L}\p{M}]+|\p{N}+|\S/gu);

/** No override is a part of a longer word or number. A possessive ending goes with it. */
function patternOf(word: string): RegExp {
  const forms = [...new Set([word, word.normalize("NFD")])].map((form) =>
    escaped(form).replaceAll(" ", String.raw`\s+`).replaceAll("'", "['’]"),
  );
  const before = /^\p{N}/u.test(word)
    ? String.raw`(?<!${WORD_CHARACTER}|\d[.,:])`
    : /^\p{L}/u.test(word)
      ? String.raw`(?<!\p{L}['’])`
      : "";
  const after = /[\p{L}\p{N}]$/u.test(word) ? String.raw`(?!${WORD_CHARACTER}|['’]\p{L}|(?<=\d)[.,:]\d)` : "";
  return new RegExp(`${before}(${forms.join("|")})(['’]s)?${after}`, "iuy");
}
