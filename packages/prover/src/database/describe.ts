import type { Predicate } from "../types.ts";
import { below, countClauses, hasRules } from "./layer.ts";
import type { Definition } from "./procedure.ts";

function hasCaseClauses(definition: Definition | undefined): boolean {
  if (definition === undefined) return false;
  return definition.first?.clause.origin === "case" || hasCaseClauses(below(definition));
}

export function describe(definition: Definition): Predicate {
  const { procedure, kind, dynamic, multifile, discontiguous, tabled } = definition;
  const varies = dynamic || multifile || countClauses(definition) === 0 || hasCaseClauses(definition);
  return {
    name: procedure.name,
    arity: procedure.arity,
    kind,
    dynamic,
    multifile,
    discontiguous,
    tabled,
    tableModes: definition.tableModes,
    purity: definition.builtin?.purity,
    properties: definition.builtin,
    isCase: kind === "user" && varies,
    hasRules: hasRules(definition),
  };
}
