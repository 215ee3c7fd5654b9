import { type Callable, occurrences, substitute, type Term } from "@ebl/logic";
import { intern, variableAt } from "@ebl/logic/internal";
import { type Clause, childGoals } from "@ebl/prover";
import { hasCut, splitAtCut, stopOf, withExplicitCalls } from "./control.ts";

/** A clause taken apart for regression. Its variables are numbered from 0, by their `age`. */
export interface PreparedClause {
  readonly clause: Clause;
  readonly head: Callable;
  readonly body: Term;
  readonly goals: readonly Term[];
  /** How often each variable occurs in the clause. */
  readonly occurrences: readonly number[];
  /** The index of the last goal that is a cut or has one inside, or -1. */
  readonly lastCut: number;
  /** The body, split at its first cut. Undefined if it has a cut inside a branch. */
  readonly parts: ReturnType<typeof splitAtCut>;
  /** Succeeds when the body reaches a cut or a `throw`, if it has one. */
  readonly stop: Term | undefined;
}

export function prepare(clause: Clause): PreparedClause {
  const counts = occurrences([clause.head, clause.body]);
  const numbered = new Map(
    counts.keys().map((each, at) => [each, variableAt(at, each.name && intern(each.name))]),
  );
  const body = withExplicitCalls(substitute(clause.body, numbered));
  const goals = childGoals(body);
  return {
    clause,
    head: substitute(clause.head, numbered) as Callable,
    body,
    goals,
    occurrences: [...counts.values()],
    lastCut: goals.findLastIndex(hasCut),
    parts: splitAtCut(body),
    stop: stopOf(body),
  };
}
