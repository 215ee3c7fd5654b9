import {
  argAt,
  type Compound,
  deref,
  hasFunctor,
  identical,
  isCompound,
  isVar,
  mapVariables,
  matchAll,
  type Substitution,
  someSubterm,
  type Term,
  type Var,
  writeTerm,
} from "@ebl/logic";
import { compoundOf } from "@ebl/logic/internal";

/** Nearly all literals are this shallow. Recursion handles them fastest; deeper parts go to the safe walks. */
const SHALLOW = 4;

/** The tags of `@ebl/logic`. Imported, they would be looked up at each use. */
export const VAR: Var["tag"] = 0;
const COMPOUND: Compound["tag"] = 1;

/** Whether the term has a tag to look at. V8 rules out these two types faster than it confirms "object". */
export const isTagged = (term: Term): term is Exclude<Term, string | number | bigint> =>
  typeof term !== "number" && typeof term !== "string";

/** The term with each unbound variable replaced. */
export function rewrite(term: Term, replace: (unbound: Var) => Term, depth = 0): Term {
  let value = term;
  for (; isTagged(value) && value.tag === VAR; value = value.ref)
    if (value.ref === undefined) return replace(value);
  return isTagged(value) && value.tag === COMPOUND ? rewriteCompound(value, replace, depth + 1) : value;
}

/** Apart from `rewrite`, so that an argument that is no compound costs no call. */
function rewriteCompound(term: Compound, replace: (unbound: Var) => Term, depth: number): Term {
  const { arity, rest } = term;
  if (depth > SHALLOW) return mapVariables(term, replace);
  return compoundOf(
    term.name,
    arity,
    rewrite(term.arg0, replace, depth),
    arity > 1 ? rewrite(term.arg1, replace, depth) : 0,
    arity > 2 ? rewrite(term.arg2, replace, depth) : 0,
    rest && rewriteAll(rest, replace, depth),
  );
}

const rewriteAll = (terms: readonly Term[], replace: (unbound: Var) => Term, depth: number): Term[] =>
  terms.map((term) => rewrite(term, replace, depth));

/** Adds each occurrence of an unbound variable to `found`. */
export function collectVariables<Found extends Var>(term: Term, found: Found[], depth = 0): Found[] {
  let value = term;
  while (isTagged(value) && value.tag === VAR && value.ref !== undefined) value = value.ref;
  if (!isTagged(value)) return found;
  if (value.tag === VAR) found.push(value as Found);
  else if (depth === SHALLOW) collectDeeply(value, found);
  else if (value.tag === COMPOUND) collectInside(value, found, depth + 1);
  return found;
}

function collectInside(term: Compound, found: Var[], depth: number): void {
  collectVariables(term.arg0, found, depth);
  if (term.arity > 1) collectVariables(term.arg1, found, depth);
  for (let index = 2; index < term.arity; index++) collectVariables(argAt(term, index), found, depth);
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

/** `matchAll`, after a quick look that spares most goals its search. */
export const matchesAmong = (
  patterns: readonly Term[],
  goals: readonly Term[],
  values: Substitution,
): boolean =>
  patterns.every((pattern) => goals.some((goal) => !clash(pattern, goal))) &&
  matchAll(patterns, goals, values);

export const unary = (name: string, arg: Term): Compound => compoundOf(name, 1, arg, 0, 0, undefined);
export const binary = (name: string, left: Term, right: Term): Compound =>
  compoundOf(name, 2, left, right, 0, undefined);
export const negation = (goal: Term): Compound => unary("\\+", goal);

/** A goal as a message quotes it. */
export const quoted = (goal: Term): string => writeTerm(goal, { spaced: true, maxLength: 120 });

export const isNegation = (goal: Term): goal is Compound & { readonly name: "\\+" } =>
  hasFunctor(goal, "\\+", 1);

/** For each variable of a clause, the places of the goals that have it. The head's place is -1. */
export function placesOf(head: Term, goals: readonly Term[]): Map<Var, number[]> {
  const places = new Map<Var, number[]>();
  for (let place = -1; place < goals.length; place++) {
    for (const each of collectVariables(place < 0 ? head : goals[place], [])) {
      const known = places.get(each);
      if (known === undefined) places.set(each, [place]);
      else if (known[known.length - 1] !== place) known.push(place);
    }
  }
  return places;
}

/** For each goal of a clause, its variables that the head or another goal has too. */
export function sharedVariables(head: Term, goals: readonly Term[]): Var[][] {
  const shared = goals.map((): Var[] => []);
  placesOf(head, goals).forEach((places, each) => {
    if (places.length > 1) for (const place of places) if (place >= 0) shared[place].push(each);
  });
  return shared;
}
