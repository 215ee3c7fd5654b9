import {
  argumentsOf,
  type Callable,
  conjuncts,
  deref,
  hasFunctor,
  isCompound,
  isVar,
  NIL,
  someSubterm,
  type Term,
} from "@ebl/logic";
import type { ClauseCall, Component } from "./graph.ts";

/** How an argument changes from a clause's head to a recursive call, if it always changes one way. */
function direction({ clause, term }: ClauseCall, index: number): "smaller" | "up" | "down" | undefined {
  const [before, after] = [clause.head, term].map((each) =>
    deref(argumentsOf(each as Callable)[index] ?? NIL),
  );
  if (isCompound(before) && before !== after && typeof after === "object") {
    return someSubterm(before, (part) => part === after) ? "smaller" : undefined;
  }
  for (const literal of isVar(before) && isVar(after) ? conjuncts(clause.body) : []) {
    if (literal === term) break;
    const step: Term = hasFunctor(literal, "is", 2) && literal.arg0 === after ? literal.arg1 : NIL;
    if (!isCompound(step) || step.arg0 !== before || typeof step.arg1 !== "number" || step.arg1 <= 0)
      continue;
    if (step.name === "+" || step.name === "-") return step.name === "+" ? "up" : "down";
  }
  return undefined;
}

/** Whether a call may come to repeat an ancestor. Recursion down a list, or on a counter, never does. */
export function mayRepeat({ members, recursiveCalls }: Component): boolean {
  for (let index = 0; index < members[0].arity; index++) {
    const directions = new Set(recursiveCalls.map((call) => direction(call, index)));
    if (directions.size === 1 && !directions.has(undefined)) return false;
  }
  return recursiveCalls.length > 0;
}
