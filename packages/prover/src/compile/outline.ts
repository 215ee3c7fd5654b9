import { argumentsOf, type Callable, type Term } from "@ebl/logic";
import { conjuncts } from "../conjuncts.ts";
import type { Clause } from "../types.ts";
import { type Template, type TemplatePool, Templates } from "./template.ts";

/** A clause as a proof shows it: each conjunct is one whole term. */
export interface Outline {
  readonly head: readonly Template[];
  readonly literals: readonly Term[];
  readonly goals: readonly Template[];
  readonly size: number;
}

export function outlineOf(pool: TemplatePool, clause: Clause, literals = conjuncts(clause.body)): Outline {
  const templates = new Templates(pool, [clause.head, clause.body]);
  const head = templates.ofAll(argumentsOf(clause.head as Callable));
  return { head, literals, goals: templates.ofAll(literals), size: templates.size };
}
