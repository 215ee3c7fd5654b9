import { writeTerm } from "@ebl/logic";
import { describe, expect, test } from "vitest";
import { Theory } from "../index.ts";
import { blockersOf, failingConditions, why, whyText } from "../why.ts";

const load = (text) => new Theory().load(text, { file: "rules.pl" });
const goals = (report) => report.reasons.map(({ goal }) => goal);
const blocked = (text, goal = "p") => why(load(text), goal).blockers.map((blocker) => blocker.goal);
const ALL = { depth: Infinity };

describe("every reason", () => {
  test.each([
    ["the rest of a clause", "p :- a(A), A >= 18, s(S), S =< 16. a(15). s(30).", ["15 >= 18", "30 =< 16"]],
    ["the rules after a failing one", "p :- q, r. q :- 0 > 1. r :- 0 > 2.", ["0 > 1", "0 > 2"]],
    [
      "every bad item of a list",
      "p :- all([1, 0, 2, -1]). all([]). all([X|T]) :- X > 0, all(T).",
      ["0 > 0", "-1 > 0"],
    ],
    ["every counterexample", "p :- forall(n(X), X < 2). n(1). n(2). n(3).", ["2 < 2", "3 < 2"]],
    ["past a missing value", ":- dynamic a/1. p :- a(A), A > 1, 0 > 2.", ["a(A)", "0 > 2"]],
    ["past an error", "p :- X = 0, X > 0, _ is 1 / X, 0 > 2.", ["0 > 0", "0 > 2"]],
    ["past a goal that never ends", "p :- 0 > 1, spin, 0 > 2. spin :- repeat, fail.", ["0 > 1", "0 > 2"]],
    ["no descent that lost its guard", "p :- down(0). down(N) :- N > 0, M is N - 1, down(M).", ["0 > 0"]],
    ["nothing after a change of state", ":- dynamic d/0. p :- 0 > 1, assertz(d), d.", ["0 > 1"]],
    [
      "no clause that would refuse anyway",
      "p :- 0 > 1, !, fail. p :- 0 > 2, throw(no). p :- 0 > 3.",
      ["0 > 3"],
    ],
    [
      "the attempt with the fewest first",
      "p :- true, 1 > 0, 0 > 1, 0 > 2. p :- 0 > 3.",
      ["0 > 3", "0 > 1", "0 > 2"],
    ],
  ])("%s", (_, rules, expected) => {
    expect(blocked(rules)).toEqual(expected);
  });

  test("conditions that could not be checked are counted", () => {
    const report = why(load(":- dynamic a/1. p :- a(A), B is A + 1, B > 1."), "p");
    expect(report.unchecked).toBe(2);
    expect(whyText(report)).toContain("2 later conditions could not be checked");
  });

  test("no host acts for a condition that the prover never reached, and the others are still found", () => {
    const sent = [];
    const theory = new Theory().define({ "mail/0": { purity: "writes", run: () => sent.push(1) > 0 } });
    expect(why(theory.load("p :- 0 > 1, 0 > 2, mail."), "p").blockers).toHaveLength(2);
    expect(sent).toEqual([]);
  });

  test("a list that is cut says how many more there are", () => {
    const report = why(load(`p :- ${Array.from({ length: 130 }, (_, n) => `0 > ${n}`).join(", ")}.`), "p");
    expect([report.blockers.length, report.moreBlockers]).toEqual([100, 30]);
    expect(whyText(report)).toContain("and 118 more");
  });

  test("ways to one goal stand under one heading, and an attempt keeps what it shares with another", () => {
    const theory = load("p :- q, 0 > 1.\np :- q, 0 > 2, 0 > 3.\nq :- 0 > 4.\nq :- 0 > 5.");
    expect(whyText(why(theory, "p")).split("\n\n")[0]).toBe(`p fails. What blocks it:
  In the nearest attempt:
    q is false, as each way fails:
      0 > 4 is false, in q/0 at rules.pl:3
      0 > 5 is false, in q/0 at rules.pl:4
    0 > 1 is false, in p/0 at rules.pl:1
  In another attempt:
    q is false (as above), in p/0 at rules.pl:2
    0 > 2 is false, in p/0 at rules.pl:2
    0 > 3 is false, in p/0 at rules.pl:2`);
    const nearest = failingConditions(theory, "p").filter((condition) => condition.nearest);
    expect(nearest.map(({ source, above }) => `${writeTerm(source)} in ${above.goal}`)).toEqual([
      "0>4 in q",
      "0>1 in p",
    ]);
    expect(blockersOf(theory, "p")).toEqual(why(theory, "p").blockers);
  });

  test("a missing fact is told from a false one, and another's fact is never shown", () => {
    const theory = load(
      ":- dynamic member_/1. channel(fax). member_(bo). ok(P) :- channel(web), member_(P).",
    );
    expect(why(theory, "ok(al)").blockers).toMatchObject([
      { message: expect.stringContaining("the channel is fax, not web"), found: ["channel(fax)"] },
      { message: "member_(al) is missing, in ok/1 at rules.pl:1", missing: true },
    ]);
  });

  test("a wrong outcome gets the one that the rules give", () => {
    const report = why(
      load("income(al, 50).\nrate(P, R) :- income(P, I), ( I < 100 -> R = 0 ; R = 20 )."),
      "rate(al, 20)",
    );
    expect(report.instead).toBe("the rules give 0, not 20");
    expect(report.blockers[0].message).toBe(
      "the rule gives 0, not 20 (as 50 < 100), in rate/2 at rules.pl:2",
    );
    expect(whyText(report)).not.toContain("20 = 0");
  });

  test("a table that keeps the best answer says which that is", () => {
    const theory = load(":- table cost(_, min). cost(a, C) :- price(C). price(5). price(9).");
    expect(why(theory, "cost(a, 9)")).toMatchObject({
      instead: "the rules give 5, not 9",
      reasons: [{ children: [] }],
    });
  });

  test("an id is a value, never a variable", () => {
    const theory = load("ok(P) :- age(P, Y), Y > 17. age(bo, 40). age('K7', 12).");
    expect(why(theory, "ok(Id)", { values: { Id: "K7" } })).toMatchObject({ goal: "ok('K7')", holds: false });
  });
});

describe("each step has the values that it had", () => {
  const theory = load(`sale(north, 10). sale(south, 5). home(north).
    both(R, L) :- findall(N, sale(R, N), L), home(R).
    share(R, P, T) :- aggregate_all(sum(N), sale(R, N), T), home(R), sale(R, P).
    fresh(X) :- var(X), X \\== north, home(X).`);

  test.each([
    ["both(R, L)", "findall(N, sale(R, N), [10, 5])"],
    ["share(R, P, T)", "aggregate_all(sum(N), sale(R, N), 15)"],
    ["fresh(X)", "X \\== north"],
  ])("%s", (goal, line) => {
    for (const options of [{}, ALL]) {
      const reason = why(theory, goal, options).reasons.find((each) => each.goal === line);
      expect(reason.note).toMatch(/^[RX] had no value yet$/);
    }
  });

  test("a value that only the first search had is not guessed at", () => {
    const { reasons } = why(load("p :- b_setval(v, 2), \\+ q. q :- b_getval(v, X), X > 5."), "p", ALL);
    expect(reasons.at(-1)).toMatchObject({ goal: "\\+ q", note: expect.stringContaining("not opened") });
  });
});

describe("an aggregate says what it left out", () => {
  const leftOut = (rules) =>
    why(load(`child(kim, 4). child(lee, 17). ${rules}`), "p").reasons.flatMap((each) =>
      each.leftOut ? `${each.leftOut}: ${each.goal}` : [],
    );

  test.each([
    ["p :- aggregate_all(count, (child(_, A), A < 16), N), N >= 2.", ["child(lee, 17): 17 < 16"]],
    ["p :- findall(C, young(C), _). young(C) :- child(C, A), A < 16.", ["child(lee, 17): 17 < 16"]],
    ["p :- findall(C, young(C), _). young(C) :- child(C, A), A < 16. young(C) :- child(C, A), A > 9.", []],
  ])("%s", (rules, expected) => {
    expect(leftOut(rules)).toEqual(expected);
  });
});

describe("the account", () => {
  const TAX =
    `tax(P, Tax) :- gross(P, Gross), allowed(P, Amount1), Left is Gross - Amount1, Taxable is max(Left, 0), table(Taxable, Tax).
gross(P, Gross) :- findall(A, (paid(P, Day, A), not_after("2017-01-01", Day)), As), sum_list(As, Pay), findall(B, bonus(P, B), Bs), sum_list(Bs, More), Gross is Pay + More.
allowed(P, Deduction) :- nonvar(P), standard(P, Deduction).
standard(P, Basic) :- \\+ married(P), Basic is 3000.
table(Taxable, Tax) :- low(Taxable, Tax) ; high(Taxable, Tax).
low(Taxable, Tax) :- Taxable =< 100, Tax is Taxable // 10.
high(Taxable, Tax) :- Taxable > 100, Tax is Taxable // 5.
not_after(A, B) :- stamp(A, S), stamp(B, T), S =< T.
stamp(Day, Stamp) :- split_string(Day, "-", "", Parts), maplist(number_string, [Y, M, D], Parts), date_time_stamp(date(Y, M, D, 0, 0, 0, 0, -, -), Stamp).
late(P) :- paid(P, Day, _), stamp(Day, S), stamp("2018-01-01", T), S > T.
:- dynamic bonus/2, married/1.
paid(al, "2017-05-01", 9000). paid(al, "2016-05-01", 500).`.replaceAll("table(", "rates(");

  test("names the figures, and leaves out the plumbing", () => {
    const long = `${TAX}\nowes(P, Tax) :- ${"atom(P), ".repeat(40)}tax(P, Tax).`;
    expect(whyText(why(load(long), "owes(al, T)"))).toMatchInlineSnapshot(`
      "owes(al, 1200) holds.

      Tax: 1200  by owes(al, 1200) › tax  rules.pl:1
      ├─ Gross: 9000  by gross(al, 9000)  rules.pl:2
      │  ├─ paid(al, "2017-05-01", 9000)  rules.pl:12
      │  ├─ not_after("2017-01-01", "2017-05-01")  rules.pl:8  …
      │  └─ ✗ not_after("2017-01-01", "2016-05-01") is false  (2017-01-01 is after 2016-05-01; so paid(al, "2016-05-01", 500) is left out)  rules.pl:2  …
      ├─ Deduction: 3000  by allowed(al, 3000) › standard  rules.pl:4
      │  └─ not married(al)  rules.pl:4
      ├─ Left: 6000 = 9000 - 3000  rules.pl:1
      └─ Tax: 1200 = 6000 // 5  by rates(6000, 1200) › high  rules.pl:7
         └─ 6000 > 100  rules.pl:7

      … is folded; a greater depth opens it.
      "
    `);
    expect(goals(why(load(TAX), "tax(al, T)", ALL))).toEqual(
      expect.arrayContaining(["3000 is 3000", "sum_list([], 0)", "nonvar(al)"]),
    );
  });

  test("compares dates as dates", () => {
    expect(why(load(TAX), "late(al)").blockers[0].message).toMatch(
      /^2017-05-01 is before 2018-01-01, in late/,
    );
  });

  test("takes no test for a figure, and gives a goal in place of a one-letter name", () => {
    const text = whyText(
      why(load("p :- w(W), less(W, 10). w(W) :- v(V), W is V * 2. less(X, Y) :- X < Y. v(3)."), "p"),
    );
    expect(text).toContain("─ w(6)  (6 = 3 * 2)");
    expect(text).toContain("─ less(6, 10)");
  });

  test("counts equal items of a sum each time", () => {
    const rules = `p(T) :- ${"true, ".repeat(50)}aggregate_all(sum(A), pay(A), T). pay(5). pay(5).`;
    expect(goals(why(load(rules), "p(T)"))).toEqual(["p(10)", "pay(5)", "pay(5)"]);
  });
});

test.each([
  ["only the case defines", "p(X) :- q(X, 1).", "q(a, 1)."],
  ["has a table", ":- table q/2. p(X) :- q(X, 1). q(a, 1).", ""],
])("a fact that fails is the blocker where its predicate %s", (_, rules, facts) => {
  const theory = load(rules).layer().load(facts);
  expect(why(theory, "p(b)").blockers.map(({ goal }) => goal)).toEqual(["q(b, 1)"]);
});
