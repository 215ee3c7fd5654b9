import {
  argsOf,
  type Compound,
  deref,
  hasFunctor,
  isCompound,
  isInteger,
  resolve,
  struct,
  type Term,
  variable,
} from "@ebl/logic";
import type { Theory } from "@ebl/prover";
import { answersOf, hasVolatileFunction } from "@ebl/prover/internal";
import { isSymbolic } from "../symbolic/variable.ts";
import { binary } from "../terms.ts";
import { FOLDING } from "./decide.ts";

const DEEPEST_EXPRESSION = 32;
/** Adding 0 turns -0.0 into 0.0. The first of these hide that, and the second pass it on. */
const HIDE_SIGN_OF_ZERO = new Set(["//", "div", "mod", "rem", "round", "truncate", "floor", "ceiling"]);
const RING = new Set(["+", "-", "*"]);

const isSmallInteger = (term: Term): boolean => typeof term === "number";

const INTEGER_VALUED = new Set(["round", "truncate", "floor", "ceiling"]);

/** The expression that a term stands for, looking through a variable whose formula is known. */
function expressionOf(term: Term): Term {
  const value = deref(term);
  return deref((isSymbolic(value) && value.formula) || value);
}

/** Whether an expression's value is an integer, whatever its variables hold but for what is known of them. */
export function isIntegerValued(term: Term, depth = 0): boolean {
  const expression = expressionOf(term);
  if (!isCompound(expression) || depth > 4) return isInteger(expression);
  if (expression.arity === 1) return INTEGER_VALUED.has(expression.name);
  return RING.has(expression.name) && argsOf(expression).every((arg) => isIntegerValued(arg, depth + 1));
}

/** Whether the value is certainly not -0.0, so that adding 0 changes no bit of it. `max(-0.0, 0)` is 0. */
function isUnchangedByZero(term: Term, depth = 0): boolean {
  const expression = expressionOf(term);
  if (isIntegerValued(expression)) return true;
  if (!isCompound(expression) || expression.arity !== 2 || depth > 4) return false;
  const { name, arg0, arg1 } = expression;
  if (name === "max") return [arg0, arg1].map(deref).some((arg) => typeof arg === "number" && arg >= 0);
  if (name === "-") return isUnchangedByZero(arg0, depth + 1);
  return name === "+" && (isUnchangedByZero(arg0, depth + 1) || isUnchangedByZero(arg1, depth + 1));
}

/** Whether `max(Term, Limit)` or `min(Term, Limit)` does again what gave the term its value. */
function isLimited(name: string, term: Term, limit: Term): boolean {
  const inner = expressionOf(term);
  const isLimit = (name === "max" || name === "min") && isSmallInteger(limit) && hasFunctor(inner, name, 2);
  return isLimit && (deref(inner.arg0) === limit || deref(inner.arg1) === limit);
}

/** An arithmetic goal with each constant part worked out, if its operands and its value are to be folded. */
export function foldArithmetic(theory: Theory, goal: Compound, isToFold = isSmallInteger): Compound {
  function fold(term: Term, isZeroUnsigned: boolean, depth: number): Term {
    const expression = deref(term);
    if (!isCompound(expression) || expression.arity > 2 || depth > DEEPEST_EXPRESSION) return term;
    const { name, arity, arg0, arg1 } = expression;
    const isUnsigned = HIDE_SIGN_OF_ZERO.has(name) || (isZeroUnsigned && RING.has(name));
    const left = fold(arg0, isUnsigned, depth + 1);
    const right = fold(arg1, isUnsigned, depth + 1);
    const keeps = (other: Term, operand: Term): boolean => {
      if (name === "+") return operand === 0 && (isZeroUnsigned || isUnchangedByZero(other));
      return name === "*" ? operand === 1 : isLimited(name, other, operand);
    };
    if (arity === 2 && (keeps(left, deref(right)) || (name === "-" && deref(right) === 0))) return left;
    if (arity === 2 && keeps(right, deref(left))) return right;
    const folded = left === arg0 && right === arg1 ? term : struct(name, ...[left, right].slice(0, arity));
    if (!isToFold(deref(left)) || !isToFold(deref(right)) || hasVolatileFunction(folded)) return folded;
    const [answer] = answersOf(theory, binary("is", variable(), resolve(folded)), FOLDING);
    const value = answer === undefined ? folded : deref((answer as Compound).arg0);
    return isToFold(value) ? value : folded;
  }
  const isComparison = goal.name !== "is";
  const left = isComparison ? fold(goal.arg0, true, 0) : goal.arg0;
  const right = fold(goal.arg1, isComparison, 0);
  return left === goal.arg0 && right === goal.arg1 ? goal : binary(goal.name, left, right);
}
