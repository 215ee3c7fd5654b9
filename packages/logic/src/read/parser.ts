import { classAt, DIGIT } from "../characters.ts";
import { type Operator, type Operators, standardOperators } from "../operators.ts";
import { isFloat, isInteger, isRational, list, rational } from "../shapes.ts";
import { type Compound, compound, float, NIL, type Term, text, type Var, variable } from "../term.ts";
import type { Lexer } from "./lexer.ts";

/** Each option is looked up anew for each clause, so a directive can change it in mid-file. */
export interface ReadOptions {
  /** The name that positions and errors carry. */
  readonly file?: string;
  readonly operators?: Operators;
  /** What text in double quotes becomes. The default is a string. */
  readonly doubleQuotes?: "string" | "codes" | "chars" | "atom";
  /** What text in back quotes becomes. The default is a list of codes. */
  readonly backQuotes?: "string" | "codes" | "chars";
}

/** A term that is begun and waits for an operand. A chain of these takes the place of recursion. */
interface Frame {
  readonly kind: "prefix" | "infix" | "arguments" | "items" | "tail" | "(" | "{";
  readonly name: string;
  readonly operands: Term[];
  /** Of the finished term. */
  readonly priority: number;
  /** The highest priority of the operand. */
  readonly limit: number;
  /** Whether a comma ends the operand. */
  readonly inSequence: boolean;
  readonly line: number;
  readonly parent: Frame | undefined;
}

const TOP = 1200;

export function negate(value: Term): Term {
  if (isFloat(value)) return float(-value.value);
  if (isRational(value)) return rational(-value.numerator, value.denominator);
  return isInteger(value) && value !== 0 ? -value : value;
}

/** An operator-precedence parser. */
export class Parser {
  /** The named variables of the last term. */
  variables: Var[] | undefined = undefined;
  lines: Map<Compound, number> | undefined = undefined;
  /** Where each name last stood among `variables`. It serves every term, which saves making a map for each. */
  private readonly positions = new Map<string, number>();
  private operators = standardOperators;
  private frame: Frame | undefined = undefined;
  private firstLine = 0;
  /** The priority and first line of the operand in hand. */
  private priority = 0;
  private line = 0;
  private readonly lexer: Lexer;
  private readonly options: ReadOptions;

  constructor(lexer: Lexer, options: ReadOptions) {
    this.lexer = lexer;
    this.options = options;
  }

  /** Reads from the lexer's token up to the full stop or the end of the text, which it leaves there. */
  parse(): Term {
    this.operators = this.options.operators ?? standardOperators;
    this.variables = this.lines = undefined;
    this.firstLine = this.lexer.line;
    let term: Term | undefined;
    for (;;) {
      while (term === undefined) term = this.beginOperand();
      const { kind } = this.lexer;
      if (this.frame === undefined && (kind === "stop" || kind === "end")) return term;
      term = this.continueAfter(term);
    }
  }

  private open(kind: Frame["kind"], name: string, operands: Term[], operator?: Operator): undefined {
    const parent = this.frame;
    // As in SWI-Prolog, `X = \+ a` is accepted: a prefix operator bends to the place where it stands.
    const room = operator ? (parent?.limit ?? TOP) : TOP;
    this.frame = {
      kind,
      name,
      operands,
      priority: Math.min(operator?.priority ?? 0, room),
      limit: Math.min(operator?.right ?? TOP, room),
      inSequence: operator ? parent?.inSequence === true : kind === "arguments" || kind === "items",
      line: this.line,
      parent,
    };
    return undefined;
  }

  /** Gives a whole operand, or opens a frame and gives nothing. */
  private beginOperand(): Term | undefined {
    const { lexer } = this;
    const { kind, name, number } = lexer;
    this.priority = 0;
    this.line = lexer.line;
    if (kind === "name" || kind === "quoted") return this.beginName(name, kind === "name");
    if (kind === "punctuation") return this.beginBracket(name);
    if (kind === "stop" || kind === "end") this.unexpected("a term");
    if (kind === "variable" && lexer.opensArguments()) {
      lexer.fail(`${name} is a variable, so it takes no arguments; names start with a lower-case letter`);
    }
    lexer.advance();
    if (kind === "number") return number;
    if (kind === "variable") return this.variableNamed(name);
    const style =
      kind === "codes" ? (this.options.backQuotes ?? kind) : (this.options.doubleQuotes ?? "string");
    if (style === "string") return text(name);
    if (style === "atom") return name;
    return list(Array.from(name, (item) => (style === "chars" ? item : (item.codePointAt(0) as number))));
  }

  private variableNamed(name: string): Var {
    if (name === "_") return variable();
    this.variables ??= [];
    const known = this.variables.at(this.positions.get(name) ?? 0);
    if (known?.name === name) return known;
    const made = variable(name);
    this.positions.set(name, this.variables.push(made) - 1);
    return made;
  }

  private beginName(name: string, mayBeOperator: boolean): Term | undefined {
    const { lexer } = this;
    const hasArguments = lexer.opensArguments();
    const isSign = mayBeOperator && name === "-" && classAt(lexer.text, lexer.offset) === DIGIT;
    lexer.advance();
    if (isSign) {
      const value = negate(lexer.number);
      lexer.advance();
      return value;
    }
    if (hasArguments) {
      lexer.advance();
      if (!lexer.is(")")) return this.open("arguments", name, []);
      lexer.advance();
      return compound(name, []);
    }
    const operator = mayBeOperator && this.startsOperand() ? this.operators.prefix.get(name) : undefined;
    return operator ? this.open("prefix", name, [], operator) : name;
  }

  /** Whether the token can begin the operand of a prefix operator, which is otherwise an atom. */
  private startsOperand(): boolean {
    const { kind, name } = this.lexer;
    if (kind === "punctuation") return name === "(" || name === "[" || name === "{";
    if (kind !== "name") return kind !== "stop" && kind !== "end";
    const { infix, prefix } = this.operators;
    return !infix.has(name) || prefix.has(name) || this.lexer.opensArguments() || this.endsOperand();
  }

  private endsOperand(): boolean {
    const closer = /\s*(?:[,)\]}|]|\.(?:\s|$)|$)/y;
    closer.lastIndex = this.lexer.offset;
    return closer.test(this.lexer.text);
  }

  private beginBracket(bracket: string): Term | undefined {
    const { lexer } = this;
    if (!"([{".includes(bracket)) this.unexpected("a term");
    lexer.advance();
    if (bracket === "(") return this.open("(", "", []);
    if (bracket === "[") return lexer.is("]") ? this.beginName(NIL, false) : this.open("items", "", []);
    return lexer.is("}") ? this.beginName("{}", false) : this.open("{", "{}", []);
  }

  /** Takes one step after an operand: applies an operator to it, or hands it to the frame that waits. */
  private continueAfter(term: Term): Term | undefined {
    const { lexer, frame } = this;
    if (this.mayBeOperator()) {
      const { name } = lexer;
      const infix = this.operators.infix.get(name);
      const postfix = this.operators.postfix.get(name);
      const operator = postfix && (!infix || this.endsOperand()) ? postfix : infix;
      if (operator && operator.priority <= (frame?.limit ?? TOP) && this.priority <= operator.left) {
        lexer.advance();
        if (operator === infix) return this.open("infix", name, [term], operator);
        this.priority = operator.priority;
        return compound(name, [term]);
      }
    }
    return frame ? this.feed(frame, term) : this.unexpected("an operator or a full stop");
  }

  private mayBeOperator(): boolean {
    const { kind, name } = this.lexer;
    if (kind !== "punctuation") return kind === "name" || (kind === "quoted" && name !== "," && name !== "|");
    if (name === ",") return !this.frame?.inSequence;
    if (name !== "|") return false;
    let bracket = this.frame;
    while (bracket?.inSequence && (bracket.kind === "infix" || bracket.kind === "prefix")) {
      bracket = bracket.parent;
    }
    return bracket?.kind !== "items";
  }

  private feed(frame: Frame, term: Term): Term | undefined {
    const { lexer } = this;
    const { kind, operands } = frame;
    if (kind === "(") return this.close(frame, ")", term);
    if (kind === "tail") return this.close(frame, "]", list(operands, term));
    operands.push(term);
    if ((kind === "arguments" || kind === "items") && lexer.is(",")) {
      lexer.advance();
      return undefined;
    }
    if (kind === "items") {
      if (!lexer.is("|")) return this.close(frame, "]", list(operands));
      lexer.advance();
      this.frame = { ...frame, kind: "tail" };
      return undefined;
    }
    const result = compound(frame.name, operands);
    if (frame.line !== this.firstLine) this.lines = (this.lines ?? new Map()).set(result, frame.line);
    if (kind === "arguments") return this.close(frame, ")", result);
    return this.close(frame, kind === "{" ? "}" : undefined, result);
  }

  private close(frame: Frame, bracket: string | undefined, result: Term): Term {
    if (bracket !== undefined) {
      if (!this.lexer.is(bracket)) {
        const comma = frame.kind === "arguments" || frame.kind === "items" ? "a comma or " : "";
        const opened = frame.line === this.lexer.line ? "" : ` (for the bracket on line ${frame.line})`;
        this.unexpected(`${comma}"${bracket}"${opened}`);
      }
      this.lexer.advance();
    }
    this.frame = frame.parent;
    this.priority = frame.priority;
    this.line = frame.line;
    return result;
  }

  private unexpected(expected: string): never {
    const { lexer } = this;
    const token = lexer.text.slice(lexer.start, Math.min(lexer.offset, lexer.start + 30)).split(/[\r\n]/)[0];
    if (lexer.kind === "name" && this.operators.infix.has(token)) {
      lexer.fail(`the priority of ${token} clashes with the operator before it; add brackets`);
    }
    if (lexer.kind === "end") {
      lexer.fail(`expected ${expected}, but the text ends`, lexer.text.trimEnd().length);
    }
    return lexer.fail(`expected ${expected}, found ${lexer.kind === "stop" ? "a full stop" : token}`);
  }
}
