import { readFileSync } from "node:fs";
import { Theory } from "@ebl/prover";
import { applyPatch } from "diff";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { WORKLOADS } from "../../../../bench/caseload/records.ts";
import { check } from "../check/check.ts";
import { decide } from "../decide/decide.ts";
import { roundestIn } from "./figures.ts";
import { repair } from "./repair.ts";

const load = (text) => new Theory().load(text);

function recorded(text, goal, records) {
  const { decisions } = decide(load(text), records, { goal });
  return records.map((record, at) => {
    const { holds, values } = decisions[at];
    return { ...record, outcome: goal.includes(",") ? (Object.values(values)[0] ?? null) : holds };
  });
}
const mend = (source, goal, records, options = {}) =>
  repair(load(source), records, { source, goal, expect: "outcome", ...options });

const LAW = `% Who may borrow, and at what rate.
:- dynamic age/2, income/2, member/1, barred/1, region/2, debt/2.

loan(P, Rate) :-
    adult(P), % s. 1
    solvent(P),
    \\+ barred(P),
    rate(P, Rate).

adult(P) :- age(P, Years), Years >= 18.
senior(P) :- age(P, Years), Years >= 65.

solvent(P) :- income(P, Income), Income >= 2000.
solvent(P) :- member(P), region(P, north).

rate(P, 2.5) :- senior(P), !.
rate(P, Rate) :- aggregate_all(count, (debt(P, Sum), Sum > 500), Debts), Rate is 4 + Debts.
`;
const GOAL = "loan(Case, Rate)";
const applicant = fc.record({
  age: fc.integer({ min: 10, max: 85 }),
  income: fc.integer({ min: 500, max: 5000 }),
  member: fc.boolean(),
  barred: fc.constantFrom(false, false, false, true),
  region: fc.constantFrom("north", "south", "east"),
  debt: fc.array(fc.integer({ min: 1, max: 1000 }), { maxLength: 3 }),
});
const applicants = await fc.sample(applicant, { numRuns: 1800, seed: 1, unbiased: true });
const drawn = (count, batch) => applicants.slice(600 * (batch - 1)).slice(0, count);
const CASES = recorded(LAW, GOAL, drawn(600, 1));

describe("a fault is mended in place, with comments and layout kept", () => {
  test.each([
    ["figure", "Years >= 18", "Years >= 21"],
    ["figure", "Income >= 2000", "Income >= 2750"],
    ["figure", "2.5", "3.25"],
    ["figure", "4 + Debts", "7 + Debts"],
    ["comparison", "Years >= 65", "Years =< 65"],
    ["drop-condition", "    solvent(P),\n", "    solvent(P),\n    member(P),\n"],
    ["drop-condition", "Years >= 18.", "Years >= 18, income(P, I), I < 4000."],
    ["drop-clause", "north).\n", "north).\nsolvent(P) :- region(P, east).\n"],
    ["add-condition", "member(P), region(P, north)", "member(P)"],
    ["add-condition", "Sum), Sum > 500)", "Sum), true)", "Sum >= 500"],
    ["add-clause", "solvent(P) :- member(P), region(P, north).\n", ""],
    [
      "add-clause",
      "rate(P, 2.5) :- senior(P), !.\n",
      "rate(P, 1.0) :- age(P, 200), !.\n",
      "rate(P, 2.5) :- senior(P), !.",
    ],
  ])("%s: %s", (kind, right, wrong, shown = undefined) => {
    const source = LAW.replace(right, wrong);
    const { edits, text, diff, unexplained, ranking } = mend(source, GOAL, CASES);
    expect(edits.map((edit) => edit.kind)).toEqual([kind]);
    expect(unexplained).toEqual([]);
    if (shown) expect(text).toContain(shown);
    else expect(text.replace("region(P, north), member(P)", "member(P), region(P, north)")).toBe(LAW);
    expect(applyPatch(source, diff)).toBe(text);
    expect(ranking[0].predicate).toBe(edits[0].predicate);
  });

  test("two faults, in a file with Windows line ends", () => {
    const source = LAW.replace("2000", "1500").replace("    \\+ barred(P),\n", "").replaceAll("\n", "\r\n");
    const { edits, text } = mend(source, GOAL, CASES);
    expect(edits).toHaveLength(2);
    expect(text).not.toMatch(/[^\r]\n/);
    expect(text).toContain("adult(P), % s. 1");
    expect(
      check(load(text), recorded(LAW, GOAL, drawn(300, 2)), { goal: GOAL, expect: "outcome" }).wrong,
    ).toEqual([]);
  });
});

test("a figure's range is just the values that get every case right", () => {
  const [{ ranges, mends, breaks }] = mend(LAW.replace("2000", "2750"), GOAL, CASES).edits;
  const [{ value, low, high }] = ranges;
  const wrongAt = (limit) =>
    check(load(LAW.replace("2000", limit)), CASES, { goal: GOAL, expect: "outcome" }).wrong;
  expect([low - 1, low, high, high + 1].map((limit) => wrongAt(limit).length > 0)).toEqual([
    true,
    false,
    false,
    true,
  ]);
  expect({ value, mends, breaks }).toEqual({ value: 2000, mends: wrongAt(2750), breaks: [] });
});

test.each([
  [1991, 2013, 2000],
  [15_811, 16_420, 16_000],
  [62, 67, 65],
  [17, 17, 17],
  [-130, -80, -100],
  [-3, 8, 0],
])("the roundest from %i to %i is %i", (low, high, round) => expect(roundestIn(low, high)).toBe(round));

test("outcomes that were recorded wrongly change nothing, and are listed", () => {
  const spoilt = CASES.map((record, at) =>
    at % 50 === 7 ? { ...record, outcome: record.outcome ? null : 4 } : record,
  );
  const result = mend(LAW, GOAL, spoilt);
  expect(result).toMatchObject({ edits: [], text: LAW, diff: "", complete: true });
  expect(result.unexplained).toEqual(Array.from({ length: 12 }, (_, index) => 50 * index + 8));
  expect(result.ranking.length).toBeGreaterThan(0);
  expect(mend(LAW.replace("2000", "2750"), GOAL, spoilt).text).toBe(LAW);
});

test("each disagreement is explained", () => {
  const [refused] = mend(LAW.replace("2000", "2750"), GOAL, CASES).disagreements;
  expect(refused.waive).toHaveLength(1);
  const [granted] = mend(LAW.replace("2000", "1000"), GOAL, CASES).disagreements;
  expect(granted.steps[0]).toMatchObject({ line: 13, text: expect.stringContaining("1000") });
});

test("edits that the cases cannot tell apart are both shown, with a case that would", () => {
  const head = ":- dynamic student/1, young/1, paid/1.\n";
  const records = Array.from({ length: 60 }, (_, at) => ({
    student: at % 4 === 0,
    young: at % 4 === 0,
    paid: at % 5 > 0,
  }));
  const cases = recorded(`${head}ok(P) :- paid(P), \\+ student(P).`, "ok(Case)", records);
  const [{ summary, alternatives }] = mend(`${head}ok(P) :- paid(P).`, "ok(Case)", cases).edits;
  expect([summary, alternatives[0].summary].join()).toMatch(/student.*young/);
  const { witness } = alternatives[0];
  expect(witness.retract).toHaveLength(1);
  expect(witness.chosen.holds).not.toBe(witness.alternative.holds);
});

test.each(["solvent/1", 13])("what is fixed stays as it is: %s", (name) => {
  const { text } = mend(LAW.replace("2000", "1000"), GOAL, CASES, { fixed: [name] });
  expect(text).toContain("solvent(P) :- income(P, Income), Income >= 1000.");
});

test("operationality says what may stand in a new clause", () => {
  const law = `${LAW}solvent(P) :- senior(P).\n`.replace(/(north\)\.\n)([\s\S]*)(solvent.*\n)$/, "$1$3$2");
  const cases = recorded(law, GOAL, drawn(600, 3));
  expect(mend(LAW, GOAL, cases).edits[0].summary).toBe("Add the clause solvent(P) :- senior(P)");
  expect(mend(LAW, GOAL, cases, { open: ["senior/1"] }).edits[0].summary).toMatch(
    /solvent\(P\) :- age\(P, \w+\), \w+ >= 65$/,
  );
});

test("a condition on each item of a list is found, and a table's missing row", () => {
  const { goal, files, records } = WORKLOADS.grant;
  const law = readFileSync(new URL(`../../../../${files[0]}`, import.meta.url), "utf8");
  const source = law.replace(", Kind \\== maintenance", "").replace("band(middle, 0, 1400, 90).", "");
  const { text, unexplained } = mend(source, goal, recorded(law, goal, [...records(600)]));
  expect(text).toContain("(income(P, Kind, A), Kind \\== maintenance)");
  expect(text).toMatch(/band\(middle, 0, \d+, 90\)/);
  expect(unexplained).toEqual([]);
});

test("the theory is neither changed nor made to print, and a limit is reported", () => {
  let printed = "";
  const source = LAW.replace("2000", "2750").replace(">= 18", ">= 30, write(checked)");
  const theory = new Theory({ output: (text) => (printed += text) }).load(source);
  const { version } = theory;
  const result = repair(theory, CASES, { source, goal: GOAL, expect: "outcome", maxEdits: 1 });
  expect(result).toMatchObject({ edits: [{ kind: "figure" }], complete: false });
  expect([theory.version, printed]).toEqual([version, ""]);
});

test.each([
  [{ fixed: ["solvant/1"] }, "bad-option"],
  [{ fixed: [3] }, "bad-option"],
  [{ source: "other(text)." }, "bad-source"],
  [{ source: undefined }, "bad-source"],
  [{ expect: "paid" }, "missing-field"],
])("%o is refused", (options, code) => {
  expect(() => mend(LAW, GOAL, CASES, options)).toThrow(expect.objectContaining({ code }));
});

test("a module's private clauses are repaired, in its own names", () => {
  const law = `:- module(law, [loan/2]).\n${LAW}`;
  const source = law.replace("2000", "2750").replace("solvent(P) :- member(P), region(P, north).\n", "");
  expect(
    mend(source, GOAL, CASES).text.replace("region(P, north), member(P)", "member(P), region(P, north)"),
  ).toBe(law);
});

test.each([
  ['ok(P) :- use(P, "home loan").', '"car loan"'],
  ['ok(P) :- use(P, Use), Use \\== "boat".', '"holiday"'],
])("a new condition may have a string, and a predicate that is not declared: %s", (source, string) => {
  const uses = ["home loan", "car loan", "boat", "holiday"];
  const records = Array.from({ length: 60 }, (_, at) => ({ use: uses[at % 4], was: at % 4 < 2 }));
  const options = { source, goal: "ok(Case)", expect: "was" };
  const { edits, unexplained } = repair(new Theory().load(source), records, options);
  expect(unexplained).toEqual([]);
  expect(edits).toMatchObject([{ summary: expect.stringContaining(string) }]);
});
