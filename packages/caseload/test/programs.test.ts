import { Theory } from "@ebl/prover";
import { expect, test } from "vitest";
import { check, decide, diff, group } from "../src/index.ts";

const MODULE = `:- module(scheme, [pay/2]).
  :- dynamic age/2, income/3.
  case_fields(income(case, kind, amount)).
  pay(P, X) :- adult(P), income(P, wages, X).
  adult(P) :- age(P, Y), Y >= 18.`;
const BEST = `:- table pay(_, max).
  case_fields(income(case, kind, amount)).
  pay(P, X) :- adult(P), income(P, wages, X).
  adult(P) :- age(P, Y), Y >= 18.`;
const income = [
  { amount: 9, kind: "wages" },
  { amount: 7, kind: "wages" },
];
const RECORDS = [
  { age: 20, income, paid: 9 },
  { age: 17, income, paid: null },
];

test.each([
  ["a module's private predicates", MODULE, RECORDS],
  ["a table with modes", BEST, RECORDS.map((each) => ({ ...each, income: income.toReversed() }))],
])("every call works on %s", (_, text, records) => {
  const [theory, changed] = [text, text.replace("18", "16")].map((each) =>
    new Theory().load(each, { file: "a.pl" }),
  );
  const options = { goal: "pay(Case, X)", ignore: ["paid"] };
  expect(decide(theory, records, options)).toMatchObject({
    decisions: [{ values: { X: 9 } }, { holds: false }],
    warnings: [],
  });
  const { groups } = group(theory, records, options);
  expect(groups.map(({ cases }) => cases)).toEqual([[1], [2]]);
  expect(groups[0].rule).not.toContain("no rule was learned");
  expect(check(theory, records, { ...options, expect: "paid" })).toMatchObject({
    wrong: [],
    coverage: { unusedClauses: [], unmeasured: 0 },
  });
  expect(diff(theory, changed, records, options).causes).toMatchObject([
    { cases: [2], edits: [{ after: { text: expect.stringContaining("16") } }] },
  ]);
});
