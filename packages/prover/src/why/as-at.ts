import { argAt, type Compound, compound, copyTerm, isCompound, isVar, type Term, type Var } from "@ebl/logic";

/*
 * A proof's goals have their final values, but each binding knows its time: see `Proof.time`. Taking back the later
 * ones gives a goal as it stood when a step began or ended.
 */

/** The time at which every binding has been made. */
export const END: number = 2 ** 30 - 1;

/** Past this many compounds, a walk remembers where it has been, in case the term is cyclic. */
const UNWATCHED = 1000;

/** Bindings that have been taken back: each variable is followed by its value. */
type Hidden = Term[] | undefined;

/** Takes back a term's bindings from a time on, among its first `most` compounds. `restore` must follow. */
export function hideFrom(time: number, term: Term, most = Number.POSITIVE_INFINITY): Hidden {
  if (time === END || !isCompound(term)) return undefined;
  let hidden: Hidden;
  let pending: Compound[] | undefined;
  let seen: Set<Compound> | undefined;
  let next: Compound | undefined = term;
  for (let count = 0; next !== undefined && count < most; next = pending?.pop()) {
    if (++count === UNWATCHED) seen = new Set();
    if (seen !== undefined && seen.size === seen.add(next).size) continue;
    for (let index = next.arity - 1; index >= 0; index--) {
      let value = argAt(next, index);
      while (isVar(value) && value.ref !== undefined) {
        if (value.age < time) value = value.ref;
        else {
          hidden ??= [];
          hidden.push(value, value.ref);
          value.ref = undefined;
        }
      }
      if (!isCompound(value)) continue;
      pending ??= [];
      pending.push(value);
    }
  }
  return hidden;
}

export function restore(hidden: Hidden): void {
  for (let index = 0; hidden !== undefined && index < hidden.length; index += 2)
    (hidden[index] as Var).ref = hidden[index + 1];
}

/** A copy of a goal with the values that it had at a time. */
export function asAt(time: number, goal: Term): Term {
  const hidden = hideFrom(time, isVar(goal) ? compound("call", [goal]) : goal);
  const copy = copyTerm(goal);
  restore(hidden);
  return copy;
}

/** Whether an argument was still a variable at a time. */
export function wasUnbound(time: number, argument: Term): boolean {
  let value = argument;
  while (isVar(value) && value.ref !== undefined && value.age < time) value = value.ref;
  return isVar(value);
}
