import { Theory } from "@ebl/prover";
import { expect, test } from "vitest";
import { theoryOf } from "../../test/support.ts";
import { Decider, decide } from "../index.ts";

const outcomes = (text, records, options) =>
  decide(theoryOf(text), records, { goal: "p(Case, X)", ...options }).decisions.map(
    ({ code, holds, values }) => code ?? (holds ? values.X : "no"),
  );

test("an error or a spent budget is no refusal, and the batch goes on", () => {
  const rules = "p(P, _) :- n(P, 9), repeat, fail. p(P, X) :- n(P, N), N >= 0, X is 6 // N.";
  const records = [{ n: 0 }, { n: 9 }, { n: -1 }, { n: {} }, null, { n: 2 }];
  expect(outcomes(rules, records, { budget: { steps: 1000 } })).toEqual([
    "prolog-error",
    "spent-budget",
    "no",
    "bad-record",
    "bad-record",
    3,
  ]);
});

test("a record that never ends is stopped by default", () => {
  expect(outcomes("p(_, _) :- repeat, fail.", [{}])).toEqual(["spent-budget"]);
});

test.each([
  ["facts", "p(_, X) :- aggregate_all(count, n(_, _), X)."],
  ["assertions", ":- dynamic seen/1. p(P, X) :- assertz(seen(P)), aggregate_all(count, seen(_), X)."],
  ["retractions", ":- dynamic left/1. left(1). p(_, X) :- retract(left(X))."],
  ["counters", "p(_, X) :- flag(k, N, N + 1), X is N + 1."],
  ["goals that are built", ":- dynamic seen/0. p(_, 1) :- \\+ seen, G =.. [assertz, seen], G."],
  ["tables", ":- table all/1. all(N) :- n(_, N). p(P, 1) :- forall(all(N), n(P, N))."],
])("no case sees the %s of another", (_, rules) => {
  expect(outcomes(rules, [{ n: 1 }, { n: 2 }, { n: 3 }])).toEqual([1, 1, 1]);
});

test("a record's facts come before the theory's own", () => {
  expect(outcomes(":- dynamic rate/2. rate(_, 5). p(P, X) :- rate(P, X).", [{ rate: 7 }, {}])).toEqual([
    7, 5,
  ]);
});

test("a field that the rules never read is reported from both sides, unless it is ignored", () => {
  const theory = theoryOf(":- dynamic sanctioned/1. ok(P) :- \\+ sanctioned(P).");
  const records = [{ id: 1, name: "Al", sanctions: true }];
  expect(
    decide(theory, records, { goal: "ok(Case)", ignore: ["Name"] }).warnings.map(({ message }) => message),
  ).toEqual([
    'the rules never read the field "sanctions" (did you mean sanctioned?)',
    "no field supplies sanctioned/1, so it is false for every case",
  ]);
});

test("side tables of objects join by their first field", () => {
  const tables = {
    n: [
      { id: "b", value: 2 },
      { id: "a", value: 1 },
      { id: "b", value: 3 },
    ],
  };
  const rules = "p(P, X) :- aggregate_all(sum(N), n(P, N), X).";
  expect(outcomes(rules, [{ id: "a" }, { id: "b" }, { id: "c" }], { tables })).toEqual([1, 5, 0]);
});

test("reasons say why, and print and act no second time", () => {
  let printed = "";
  let calls = 0;
  const theory = new Theory({ output: (text) => (printed += text) })
    .define({ "log/1": { purity: "writes", run: () => ++calls > 0 } })
    .load("ok(P) :- write(x), log(P), age(P, Years), Years >= 18.");
  const decider = new Decider(theory, { goal: "ok(Case)", reasons: true });
  expect(decider.decide({ age: 20 }).reasons.join()).toContain("20");
  expect({ printed, calls }).toEqual({ printed: "x", calls: 1 });
});

test("a value that is nearly one of the rules' own is reported", () => {
  const theory = theoryOf("ok(P) :- tenure(P, tenant) ; tenure(P, b1).");
  const records = ["Tenant", "tennant", "lodger", "b2"].map((tenure) => ({ tenure }));
  expect(decide(theory, records, { goal: "ok(Case)" }).warnings).toMatchObject([
    {
      code: "misspelt-value",
      message: expect.stringMatching(/: "Tenant" \(.*, "tennant" \(did you mean tenant\?\)$/),
    },
  ]);
});

test("an argument that holds numbers for some calls may hold text for others", () => {
  const rules = `case_fields(has(case, what, value)).
    sum(P, Name) :- has(P, name, Name).
    p(P, X) :- has(P, age, Years), Years > 17, sum(P, X).`;
  const has = [
    { what: "age", value: 20 },
    { what: "name", value: "Al" },
  ];
  expect(outcomes(rules, [{ has }])).toEqual(["Al"]);
});
