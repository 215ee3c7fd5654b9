import { sameLeaf } from "./order.ts";
import { isVar, type Term, type Var } from "./term.ts";
import { someSubterm, walkPairs } from "./walk.ts";

/** The variables bound so far, oldest first. */
export type Trail = Var[];

/** Unbinds every variable bound since the trail had length `mark`. */
export function undo(trail: Trail, mark = 0): void {
  while (trail.length > mark) (trail.pop() as Var).ref = undefined;
}

function unifyTerms(first: Term, second: Term, trail: Trail, occursCheck: boolean): boolean {
  const mark = trail.length;
  const bind = (variable: Var, value: Term): boolean => {
    if (occursCheck && someSubterm(value, (subterm) => subterm === variable)) return false;
    variable.ref = value;
    trail.push(variable);
    return true;
  };
  const clash = walkPairs(first, second, (left, right) => {
    if (isVar(left)) return bind(left, right) ? 0 : 1;
    if (isVar(right)) return bind(right, left) ? 0 : 1;
    return sameLeaf(left, right) ? 0 : 1;
  });
  if (clash) undo(trail, mark);
  return !clash;
}

/** Makes two terms equal, or changes nothing. Of two variables, the left one is bound to the right one. */
export const unify = (left: Term, right: Term, trail: Trail): boolean =>
  unifyTerms(left, right, trail, false);

/** Like `unify`, but fails where that would make a cyclic term. */
export const unifyWithOccursCheck = (left: Term, right: Term, trail: Trail): boolean =>
  unifyTerms(left, right, trail, true);

/** Whether two terms would unify. Binds nothing. */
export function unifiable(left: Term, right: Term): boolean {
  const trail: Trail = [];
  const result = unify(left, right, trail);
  undo(trail);
  return result;
}
