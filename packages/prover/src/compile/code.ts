import type { Template } from "./template.ts";

/*
 * The interpreter's byte code. As objects, the clauses of a large theory would not fit the processor's cache.
 *
 * An instruction is an opcode and the words named beside it. A `jump` counts from the start of its instruction.
 * A `literal` is four words: its procedure in `shared`, the arity, a detail, and its site in `refs` or -1.
 */

/** literal, operands. The detail is the `inputs` of `Goal`. */
export const CALL = 0;
/** operand to build, operand to match against it. */
export const UNIFY = 1;
/** operand. Starts an integer expression, whose value so far is in the accumulator. */
export const LOAD = 2;
/** operand. */
export const ADD = 3;
/** operand, the operation in `shared`. */
export const APPLY = 4;
/** literal, two operands. The accumulator has the second's value, or NaN if the built-in must find it. */
export const IS = 5;
/** literal, two operands, jump if false or 0 to fail. The detail is the orders in which it holds. */
export const COMPARE = 6;
/** As COMPARE, for a built-in that binds nothing. One with a single argument ignores the second operand. The detail is its number in `QUICK_TESTS`, from 1. */
export const TEST = 7;
/** slot of the barrier. */
export const CUT = 8;
/** operand of a new variable. */
export const FRESH = 9;
/** slot, jump to the right branch, 1 if that is negative. The slots are those of `Goal`'s CHOICE. */
export const CHOICE = 10;
/** side. Logs which branch runs. */
export const SIDE = 11;
/** Remembers the log's length before the tests of a condition. */
export const MARK = 12;
/** Goes back to that length. */
export const REWIND = 13;
/** slot. */
export const SOFTEN = 14;
/** slot. */
export const UNLESS_SOFTENED = 15;
/** jump. */
export const JUMP = 16;
/** jump, taken when no proof is wanted. */
export const UNLESS_RECORDING = 17;
export const FAIL = 18;
export const PROCEED = 19;
/** As TEST. The detail is the aggregate's slot. */
export const BEGIN_AGGREGATE = 20;
/** slot. */
export const COLLECT = 21;
/** slot. */
export const FINISH_AGGREGATE = 22;
/** In no clause: the interpreter begins with it. */
export const START = 23;

/** Where a literal's words lie, counted from the opcode. */
export const PROCEDURE = 1;
export const ARITY = 2;
export const DETAIL = 3;
export const SITE = 4;
export const OPERANDS = 5;

/** An operand has one of these kinds in its low bits, and above them a number. */
export const KIND_BITS = 3;
export const KIND_MASK = 7;
/** A slot that is filled. */
export const READ = 0;
/** A slot that this occurrence fills. */
export const WRITE = 1;
/** The number itself. */
export const INTEGER = 2;
/** An atom in `shared`. */
export const ATOM = 3;
/** A variable that occurs once. */
export const ANY = 4;
/** The template of any other term, in `refs`. */
export const TEMPLATE = 5;

/** The tests that the interpreter makes itself, in their usual cases. */
export const IS_VAR = 1;
export const IS_NONVAR = 2;
export const ARE_IDENTICAL = 3;
export const QUICK_TESTS = ["var", "nonvar", "==", "\\=="];

/** The code of some clauses. It is collected only as a whole, so clauses that come and go get pages of their own. */
export class Page {
  /** It is replaced as it grows. Running code may keep the old array, since words never change. */
  words = new Int32Array(16);
  /** Templates and sites. */
  readonly refs: unknown[] = [];
  /** Procedures, atoms and operations, each once, so that they lie close together. */
  readonly shared: unknown[] = [];
  /** What each of those procedures means in every layer, unless that has since become ambiguous. It saves a trip to memory. */
  readonly definitions: unknown[] = [];
  private readonly numbers = new Map<unknown, number>();
  private top = 0;

  /** Returns where the words start. */
  append(words: readonly number[]): number {
    const start = this.top;
    this.top += words.length;
    // The interpreter reads one word ahead.
    if (this.top >= this.words.length) {
      const old = this.words;
      this.words = new Int32Array(this.top + start + 1);
      this.words.set(old);
    }
    this.words.set(words, start);
    return start;
  }

  share(value: unknown): number {
    if (!this.numbers.has(value)) {
      this.numbers.set(value, this.shared.push(value) - 1);
      this.definitions.push(undefined);
    }
    return this.numbers.get(value) as number;
  }

  ref(value: unknown): number {
    return this.refs.push(value) - 1;
  }
}

export const NO_CODE_YET = /* @__PURE__ */ new Page();

export const templateAt = ({ refs }: Page, operand: number): Template =>
  refs[operand >> KIND_BITS] as Template;

/** A clause as the interpreter runs it. Its slots are the arguments, the cut barrier, and then all others. */
export interface EntryPoint {
  readonly code: Page;
  readonly start: number;
  /** The number of slots. */
  readonly size: number;
}
