import { argAt, argsOf, type Compound, compound, deref, hasFunctor, isCompound, type Term } from "@ebl/logic";
import { givesNumber } from "@ebl/prover/internal";
import type { CallBehaviour, Definition } from "../program/program.ts";
import { isKnownGround, type Store, variablesIn } from "./store.ts";
import { isSymbolic } from "./variable.ts";

/**
 * What a call does, given which of its arguments are known to be ground. `first_day(+Year, -Day)` may then have one
 * ground answer, so that a rule needs neither a `once` around it nor a second call.
 */
export function behaviourOf(goal: Term, definition: Definition): CallBehaviour {
  const isFixed = definition.isBuiltIn
    ? definition.takesGoals || definition.isArithmetic
    : definition.isCase || !definition.hasRules;
  if (isFixed || !isCompound(goal)) return definition.behaviour;
  let mode = 0;
  for (let index = 0; index < Math.min(goal.arity, 31); index++)
    if (isKnownGround(argAt(goal, index))) mode |= 1 << index;
  return definition.behaviourIn(mode);
}

/** Notes what running a literal does to its variables. Returns the literal as the rule should have it. */
export function run(store: Store, literal: Term, behaviour: CallBehaviour, all = variablesIn(literal)): Term {
  const { logical, binds, groundsAll: grounds } = behaviour;
  if (logical || binds === "any") {
    store.see(all, !logical, grounds);
    for (let index = 0; !grounds && isCompound(literal) && index < literal.arity; index++) {
      if (behaviour.grounds[index]) for (const each of variablesIn(argAt(literal, index))) store.ground(each);
    }
    return literal;
  }
  if (binds === "last") return runAggregate(store, literal as Compound);
  const variables = all.filter((symbol) => !symbol.isFresh);
  const test = variables.length === all.length ? literal : store.localize(literal);
  store.freeze(variables);
  if (grounds || comparesWithGround(test)) for (const symbol of variables) store.ground(symbol);
  const arg = hasFunctor(test, "nonvar", 1) ? deref(test.arg0) : 0;
  if (isSymbolic(arg)) arg.isBound = true;
  return test;
}

function runAggregate(store: Store, aggregate: Compound): Term {
  const args = argsOf(aggregate);
  const result = args.pop() as Term;
  const inner = store.localize(compound(aggregate.name, args)) as Compound;
  store.freeze(variablesIn(inner));
  store.see(variablesIn(result), false, givesNumber(aggregate));
  const list = deref(result);
  if (isSymbolic(list)) list.isBound = true;
  return compound(aggregate.name, [...argsOf(inner), result]);
}

const comparesWithGround = (test: Term): boolean =>
  hasFunctor(test, "==", 2) && (isKnownGround(test.arg0) || isKnownGround(test.arg1));
