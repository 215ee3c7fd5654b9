import { type Callable, type Compound, isNumber, type Term } from "@ebl/logic";
import type { Theory } from "@ebl/prover";
import { EFFECTS, Reach } from "./definition.ts";
import { Program } from "./program.ts";
import { foldArithmetic } from "./rule/arithmetic.ts";

/* What the simplifier knows, for those who reason about the rules that it has written. */

/** Whether a goal has the same answers in every case, and no side effect. */
export const isClosed = (theory: Theory, goal: Term): boolean =>
  (Program.of(theory).reachOf(goal) & (Reach.CASE | Reach.WORLD | EFFECTS)) === 0;

/** An arithmetic goal with its constant parts worked out, as in a learned rule. Undefined for any other goal. */
export function folded(theory: Theory, goal: Term): Callable | undefined {
  const { isArithmetic } = Program.of(theory).definitionOf(goal);
  return isArithmetic ? foldArithmetic(theory, goal as Compound, isNumber) : undefined;
}
