import { deref, type Term, type Var } from "@ebl/logic";
import type { PreparedClause } from "../program/clause.ts";
import type { Frame } from "../symbolic/frame.ts";
import { isSymbolic, type SymbolicVar } from "../symbolic/variable.ts";
import { collectVariables } from "../terms.ts";

/** One use of a clause. */
export interface Scope {
  readonly prepared: PreparedClause;
  readonly frame: Frame;
}

/**
 * The variables through which some goals of a clause can affect anything but their own success. `certain` if one
 * of them is unbound. With no scope, the goals are instantiated already.
 */
export function outputsOf(goals: readonly Term[], scope: Scope | undefined): SymbolicVar[] | "certain" {
  const shared = scope === undefined ? goals : sharedValues(goals, scope);
  // Most outputs are arguments, which spares a walk through the accumulator beside them.
  const isUnbound = (value: Term | undefined): boolean =>
    value === undefined || (isSymbolic(value) && value.isUnboundInMode);
  if (shared.some(isUnbound)) return "certain";
  const all: SymbolicVar[] = [];
  for (const value of shared) collectVariables(value as Term, all);
  const variables = all.filter(({ isGround }) => !isGround);
  return variables.some(isUnbound) ? "certain" : [...new Set(variables)];
}

/** The values of the variables that also occur elsewhere in the clause. */
function sharedValues(goals: readonly Term[], { prepared, frame }: Scope): (Term | undefined)[] {
  const slots: Var[] = [];
  for (const goal of goals) collectVariables(goal, slots);
  const counts: number[] = [];
  for (const { age } of slots) counts[age] = (counts[age] ?? 0) + 1;
  return slots
    .filter(({ age }) => counts[age] < prepared.occurrences[age])
    .map(({ age }) => (frame[age] === undefined ? undefined : deref(frame[age])));
}
