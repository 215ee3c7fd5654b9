import { isCallable, type Term } from "@ebl/logic";
import { type Definition, EFFECTS, Reach } from "../definition.ts";
import type { Operationality } from "../operationality.ts";
import type { Origin } from "./draft.ts";
import { fixedObstacle, Opener } from "./opening.ts";
import type { Refined } from "./refine.ts";

/** Says why each goal that a reader might expect to be opened or decided is still in the rule. */
export function keptRemarks(
  root: Definition,
  operationality: Operationality,
  literals: readonly Origin[],
  { body, refusals }: Refined,
): string[] {
  const { program } = root;
  let opener: Opener | undefined;
  const standing = new Set<Definition>();
  for (const { role, clause, predicate } of literals) {
    if (role === "step" || clause?.origin !== "theory") standing.add(predicate);
  }
  const mayHaveEffects = (root.reach & (EFFECTS | Reach.WORLD)) !== 0;
  const reasonFor = (goal: Term, definition: Definition): string | undefined => {
    if (!isCallable(goal)) return "its goal is not known until the rule runs";
    if (mayHaveEffects) {
      const reach = definition.isBuiltIn ? program.builtInReach(definition, goal) : definition.reach;
      if (reach & EFFECTS) return "it has side effects";
    }
    if (definition.indicator === "catch/3") return "an earlier answer of its goal may throw";
    if (definition.isBuiltIn || refusals?.has(definition)) return refusals?.get(definition);
    if (standing.has(definition) || definition.standsUnder(operationality)) return undefined;
    opener ??= new Opener(program, operationality);
    if (opener.isOperational(goal, definition)) return undefined;
    return fixedObstacle(definition) ?? "it is called in a way that cannot be opened";
  };
  const byReason = new Map<string, Set<string>>();
  const note = (goal: Term, definition: Definition): boolean => {
    const reason = reasonFor(goal, definition);
    if (reason !== undefined)
      byReason.set(reason, (byReason.get(reason) ?? new Set<string>()).add(definition.indicator));
    return false;
  };
  for (const literal of body) program.someGoal(literal, note);
  return [...byReason].map(([reason, names]) => `Kept whole, since ${reason}: ${[...names].join(", ")}.`);
}
