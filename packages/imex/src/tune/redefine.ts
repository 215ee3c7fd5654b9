import { argumentsOf, type Callable, compound, isCompound, type Term } from "@ebl/logic";
import { clauseTerm } from "@ebl/logic/internal";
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

/** The same goal or closure under another name. */
export const renamed = (goal: Term, name: string): Callable =>
  isCompound(goal) ? compound(name, argumentsOf(goal)) : name;

/** A theory in which these definitions replace the old ones. Nothing else is copied. */
export function redefine(theory: Theory, definitions: readonly Definition[]): Theory {
  const rules = theory.layer("theory");
  const cases = rules.layer("case");
  for (const { name, arity, clauses } of definitions) {
    rules.wipe(name, arity);
    for (const { head, body, file, line, origin } of clauses)
      (origin === "case" ? cases : rules).add(clauseTerm(head, body), { file, line });
  }
  return cases;
}
