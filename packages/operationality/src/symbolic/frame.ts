import {
  argAt,
  arityOf,
  type Callable,
  type Compound,
  deref,
  hasFunctor,
  isCompound,
  isVar,
  type Term,
} from "@ebl/logic";
import { compoundOf } from "@ebl/logic/internal";
import type { PreparedClause } from "../program/clause.ts";
import { binary, rewrite } from "../terms.ts";
import type { Defer, Store } from "./store.ts";
import { isSymbolic } from "./variable.ts";

/** The values of a prepared clause's variables in one use of it, by their numbers. */
export type Frame = (Term | undefined)[];

/** Deeper parts of a head are unified instead, which takes no recursion. */
const DEEPEST_MATCH = 8;

/** A part of a prepared clause with its variables' values from the frame. Those that have none get fresh variables. */
export function instantiate(store: Store, term: Term, frame: Frame, depth = 0): Term {
  if (isSymbolic(term)) {
    frame[term.age] ??= store.fresh(term.name);
    return frame[term.age] as Term;
  }
  if (!isCompound(term)) return term;
  const { name, arity, arg0, arg1, arg2, rest } = term;
  if (rest !== undefined || depth === DEEPEST_MATCH) return instantiateLarge(store, term, frame);
  const first = instantiate(store, arg0, frame, depth + 1);
  const second = arity > 1 ? instantiate(store, arg1, frame, depth + 1) : 0;
  return compoundOf(
    name,
    arity,
    first,
    second,
    arity > 2 ? instantiate(store, arg2, frame, depth + 1) : 0,
    rest,
  );
}

const instantiateLarge = (store: Store, term: Term, frame: Frame): Term =>
  rewrite(term, (each) => instantiate(store, each, frame));

/** Fills the frame from a goal. What is more than naming a part of the goal is passed to `equate`. */
export function matchHead(
  store: Store,
  head: Callable,
  goal: Term,
  frame: Frame,
  equate: Defer,
  depth = 0,
): void {
  for (let index = 0; index < arityOf(head); index++) {
    const part = argAt(head as Compound, index);
    const value = deref(argAt(goal as Compound, index));
    if (isVar(part) && frame[part.age] === undefined) {
      frame[part.age] = value;
      if (isSymbolic(value)) value.offerName(part.name);
    } else if (isCompound(part) && depth < DEEPEST_MATCH && hasFunctor(value, part.name, part.arity)) {
      matchHead(store, part, value, frame, equate, depth + 1);
    } else if (part !== value) {
      equate(value, instantiate(store, part, frame));
    }
  }
}

/** Fills the frame from a goal, and gives the equations under which the goal matches the clause's head. */
export function headEquations(store: Store, { head }: PreparedClause, goal: Term, frame: Frame): Term[] {
  const equations: Term[] = [];
  matchHead(store, head, goal, frame, (left, right) => equations.push(binary("=", left, right)));
  return equations;
}
