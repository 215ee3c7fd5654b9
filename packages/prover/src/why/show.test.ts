import { createOperators, parseTerm } from "@ebl/logic";
import { expect, test } from "vitest";
import { GoalWriter } from "./show.ts";

test.each([
  ["p(A, B, A)", "p(X, X, Y)", "p(X, X2, X)"],
  ["p(A, A, B)", "p(_, _, _)", "p(_A, _A, _)"],
])("%s written as %s keeps its variables apart: %s", (goal, source, shown) => {
  expect(new GoalWriter(createOperators(), 200).show(parseTerm(goal), parseTerm(source))).toBe(shown);
});
