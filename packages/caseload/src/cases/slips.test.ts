import { expect, test } from "vitest";
import { theoryOf } from "../../test/support.ts";
import { decide } from "../index.ts";

const RULES = `:- dynamic sanctioned/1, rate/2, rent1/2, income/2.
  blocked(bob).
  eligible(P) :- \\+ sanctioned(P), \\+ blocked(P), \\+ rate(P, 0), \\+ rent1(P, 0), \\+ income(P, 0).`;
const outcomes = (records, options = {}, rules = RULES) =>
  decide(theoryOf(rules), records, { goal: "eligible(Case)", ...options }).decisions.map(
    ({ error, holds }) => error ?? holds,
  );
const file = (text) => ({ file: "f.csv", text });

test("a misspelt field spoils just the records that have it", () => {
  expect(outcomes([{ sanctioned: true }, { sanctoined: true }, {}, { Sanctione: true }])).toEqual([
    false,
    expect.stringMatching(/"sanctoined", and no field supplies sanctioned\/1. Rename it, or .* `ignore`/),
    true,
    expect.stringContaining('"Sanctione"'),
  ]);
});

test("a field is no slip if it is ignored, is another word, or stands beside the right one", () => {
  expect(outcomes([{ sanctoined: true }], { ignore: ["sanctoined"] })).toEqual([true]);
  expect(
    outcomes([
      { date: 0, rent2: 0 },
      { incomes: 0, income: 5 },
    ]),
  ).toEqual([true, true]);
});

test("a misspelt column stops the run, as it would spoil every record", () => {
  expect(() => outcomes(file("id,Sanctoined\n1,yes\n"))).toThrow(/never read the field "Sanctoined"/);
  expect(() => outcomes(file("id\n1\n"), { tables: { incme: file("id,amount\n1,0\n") } })).toThrow(/"incme"/);
});

test("a field for a table that the rules keep to themselves is refused", () => {
  expect(outcomes([{ id: "al", blocked: true }])).toEqual([expect.stringMatching(/blocked\/1. Declare it/)]);
});

test.each([
  ["eligble(Case)", RULES, /do not define eligble\/1.* Did you mean eligible\/1/],
  ["eligible(Case, _)", RULES, /do not define eligible\/2.* Did you mean eligible\/1/],
  ["other(Case)", RULES, /do not define other\/1/],
  ["ok(Case)", `${RULES} ok(P) :- \\+ blokced(P).`, /blokced\/1.* Did you mean blocked\/1/],
])("a slip in a call is an error, and no refusal: %s", (goal, rules, message) => {
  expect(outcomes([{ id: "bob" }], { goal }, rules)).toEqual([expect.stringMatching(message)]);
});

test("the key is not the atom case", () => {
  expect(() => outcomes([{}], { goal: "eligible(case)" })).toThrow(/capital C/);
});

test.each([
  ["H1", "h1"],
  ["007", "7"],
  ["7", "7.0"],
])("the record %s is not decided without its rows for %s", (key, near) => {
  const message = `rows for the key ${near}, which the records write as ${key}`;
  const table = file(`id,amount\n${near},0\n`);
  expect(() => outcomes(file(`id\n${key}\n`), { tables: { income: table } })).toThrow(message);
  expect(() => outcomes([{ id: key }], { tables: { income: [{ id: near, amount: 0 }] } })).toThrow(message);
  expect(outcomes(file(`id\n${key}\n${near}\n${key}x\n`), { tables: { income: table } })).toEqual([
    true,
    false,
    true,
  ]);
});

test("records are not joined by their numbers where the side table names one of their fields", () => {
  const [records, tables] = [file("Claim\n2\n1\n"), { income: file("claim,amount\n1,0\n") }];
  expect(() => outcomes(records, { tables })).toThrow(/joins the records by "Claim".*`key`/);
  expect(() => outcomes([{ claim: 2 }], { tables: { income: [{ claim: 1, amount: 0 }] } })).toThrow(/`key`/);
  expect(outcomes(records, { tables, key: "claim" })).toEqual([true, false]);
});

test.each([
  ["", /is empty/],
  ["amount,id\n0,a\n", /move the column "id"/],
])("the side table %j does not pass for one with no rows", (text, message) => {
  expect(() => outcomes(file("id\na\n"), { tables: { income: file(text) } })).toThrow(message);
});
