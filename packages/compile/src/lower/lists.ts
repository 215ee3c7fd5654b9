import { conjunction, mapVariables, resolve, struct, type Term, type Var, variable } from "@ebl/logic";
import type { Collected } from "./bindings.ts";
import type { Context } from "./context.ts";

/** A list's search with variables of its own, so that nothing binds them later. */
export function freshCopy({ bindings }: Context, list: Collected): Collected {
  const copies = new Map<Var, Term>();
  const copy = (term: Term): Term =>
    mapVariables(resolve(term), (each) =>
      bindings.isFree(each) ? copies.getOrInsertComputed(each, ({ name }) => variable(name)) : each,
    );
  return { ...list, template: copy(list.template), goal: copy(list.goal) };
}

/** A goal with a solution for each item of a list. A set's come in no set order. */
export function memberOf(context: Context, item: Term, list: Collected): Term {
  const { template, goal, isSet } = freshCopy(context, list);
  const search = isSet ? struct("distinct", template, goal) : struct("call", goal);
  return conjunction([search, struct("=", item, template)]);
}
