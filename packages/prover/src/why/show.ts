import {
  argAt,
  CONS,
  type Compound,
  deref,
  isCompound,
  isVar,
  NIL,
  type Operator,
  type Operators,
  type Term,
  type Var,
  writeAtom,
  writeTerm,
} from "@ebl/logic";

const ARGUMENT = 999;
const DEEPEST = 12;

const MOST_SPELLINGS = 4096;

/** How a name is written before its arguments, and between its operands. */
interface Spelling {
  readonly opening: string;
  readonly between: string;
  readonly prefix: Operator | undefined;
  readonly infix: Operator | undefined;
  readonly isPostfix: boolean;
}

/** The spellings of the names in some goals, while the operators stay as they are. */
export class Spellings {
  private readonly known = new Map<string, Spelling>();
  readonly operators: Operators;

  constructor(operators: Operators) {
    this.operators = operators;
  }

  of(name: string): Spelling {
    return this.known.get(name) ?? this.add(name);
  }

  private add(name: string): Spelling {
    const { prefix, infix, postfix } = this.operators;
    const text = writeAtom(name);
    const spelling = {
      opening: `${text}(`,
      between: name === "," ? ", " : ` ${text} `,
      prefix: prefix.get(name),
      infix: infix.get(name),
      isPostfix: postfix.has(name),
    };
    // A service may ask about new names for ever.
    if (this.known.size < MOST_SPELLINGS) this.known.set(name, spelling);
    return spelling;
  }
}

/** Names the unbound variables of a goal after those that stand in their place in its clause. */
class Names {
  private readonly names = new Map<Var, string>();
  /** A variable without a name has turned out to occur twice, and now has one. */
  renamed = false;
  private written: Set<Var> | undefined = undefined;

  constructor(goal: Term, source: Term | undefined) {
    if (source !== undefined) this.borrow(goal, source, 0);
  }

  of(variable: Var): string {
    let name = this.names.get(variable) ?? this.give(variable, variable.name ?? "_");
    if (name !== "_") return name;
    this.written ??= new Set();
    if (this.written.size === this.written.add(variable).size) {
      name = this.give(variable, "_A");
      this.renamed = true;
    }
    return name;
  }

  restart(): void {
    this.written = undefined;
  }

  private give(variable: Var, wanted: string): string {
    let name = wanted;
    for (let count = 2; name !== "_" && this.isTaken(name); count++) name = `${wanted}${count}`;
    this.names.set(variable, name);
    return name;
  }

  private isTaken(name: string): boolean {
    for (const other of this.names.values()) if (other === name) return true;
    return false;
  }

  private borrow(term: Term, source: Term, depth: number): void {
    const value = deref(term);
    const written = deref(source);
    if (isVar(written)) {
      if (isVar(value) && (this.names.get(value) ?? "_") === "_") this.give(value, written.name ?? "_");
    } else if (isCompound(written) && isCompound(value) && depth < 4 * DEEPEST) {
      if (written.name !== value.name || written.arity !== value.arity) return;
      for (let index = 0; index < value.arity; index++)
        this.borrow(argAt(value, index), argAt(written, index), depth + 1);
    }
  }
}

/**
 * Writes goals as `writeTerm` does with `spaced`. A report is mostly short, plain goals, which are put together here
 * several times as fast. Anything else goes to `writeTerm`.
 */
export class GoalWriter {
  private goal: Term = NIL;
  private source: Term | undefined = undefined;
  private names: Names | undefined = undefined;
  private room = 0;
  private isAnonymous = false;
  private readonly spellings: Spellings;
  private readonly longest: number | undefined;

  constructor(spellings: Spellings, longest: number | undefined) {
    this.spellings = spellings;
    this.longest = longest;
  }

  /** `source` is the goal as its clause has it. */
  show(goal: Term, source?: Term, longest = this.longest): string {
    if (typeof goal === "number") return `${goal}`;
    this.goal = goal;
    this.source = source;
    this.names = undefined;
    const text = this.write(longest);
    const names = this.names as Names | undefined;
    return names?.renamed ? this.write(longest) : text;
  }

  /** Text that is the same for goals that differ only in their variables. */
  keyOf(goal: Term, longest: number): string {
    this.isAnonymous = true;
    const key = this.show(goal, undefined, longest);
    this.isAnonymous = false;
    return key;
  }

  showWith(term: Term, variableName: (variable: Var) => string, maxLength = this.longest): string {
    return writeTerm(term, { spaced: true, maxLength, operators: this.spellings.operators, variableName });
  }

  private write(longest = Number.POSITIVE_INFINITY): string {
    this.names?.restart();
    this.room = Math.min(longest, ARGUMENT) / 2;
    const text = this.spellings.operators.qualified ? undefined : this.quickly(this.goal, 1200, 0);
    if (text !== undefined && text.length <= longest) return text;
    this.names?.restart();
    return this.showWith(this.goal, this.nameOf.bind(this), Number.isFinite(longest) ? longest : undefined);
  }

  private nameOf(variable: Var): string {
    if (this.isAnonymous) return "_";
    this.names ??= new Names(this.goal, this.source);
    return this.names.of(variable);
  }

  private isOperator(name: string): boolean {
    const { prefix, infix, postfix } = this.spellings.operators;
    return infix.has(name) || prefix.has(name) || postfix.has(name);
  }

  private quickly(source: Term, priority: number, depth: number): string | undefined {
    const term = deref(source);
    if (typeof term === "number") return `${term}`;
    if (typeof term === "string") return writeAtom(term);
    if (isVar(term)) return this.nameOf(term);
    if (!isCompound(term)) return writeTerm(term);
    if (depth === DEEPEST || --this.room < 0) return undefined;
    const { name, arity } = term;
    if (arity === 2 && name === CONS) return this.list(term, depth + 1);
    const spelling = this.spellings.of(name);
    const operator = arity === 2 ? spelling.infix : arity === 1 ? spelling.prefix : undefined;
    if (operator !== undefined) {
      const text = this.operation(term, operator, spelling.between, depth + 1);
      return text !== undefined && operator.priority > priority ? `(${text})` : text;
    }
    if (arity === 0 || (arity === 1 && (name === "{}" || spelling.isPostfix))) return undefined;
    let text = spelling.opening;
    for (let index = 0; index < arity; index++) {
      const arg = this.quickly(argAt(term, index), ARGUMENT, depth + 1);
      if (arg === undefined) return undefined;
      text += arg;
      text += index + 1 < arity ? ", " : ")";
    }
    return text;
  }

  private list(list: Compound, depth: number): string | undefined {
    let text = "";
    let cell: Term = list;
    for (; isCompound(cell) && cell.name === CONS && cell.arity === 2; cell = deref(cell.arg1)) {
      const item = --this.room < 0 ? undefined : this.quickly(cell.arg0, ARGUMENT, depth);
      if (item === undefined) return undefined;
      text += (text === "" ? "[" : ", ") + item;
    }
    return cell === NIL ? `${text}]` : undefined;
  }

  private operation(
    { name, arity, arg0, arg1 }: Compound,
    operator: Operator,
    between: string,
    depth: number,
  ): string | undefined {
    const first = deref(arg0);
    const last = arity === 1 ? first : deref(arg1);
    const isTight =
      name === ":" || name === "^" || (typeof first === "string" && (name === "/" || name === "-"));
    if (isTight || name === "|" || (arity === 1 && name !== "\\+")) return undefined;
    if (typeof first === "string" && this.isOperator(first)) return undefined;
    if (typeof last === "string" && this.isOperator(last)) return undefined;
    const left = arity === 1 ? "" : this.quickly(first, operator.left, depth);
    const right = this.quickly(last, operator.right, depth);
    if (left === undefined || right === undefined) return undefined;
    return left + (arity === 1 ? "\\+ " : between) + right;
  }
}
