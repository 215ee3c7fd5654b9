import { argumentsOf, arityOf, type Callable, isCallable, nameOf, type Term } from "@ebl/logic";
import type { PredicateName } from "../analysis/calls.ts";
import { childGoals } from "../child-goals.ts";
import type { Clause } from "../types.ts";
import type { Scope } from "./body.ts";
import { isTest } from "./constructs.ts";
import { type Template, Templates } from "./template.ts";

/** A goal as it is written: only there does a variable differ from its value. */
export interface Literal {
  readonly term: Term;
  /** Undefined for a variable. */
  readonly procedure: PredicateName | undefined;
  readonly isTest: boolean;
}

/** A clause as a proof shows it: each conjunct is one whole term. */
export interface Outline {
  readonly head: readonly Template[];
  readonly literals: readonly Literal[];
  readonly goals: readonly Template[];
  readonly size: number;
}

export function literalOf(scope: Scope, term: Term): Literal {
  const procedure = isCallable(term) ? scope.procedure(nameOf(term), arityOf(term)) : undefined;
  return { term, procedure, isTest: isTest(term) };
}

export function outlineOf(scope: Scope, clause: Clause, parts = childGoals(clause.body)): Outline {
  const templates = new Templates([clause.head, clause.body]);
  const head = templates.ofAll(argumentsOf(clause.head as Callable));
  const literals = parts.map((part) => literalOf(scope, part));
  return { head, literals, goals: templates.ofAll(parts), size: templates.size };
}
