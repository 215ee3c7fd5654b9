import { deref, isCompound, type Term } from "@ebl/logic";

/** The goals of a body, a branch or a called goal, in order, however it is bracketed. A lone `true` has none. */
export function conjuncts(conjunction: Term): Term[] {
  if (deref(conjunction) === "true") return [];
  const goals: Term[] = [];
  const pending = [conjunction];
  while (pending.length > 0) {
    const goal = deref(pending.pop() as Term);
    if (isCompound(goal) && goal.name === "," && goal.arity === 2) pending.push(goal.arg1, goal.arg0);
    else goals.push(goal);
  }
  return goals;
}
