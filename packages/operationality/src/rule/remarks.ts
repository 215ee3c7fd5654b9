import { isCallable, type Term } from "@ebl/logic";
import { SIDE_EFFECTS } from "@ebl/prover/internal";
import type { Boundary } from "../boundary/boundary.ts";
import type { Definition } from "../program/program.ts";
import { fixedObstacle, Opener } from "../simplification/opening.ts";

/** Says why each goal that a reader might expect to be opened or decided is still in the rule. */
export function keptRemarks(
  { explanation, operationality, literals }: Boundary,
  body: readonly Term[],
  refusals: ReadonlyMap<Definition, string>,
): string[] {
  const { program, effects: rootEffects } = explanation.root.predicate;
  const opener = new Opener(program, operationality);
  const standing = new Set<Definition>();
  for (const { role, clause, predicate } of literals) {
    if (role === "step" || clause?.origin !== "theory") standing.add(predicate);
  }
  const mayHaveEffects = (rootEffects & SIDE_EFFECTS) !== 0;
  const reasonFor = (goal: Term, definition: Definition): string | undefined => {
    if (!isCallable(goal)) return "its goal is not known until the rule runs";
    const effects =
      mayHaveEffects && definition.isBuiltIn
        ? program.analysis.ownEffectsOf(goal, SIDE_EFFECTS)
        : definition.effects;
    if (mayHaveEffects && effects & SIDE_EFFECTS) return "it has side effects";
    if (definition.indicator === "catch/3") return "an earlier answer of its goal may throw";
    if (definition.isBuiltIn || refusals.has(definition)) return refusals.get(definition);
    if (standing.has(definition) || opener.isOperational(goal, definition)) return undefined;
    return fixedObstacle(definition) ?? "it is called in a way that cannot be opened";
  };
  const byReason = new Map<string, Set<string>>();
  for (const goal of program.goalsIn(body)) {
    const definition = program.definitionOf(goal);
    const reason = reasonFor(goal, definition);
    if (reason !== undefined) byReason.getOrInsert(reason, new Set()).add(definition.indicator);
  }
  return [...byReason].map(([reason, names]) => `Kept whole, since ${reason}: ${[...names].join(", ")}.`);
}
