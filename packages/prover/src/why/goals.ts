import {
  argAt,
  argumentsOf,
  CONS,
  type Compound,
  compound,
  conjunction,
  deref,
  hasFunctor,
  isCallable,
  isCompound,
  list,
  listItems,
  struct,
  type Term,
  unrollList,
  variable,
} from "@ebl/logic";
import { applied, negated } from "@ebl/logic/internal";
import type { TheoryApi } from "../builtin.ts";
import { qualifiedCallee } from "../link/linker.ts";
import { COMPARISONS } from "../runtime/integers.ts";

const AGGREGATES = new Set(["findall", "bagof", "setof", "aggregate_all"]);

/** Whether the goal has a template, a goal and a result, in that order. */
export const isAggregate = (goal: Term): goal is Compound & { readonly arity: 3 | 4 } =>
  isCompound(goal) && (goal.arity === 3 ? AGGREGATES.has(goal.name) : hasFunctor(goal, "findall", 4));

/** Whether the goal finds the solutions for every value of its free variables, and then answers with one group. */
export const isGrouping = (goal: Term): goal is Compound & { readonly name: "bagof" | "setof" } =>
  hasFunctor(goal, "bagof", 3) || hasFunctor(goal, "setof", 3);

/** Whether a goal, as written, is `is` or `=` with a value. Matching the start of a list, as grammars do, gives none. */
export const isAssignment = (goal: Term): goal is Compound & { readonly name: "is" | "=" } =>
  hasFunctor(goal, "is", 2) || (hasFunctor(goal, "=", 2) && !hasFunctor(deref(goal.arg1), CONS, 2));

export const isComparison = (goal: Term): goal is Compound & { readonly arity: 2 } =>
  isCompound(goal) && goal.arity === 2 && COMPARISONS.has(goal.name);

/** Whether the goal is `\+ G` or `forall`, which bind nothing. */
export const isNegative = (goal: Term): boolean =>
  negated(goal) !== undefined || hasFunctor(goal, "forall", 2);

function extended(closure: Term, extra: readonly Term[]): Term | undefined {
  const term = deref(closure);
  return isCallable(term) && !hasFunctor(term, ":", 2) ? applied(term, extra) : undefined;
}

/** The goal inside `call`, `once` and `^`, which has a solution exactly when the whole has one. */
export function unwrapped(goal: Term): Term {
  let term = deref(goal);
  while (isCompound(term)) {
    let inner: Term | undefined;
    if (term.name === "call") inner = extended(term.arg0, argumentsOf(term).slice(1));
    else if (hasFunctor(term, "once", 1)) inner = term.arg0;
    else if (term.arity === 2 && term.name === "^") inner = term.arg1;
    if (inner === undefined) break;
    term = deref(inner);
  }
  return term;
}

/** The calls that `maplist` makes, if one of its lists has a known length and the others can match it. */
function mappedCalls(closure: Term, lists: readonly Term[]): Term | undefined {
  const length = lists.map((items) => listItems(items)?.length).find((known) => known !== undefined);
  if (length === undefined) return undefined;
  const columns = lists.map((term) => {
    const { items } = unrollList(term);
    return Array.from({ length }, (_, index) => items[index] ?? variable());
  });
  const calls = columns[0].map((_, row) => struct("call", closure, ...columns.map((column) => column[row])));
  return conjunction(calls);
}

/** The goal that a higher-order goal runs. If that has no solution, it is why the whole has none. */
export function calledBy(goal: Term, theory?: TheoryApi): Term | undefined {
  if (!isCompound(goal)) return undefined;
  if (goal.name === ":" || goal.name === "call") return theory && qualifiedCallee(theory, goal);
  if (isAggregate(goal)) return unwrapped(goal.arg1);
  if (goal.name === "maplist" && goal.arity > 1) return mappedCalls(goal.arg0, argumentsOf(goal).slice(1));
  if (hasFunctor(goal, "phrase", 2)) return extended(goal.arg0, [goal.arg1, list([])]);
  if (hasFunctor(goal, "phrase", 3)) return extended(goal.arg0, [goal.arg1, argAt(goal, 2)]);
  return hasFunctor(goal, "catch", 3) ? goal.arg0 : undefined;
}

/** The goal with another argument at one position: by default a fresh variable. */
export const withArgument = (goal: Compound, index: number, value: Term = variable()): Compound =>
  compound(goal.name, argumentsOf(goal).with(index, value));
