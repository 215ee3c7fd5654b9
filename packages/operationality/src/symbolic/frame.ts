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
import type { PreparedClause } from "../program/clause.ts";
import { binary, rewrite } from "../terms.ts";
import type { Defer, Store } from "./store.ts";
import { isSymbolic } from "./variable.ts";

/** The values of a prepared clause's variables in one use of it, by their numbers. */
export type Frame = (Term | undefined)[];

/** Deeper parts of a head are unified instead, which takes no recursion. */
const DEEPEST_MATCH = 8;

/** A part of a prepared clause with its variables' values from the frame. Those that have none get fresh variables. */
export const instantiate = (store: Store, term: Term, frame: Frame): Term =>
  rewrite(term, ({ age, name }) => {
    frame[age] ??= store.fresh(name);
    return frame[age];
  });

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
