import { variant } from "@ebl/logic";
import { expect, test } from "vitest";
import { load } from "../../test/machine.ts";

const theory = load(`spin :- spin.
down(0) :- !.
down(N) :- M is N - 1, down(M).
slow(X) :- member(X, [a, b, c]), down(800).`);

test.each([
  ["call_with_inference_limit(true, 10, R)", ["!"]],
  ["call_with_inference_limit(fail, 10, R)", []],
  ["call_with_inference_limit(spin, 10000, R)", ["inference_limit_exceeded"]],
  ["call_with_inference_limit(down(99), 100, R)", ["!"]],
  ["call_with_inference_limit(down(100), 100, R)", ["inference_limit_exceeded"]],
  ["call_with_inference_limit(slow(_), 1000, R), down(5000)", ["true", "true", "!"]],
  ["call_with_inference_limit((true ; spin), 1000, R)", ["true", "inference_limit_exceeded"]],
  ["down(5000), down(5000), call_with_inference_limit(down(5000), 100, R)", ["inference_limit_exceeded"]],
  [
    "call_with_inference_limit(call_with_inference_limit(spin, 100, R), 1000, !)",
    ["inference_limit_exceeded"],
  ],
  [
    "call_with_inference_limit((call_with_inference_limit(spin, 9000, _), spin), 99, R)",
    ["inference_limit_exceeded"],
  ],
  ["call_with_inference_limit(once(call_with_inference_limit(slow(_), 900, _)), 999, R), down(5000)", ["!"]],
  ["catch(call_with_inference_limit(throw(oops), 9, _), R, true), down(5000)", ["oops"]],
  ["catch(call_with_time_limit(0.02, spin), R, true), down(5000)", ["time_limit_exceeded"]],
  ["call_with_time_limit(60, slow(R))", ["a"]],
])("%s", (goal, results) => {
  for (const proofs of [false, true]) {
    const found = [...theory.query(goal, {}, { proofs })];
    expect(found.map(({ values }) => values.R)).toEqual(results);
    if (proofs) for (const answer of found) expect(variant(answer.proof.goal, answer.goal)).toBe(true);
  }
});

test("a search's own budget is not caught by a limit", () => {
  const search = theory.query("call_with_inference_limit(spin, 9000, _)", {}, { budget: { steps: 100 } });
  expect(() => search.first()).toThrow("100 steps");
});
