import { isCallable, type Term } from "@ebl/logic";
import type { Structure } from "../explanation.ts";
import type { Operationality } from "../operationality.ts";
import { type Definition, EFFECTS } from "../program.ts";
import type { ArgumentMode } from "./mode.ts";
import { Opener } from "./opening.ts";

const MEANINGS = { "+": "+ is ground", "-": "- is unbound", "?": "? is anything" };

export function modeRemark(mode: string, modes: readonly ArgumentMode[]): string {
  const legend = Object.entries(MEANINGS).filter(([symbol]) => modes.includes(symbol as ArgumentMode));
  return `Mode: ${mode}${legend.length === 0 ? "" : `, where ${legend.map(([, text]) => text).join(" and ")}`}.`;
}

/** Says why each goal that a reader might expect to be opened or decided is still in the rule. */
export function keptRemarks(
  { program }: Structure,
  operationality: Operationality,
  body: readonly Term[],
  standing: ReadonlySet<Definition>,
  refusals: ReadonlyMap<Definition, string>,
): string[] {
  const opener = new Opener(program, operationality);
  const byReason = new Map<string, Set<string>>();
  const reasonFor = (goal: Term): string | undefined => {
    const definition = program.definitionOf(goal);
    if (!isCallable(goal)) return "its goal is not known until the rule runs";
    const reach = definition.isBuiltIn ? program.builtInReach(definition, goal) : definition.reach;
    if (reach & EFFECTS) return "it has side effects";
    if (definition.indicator === "catch/3") return "an earlier answer of its goal may throw";
    if (definition.isBuiltIn || refusals.has(definition)) return refusals.get(definition);
    if (standing.has(definition) || opener.isOperational(goal, definition)) return undefined;
    return "it is called in a way that cannot be opened";
  };
  for (const literal of body) {
    program.someGoal(literal, (goal, { indicator }) => {
      const reason = reasonFor(goal);
      if (reason !== undefined)
        byReason.set(reason, (byReason.get(reason) ?? new Set<string>()).add(indicator));
      return false;
    });
  }
  return [...byReason].map(([reason, names]) => `Kept whole, since ${reason}: ${[...names].join(", ")}.`);
}
