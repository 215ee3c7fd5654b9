import { expect, test } from "vitest";
import { theoryOf } from "../../test/support.ts";
import { check } from "../index.ts";

const texts = (excerpts) => excerpts.map(({ text }) => text.replace(/\s+/g, " "));

test("values are compared as a table can hold them", () => {
  const theory = theoryOf("p(P, X) :- n(P, N), N > 0, X is N * 0.1.");
  const text = "id,n,paid\na,3,0.3\nb,10,1\nc,0,\nd,0,1\ne,4,\nf,4,0.404\ng,x,1\n";
  const run = (options) =>
    check(theory, { file: "f", text }, { goal: "p(Case, X)", expect: "paid", ...options });
  expect(run()).toMatchObject({ total: 7, wrong: ["d", "e", "f"], errors: [{ case: "g" }] });
  expect(run({ tolerance: 0.005 }).wrong).toEqual(["d", "e"]);
});

test("a goal with no other variable expects yes or no, and the outcome on record gives no fact", () => {
  const theory = theoryOf(":- dynamic granted/1. ok(P) :- n(P, 1) ; granted(P).");
  const records = [
    { n: 1, granted: "yes" },
    { n: 2, granted: true },
    { n: 2, granted: "No" },
  ];
  expect(check(theory, records, { goal: "ok(Case)", expect: "granted" }).wrong).toEqual([2]);
});

test("a check with nothing to compare is refused", () => {
  const run = (records) => () =>
    check(theoryOf("p(_, 1) :- fail."), records, { goal: "p(Case, X)", expect: "paid" });
  expect(run([])).toThrow(/no records/);
  expect(run([{ payed: 1 }])).toThrow(/no record has the field "paid"/);
});

test("coverage names shadowed clauses and idle conditions, but no clause that refuses or counts", () => {
  const theory = theoryOf(`
    ok(P) :- active(P), \\+ banned(P), age(P, Years), Years >= 0, aggregate_all(count, young(P), N), N < 2.
    active(P) :- hours(P, H), H >= 16.
    active(P) :- hours(P, H), H >= 30.
    banned(P) :- sanctioned(P).
    young(P) :- child(P, Y), Y < 18.
    other(P) :- active(P).`);
  const records = [
    { hours: 40, age: 30, sanctioned: true, was: false },
    { hours: 40, age: 30, child: [3, 4, 20], was: false },
    { hours: 20, age: 30, was: true },
    { hours: 5, was: false },
  ];
  const { wrong, coverage } = check(theory, records, { goal: "ok(Case)", expect: "was" });
  expect(wrong).toEqual([]);
  expect(texts(coverage.unusedClauses)).toEqual(["active(P) :- hours(P, H), H >= 30."]);
  expect(coverage.neverFail).toEqual([{ text: "Years >= 0", file: "rules.pl", line: 2 }]);
  expect(coverage.unreached).toEqual(["other/1"]);
});

test("coverage follows tables, closures, bagof and grammars", () => {
  const theory = theoryOf(`
    :- table reach/2.
    reach(A, B) :- reach(A, C), link(C, B).
    reach(A, B) :- link(A, B).
    link(a, b). link(b, c). link(x, y).
    small(N) :- N < 5.
    one --> [_].
    ok(P) :- start(P, S), reach(S, c), setof(N, K^(n(P, N), K = 1), Ns), include(small, Ns, Few), phrase(one, Few).`);
  const { wrong, coverage } = check(theory, [{ start: "a", n: [1, 7], was: true }], {
    goal: "ok(Case)",
    expect: "was",
  });
  expect([wrong, coverage.unmeasured, texts(coverage.unusedClauses)]).toEqual([[], 0, ["link(x, y)."]]);
});
