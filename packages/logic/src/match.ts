import { identical, sameLeaf } from "./order.ts";
import { isVar, type Term, type Var } from "./term.ts";
import { type Substitution, walkPairs } from "./walk.ts";

export function forget(substitution: Substitution, added: Var[]): void {
  for (const variable of added) substitution.delete(variable);
  added.length = 0;
}

/** Matches, and lists in `added` the variables that it gave values. */
export function extend(pattern: Term, term: Term, substitution: Substitution, added: Var[]): boolean {
  const visit = (left: Term, right: Term): number => {
    if (!isVar(left)) return sameLeaf(left, right) ? 0 : 1;
    const earlier = substitution.get(left);
    if (earlier !== undefined) return identical(earlier, right) ? 0 : 1;
    substitution.set(left, right);
    added.push(left);
    return 0;
  };
  if (walkPairs(pattern, term, visit, true) === 0) return true;
  forget(substitution, added);
  return false;
}

/**
 * One-way unification: extends the substitution so that it turns `pattern` into `term`, or leaves it as it
 * was. Nothing is bound, and the variables of `term` count as constants.
 */
export function match(pattern: Term, term: Term, substitution: Substitution = new Map()): boolean {
  return extend(pattern, term, substitution, []);
}

/** Whether `specific` is an instance of `general`. */
export const subsumes = (general: Term, specific: Term): boolean => match(general, specific);

/** Whether two terms are equal up to a renaming of variables. */
export const variant = (left: Term, right: Term): boolean => match(left, right) && match(right, left);
