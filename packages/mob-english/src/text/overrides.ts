import type { Entry } from "@ebl/mob-learner/apply";

/** Where an overridden word or phrase stands in a text. */
export interface Overridden {
  start: number;
  end: number;
  /** As the model is asked for it. */
  word: string;
}

/** A run of letters, a run of digits, or a sign. */
const PART = /[\p{L}\p{M}]+|\p{N}+|\S/gu;
/** Within a word or a number, where no override begins or ends. */
const INSIDE =
  /(?<=[\p{L}\p{M}\p{N}])[\p{L}\p{N}]|(?<=\p{L})['’]\p{L}|(?<=\p{L}['’])\p{L}|(?<=\d)[.,:]\d|(?<=\d[.,:])\d/uy;

function isInside(text: string, at: number): boolean {
  INSIDE.lastIndex = at;
  return INSIDE.test(text);
}

const plain = (text: string): string => text.replace(/\s+/g, " ").replaceAll("’", "'").normalize();

/** Finds a model's overrides in running text, however many words, dots or signs they have. */
export class OverrideFinder {
  /** Each override under the spellings that stand for it. A phrase in capitals is the same phrase. */
  private readonly words = new Map<string, string>();
  /** For each first part in lower case, the numbers of parts that overrides with it have, largest first. */
  private readonly lengths = new Map<string, number[]>();

  constructor(overrides: Iterable<Entry>) {
    for (const { word } of overrides) {
      const parts = word.match(PART) ?? [word];
      const lengths = this.lengths.getOrInsert(parts[0].toLowerCase(), []);
      if (!lengths.includes(parts.length)) lengths.push(parts.length);
      lengths.sort((a, b) => b - a);
      this.words.set(word, word);
      if (word.includes(" ")) this.words.getOrInsert(word.toUpperCase(), word);
    }
  }

  /** The longest override wins, and a possessive ending goes with it. */
  find(text: string): Overridden[] {
    const found: Overridden[] = [];
    if (this.words.size === 0) return found;
    const parts = [...text.matchAll(PART)];
    for (const [i, { 0: first, index: start }] of parts.entries()) {
      const lengths = this.lengths.get(first.toLowerCase().normalize());
      if (!lengths || start < (found.at(-1)?.end ?? 0) || isInside(text, start)) continue;
      for (const length of lengths) {
        const last = parts.at(i + length - 1);
        if (!last) continue;
        const end = last.index + last[0].length;
        const typed = plain(text.slice(start, end));
        // As in a model, an entry in lower case stands for any letter case.
        const word = this.words.get(typed) ?? (this.words.has(typed.toLowerCase()) ? typed : undefined);
        const ending = /^['’]s/.exec(text.slice(end, end + 2))?.[0] ?? "";
        if (word === undefined || isInside(text, end + ending.length)) continue;
        found.push({ start, end: end + ending.length, word: word + ending });
        break;
      }
    }
    return found;
  }
}
