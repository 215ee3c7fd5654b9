import {
  argAt,
  argumentsOf,
  type Callable,
  conjunction,
  conjuncts,
  deref,
  hasFunctor,
  isCallable,
  isCompound,
  list,
  listItems,
  nameOf,
  struct,
  type Term,
  unrollList,
  variable,
} from "@ebl/logic";

const AGGREGATES = new Set(["findall/3", "findall/4", "bagof/3", "setof/3", "aggregate_all/3"]);
const COMPARISONS = new Set(["</2", ">/2", "=</2", ">=/2", "=:=/2", "=\\=/2"]);

const indicatorOf = (goal: Term): string => (isCompound(goal) ? `${goal.name}/${goal.arity}` : "");

/** G, for `\+ G` and its other spellings. */
export function negated(goal: Term): Term | undefined {
  const term = deref(goal);
  if (!isCompound(term) || term.arity !== 1) return undefined;
  return ["\\+", "not", "tnot"].includes(term.name) ? deref(term.arg0) : undefined;
}

/** Whether the goal is a conjunction, a disjunction or an if-then-else. */
export const isBody = (goal: Term): boolean => [",/2", ";/2", "->/2", "*->/2"].includes(indicatorOf(goal));

export const isAggregate = (goal: Term): boolean => AGGREGATES.has(indicatorOf(goal));

export const isComparison = (goal: Term): boolean => COMPARISONS.has(indicatorOf(goal));

/** Whether a body only compares, computes and chooses. */
export function isArithmetic(body: Term): boolean {
  return conjuncts(body).every((goal) =>
    isBody(goal)
      ? argumentsOf(goal as Callable).every(isArithmetic)
      : goal === "!" || isComparison(goal) || ["is/2", "=/2"].includes(indicatorOf(goal)),
  );
}

function extended(closure: Term, extra: readonly Term[]): Callable | undefined {
  const term = deref(closure);
  if (hasFunctor(term, ":", 2)) return extended(term.arg1, extra);
  return isCallable(term) ? struct(nameOf(term), ...argumentsOf(term), ...extra) : undefined;
}

/** The goal inside `call`, `once`, `^` and `:`, which has a solution exactly when the whole has one. */
export function unwrapped(goal: Term): Term {
  let term = deref(goal);
  while (isCompound(term)) {
    let inner: Term | undefined;
    if (term.name === "call") inner = extended(term.arg0, argumentsOf(term).slice(1));
    else if (indicatorOf(term) === "once/1") inner = term.arg0;
    else if (["^/2", ":/2"].includes(indicatorOf(term))) inner = term.arg1;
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
export function calledBy(goal: Term): Term | undefined {
  if (!isCompound(goal)) return undefined;
  if (isAggregate(goal)) return unwrapped(goal.arg1);
  if (goal.name === "maplist" && goal.arity > 1) return mappedCalls(goal.arg0, argumentsOf(goal).slice(1));
  if (indicatorOf(goal) === "phrase/2") return extended(goal.arg0, [goal.arg1, list([])]);
  if (indicatorOf(goal) === "phrase/3") return extended(goal.arg0, [goal.arg1, argAt(goal, 2)]);
  return indicatorOf(goal) === "catch/3" ? goal.arg0 : undefined;
}

/** The goal with a fresh variable for each argument that `isFreed` picks. */
export function freed(goal: Callable, isFreed: (index: number) => boolean): Callable {
  return struct(nameOf(goal), ...argumentsOf(goal).map((arg, index) => (isFreed(index) ? variable() : arg)));
}
