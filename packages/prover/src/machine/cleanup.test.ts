import { expect, test } from "vitest";
import { answers, load, MODES, outline, withHotCalls } from "../../test/machine.ts";
import { hostRelation } from "../host.ts";

const RULES = `:- dynamic held/1.
spin :- spin.
holding(Goal) :- setup_call_cleanup(assertz(held(1)), Goal, retract(held(_))).
first(X, Z) :- call_cleanup(member(X, [1, 2]), Y is X + 1), !, Z is 2 * Y.`;

test("closing a search cleans up, and leaves its answer as it was", () => {
  const theory = load(RULES);
  const search = theory.query("holding(member(X, [a, b]))");
  search.next();
  expect(answers(theory, "held(_)")).toEqual(["held(1)"]);
  search.return();
  expect(answers(theory, "held(_)")).toEqual([]);
  expect(theory.query("call_cleanup((X = 1 ; X = 2), Y = 3)").first().values.Y).toEqual({ variable: "_0" });
  expect(() => theory.query("call_cleanup((true ; true), throw(late))").first()).toThrow("late");
});

test.each([
  ["holding(spin)", { steps: 1000 }, "1000 steps"],
  ["holding(spin)", { milliseconds: 20 }, "20 ms"],
  ["holding(throw(oops))", {}, "oops"],
  ["holding((true ; true)), halt", {}, "halt"],
  ["call_with_time_limit(0.02, holding(spin))", {}, "time_limit_exceeded"],
  ["holding(call_cleanup(true, spin))", { steps: 1000 }, "1000 steps"],
])("%s cleans up as its error ends the search", (goal, budget, message) => {
  const theory = load(RULES);
  expect(() => theory.query(goal, {}, { budget }).first()).toThrow(message);
  expect(answers(theory, "held(_)")).toEqual([]);
});

test.each(Object.values(MODES))("a proof has what a cleanup bound at a cut (%d)", (hotCalls) => {
  const { proof } = withHotCalls(hotCalls, () =>
    load(RULES).query("first(X, Z)", {}, { proofs: true }).first(),
  );
  expect(outline(proof).at(-1)).toBe("  builtin 4 is 2*2");
});

test("a host's rows are closed as soon as a cut drops them", () => {
  const open = { now: 0, most: 0 };
  function* rows() {
    open.most = Math.max(open.most, ++open.now);
    try {
      for (;;) yield [1];
    } finally {
      open.now--;
    }
  }
  const theory = load("").define({ "row/1": hostRelation(rows) });
  theory.query("forall(between(1, 9, _), (once(row(_)), catch((row(_), throw(x)), x, true)))").first();
  expect(open).toEqual({ now: 0, most: 1 });
});
