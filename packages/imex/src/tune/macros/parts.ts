import { type Callable, conjunction, conjuncts, nameOf, struct, type Term, termVariables } from "@ebl/logic";
import type { Clause } from "@ebl/prover";
import type { PredicateName } from "@ebl/prover/internal";

/**
 * Neighbouring goals of a clause that only join fixed facts. As a predicate of their own they can be tuned, even
 * where the rest of their clause reads the case.
 */
export interface Part extends PredicateName {
  /** It has the variables that the goals share with the rest of the clause. */
  readonly head: Callable;
  readonly body: Term;
  /** The places of the goals among the clause's conjuncts. */
  readonly from: number;
  readonly to: number;
}

export function partsOf(
  clause: Clause,
  isJoin: (goal: Term) => boolean,
  freeName: (base: string) => string,
): Part[] {
  const goals = conjuncts(clause.body);
  const parts: Part[] = [];
  for (let from = 0; from < goals.length; from++) {
    let to = from;
    while (to < goals.length && isJoin(goals[to])) to++;
    if (to - from >= 2) {
      const body = conjunction(goals.slice(from, to));
      const outside = new Set(termVariables([clause.head, ...goals.toSpliced(from, to - from)]));
      const shared = termVariables(body).filter((each) => outside.has(each));
      const name = freeName(`${nameOf(clause.head as Callable)}_part`);
      parts.push({ name, arity: shared.length, head: struct(name, ...shared), body, from, to });
    }
    from = to;
  }
  return parts;
}

/** The body with other goals in the place of some of its parts. */
export function replaceParts(body: Term, parts: readonly Part[], replace: (part: Part) => Term): Term {
  if (parts.length === 0) return body;
  const goals = conjuncts(body);
  for (const part of parts.toReversed()) goals.splice(part.from, part.to - part.from, replace(part));
  return conjunction(goals);
}
