import { argumentsOf, type Callable, type Term } from "@ebl/logic";
import { conjuncts } from "../conjuncts.ts";
import type { Clause } from "../types.ts";
import { type Template, Templates } from "./template.ts";

/** A clause as a proof shows it: each conjunct is one whole term. */
export interface Outline {
  readonly head: readonly Template[];
  readonly literals: readonly Term[];
  readonly goals: readonly Template[];
  readonly size: number;
}

export function outlineOf(clause: Clause): Outline {
  const templates = new Templates([clause.head, clause.body]);
  const head = argumentsOf(clause.head as Callable).map((arg) => templates.of(arg));
  const literals = conjuncts(clause.body);
  const goals = literals.map((literal) => templates.of(literal));
  return { head, literals, goals, size: templates.size };
}
