import { expect, test } from "vitest";
import { theoryOf } from "../../test/support.ts";
import { diff } from "../index.ts";

const OLD = `pay(P, X) :- age(P, Y), Y >= 18, zone(P, Z), rate(Z, X).
  rate(north, 100).
  rate(south, 50).
  rate(west, 10).`;
const RECORDS = [
  [17, "north"],
  [17, "south"],
  [30, "south"],
  [30, "north"],
  [30, "west"],
  [40, "south"],
].map(([age, zone]) => ({ age, zone }));
const run = (text, records = RECORDS) =>
  diff(theoryOf(OLD), theoryOf(text), records, { goal: "pay(Case, Amount)" });
const lines = ({ edits }) => edits.map(({ before, after }) => `${before?.line}>${after?.line}`).join(" ");

test("changes are summed, and grouped by the edits that they need", () => {
  const result = run(
    OLD.replace("18", "16").replace("50", "60").replace("rate(west, 10).", "\nrate(east, 1). rate(far, 2)."),
  );
  expect(result.impact).toEqual({
    gained: 2,
    lost: 1,
    higher: 2,
    lower: 0,
    other: 0,
    increase: 180,
    decrease: -10,
    net: 170,
  });
  expect(result.amount).toEqual({ name: "Amount", before: 210, after: 380 });
  expect(result.causes.map((cause) => [lines(cause), cause.cases, cause.net])).toEqual([
    ["3>3", [3, 6], 20],
    ["1>1", [1], 100],
    ["1>1 3>3", [2], 60],
    ["4>5", [5], -10],
  ]);
  expect(result.idleEdits).toHaveLength(1);
});

test("layout, names and the kind of a number are no change", () => {
  const { changed, idleEdits } = run(`% New\n${OLD.replaceAll("P", "Person").replace("100", "100.0")}`);
  expect([changed, idleEdits.length]).toEqual([[], 1]);
});

test("a new helper and a new field belong to the clause that calls them", () => {
  const text = `${OLD.replace("Y >= 18", "Y >= 18, \\+ away(P)")}\naway(P) :- weeks(P, W), W > 8.`;
  const { causes, warnings } = run(text, [{ age: 30, zone: "north", weeks: 9 }]);
  expect([causes.map(lines), warnings]).toEqual([["1>1"], []]);
});

test("a new error is a change, and no loss", () => {
  const { changed, impact, errors, causes } = run(
    OLD.replace("rate(west, 10)", "rate(west, X) :- X is 1 // 0"),
  );
  expect(changed).toMatchObject([{ case: 5, before: { holds: true }, after: { code: "prolog-error" } }]);
  expect([impact.lost, impact.net, errors.length, causes.map(lines)]).toEqual([0, 0, 1, ["4>4"]]);
});
