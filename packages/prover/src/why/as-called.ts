import {
  copyTerm,
  deref,
  hasFunctor,
  isVar,
  match,
  type Substitution,
  struct,
  substitute,
  type Term,
  type Trail,
  undo,
  unify,
  type Var,
  variable,
} from "@ebl/logic";
import type { Site } from "./step.ts";

/* Proofs keep only final values. A variable that its clause had not met yet was unbound, whatever it became. */

/** A goal without the values that came later. */
export function asCalled(goal: Term, { source, bound }: Site): Term {
  const values: Substitution = new Map();
  if (source === undefined || !match(source, goal, values)) return goal;
  for (const written of values.keys()) if (!bound.has(written)) values.set(written, variable(written.name));
  return substitute(source, values);
}

/** The variables of a clause's head that a call gives a value. */
export function givenBy(call: Term, head: Term): Set<Var> {
  const trail: Trail = [];
  const renaming: Substitution = new Map();
  unify(copyTerm(head, renaming), call, trail);
  const given = [...renaming].filter(([, value]) => !isVar(deref(value))).map(([written]) => written);
  undo(trail);
  return new Set(given);
}

/** A built-in as a reader needs it: by final values, these would read `var(3)`, `3 \== 3` and `3 = 3`. */
export function readable(goal: Term, site: Site): Term {
  const { source } = site;
  if (hasFunctor(goal, "\\==", 2)) return asCalled(goal, site);
  if (hasFunctor(goal, "var", 1)) return struct("var", variable());
  if (source === undefined || !hasFunctor(source, "=", 2) || !hasFunctor(goal, "=", 2)) return goal;
  const left = deref(source.arg0);
  return isVar(left) && left.name ? struct("=", variable(left.name), goal.arg1) : goal;
}
