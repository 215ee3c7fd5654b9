import {
  argumentsOf,
  type Callable,
  compound,
  deref,
  isAtom,
  isCompound,
  isFloat,
  isInteger,
  isNumber,
  isVar,
  mapVariables,
  NIL,
  struct,
  type Term,
  type Var,
  variable,
  variantKey,
} from "@ebl/logic";

/** Each includes those before it. */
export type NumberType = "integer" | "rational" | "number";

/** A variable that stands for any number or any atom: one of a call's input, or one computed from those. */
interface SymbolicVar {
  readonly id: number;
  readonly kind: "number" | "atom";
  readonly type: NumberType | undefined;
  /** Its value in the example. Undefined while it has only been computed on a branch that the example skips. */
  value: Term | undefined;
}

/** The literals that one branch of a search has passed, latest first. */
export interface Path {
  readonly literal: Term;
  readonly before: Path | undefined;
}

/** The tests and computations under which a search goes just as it did for the example. */
export class PathCondition {
  readonly #symbols = new Map<Var, SymbolicVar>();
  readonly #results = new Map<string, Var>();
  readonly #literals = new Map<string, Term>();
  readonly #required = new WeakSet<Path>();

  /** In the order in which the search ran them, so that one raises an error only where the search would. */
  get literals(): Term[] {
    return [...this.#literals.values()];
  }

  get size(): number {
    return this.#literals.size;
  }

  /**
   * Replaces each constant of a ground input by a variable of its own. `pattern` is for the rule's head, and `term` for
   * the search. Every variable gets a test, so a rule needs no other proof that its input is ground.
   */
  abstract(input: Term): { pattern: Term; term: Term } {
    const part = deref(input);
    if (isCompound(part)) {
      const args = argumentsOf(part).map((argument) => this.abstract(argument));
      const rebuilt = (side: "pattern" | "term"): Term =>
        compound(
          part.name,
          args.map((argument) => argument[side]),
        );
      return { pattern: rebuilt("pattern"), term: rebuilt("term") };
    }
    if (!isNumber(part) && (!isAtom(part) || part === NIL)) {
      const pattern = variable("Same");
      this.#add(struct("==", this.#name(pattern, "atom", part), part));
      return { pattern, term: part };
    }
    const type = isAtom(part) ? "atom" : isInteger(part) ? "integer" : isFloat(part) ? "float" : "rational";
    const symbol = this.#name(
      variable(isAtom(part) ? "Atom" : "N"),
      isAtom(part) ? "atom" : "number",
      part,
      type === "integer" || type === "rational" ? type : "number",
    );
    this.#add(struct(type, symbol));
    return { pattern: symbol, term: symbol };
  }

  /** The variable for an expression's value. The same expression gets the same one on every branch. */
  resultOf(expression: Term, type: NumberType = "number"): Var {
    return this.#results.getOrInsertComputed(this.keyOf(expression), () =>
      this.#name(variable("Value"), "number", undefined, type),
    );
  }

  symbol(term: Term): SymbolicVar | undefined {
    return isVar(term) ? this.#symbols.get(term) : undefined;
  }

  /** The term as it is in the example. */
  concrete(term: Term): Callable {
    return mapVariables(term, (each) => this.symbol(each)?.value ?? each) as Callable;
  }

  keyOf(term: Term): string {
    const named = (each: Var): Term => (this.#symbols.has(each) ? struct("\0", this.#id(each)) : each);
    return variantKey(mapVariables(term, named));
  }

  /** Makes all of a branch's literals part of the condition. */
  require(path: Path | undefined): void {
    const pending: Path[] = [];
    for (let step = path; step && !this.#required.has(step); step = step.before) pending.push(step);
    for (const step of pending.reverse()) {
      this.#required.add(step);
      this.#add(step.literal);
    }
  }

  #id(symbol: Var): number {
    return (this.#symbols.get(symbol) as SymbolicVar).id;
  }

  #add(literal: Term): void {
    this.#literals.getOrInsert(this.keyOf(literal), literal);
  }

  #name(symbol: Var, kind: SymbolicVar["kind"], value: Term | undefined, type?: NumberType): Var {
    this.#symbols.set(symbol, { id: this.#symbols.size, kind, type, value });
    return symbol;
  }
}
