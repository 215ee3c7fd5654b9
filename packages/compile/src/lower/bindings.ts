import {
  argsOf,
  compound,
  deref,
  isCompound,
  isVar,
  type Term,
  type Trail,
  termVariables,
  undo,
  type Var,
  variable,
} from "@ebl/logic";
import { type Slot, slotsIn } from "../plan/expressions.ts";
import { constantValue, DATE, dateParts, expressionsIn, type Value } from "./values.ts";

/** The list that `findall/3` or its kin would make. It is never built: each use of it becomes a search. */
export interface Collected {
  readonly template: Term;
  readonly goal: Term;
  /** It is sorted and has no repeats. */
  readonly isSet?: boolean | undefined;
}

/**
 * The terms of the clause that is being compiled. They are bound as the prover would bind them, but some variables
 * stand for what only a case settles.
 */
export class Bindings {
  readonly #trail: Trail = [];
  readonly #meanings = new Map<Var, Value | Collected | "unusable">();

  /** A term that stands for a value or a list. Nothing may use an "unusable" one. */
  standIn(meaning: Value | Collected | "unusable", name?: string): Var {
    const standIn = variable(name);
    this.#meanings.set(standIn, meaning);
    return standIn;
  }

  /** Whether a dereferenced term is a variable that the prover would have unbound too. */
  isFree(term: Term): term is Var & { readonly free: true } {
    return isVar(term) && !this.#meanings.has(term);
  }

  /** Whether nothing in a term depends on the case. */
  isStatic(term: Term): boolean {
    return termVariables(term).every((each) => this.isFree(each));
  }

  /** Undefined for a variable, a list and a compound other than a plain date. */
  valueOf(source: Term): Value | undefined {
    const term = deref(source);
    if (!isVar(term)) return constantValue(term);
    const meaning = this.#meanings.get(term);
    return typeof meaning === "object" && "kinds" in meaning ? meaning : undefined;
  }

  listOf(source: Term): Collected | undefined {
    const meaning = this.#meanings.get(deref(source) as Var);
    return typeof meaning === "object" && "goal" in meaning ? meaning : undefined;
  }

  /** A term, dereferenced, with a date taken apart. */
  expanded(source: Term): Term {
    const term = deref(source);
    const value = isVar(term) ? this.valueOf(term) : undefined;
    if (value?.kinds !== DATE || !value.number) return term;
    return compound(
      "date",
      dateParts(value.number).map((part) => this.standIn(part)),
    );
  }

  bind(free: Var, term: Term): void {
    free.ref = term;
    this.#trail.push(free);
  }

  /** Runs `work`, and undoes its bindings. */
  trying<Result>(work: () => Result): Result {
    const mark = this.#trail.length;
    try {
      return work();
    } finally {
      undo(this.#trail, mark);
    }
  }

  /** The variables of some terms, with those of the lists that they stand for. */
  variablesIn(terms: readonly Term[]): Set<Var> {
    const found = new Set(termVariables(terms));
    for (const each of found) {
      const list = this.listOf(each);
      for (const inner of list ? termVariables([list.template, list.goal]) : []) found.add(inner);
    }
    return found;
  }

  /** The slots that the values in some terms read. */
  slotsIn(terms: readonly Term[]): Set<Slot> {
    const values = this.variablesIn(terms)
      .values()
      .flatMap((each) => [this.valueOf(each) ?? []].flat());
    return slotsIn(values.flatMap(expressionsIn));
  }
}

/** The arguments of two compounds with one name and arity, in pairs. */
export function argumentPairs(left: Term, right: Term): [Term, Term][] | undefined {
  if (!isCompound(left) || !isCompound(right) || left.name !== right.name || left.arity !== right.arity)
    return undefined;
  const others = argsOf(right);
  return argsOf(left).map((arg, index) => [arg, others[index]]);
}
