import type { Predicate } from "../types.ts";
import { below, countClauses, hasRules, type Layer } from "./layer.ts";
import type { Definition } from "./procedure.ts";

function hasCaseClauses(definition: Definition | undefined): boolean {
  if (definition === undefined) return false;
  return definition.first?.clause.origin === "case" || hasCaseClauses(below(definition));
}

function isCase(definition: Definition): boolean {
  if (definition.kind !== "user") return false;
  return (
    definition.dynamic || definition.multifile || countClauses(definition) === 0 || hasCaseClauses(definition)
  );
}

const isCaseData = (definition: Definition | undefined): boolean =>
  definition === undefined || (isCase(definition) && !hasRules(definition) && !definition.tabled);

export function givesOnlyFacts(layer: Layer): boolean {
  const { parent } = layer;
  for (const own of layer.ownDefinitions()) {
    const replaced = parent?.usersDefinition(own.procedure) ?? parent?.resolve(own.procedure);
    if (own.rules > 0 || own.tabled || !isCase(own) || !isCaseData(replaced)) return false;
  }
  return true;
}

export function describe(definition: Definition): Predicate {
  const { procedure, kind, dynamic, multifile, discontiguous, tabled } = definition;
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
    isCase: isCase(definition),
    hasRules: hasRules(definition),
  };
}
