import {
  argumentsOf,
  type Callable,
  conjunction,
  conjuncts,
  isCallable,
  nameOf,
  struct,
  type Term,
  variable,
  variantKey,
} from "@ebl/logic";
import { directivesOf, type Theory } from "@ebl/prover";
import type { CallGraph } from "./call-graph.ts";

export const DECLARATIONS = ["dynamic", "multifile", "discontiguous"] as const;
/** Goals whose work is written out anew or ahead of the clauses, or would end the loading. */
const NOT_TRAILING = new Set([...DECLARATIONS, "op", "halt", "table", "use_module"]);

interface KeptDirectives {
  readonly imports: Term[];
  readonly tabling: Term[];
  /** They follow the clauses. */
  readonly others: Term[];
}

/** What a tuned file must run. A directive that changed clauses is not among it, as those are written as they stand. */
export function directivesToKeep(graph: CallGraph): KeptDirectives {
  const directives = directivesOf(graph.theory).map(({ goal }) => conjuncts(goal).filter(isCallable));
  const named = (name: string): Term[] => {
    const goals = directives.flat().filter((goal) => nameOf(goal) === name);
    return [...new Map(goals.map((goal) => [variantKey(goal), goal])).values()];
  };
  const runnable = directives
    .map((goals) => conjunction(goals.filter((goal) => !NOT_TRAILING.has(nameOf(goal)))))
    .filter((goal) => goal !== "true");
  const repeatable = runnable.filter((goal) => !graph.updates(goal));
  const globals = repeatable.length < runnable.length ? globalsOf(graph.theory) : [];
  // The others may read the global variables, and may change them too.
  const others = repeatable.length > 0 ? [...globals, ...repeatable, ...globals] : globals;
  return { imports: named("use_module"), tabling: named("table"), others };
}

/** Goals that give the global variables the values that loading left in them. */
function globalsOf(theory: Theory): Term[] {
  return [...theory.solve(struct("nb_current", variable(), variable()))].map(({ goal }) =>
    struct("nb_setval", ...argumentsOf(goal as Callable)),
  );
}
