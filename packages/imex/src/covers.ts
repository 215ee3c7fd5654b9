import type { Rule, Term } from "@ebl/logic";
import { covers } from "@ebl/operationality";
import { isPrologError, type Theory } from "@ebl/prover";

/** Whether the rule gives this answer on the example. It prints nothing, and a rule that raises an error does not. */
export function coversExample(theory: Theory, rule: Rule, goal: Term, answer: Term): boolean {
  try {
    return covers(theory.layer("case", { output: () => {} }), rule, goal, answer);
  } catch (error) {
    if (isPrologError(error)) return false;
    throw error;
  }
}
