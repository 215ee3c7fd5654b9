import { argsOf, type Compound, compound, deref, hasFunctor, type Term } from "@ebl/logic";
import { type Behaviour, givesNumber } from "../builtins.ts";
import { isKnownGround, type Store, unknownsIn } from "./store.ts";
import { isUnknown } from "./unknown.ts";

/** Notes what running a literal does to its variables. Returns the literal as the rule should have it. */
export function run(
  store: Store,
  literal: Term,
  { logical, grounds, binds }: Behaviour,
  all = unknownsIn(literal),
): Term {
  if (logical || binds === "any") {
    store.see(all, !logical, grounds);
    return literal;
  }
  if (binds === "last") return runAggregate(store, literal as Compound);
  const unknowns = all.filter((unknown) => !unknown.isFresh);
  const test = unknowns.length === all.length ? literal : store.localize(literal);
  store.freeze(unknowns);
  if (grounds || comparesWithGround(test)) for (const unknown of unknowns) store.ground(unknown);
  const arg = hasFunctor(test, "nonvar", 1) ? deref(test.arg0) : 0;
  if (isUnknown(arg)) arg.isBound = true;
  return test;
}

function runAggregate(store: Store, aggregate: Compound): Term {
  const args = argsOf(aggregate);
  const result = args.pop() as Term;
  const inner = store.localize(compound(aggregate.name, args)) as Compound;
  store.freeze(unknownsIn(inner));
  store.see(unknownsIn(result), false, givesNumber(aggregate));
  const list = deref(result);
  if (isUnknown(list)) list.isBound = true;
  return compound(aggregate.name, [...argsOf(inner), result]);
}

const comparesWithGround = (test: Term): boolean =>
  hasFunctor(test, "==", 2) && (isKnownGround(test.arg0) || isKnownGround(test.arg1));
