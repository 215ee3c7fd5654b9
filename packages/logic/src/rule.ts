import { hasFunctor } from "./shapes.ts";
import { argAt, compound, compoundOf, deref, type Term } from "./term.ts";
import { Revisits } from "./walk.ts";

/** A clause with its body as a list of literals. */
export interface Rule {
  readonly head: Term;
  readonly body: readonly Term[];
}

/** The leaves of a tree of one binary functor, from left to right. */
export function operandsOf(term: Term, name: string): Term[] {
  const operands: Term[] = [];
  const pending = [term];
  const revisits = new Revisits();
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const operand = deref(next);
    if (hasFunctor(operand, name, 2) && !revisits.has(operand)) {
      pending.push(argAt(operand, 1), argAt(operand, 0));
    } else {
      operands.push(operand);
    }
  }
  return operands;
}

function join(name: string, goals: readonly Term[], empty: Term): Term {
  let joined = goals.at(-1) ?? empty;
  for (let index = goals.length - 2; index >= 0; index--)
    joined = compoundOf(name, 2, goals[index], joined, 0, undefined);
  return joined;
}

/** The goals of a conjunction, without `true`. */
export const conjuncts = (term: Term): Term[] => operandsOf(term, ",").filter((goal) => goal !== "true");
/** The goals joined by commas; `true` if there are none. */
export const conjunction = (goals: readonly Term[]): Term => join(",", goals, "true");
/** The goals joined by semicolons; `fail` if there are none. */
export const disjunction = (goals: readonly Term[]): Term => join(";", goals, "fail");

/** Takes `Head :- Body`, or a fact, apart. */
export function toRule(clause: Term): Rule {
  const term = deref(clause);
  if (!hasFunctor(term, ":-", 2)) return { head: term, body: [] };
  return { head: deref(argAt(term, 0)), body: conjuncts(argAt(term, 1)) };
}

/** The rule as `Head :- Body`, or as a fact. */
export function fromRule({ head, body }: Rule): Term {
  return body.length === 0 ? head : compound(":-", [head, conjunction(body)]);
}

/** The same for a body that is one term. */
export const clauseTerm = (head: Term, body: Term): Term =>
  body === "true" ? head : compound(":-", [head, body]);
