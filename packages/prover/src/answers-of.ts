import type { Term } from "@ebl/logic";
import type { TheoryApi } from "./builtin.ts";
import { isBudgetError, isPrologError } from "./errors.ts";
import type { SolveOptions } from "./types.ts";

const isGoalsOwn = (error: unknown): boolean => isPrologError(error) || isBudgetError(error);

/** A goal's answers, and then undefined if an expected error ends them: by default, an exception or a spent budget. */
export function* answersOf(
  theory: TheoryApi,
  goal: Term,
  options: SolveOptions,
  isExpected = isGoalsOwn,
): Generator<Term | undefined> {
  try {
    for (const answer of theory.solve(goal, options)) yield answer.goal;
  } catch (error) {
    if (!isExpected(error)) throw error;
    yield undefined;
  }
}
