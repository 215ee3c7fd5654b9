import { argumentsOf, type Callable, compound, isCompound, type Term } from "@ebl/logic";
import type { Origin, Place, Theory } from "@ebl/prover";

export interface Entry extends Place {
  readonly head: Term;
  readonly body: Term;
  readonly origin?: Origin;
  /** Written above the clause. */
  readonly comments?: readonly string[];
}

/** All the clauses of a predicate. */
export interface Definition {
  readonly name: string;
  readonly arity: number;
  readonly clauses: readonly Entry[];
}

export const clauseTerm = ({ head, body }: Entry): Term =>
  body === "true" ? head : compound(":-", [head, body]);

/** The same goal or closure under another name. */
export const renamed = (goal: Term, name: string): Callable =>
  isCompound(goal) ? compound(name, argumentsOf(goal)) : name;

/** A theory in which these definitions replace the old ones. Nothing else is copied. */
export function redefine(theory: Theory, definitions: readonly Definition[]): Theory {
  const rules = theory.layer("theory");
  const cases = rules.layer("case");
  for (const { name, arity, clauses } of definitions) {
    rules.wipe(name, arity);
    for (const clause of clauses) {
      const { file, line, origin } = clause;
      (origin === "case" ? cases : rules).add(clauseTerm(clause), { file, line });
    }
  }
  return cases;
}
