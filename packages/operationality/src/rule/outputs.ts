import { deref, type Term, type Var } from "@ebl/logic";
import type { Template } from "../template.ts";
import { collectVariables } from "../terms.ts";
import type { Frame } from "./frame.ts";
import { unknownsIn } from "./store.ts";
import { isUnknown, type Unknown } from "./unknown.ts";

/** One use of a clause. */
export interface Scope {
  readonly template: Template;
  readonly frame: Frame;
}

/**
 * The variables through which some goals of a clause can affect anything but their own success. `certain` if one
 * of them is fresh. With no scope, the goals are instantiated already.
 */
export function outputsOf(goals: readonly Term[], scope: Scope | undefined): Unknown[] | "certain" {
  const shared = scope === undefined ? goals : sharedValues(goals, scope);
  // Most outputs are arguments, which spares a walk through the accumulator beside them.
  const isFresh = (value: Term | undefined): boolean =>
    value === undefined || (isUnknown(value) && value.isFresh);
  if (shared.some(isFresh)) return "certain";
  const unknowns = (shared as Term[]).flatMap(unknownsIn).filter((unknown) => !unknown.isGround);
  return unknowns.some(isFresh) ? "certain" : [...new Set(unknowns)];
}

/** The values of the variables that also occur elsewhere in the clause. */
function sharedValues(goals: readonly Term[], { template, frame }: Scope): (Term | undefined)[] {
  const counts = new Map<number, number>();
  for (const goal of goals) {
    for (const { age } of collectVariables<Var>(goal, [])) counts.set(age, (counts.get(age) ?? 0) + 1);
  }
  return [...counts]
    .filter(([slot, count]) => count < template.occurrences[slot])
    .map(([slot]) => (frame[slot] === undefined ? undefined : deref(frame[slot])));
}
