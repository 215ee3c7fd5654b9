import { createOperators, parseTerm, struct, writeTerm } from "@ebl/logic";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { GoalWriter, Spellings } from "./show.ts";

const operators = createOperators();
const NAMES = [
  "f",
  "a b",
  "-",
  "+",
  "*",
  "/",
  ":",
  "^",
  ",",
  ";",
  "|",
  "=",
  "is",
  "mod",
  "\\+",
  "[|]",
  "{}",
  ":-",
  "dynamic",
];

test("goals are written as writeTerm writes them", async () => {
  const leaf = fc.constantFrom(
    ...NAMES,
    "[]",
    "X",
    0,
    7,
    -1,
    ...["1.5", "-2.0", '"s"', "1r3"].map((text) => parseTerm(text)),
  );
  const { term } = fc.letrec((tie) => ({
    term: fc.oneof(
      { maxDepth: 4 },
      leaf,
      fc
        .tuple(fc.constantFrom(...NAMES), fc.array(tie("term"), { minLength: 1, maxLength: 3 }))
        .map(([name, args]) => struct(name, ...args)),
    ),
  }));
  await fc.assert(
    fc.property(term, fc.constantFrom(10, 200), (goal, maxLength) => {
      expect(new GoalWriter(new Spellings(operators), maxLength).show(goal)).toBe(
        writeTerm(goal, { spaced: true, operators, maxLength }),
      );
    }),
    { numRuns: 5000, seed: 1 },
  );
});

test.each([
  ["p(A, B, A)", "p(X, X, Y)", "p(X, X2, X)"],
  ["p(A, A, B)", "p(_, _, _)", "p(_A, _A, _)"],
])("%s written as %s keeps its variables apart: %s", (goal, source, shown) => {
  expect(new GoalWriter(new Spellings(operators), 200).show(parseTerm(goal), parseTerm(source))).toBe(shown);
});
