import { classAt, DIGIT, SYMBOL } from "../characters.ts";
import { rangeError } from "../error.ts";
import { type Operator, type Operators, standardOperators } from "../operators.ts";
import {
  argumentsOf,
  hasFunctor,
  indicator,
  isAtom,
  isCallable,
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

const ARGUMENT = 999;

/* What waits to be written comes with a number: the highest priority that a term may have unbracketed, or one of these. */
/** Added to the priority of an operator's operand. */
const OPERAND = 2048;
const TOKEN = -1;
const INFIX = -2;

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
      throw rangeError("too-large", `a term to write can have at most ${MOST_COMPOUNDS} parts`);
    for (let index = part.arity - 1; index >= 0; index--) pending.push(argAt(part, index));
  }
}

class Writer {
  private output = "";
  private last = "";
  private isAfterPrefix = false;
  /** A stack of pairs, which takes the place of recursion. */
  private readonly pending: Term[];
  private readonly maxLength: number;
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
    this.pending = [root, Math.max(0, Math.min(options.priority ?? 1200, 1200))];
    this.maxLength = options.maxLength ?? Infinity;
    this.comma = options.spaced ? ", " : ",";
    this.variableName = options.variableName;
    this.entered = options.maxLength === undefined && isCyclic(root) ? new Set() : undefined;
  }

  write(): string {
    const { pending, maxLength } = this;
    for (let compounds = 0; pending.length > 0;) {
      // Each compound adds a character at least, though a chain of left operands shows none until it ends.
      if (this.output.length > maxLength || compounds > maxLength)
        return `${this.output.slice(0, maxLength)}...`;
      const how = pending.pop() as number;
      const piece = pending.pop() as Term;
      if (how < 0) {
        // An operator that needs a space on its left gets one on its right as well: `a is -1`.
        this.emit(how === INFIX && this.needsSpace(piece as string) ? `${piece} ` : (piece as string));
        continue;
      }
      const term = this.withModule(deref(piece));
      if (!isCompound(term)) {
        if (how >= OPERAND && this.isOperator(term)) this.bracket();
        this.emit(this.leaf(term));
        continue;
      }
      if (++compounds === LARGE && this.entered === undefined && maxLength === Infinity)
        refuseHuge(this.root);
      this.begin(term, how % OPERAND);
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

  private isOperator(term: Term): boolean {
    const { prefix, infix, postfix } = this.operators;
    return isAtom(term) && (prefix.has(term) || infix.has(term) || postfix.has(term));
  }

  private leaf(term: Exclude<Term, Compound>): string {
    if (isAtom(term)) return this.atom(term);
    if (typeof term === "number") return `${term}`;
    if (isText(term)) return this.options.quoted === false ? term.value : quote(term.value, '"');
    if (!isVar(term)) return writeNumber(term);
    this.variableName ??= nameVariables([this.root]);
    return this.variableName(term);
  }

  /** Puts brackets around what is written or put off next. */
  private bracket(): void {
    this.emit("(");
    this.pending.push(")", TOKEN);
  }

  /** The caller has put off what closes the sequence. */
  private sequence(open: string, items: readonly Term[]): void {
    const last = items.length - 1;
    let next = 0;
    this.emit(open);
    // Most arguments are constants and variables, which need no space before them and no turn on the stack.
    for (; next <= last && this.output.length <= this.maxLength; next++) {
      const item = this.withModule(deref(items[next]));
      if (isCompound(item)) break;
      this.output += this.leaf(item);
      if (next < last) this.output += this.comma;
    }
    this.last = "";
    for (let index = last; index >= next; index--) {
      if (index < last) this.pending.push(this.comma, TOKEN);
      this.pending.push(items[index], ARGUMENT);
    }
  }

  /** Writes the start of a compound, and puts off the rest. */
  private begin(term: Compound, limit: number): void {
    const { name, arity } = term;
    const number = this.options.numberVars && hasFunctor(term, "$VAR", 1) ? deref(term.arg0) : -1;
    if (this.entered?.has(term) && isCyclic(term)) this.emit("...");
    else if (arity === 2 && name === CONS) this.list(term);
    else if (typeof number === "number" && number >= 0) this.emit(letterName(number));
    else if (arity === 1 && name === "{}") {
      this.emit("{");
      this.pending.push("}", TOKEN, term.arg0, 1200);
    } else {
      const operator = this.operatorOf(term);
      if (operator === undefined) {
        this.pending.push(")", TOKEN);
        this.sequence(`${this.atom(name)}(`, argsOf(term));
      } else {
        if (operator.priority > limit) this.bracket();
        if (arity === 2) this.infix(term, operator);
        else this.unary(term, operator);
      }
    }
    this.entered?.add(term);
  }

  private operatorOf({ name, arity }: Compound): Operator | undefined {
    const { prefix, infix, postfix } = this.operators;
    if (this.options.ignoreOps) return undefined;
    if (arity === 2) return infix.get(name);
    const operator = arity === 1 ? (prefix.get(name) ?? postfix.get(name)) : undefined;
    return operator && writeAtom(name) === name ? operator : undefined;
  }

  private list(term: Compound): void {
    const { items, tail } = unrollList(term, this.options.maxLength);
    this.pending.push("]", TOKEN);
    if (hasFunctor(tail, CONS, 2)) this.pending.push("...", TOKEN, "|", TOKEN);
    else if (tail !== NIL) this.pending.push(tail, ARGUMENT, "|", TOKEN);
    this.sequence("[", items);
  }

  private infix({ name, arg0, arg1 }: Compound, { left, right }: Operator): void {
    let token = name === "|" ? name : this.atom(name);
    const joinsNames = (name === "/" || name === "-") && isAtom(deref(arg0));
    if (name === ",") token = this.comma;
    else if (this.options.spaced && !TIGHT.has(name) && !joinsNames) token = ` ${token} `;
    this.pending.push(arg1, right + OPERAND, token, INFIX, arg0, left + OPERAND);
  }

  private unary({ name, arg0 }: Compound, { type, left, right }: Operator): void {
    if (type.endsWith("f")) {
      this.pending.push(name, TOKEN, arg0, left + OPERAND);
      return;
    }
    this.emit(this.options.spaced && name === "\\+" ? `${name} ` : name);
    this.isAfterPrefix = true;
    this.pending.push(arg0, right + OPERAND);
  }
}

/** A term as text. By default this is `writeq/1`: the text reads back as the same term. */
export function writeTerm(term: Term, options: WriteOptions = {}): string {
  if (typeof term === "number" && options.maxLength === undefined) return String(term);
  return new Writer(term, options).write();
}
