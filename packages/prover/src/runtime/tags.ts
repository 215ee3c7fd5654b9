import type * as logic from "@ebl/logic";

/* The two tags that inner loops test. The build inlines a constant of this package, but loads an imported one each time. */
export const VAR: typeof logic.VAR = 0;
export const COMPOUND: typeof logic.COMPOUND = 1;

/** `===` where one side is an atom or an integer. V8 compares in line only where it has seen a single type. */
export function isSameConstant(left: logic.Term, right: logic.Term): boolean {
  if (typeof left === "string") return typeof right === "string" && left === right;
  if (typeof left === "number") return typeof right === "number" && left === right;
  return left === right;
}

/** Whether to look at a term's tag. A bigint passes too, and has none. V8 tests this faster than `typeof` "object". */
export const isBoxed = (term: logic.Term): term is logic.Term & object =>
  typeof term !== "number" && typeof term !== "string";
