import { argAt, deref, hasFunctor, isCallable, isCompound, isCyclic, isVar, type Term } from "@ebl/logic";
import { typeError } from "../builtins/check.ts";
import { COMPARISONS } from "../runtime/integers.ts";
import { CALL, COMPARE, IS, TEST, UNIFY } from "./goal.ts";

const withArity = (arity: number, names: readonly string[]): [string, number][] =>
  names.map((name) => [name, arity]);

/** The constructs that are compiled away, so that calling one means compiling it. Each name has one arity. */
export const CONSTRUCTS: ReadonlyMap<string, number> = new Map([
  ...withArity(2, [",", ";", "->", "*->"]),
  ...withArity(1, ["\\+", "not", "once", "ignore"]),
  ...withArity(0, ["!", "true", "fail", "false"]),
]);

const TESTS = new Map([
  ...withArity(2, ["==", "\\==", "\\=", "@<", "@>", "@=<", "@>="]),
  ...withArity(1, ["var", "nonvar", "atom", "number", "integer", "float", "atomic", "compound", "callable"]),
]);

/** Whether the goal is a construct that holds other goals. */
export const isConstruct = (goal: Term): boolean =>
  isCompound(goal) && goal.arity > 0 && CONSTRUCTS.get(goal.name) === goal.arity;

export const holdsGoals = (part: Term): boolean => isConstruct(part) || hasFunctor(part, "forall", 2);

/** Past this many parts, it is worth making sure that the goal ends. */
const CYCLE_CHECK_AT = 10_000;

/** A goal's constructs and literals, in prefix order. The literals' arguments go to `values`. */
export function partsOf(goal: Term, values?: Term[]): Term[] {
  const parts = [];
  for (const pending = [goal]; pending.length > 0;) {
    const part = deref(pending.pop() as Term);
    if (parts.push(part) === CYCLE_CHECK_AT && isCyclic(goal)) throw typeError("acyclic_term", goal);
    if (isVar(part)) values?.push(part);
    else if (!isCompound(part)) continue;
    else if (!holdsGoals(part))
      for (let at = 0; values && at < part.arity; at++) values.push(argAt(part, at));
    else if (part.arity === 2) pending.push(part.arg1, part.arg0);
    else pending.push(part.arg0);
  }
  return parts;
}

/** Whether a part of a body is a number or a string, which cannot be called. */
export const isStray = (part: Term): boolean => !isVar(part) && !isCallable(part);

/** How many constructs and literals a body has. Throws if one is a number or a string. */
export function countParts(body: Term): number {
  const parts = partsOf(body);
  const stray = parts.find(isStray);
  if (stray !== undefined) throw typeError("callable", stray);
  return parts.length;
}

export function kindOf(goal: Term): number {
  if (!isCompound(goal)) return CALL;
  if (goal.arity === 2 && goal.name === "=") return UNIFY;
  if (goal.arity === 2 && goal.name === "is") return IS;
  if (goal.arity === 2 && COMPARISONS.has(goal.name)) return COMPARE;
  return TESTS.get(goal.name) === goal.arity ? TEST : CALL;
}

/** Whether the goal binds nothing, and has one answer at most. */
export const isTest = (goal: Term): boolean => kindOf(goal) === COMPARE || kindOf(goal) === TEST;
