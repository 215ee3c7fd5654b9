import { expect, test } from "vitest";
import { Theory } from "./index.ts";

test.each([
  ["bad-source", () => new Theory().load("a :- b c.")],
  ["prolog-exception", () => new Theory().query("X is foo + 1").first()],
  ["prolog-exception", () => new Theory().query("throw(mine)").first()],
  [
    "budget-spent",
    () => new Theory().query("between(1, inf, _), fail", {}, { budget: { steps: 50 } }).first(),
  ],
])("an error can be told by its code, %s (%#)", (code, run) => {
  expect(run).toThrow(expect.objectContaining({ code }));
});
