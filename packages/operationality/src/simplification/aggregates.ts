import { argsOf, type Compound, compound, conjunction, deref, hasFunctor, type Term } from "@ebl/logic";
import { hasUnknownGoal } from "../program/control.ts";
import { variablesIn } from "../symbolic/store.ts";
import type { SymbolicVar } from "../symbolic/variable.ts";
import { binary } from "../terms.ts";
import { inside, type Place, type Rewriter } from "./place.ts";

/** `forall/2` with its goals simplified. Undefined if it has nothing to test. */
export function simplerForall(simplifier: Rewriter, goal: Compound, place: Place): Compound | undefined {
  const { store } = simplifier;
  return store.enclosed(goal, (local) => {
    const { arg0: condition, arg1: action } = local as Compound;
    const generator = simplifier.body(condition, inside(place));
    if (generator === undefined) return undefined;
    const test = store.enclosed(action, (own) =>
      conjunction(simplifier.body(own, inside(place, false)) ?? ["fail"]),
    );
    return binary("forall", conjunction(generator), test);
  });
}

/** `findall/3` or `aggregate_all/3` with its goal simplified. */
export function simplerAggregate(simplifier: Rewriter, goal: Compound, place: Place): Compound {
  const { arg0, arg1 } = simplifier.store.enclosed(binary("-", goal.arg0, goal.arg1), (local) => {
    const { arg0: template, arg1: generator } = local as Compound;
    return binary("-", template, conjunction(simplifier.body(generator, inside(place, true)) ?? ["fail"]));
  });
  return compound(goal.name, [arg0, arg1, goal.arg2]);
}

/** `bagof` and `setof` group by their free variables, so those must come out the same, in the same order. */
export function simplerGrouping(simplifier: Rewriter, goal: Compound, place: Place): Compound {
  const { store } = simplifier;
  const { quantified, body } = withoutQuantifiers(goal.arg1);
  if (hasUnknownGoal(body)) return goal;
  const hidden = new Set([goal.arg0, ...quantified].flatMap(variablesIn));
  const outer = new Set(variablesIn(body));
  // A negation inside would rename its fresh variables, and so hide them.
  const fresh = [...outer].filter(({ isFresh }) => isFresh);
  store.see(fresh, true, false);
  const opened = conjunction(
    store.scoped([...outer], () => simplifier.body(body, inside(place, true))) ?? ["fail"],
  );
  const isFree = (symbol: SymbolicVar): boolean =>
    outer.has(symbol) && !hidden.has(symbol) && !symbol.isGround;
  const inOpened = [...new Set(variablesIn(opened))];
  const [before, after] = [[...outer].filter(isFree), inOpened.filter(isFree)];
  const added = inOpened.filter((symbol) => !outer.has(symbol));
  if (before.length !== after.length || before.some((each, index) => each !== after[index])) return goal;
  const generator = [...quantified, ...added].reduceRight((rest, each) => binary("^", each, rest), opened);
  return compound(goal.name, argsOf(goal).with(1, generator));
}

function withoutQuantifiers(generator: Term): { quantified: Term[]; body: Term } {
  const quantified: Term[] = [];
  let body = deref(generator);
  for (; hasFunctor(body, "^", 2); body = deref(body.arg1)) quantified.push(body.arg0);
  return { quantified, body };
}
