import {
  argAt,
  type Callable,
  COMPOUND,
  type Compound,
  compound,
  compoundOf,
  deref,
  hasFunctor,
  identical,
  isAtom,
  isCompound,
  isVar,
  mapVariables,
  someSubterm,
  type Term,
  type Var,
  variable,
} from "@ebl/logic";

/** Nearly all literals are this shallow. Recursion handles them fastest; deeper parts go to the safe walks. */
const SHALLOW = 4;

/** The term with each unbound variable replaced. */
export function rewrite(term: Term, replace: (unbound: Var) => Term, depth = 0): Term {
  const value = deref(term);
  if (typeof value !== "object") return value;
  if (value.tag !== COMPOUND) return isVar(value) ? replace(value) : value;
  if (depth === SHALLOW) return mapVariables(value, replace);
  const { arity } = value;
  return compoundOf(
    value.name,
    arity,
    rewrite(value.arg0, replace, depth + 1),
    arity > 1 ? rewrite(value.arg1, replace, depth + 1) : 0,
    arity > 2 ? rewrite(value.arg2, replace, depth + 1) : 0,
    value.rest?.map((arg) => rewrite(arg, replace, depth + 1)),
  );
}

/** Adds each occurrence of an unbound variable to `found`. */
export function collectVariables<Found extends Var>(term: Term, found: Found[], depth = 0): Found[] {
  const value = deref(term);
  if (typeof value !== "object") return found;
  if (value.tag !== COMPOUND) {
    if (isVar(value)) found.push(value as Found);
  } else if (depth === SHALLOW) {
    collectDeeply(value, found);
  } else {
    for (let index = 0; index < value.arity; index++) collectVariables(argAt(value, index), found, depth + 1);
  }
  return found;
}

function collectDeeply(term: Term, found: Var[]): void {
  someSubterm(term, (subterm) => {
    if (isVar(subterm)) found.push(subterm);
    return false;
  });
}

/** Whether a look at their upper levels shows that no instances of the two terms unify. */
export function clash(first: Term, second: Term, depth = 0): boolean {
  const left = deref(first);
  const right = deref(second);
  if (left === right || isVar(left) || isVar(right)) return false;
  if (!isCompound(left)) return typeof left !== "object" || !identical(left, right);
  if (!hasFunctor(right, left.name, left.arity)) return true;
  if (depth === SHALLOW) return false;
  for (let index = 0; index < left.arity; index++) {
    if (clash(argAt(left, index), argAt(right, index), depth + 1)) return true;
  }
  return false;
}

/** The most general goal of the same predicate. */
export function skeletonOf(goal: Callable, fresh: () => Term = variable): Callable {
  if (isAtom(goal)) return goal;
  const args: Term[] = [];
  while (args.length < goal.arity) args.push(fresh());
  return compound(goal.name, args);
}

export const unary = (name: string, arg: Term): Compound => compoundOf(name, 1, arg, 0, 0, undefined);
export const binary = (name: string, left: Term, right: Term): Compound =>
  compoundOf(name, 2, left, right, 0, undefined);
export const negation = (goal: Term): Compound => unary("\\+", goal);
