import { expect, test } from "vitest";
import { example, theoryOf } from "../../test/support.ts";
import { group, groupPage } from "../index.ts";

const file = (name) => ({ file: name, text: example(`grant/${name}`) });
const grant = (options) =>
  group(theoryOf(example("grant/theory.pl")), file("claims.csv"), {
    goal: "grant(Case, Amount)",
    tables: { income: file("incomes.csv"), child_aged: file("children.csv") },
    ...options,
  });
const ruled = ({ groups }) => groups.filter(({ holds }) => holds);
const blocked = ({ groups }) =>
  groups
    .filter(({ holds }) => !holds)
    .map(({ blockers, cases }) => [blockers.map(({ goal }) => goal), cases]);

test("by default there are about 20 groups with short rules, largest first", () => {
  const grouping = grant();
  const sizes = grouping.groups.map(({ size }) => size);
  expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  expect(sizes.length).toBeGreaterThan(12);
  expect(sizes.length).toBeLessThanOrEqual(20);
  expect(Math.max(...ruled(grouping).map(({ words }) => words.conditions.length))).toBeLessThan(14);
  expect(new Set(grouping.groups.map(({ title }) => title)).size).toBe(sizes.length);
  expect(structuredClone(grouping).groups[0].example.reasons.join()).toContain("eligible");
  expect(structuredClone(grouping).groups).toEqual(grouping.groups);
});

test("the user can open more or fewer", () => {
  const housed = grant({ open: ["housed/1"] });
  expect([housed.opened.rules, ruled(housed).length]).toEqual([["eligible/1", "housed/1"], 2]);
  expect(ruled(grant({ open: ["band/4"] })).length).toBeGreaterThan(8);
  expect(ruled(grant({ groups: 60 })).length).toBeGreaterThan(ruled(grant()).length);
  expect(grant({ operational: ["active/1"] }).opened.rules).not.toContain("active/1");
  expect(() => grant({ open: ["housed/2"] })).toThrow(/Did you mean housed\/1/);
});

const RULES = "ok(P) :- age(P, Y), Y >= 18, savings(P, S), S =< 100, ( job(P) ; study(P) ).";
const person = (age, savings, more) => ({ age, savings, job: true, study: false, ...more });

test("refusals are grouped by all that blocks them, whatever the values", () => {
  const records = [person(5, 0), person(9, 1), person(5, 200), person(30, 300), person(null, 0)];
  const grouping = group(theoryOf(RULES), records, { goal: "ok(Case)" });
  expect(blocked(grouping)).toEqual(
    expect.arrayContaining([
      [["Y >= 18"], [1, 2]],
      [["Y >= 18", "S =< 100"], [3]],
      [["S =< 100"], [4]],
      [["age(P, Y)"], [5]],
    ]),
  );
  expect(grouping.blockers[0]).toMatchObject({ message: "age: less than 18", count: 3, alone: 2 });
  const few = group(theoryOf(RULES), records, { goal: "ok(Case)", groups: 3 }).groups[0];
  expect(few).toMatchObject({ cases: [1, 2, 3], also: [{ goal: "S =< 100", count: 1 }] });
});

test("branches tell groups apart, and a new record is matched only to a group with its reasoning", () => {
  const records = [person(20, 0), person(30, 5), person(20, 0, { job: false, study: true }), person(5, 0)];
  const grouping = group(theoryOf(RULES), records, { goal: "ok(Case)" });
  expect(ruled(grouping).map(({ title, cases }) => [title, cases])).toEqual([
    ["job: yes", [1, 2]],
    ["study: yes", [3]],
  ]);
  const matches = grouping.match([person(70, 1), person(1, 1), person(70, 999), person("old", 1)]);
  expect(matches.map((each) => each.group)).toEqual([1, 3, undefined, undefined]);
  expect(matches[3].code).toBe("bad-record");
});

test("a goal that an earlier one guards blocks nothing by its error", () => {
  const theory = theoryOf(
    "ok(P) :- has_some(P), share(P). has_some(P) :- n(P, N), N > 0. share(P) :- n(P, N), 6 // N > 1.",
  );
  const grouping = group(theory, [{ n: 0 }], { goal: "ok(Case)" });
  expect([grouping.errors, blocked(grouping)]).toEqual([[], [[["has_some(P)"], [1]]]]);
});

test("a clause that is there to refuse is the blocker", () => {
  const theory = theoryOf("ok(P) :- banned(P), !, fail. ok(P) :- member_of(P, club).");
  expect(blocked(group(theory, [{ banned: true }, { banned: false }], { goal: "ok(Case)" }))).toEqual([
    [["\\+ banned(P)"], [1]],
    [["member_of(P, club)"], [2]],
  ]);
});

test("a conjunction can be the goal", () => {
  const grouping = group(theoryOf(RULES), [person(20, 7), person(5, 0)], {
    goal: "ok(Case), savings(Case, S)",
  });
  expect(ruled(grouping)[0]).toMatchObject({
    rule: expect.stringContaining("decision"),
    amount: { total: 7 },
  });
});

test("on the page, text stays text and nothing is loaded", () => {
  const attack = '</p><script src="x">&';
  const theory = theoryOf(`${RULES} reads_as(job(_), ['${attack}']).`);
  const records = [
    person(20, 0, { id: attack, [attack]: 1 }),
    person(20, 0, { job: false, study: true }),
    person(attack, 0),
  ];
  const page = groupPage(group(theory, records, { goal: "ok(Case)" }), attack);
  expect(page).toContain("&#60;script");
  expect(page).toContain("<svg");
  expect(page).not.toMatch(/<script|<link|<img|url\(|href="[^#]/);
});
