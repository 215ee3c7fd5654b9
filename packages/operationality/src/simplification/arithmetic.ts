import { type Compound, deref, isCompound, resolve, struct, type Term, variable } from "@ebl/logic";
import type { Theory } from "@ebl/prover";
import { hasVolatileFunction } from "@ebl/prover/internal";
import { binary } from "../terms.ts";
import { firstAnswers } from "./decide.ts";

const DEEPEST_EXPRESSION = 32;
/** Adding 0 turns -0.0 into 0.0. The first of these hide that, and the second pass it on. */
const HIDE_SIGN_OF_ZERO = new Set(["//", "div", "mod", "rem", "round", "truncate", "floor", "ceiling"]);
const RING = new Set(["+", "-", "*"]);

const isSmallInteger = (term: Term): boolean => typeof term === "number";

/** An arithmetic goal with each constant part worked out, if its operands and its value are to be folded. */
export function foldArithmetic(theory: Theory, goal: Compound, isToFold = isSmallInteger): Compound {
  function fold(term: Term, isZeroUnsigned: boolean, depth: number): Term {
    const expression = deref(term);
    if (!isCompound(expression) || expression.arity > 2 || depth > DEEPEST_EXPRESSION) return term;
    const { name, arity, arg0, arg1 } = expression;
    const isUnsigned = HIDE_SIGN_OF_ZERO.has(name) || (isZeroUnsigned && RING.has(name));
    const left = fold(arg0, isUnsigned, depth + 1);
    const right = fold(arg1, isUnsigned, depth + 1);
    const neutral = name === "*" ? 1 : name === "+" && isZeroUnsigned ? 0 : undefined;
    if (arity === 2 && deref(left) === neutral) return right;
    if (arity === 2 && deref(right) === (name === "-" ? 0 : neutral)) return left;
    const folded = left === arg0 && right === arg1 ? term : struct(name, ...[left, right].slice(0, arity));
    if (!isToFold(deref(left)) || !isToFold(deref(right)) || hasVolatileFunction(folded)) return folded;
    const [answer] = firstAnswers(theory, binary("is", variable(), resolve(folded))) ?? [];
    const value = answer === undefined ? folded : deref((answer as Compound).arg0);
    return isToFold(value) ? value : folded;
  }
  const isComparison = goal.name !== "is";
  const left = isComparison ? fold(goal.arg0, true, 0) : goal.arg0;
  const right = fold(goal.arg1, isComparison, 0);
  return left === goal.arg0 && right === goal.arg1 ? goal : binary(goal.name, left, right);
}
