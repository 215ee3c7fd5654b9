import { type Expansion, wordsOf } from "../normalize/expansion.ts";
import type { Overridden } from "./overrides.ts";

/** A stretch of text that is not read word by word. */
export interface Span {
  start: number;
  end: number;
  /** The words of an expansion, an overridden phrase, or the word of a mark. */
  said: string;
  kind: "own" | "english" | "override" | "mark";
  /** What a mark has between its parentheses. */
  mark?: string;
}

/** `[word](/phones/)`, or a change of stress such as `[word](+1)`, as Kokoro's users write them. */
const MARK = /\[([^[\]\n]{1,200})\]\((\/[^/\n]{1,400}\/|[+-]?[12])\)/g;

const SENTENCE_STARTS = new Set(
  wordsOf(`A After All An And As At But By For He Her His How However I If In It Its Many Most My Now On One Our She
  So Some That The Their Then There These They This Those Today We What When Where Who Why Yet You`),
);
/** Capitalized words that carry on after "9 a.m." or "Oak Ave.". */
const CARRIES_ON =
  /^(?:\w{3,6}day|[A-Z]{2,4}|Eastern|Central|Pacific|Suite|Apt|Inc|Ltd|Co|North|South|East|West)$/;

/** Whether the dot before `end` is a full stop too. */
function endsSentence(text: string, end: number, stop: Expansion["stop"]): boolean {
  if (stop === "never" || text[end - 1] !== ".") return false;
  const ahead = /^["”’')]*(?:[ \t]*(?:$|\r?\n(?![a-z]))|\s+["“‘(]?([A-Z][A-Za-z]*)(\.?))/.exec(
    text.slice(end, end + 40),
  );
  if (!ahead?.[1]) return ahead !== null;
  const [, word, dot] = ahead;
  return stop === "before-capital" ? !CARRIES_ON.test(word) : SENTENCE_STARTS.has(word) && dot === "";
}

/** The stretches of one text that marks, overrides and expansions have claimed. An earlier claim wins. */
export class Spans {
  private readonly text: string;
  private readonly found: Span[] = [];
  private taken: Uint8Array | undefined;
  /** Overridden single words by their starts. An expansion may cover one only if it says it. */
  private readonly kept = new Map<number, string>();

  constructor(text: string) {
    this.text = text;
  }

  addMarks(): void {
    if (!this.text.includes("](")) return;
    for (const { 0: whole, 1: said, 2: mark, index: start } of this.text.matchAll(MARK)) {
      this.claim({ start, end: start + whole.length, said, kind: "mark", mark });
    }
  }

  addOverrides(overridden: readonly Overridden[]): void {
    for (const { start, end, word } of overridden) {
      if (/^[\p{L}\p{M}]+(?:['’]s)?$/u.test(word)) this.kept.set(start, word.toLowerCase());
      else if (this.isFree(start, end))
        this.claim({
          start,
          end: end - Number(endsSentence(this.text, end, undefined)),
          said: word,
          kind: "override",
        });
    }
  }

  /** `text` may differ from the text itself, character for character. */
  addExpansions(expansions: readonly Expansion[], kind: "own" | "english", text: string = this.text): void {
    for (const { pattern, say, stop } of expansions) {
      const search = kind === "english" ? pattern : new RegExp(pattern, `${pattern.flags.replace("g", "")}g`);
      search.lastIndex = 0;
      for (let match = search.exec(text); match; match = search.exec(text)) {
        const [start, end] = [match.index, match.index + match[0].length];
        const said = start < end && this.isFree(start, end) ? say(match) : undefined;
        if (said !== undefined && (kind === "own" || this.saysOverrides(said, start, end))) {
          const isStop =
            kind === "english" || stop ? endsSentence(text, end, stop) && end - start > 1 : false;
          this.claim({ start, end: end - Number(isStop), said, kind });
        }
        // A rule's `say` may have used its pattern too.
        search.lastIndex = end > start ? end : end + ((text.codePointAt(end) ?? 0) > 0xffff ? 2 : 1);
      }
    }
  }

  inOrder(): Span[] {
    return this.found.sort((a, b) => a.start - b.start);
  }

  private saysOverrides(said: string, start: number, end: number): boolean {
    if (this.kept.size === 0) return true;
    const words = said.toLowerCase().split(/[ ,]+/);
    for (let at = start; at < end; at++) {
      const word = this.kept.get(at);
      // An override for "a" or "m" is none for the letters of "a.m.".
      if (word !== undefined && !words.includes(word) && (word.length > 1 || end - start === 1)) return false;
    }
    return true;
  }

  private isFree(start: number, end: number): boolean {
    for (let at = start; this.taken && at < end; at++) if (this.taken[at]) return false;
    return true;
  }

  private claim(span: Span): void {
    this.taken ??= new Uint8Array(this.text.length);
    this.taken.fill(1, span.start, span.end);
    this.found.push(span);
  }
}
