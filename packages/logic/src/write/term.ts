import { classAt, DIGIT, SYMBOL } from "../characters.ts";
import { type Operator, type Operators, standardOperators } from "../operators.ts";
import {
  argumentsOf,
  hasFunctor,
  indicator,
  isAtom,
  isCallable,
  isNumber,
  isText,
  struct,
  unrollList,
} from "../shapes.ts";
import {
  argAt,
  argsOf,
  CONS,
  type Compound,
  deref,
  isCompound,
  isVar,
  NIL,
  type Term,
  type Var,
} from "../term.ts";
import { isCyclic } from "../walk.ts";
import { quote, writeAtom, writeNumber } from "./constants.ts";
import { letterName, nameVariables } from "./names.ts";

/** The options of `writeTerm`. */
export interface WriteOptions {
  /** Quote atoms and strings so that they read back. On by default. */
  readonly quoted?: boolean;
  /** Put spaces after commas and around operators: `f(a, b)`, `X >= Y + 1`. */
  readonly spaced?: boolean;
  /** Write `+(1,2)` for `1+2`. */
  readonly ignoreOps?: boolean;
  /** Write `'$VAR'(1)` as `B`. */
  readonly numberVars?: boolean;
  readonly operators?: Operators;
  /** Bracket the term if its priority is above this: 999 for an argument. */
  readonly priority?: number;
  /** Stop with `...` after about this many characters. */
  readonly maxLength?: number;
  /** By default variables keep their source names, made distinct within the term. */
  readonly variableName?: (variable: Var) => string;
}

/** Text to emit, or a term to write with the highest priority that it may have unbracketed. */
type Piece = string | { readonly term: Term; readonly limit: number; readonly isOperand: boolean };

const ARGUMENT = 999;
const argument = (term: Term, limit = ARGUMENT): Piece => ({ term, limit, isOperand: false });
const operand = (term: Term, limit: number): Piece => ({ term, limit, isOperand: true });
/** Operators that stay tight in spaced text, as in `name/2` and `lists:append`. */
const TIGHT = new Set([":", "^"]);

const LARGE = 2 ** 18;
const MOST_COMPOUNDS = 2 ** 24;

/** Shared parts can make a small term too long for any text. Counting finds that out much sooner than writing. */
function refuseHuge(term: Term): void {
  const pending = [term];
  for (let compounds = 0; pending.length > 0;) {
    const part = deref(pending.pop() as Term);
    if (!isCompound(part)) continue;
    if (++compounds > MOST_COMPOUNDS)
      throw new RangeError(`a term to write can have at most ${MOST_COMPOUNDS} parts`);
    for (let index = part.arity - 1; index >= 0; index--) pending.push(argAt(part, index));
  }
}

class Writer {
  private output = "";
  private last = "";

  private isAfterPrefix = false;
  private readonly operators: Operators;
  private readonly comma: string;
  private variableName: WriteOptions["variableName"];
  /** Kept only for a cyclic term, which is cut short where it comes round. */
  private readonly entered: Set<Compound> | undefined;
  private readonly root: Term;
  private readonly options: WriteOptions;

  constructor(root: Term, options: WriteOptions) {
    this.root = root;
    this.options = options;
    this.operators = options.operators ?? standardOperators;
    this.comma = options.spaced ? ", " : ",";
    this.variableName = options.variableName;
    this.entered = options.maxLength === undefined && isCyclic(root) ? new Set() : undefined;
  }

  write(): string {
    const { priority = 1200, maxLength = Infinity } = this.options;
    const pending: (Piece | (() => void))[] = [argument(this.root, priority)];
    let compounds = 0;
    for (let piece = pending.pop(); piece !== undefined; piece = pending.pop()) {
      // Each compound adds a character at least, though a chain of left operands shows none until it ends.
      if (this.output.length > maxLength || compounds > maxLength)
        return `${this.output.slice(0, maxLength)}...`;
      if (typeof piece === "function") piece();
      else if (typeof piece === "string") this.emit(piece);
      else {
        const term = this.withModule(deref(piece.term));
        if (!isCompound(term)) {
          this.emitLeaf(term, piece.isOperand);
          continue;
        }
        if (++compounds === LARGE && this.entered === undefined && maxLength === Infinity)
          refuseHuge(this.root);
        for (const part of this.piecesOf(term, piece.limit).reverse()) pending.push(part);
      }
    }
    return this.output;
  }

  /** A module's predicate, or its indicator, as a program would name it. */
  private withModule(term: Term): Term {
    const { qualified } = this.operators;
    if (qualified === undefined || !isCallable(term)) return term;
    const [name, arity] = hasFunctor(term, "/", 2) ? argsOf(term).map(deref) : [];
    const indicated =
      typeof name === "string" && typeof arity === "number" && qualified.get(`${name}/${arity}`);
    if (indicated) return struct(":", indicated[0], struct("/", indicated[1], arity));
    const parts = qualified.get(indicator(term));
    return parts ? struct(":", parts[0], struct(parts[1], ...argumentsOf(term))) : term;
  }

  /** Adds a token, after a space if it would otherwise join the one before. */
  private emit(token: string): void {
    if (token === "") return;
    if (this.needsSpace(token)) this.output += " ";
    this.output += token;
    this.last = token;
    this.isAfterPrefix = false;
  }

  private needsSpace(token: string): boolean {
    const { last, isAfterPrefix } = this;
    if (last === "" || last.endsWith(" ")) return false;
    const before = classAt(last, last.length - 1);
    const next = classAt(token, 0);
    if (isAfterPrefix && (token === "(" || token === "{" || (last === "-" && next === DIGIT))) return true;
    if (token[0] === "'") return before === DIGIT || last.endsWith("'");
    if (before <= DIGIT) return next <= DIGIT;
    return before === SYMBOL && next === SYMBOL;
  }

  private atom(name: string): string {
    return this.options.quoted === false ? name : writeAtom(name);
  }

  private emitLeaf(term: Term, isOperand: boolean): void {
    if (isVar(term)) {
      this.variableName ??= nameVariables([this.root]);
      this.emit(this.variableName(term));
    } else if (isText(term)) {
      this.emit(this.options.quoted === false ? term.value : quote(term.value, '"'));
    } else if (isNumber(term)) {
      this.emit(writeNumber(term));
    } else if (isAtom(term)) {
      const { prefix, infix, postfix } = this.operators;
      const bracketed = isOperand && (prefix.has(term) || infix.has(term) || postfix.has(term));
      for (const token of bracketed ? ["(", this.atom(term), ")"] : [this.atom(term)]) this.emit(token);
    }
  }

  private sequence(open: string, items: readonly Term[], ...end: Piece[]): Piece[] {
    const pieces: Piece[] = [open];
    for (const item of items) pieces.push(argument(item), this.comma);
    if (items.length > 0) pieces.pop();
    pieces.push(...end);
    return pieces;
  }

  private piecesOf(term: Compound, limit: number): (Piece | (() => void))[] {
    if (this.entered?.has(term) && isCyclic(term)) return ["..."];
    this.entered?.add(term);
    const { name, arity } = term;
    if (hasFunctor(term, CONS, 2)) {
      const { items, tail } = unrollList(term, this.options.maxLength);
      if (tail === NIL) return this.sequence("[", items, "]");
      return this.sequence("[", items, "|", hasFunctor(tail, CONS, 2) ? "..." : argument(tail), "]");
    }
    if (this.options.numberVars && hasFunctor(term, "$VAR", 1)) {
      const index = deref(argAt(term, 0));
      if (typeof index === "number" && index >= 0) return [letterName(index)];
    }
    if (hasFunctor(term, "{}", 1)) return ["{", argument(argAt(term, 0), 1200), "}"];
    const { prefix, infix, postfix } = this.operators;
    let operator: Operator | undefined;
    if (arity === 1) operator = prefix.get(name) ?? postfix.get(name);
    if (arity === 2) operator = infix.get(name);
    const isReadable = operator && (arity === 2 || writeAtom(name) === name);
    if (!operator || !isReadable || this.options.ignoreOps) {
      return this.sequence(`${this.atom(name)}(`, argsOf(term), ")");
    }
    const pieces = arity === 2 ? this.infix(term, operator) : this.unary(term, operator);
    return operator.priority > limit ? ["(", ...pieces, ")"] : pieces;
  }

  private operatorToken(token: string, position: "prefix" | "infix"): () => void {
    return () => {
      // An operator that needs a space on its left gets one on its right as well: `a is -1`.
      const isSpaced = position === "infix" && this.needsSpace(token);
      this.emit(isSpaced ? `${token} ` : token);
      this.isAfterPrefix = position === "prefix";
    };
  }

  private infix(term: Compound, { left, right }: Operator): (Piece | (() => void))[] {
    const { name } = term;
    const [first, second] = argsOf(term).map(deref);
    let token = name === "|" ? name : this.atom(name);
    const joinsNames = (name === "/" || name === "-") && isAtom(first);
    if (name === ",") token = this.comma;
    else if (this.options.spaced && !TIGHT.has(name) && !joinsNames) token = ` ${token} `;
    return [operand(first, left), this.operatorToken(token, "infix"), operand(second, right)];
  }

  private unary(term: Compound, { type, left, right }: Operator): (Piece | (() => void))[] {
    const token = this.atom(term.name);
    if (type.endsWith("f")) return [operand(argAt(term, 0), left), token];
    const isSpaced = this.options.spaced && token === "\\+";
    return [this.operatorToken(isSpaced ? `${token} ` : token, "prefix"), operand(argAt(term, 0), right)];
  }
}

/** A term as text. By default this is `writeq/1`: the text reads back as the same term. */
export function writeTerm(term: Term, options: WriteOptions = {}): string {
  if (typeof term === "number" && options.maxLength === undefined) return String(term);
  return new Writer(term, options).write();
}
