import { type Term, writeClause, writeTerm } from "@ebl/logic";
import { clauseTerm } from "@ebl/logic/internal";
import { type Clause, operatorsOf, type Predicate, type Theory } from "@ebl/prover";
import { analysisOf } from "@ebl/prover/internal";

/** A part of the rules, and where it is written. */
export interface Excerpt {
  /** Prolog text. */
  readonly text: string;
  readonly file?: string | undefined;
  readonly line?: number | undefined;
}

export function clauseExcerpt(theory: Theory, { head, body, file, line }: Clause): Excerpt {
  return { text: writeClause(clauseTerm(head, body), { operators: operatorsOf(theory) }), file, line };
}

/** A goal with its variables named as in its clause. */
export const goalText = (theory: Theory, goal: Term): string =>
  writeTerm(goal, { operators: operatorsOf(theory), spaced: true, variableName: ({ name }) => name ?? "_" });

/** The theory's own predicates that a goal is seen to call. */
export function reachedBy(theory: Theory, goal: Term): Predicate[] {
  return analysisOf(theory)
    .reachable(goal)
    .flatMap(({ name, arity }) => theory.predicate(name, arity) ?? [])
    .filter(({ kind }) => kind === "user");
}
