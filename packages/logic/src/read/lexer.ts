import {
  CURLY_QUOTES,
  classAt,
  DIGIT,
  endOfSymbols,
  endOfWord,
  LOWER,
  SPACE,
  SYMBOL,
  UPPER,
} from "../characters.ts";
import type { Term } from "../term.ts";
import { scanNumber, scanQuoted } from "./literals.ts";
import { Names } from "./names.ts";
import { sourceError } from "./source-error.ts";

type TokenKind =
  "name" | "quoted" | "variable" | "number" | "string" | "codes" | "punctuation" | "stop" | "end";

const NEWLINE = 10;
const RETURN = 13;
const BLANK = 32;
const PERCENT = 37;
const OPEN = 40;
const STAR = 42;
const SLASH = 47;

/** Holds one token at a time in its own fields, so that reading allocates only the terms. */
export class Lexer {
  kind: TokenKind = "end";
  /** The token's text, without quotes or escapes. */
  name = "";
  number: Term = 0;
  start = 0;
  /** Where the token ends. */
  offset = 0;
  line = 1;
  lineStart = 0;

  /** Whether the token is one that can span lines. */
  private mayHoldBreaks = false;
  private readonly names: Names;
  readonly text: string;
  readonly file: string | undefined;

  constructor(text: string, file: string | undefined) {
    this.text = text;
    this.file = file;
    this.names = new Names(text);
    if (text.startsWith("\uFEFF")) this.offset = this.lineStart = 1;
    if (text.startsWith("#!", this.offset)) this.offset = this.endOfLine(this.offset);
  }

  fail(reason: string, offset = this.start): never {
    throw sourceError(`syntax error: ${reason}`, this.text, offset, this.file);
  }

  is(punctuation: string): boolean {
    return this.kind === "punctuation" && this.name === punctuation;
  }

  /** Whether a bracket follows the token at once, as it does a compound's name. */
  opensArguments(): boolean {
    return this.offset < this.text.length && this.text.charCodeAt(this.offset) === OPEN;
  }

  advance(): void {
    const { text } = this;
    if (this.mayHoldBreaks) this.countLines(this.start, this.offset);
    this.mayHoldBreaks = false;
    const start = this.skipLayout();
    this.start = start;
    switch (classAt(text, start)) {
      case LOWER:
        this.take("name", endOfWord(text, start + 1));
        break;
      case UPPER:
        this.take("variable", endOfWord(text, start + 1));
        break;
      case DIGIT:
        this.kind = "number";
        this.number = scanNumber(this);
        this.mayHoldBreaks = true;
        break;
      case SYMBOL: {
        const end = endOfSymbols(text, start + 1);
        const endsHere = end === text.length || classAt(text, end) === SPACE || text[end] === "%";
        this.take(endsHere && end === start + 1 && text[start] === "." ? "stop" : "name", end);
        break;
      }
      default:
        this.takeOther();
    }
  }

  private take(kind: TokenKind, end: number): void {
    this.kind = kind;
    this.name = end === this.start + 1 ? this.text[this.start] : this.names.between(this.start, end);
    this.offset = end;
  }

  private takeQuoted(kind: TokenKind): void {
    this.kind = kind;
    this.mayHoldBreaks = true;
    const content = scanQuoted(this);
    const isPlainName =
      kind === "quoted" && content.length === this.offset - this.start - 2 && !content.includes("\n");
    this.name = isPlainName ? this.names.between(this.start + 1, this.offset - 1) : content;
  }

  private takeOther(): void {
    const { text, start } = this;
    if (start >= text.length) {
      this.kind = "end";
      this.offset = start;
      return;
    }
    switch (text[start]) {
      case ",":
      case "(":
      case ")":
      case "[":
      case "]":
      case "{":
      case "}":
      case "|":
        this.take("punctuation", start + 1);
        break;
      case "!":
      case ";":
        this.take("name", start + 1);
        break;
      case "'":
        this.takeQuoted("quoted");
        break;
      case '"':
        this.takeQuoted("string");
        break;
      case "`":
        this.takeQuoted("codes");
        break;
      default: {
        if (CURLY_QUOTES.includes(text[start]))
          this.fail(`${text[start]} is a curly quote; write ' or " instead`);
        const code = (text.codePointAt(start) as number).toString(16).toUpperCase().padStart(4, "0");
        const hint = code === "0000" ? "; is the text in UTF-16?" : "";
        this.fail(`the character U+${code} can only be used inside quotes${hint}`);
      }
    }
  }

  private endOfLine(from: number): number {
    const { text } = this;
    let end = from;
    while (end < text.length && text.charCodeAt(end) !== NEWLINE && text.charCodeAt(end) !== RETURN) end++;
    return end;
  }

  private skipLayout(): number {
    const { text } = this;
    let offset = this.offset;
    while (offset < text.length) {
      const code = text.charCodeAt(offset);
      if (code === BLANK) {
        offset++;
      } else if (code > BLANK && code < 128 && code !== PERCENT && code !== SLASH) {
        break;
      } else if (classAt(text, offset) === SPACE) {
        this.countLines(offset, ++offset);
      } else if (code === PERCENT) {
        offset = this.endOfLine(offset);
      } else if (code === SLASH && text.charCodeAt(offset + 1) === STAR) {
        const end = text.indexOf("*/", offset + 2);
        if (end < 0) this.fail("this comment is never closed with */", offset);
        this.countLines(offset, end);
        offset = end + 2;
      } else {
        break;
      }
    }
    return offset;
  }

  private countLines(start: number, end: number): void {
    const { text } = this;
    for (let offset = start; offset < end; offset++) {
      const code = text.charCodeAt(offset);
      if (code === NEWLINE || (code === RETURN && text[offset + 1] !== "\n")) {
        this.line++;
        this.lineStart = offset + 1;
      }
    }
  }
}
