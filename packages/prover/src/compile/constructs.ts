import { isCompound, type Term } from "@ebl/logic";
import { COMPARISONS } from "../machine/integers.ts";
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

export function kindOf(goal: Term): number {
  if (!isCompound(goal)) return CALL;
  if (goal.arity === 2 && goal.name === "=") return UNIFY;
  if (goal.arity === 2 && goal.name === "is") return IS;
  if (goal.arity === 2 && COMPARISONS.has(goal.name)) return COMPARE;
  return TESTS.get(goal.name) === goal.arity ? TEST : CALL;
}

/** Whether the goal binds nothing, and has one answer at most. */
export const isTest = (goal: Term): boolean => kindOf(goal) === COMPARE || kindOf(goal) === TEST;
