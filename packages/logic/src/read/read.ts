import { classAt, DIGIT } from "../characters.ts";
import type { Compound, Term, Var } from "../term.ts";
import { Lexer } from "./lexer.ts";
import { negate, Parser, type ReadOptions } from "./parser.ts";
import { isSourceError } from "./source-error.ts";

/** A term and where it was read. Lines and columns count from 1. */
export interface SourceTerm {
  readonly term: Term;
  /** The named variables, in order of first occurrence. */
  readonly variables: readonly Var[];
  readonly file: string | undefined;
  readonly line: number;
  readonly column: number;
  /** Offsets in the text. The end is after the full stop. */
  readonly start: number;
  readonly end: number;
  /** The line of each compound subterm that starts below `line`. */
  readonly lines: ReadonlyMap<Compound, number> | undefined;
}

const NO_VARIABLES: readonly Var[] = [];

function readNext(lexer: Lexer, parser: Parser): SourceTerm {
  const { file, line, start, lineStart } = lexer;
  const term = parser.parse();
  const variables = parser.variables ?? NO_VARIABLES;
  const column = start - lineStart + 1;
  return { term, variables, file, line, column, start, end: lexer.offset, lines: parser.lines };
}

/**
 * The clauses of a text. Each is read only when asked for, so operators may be defined between them.
 * Throws a `SourceError` at the first fault.
 */
export function* readClauses(text: string, options: ReadOptions = {}): Generator<SourceTerm, void> {
  const lexer = new Lexer(text, options.file);
  const parser = new Parser(lexer, options);
  for (lexer.advance(); lexer.kind !== "end"; lexer.advance()) {
    const clause = readNext(lexer, parser);
    if (lexer.kind !== "stop") lexer.fail("this clause needs a full stop at its end", clause.start);
    yield clause;
  }
}

/** The one term of a text, which needs no full stop. */
export function readTerm(text: string, options: ReadOptions = {}): SourceTerm {
  const lexer = new Lexer(text, options.file);
  lexer.advance();
  const result = readNext(lexer, new Parser(lexer, options));
  lexer.advance();
  if (lexer.kind !== "end") lexer.fail("expected one term, but more follows the full stop");
  return result;
}

/** Like `readTerm`, without the position. */
export const parseTerm = (text: string, options?: ReadOptions): Term => readTerm(text, options).term;

/** The number that the whole text spells, with an optional sign. */
export function parseNumber(text: string): Term | undefined {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  const digits = text.replace(/^[-+]/, "");
  if (classAt(digits, 0) !== DIGIT) return undefined;
  const lexer = new Lexer(digits, undefined);
  try {
    lexer.advance();
  } catch (error) {
    if (isSourceError(error)) return undefined;
    throw error;
  }
  if (lexer.offset < digits.length) return undefined;
  return text.startsWith("-") ? negate(lexer.number) : lexer.number;
}
