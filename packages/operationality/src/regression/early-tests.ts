import { argAt, conjunction, deref, hasFunctor, isCompound, type Term } from "@ebl/logic";
import { childGoals } from "@ebl/prover";
import { isSymbolic } from "../symbolic/variable.ts";
import { binary, clash, negation } from "../terms.ts";

const DEEPEST = 8;

/**
 * A test with as much decided as the top of its terms now shows. A test on the rest of an input list is written
 * while that is a variable; by the end it is a long term, and copying it into each test would take quadratic time.
 */
export function decideEarly(test: Term): Term {
  if (isCertain(test) === true) return "true";
  if (!hasFunctor(test, "\\+", 1)) return test;
  const goals = childGoals(test.arg0);
  const rest: Term[] = [];
  for (const goal of goals) {
    // After any other goal, the negation's own variables may be bound.
    const isFirst = rest.length === 0;
    if (isFirst && isCertain(goal) === false) return "true";
    const isOnInput = hasFunctor(goal, "=", 2) && isSymbolic(goal.arg0) && goal.arg0.isGround;
    if (isFirst && isOnInput) takeApart(goal.arg1, goal.arg0, rest, 0);
    else rest.push(goal);
  }
  return rest.length === goals.length && rest.every((goal, at) => goal === goals[at])
    ? test
    : negation(conjunction(rest));
}

function isCertain(test: Term): boolean | undefined {
  if (!isCompound(test) || test.arity > 2) return undefined;
  const { name, arg0, arg1 } = test;
  if (test.arity === 1) {
    return (name === "var" || name === "nonvar") && !isSymbolic(deref(arg0)) ? name === "nonvar" : undefined;
  }
  if (name === "=" || name === "==") return clash(arg0, arg1) ? false : undefined;
  return (name === "\\=" || name === "\\==") && clash(arg0, arg1) ? true : undefined;
}

/** Binds the negation's own variables in the pattern to parts of a ground value. What is left goes to `rest`. */
function takeApart(part: Term, whole: Term, rest: Term[], depth: number): void {
  const pattern = deref(part);
  const value = deref(whole);
  if (isSymbolic(pattern) && pattern.isFresh) {
    pattern.ref = value;
  } else if (depth < DEEPEST && isCompound(pattern) && hasFunctor(value, pattern.name, pattern.arity)) {
    for (let index = 0; index < pattern.arity; index++) {
      takeApart(argAt(pattern, index), argAt(value, index), rest, depth + 1);
    }
  } else if (pattern !== value) {
    rest.push(binary("=", value, pattern));
  }
}
