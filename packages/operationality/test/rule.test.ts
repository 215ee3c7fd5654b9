import { readFileSync } from "node:fs";
import { argsOf, type Compound, listItems, readClauses, subsumesRule, toRule, writeTerm } from "@ebl/logic";
import { describe, expect, test } from "vitest";
import {
  boundaries,
  byPredicate,
  covers,
  formatRule,
  generalize,
  metaRules,
  ruleBelow,
} from "../src/index.ts";
import { explanationOf, learned, readExample, withExample } from "./learn.ts";

const CASE = ":- dynamic a/1, b/1, c/1, d/2, e/2.\n";
const ONLY_THE_CASE = { operationality: byPredicate("a/1", "b/1", "c/1", "d/2", "e/2") };

describe("the examples' rules", () => {
  const rows = [
    ["safe-to-stack", "ebg"],
    ["isosceles", "ebg"],
    ...["conditional", "two-boundaries", "cup", "suicide"].map((name) => [name, "imex"]),
  ];
  test.each(rows)("%s", (name, method) => {
    const theory = withExample(readExample(`${name}/theory`), readExample(`${name}/example`));
    const claims = [...readClauses(readExample(`${name}/expected`))].map(({ term }) =>
      argsOf(term as Compound),
    );
    const ours = claims.filter(([claimed]) => claimed === method);
    expect(ours.length).toBeGreaterThan(0);
    for (const [, goal, clauses] of ours) {
      const found = [...boundaries(explanationOf(theory, writeTerm(goal)), metaRules(theory))];
      const expected = (listItems(clauses) ?? []).map(toRule);
      expect(found).toHaveLength(expected.length);
      found.forEach((boundary, index) => {
        const [rule, right] = [ruleBelow(boundary), expected[index]];
        const isSame =
          subsumesRule(rule, right) && subsumesRule(right, rule) && rule.body.length === right.body.length;
        expect(isSame, formatRule(rule)).toBe(true);
      });
    }
  });

  test("fees does not charge seniors, and states its mode", () => {
    const rule = generalize(
      withExample(readExample("fees/theory"), readExample("fees/example")),
      "fee(p1, _)",
    );
    expect(rule && formatRule(rule)).toBe(
      "% Mode: fee(+, -), where + is ground and - is unbound.\n" +
        "fee(P, Fee) :-\n    \\+ (age(P, Years), Years >= 65),\n    Fee = 10,\n    enrolled(P).\n\n" +
        ":- multifile ebl_built_in/2.\nebl_built_in(senior, 1).\n",
    );
  });
});

// biome-ignore format: one case a row
const RULES = [
  ["a disjunction follows its branch", "p(X) :- (a(X) ; b(X)).", "b(1).", "p(1)", "p(X) :- b(X)."],
  ["an else negates its condition", "p(X, Y) :- (a(X) -> Y = 1 ; Y = 2).", "", "p(0, _)", "p(X, Y) :- \\+ a(X), Y = 2."],
  ["a failed comparison is turned round", "p(X, Y) :- (X < 5 -> Y = low ; Y = high).", "", "p(7, _)", "p(X, high) :- X >= 5."],
  ["a cut commits to the first answer", "p(X, Y) :- d(X, Y), !, a(Y).", "d(1, 2). a(2).", "p(1, _)", "p(X, Y) :- once(d(X, Y)), a(Y)."],
  ["a cut after a test commits, in case an input is unbound", "p(X, 1) :- d(X, Y), Y > 0, !.", "d(1, 2).", "p(1, _)", "p(X, 1) :- once((d(X, Y), Y > 0))."],
  ["a binding stays behind a commitment", "p(X) :- d(X, Y), !, Y = 2.", "d(1, 2).", "p(1)", "p(X) :- once(d(X, Y)), Y = 2."],
  ["a first answer rules out earlier clauses", "p(X, Y) :- once(q(X, Y)). q(X, 1) :- a(X). q(X, 2) :- b(X).", "b(0).", "p(0, _)", "p(X, Y) :- \\+ a(X), Y = 2, once(b(X))."],
  ["a commitment that backtracked stays exact", "p(Y) :- a(Y), q(Y), !. q(Y) :- b(Y). q(Y) :- c(Y).", "a(1). a(2). c(2).", "p(_)", "p(Y) :- once((a(Y), (b(Y) ; c(Y))))."],
  ["a bound output passes a cut that is not steadfast", "p(X, 0) :- a(X), !. p(_, 1).", "a(5).", "p(5, 1)", "p(_, P) :- P == 1."],
  ["a cut in a branch is guarded against", "p(X, Y) :- (a(X), !, Y = 1 ; Y = 2).", "", "p(0, _)", "p(X, Y) :- \\+ a(X), Y = 2."],
  ["a throw is guarded against", "p(X) :- a(X), throw(bad). p(X) :- b(X).", "b(1).", "p(1)", "p(X) :- \\+ a(X), b(X)."],
  ["a table of cuts is entered by its key", "p(X, R) :- d(X, K), r(K, R). r(a, 1) :- !. r(b, 2) :- !. r(c, 3).", "d(1, c).", "p(1, _)", "p(X, R) :- d(X, K), K == c, R = 3."],
  ["a binding stays behind a negation", "p(X) :- d(X, Y), \\+ a(Y), Y = 2.", "d(1, 2).", "p(1)", "p(X) :- d(X, Y), \\+ a(Y), Y = 2."],
  ["a binding moves past a logical literal", "p(X) :- d(X, Y), r(Y). r(2).", "d(1, 2).", "p(1)", "p(X) :- d(X, 2)."],
  ["a negation is opened", "p(X) :- \\+ q(X). q(X) :- a(X). q(X) :- d(X, Y), b(Y).", "", "p(1)", "p(X) :- \\+ a(X), \\+ (d(X, Y), b(Y))."],
  ["cuts under an aggregate become conditions", "p(L) :- findall(R, (a(X), r(X, R)), L). r(X, 1) :- b(X), !. r(_, 2).", "a(1).", "p(_)", "p(L) :- findall(R, (a(X), (b(X) -> R = 1 ; R = 2)), L)."],
  ["setof hides the variables that opening adds", "p(L) :- setof(X, q(X), L). q(X) :- d(X, Y), a(Y).", "d(1, 2). a(2).", "p(_)", "p(L) :- setof(X, Y^(d(X, Y), a(Y)), L)."],
  ["call/N is followed", "p(X) :- twice(q, X). twice(G, X) :- call(G, X). q(X) :- a(X).", "a(1).", "p(1)", "p(X) :- a(X)."],
  ["a closure from the case is kept to its predicate", "p(X) :- c(G), call(G, X). q(X) :- a(X).", "c(q). a(1).", "p(1)", "p(X) :- c(q), a(X)."],
  ["a grammar is followed through phrase", "p(W) :- phrase(s, W). s --> [the], n. n --> [X], { a(X) }.", "a(cat).", "p([the, cat])", "p([the, X]) :- a(X)."],
  ["a closure changes no state unless the theory names one that does", "reset :- retractall(a(_)). p(X) :- t(q, X). t(G, X) :- call(G, X). q(X) :- a(X).", "a(1).", "p(1)", "p(X) :- a(X)."],
  ["a tabled answer is followed", ":- table p/2. p(X, Y) :- p(X, Z), d(Z, Y). p(X, Y) :- d(X, Y).", "d(1, 2). d(2, 3).", "p(1, 3)", "p(X, Y) :- d(X, Z), d(Z, Y)."],
  ["tests of instantiation become tests of the mode", "p(X, Y) :- nonvar(X), var(Y), d(X, Y).", "d(1, 2).", "p(1, _)", "p(X, Y) :- ground(X), var(Y), d(X, Y)."],
  ["a partly bound argument decides nothing", "p(f(X)) :- var(X), a(X).", "a(1).", "p(f(_))", "p(f(X)) :- var(X), a(X)."],
  ["constants are folded", "p(X, T) :- r(R), S is R * 2, T is X * (S + 1). r(10).", "", "p(1, _)", "p(X, T) :- T is X * 21."],
  ["repeats and looser bounds go", "p(X) :- d(X, Y), Y > 1, d(X, Y), d(X, _), Y > 5, Y >= 3.", "d(1, 9).", "p(1)", "p(X) :- d(X, Y), Y > 5."],
  ["a repeated group goes", "p(X) :- q(X), a(X), q(X). q(X) :- d(X, Y), Y > 1.", "d(1, 9). a(1).", "p(1)", "p(X) :- d(X, Y), Y > 1, a(X)."],
  ["two uses of a relation stay two", "p(X, A, B) :- d(X, A), d(X, B).", "d(1, 9).", "p(1, _, _)", "p(X, A, B) :- d(X, A), d(X, B)."],
  ["a repeated count is made once", "p(X, T) :- n(X, A), n(X, B), T is A + B. n(X, N) :- aggregate_all(count, d(X, _), N).", "", "p(1, _)", "p(X, T) :- ground(X), aggregate_all(count, d(X, _), A), T is A + A."],
  ["random numbers are neither folded nor shared", "p(A, B) :- A is random(9), B is random(9).", "", "p(_, _)", "p(A, B) :- A is random(9), B is random(9)."],
  ["what holds in a negation is not known outside it", "p(X) :- N is X + 1, \\+ (M is X + 1, M > 3, a(M)), N > 3.", "", "p(5)", "p(X) :- N is X + 1, \\+ (N > 3, a(N)), N > 3."],
  ["a log that nothing reads does not stop opening", ":- dynamic log/1. p(X) :- q(X), assertz(log(X)). q(X) :- a(X). q(X) :- b(X).", "b(1).", "p(1)", "p(X) :- b(X), assertz(log(X))."],
  ["an earlier clause's change of state is made again", "p(X) :- a(X), assertz(c(X)), fail. p(X) :- \\+ c(X).", "", "p(1)", "p(X) :- \\+ (a(X), assertz(c(X)), fail), \\+ c(X)."],
];

test.each(RULES)("%s", (_, theory, example, goal, rule) => {
  expect(learned(CASE + theory, example, goal, ONLY_THE_CASE)).toBe(rule);
});

// biome-ignore format: one case a row
const REMARKS = [
  ["p(X) :- \\+ q(X). q(X) :- a(X). q(X) :- d(X, Y), q(Y).", "it is recursive: q/1"],
  [":- table q/1. p(X) :- \\+ q(X). q(X) :- a(X).", "it is tabled: q/1"],
  [":- multifile q/1. p(X) :- \\+ q(X). q(X) :- a(X).", "it is not operational, but its clauses differ from case to case: q/1"],
  ["p(X) :- d(X, Y), nonvar(Y).", "only the case decides what is bound there: nonvar/1"],
  ["p(X) :- d(X, Y), write(Y).", "it has side effects: write/1"],
  ["p(X) :- q(X), c(X). q(X) :- assertz(c(X)).", "it has side effects: q/1"],
  ["p(X) :- t(q, X), c(X). t(G, X) :- call(G, X). q(X) :- assertz(c(X)).", "it has side effects: t/2"],
  ["p(X) :- catch(d(X, _), _, fail).", "an earlier answer of its goal may throw: catch/3"],
  ["p(X) :- maplist(q, [X]). q(X) :- d(X, _).", "it is called in a way that cannot be opened: q/1"],
];

test.each(REMARKS)("the rule of %s says why it keeps a goal whole", (theory, reason) => {
  const rule = generalize(withExample(CASE + theory, "d(1, 2)."), "p(1)", ONLY_THE_CASE);
  expect(rule?.comments.slice(1, 2)).toEqual([`Kept whole, since ${reason}.`]);
});

test("what a table of facts now holds simplifies nothing while it stays in the rule", () => {
  const theory = "p(J, B) :- agent(J, A), agent(J, B), A == B. agent(j1, ann). agent(j2, bob).";
  expect(learned(theory, "", "p(j1, _)")).toBe("p(J, B) :- agent(J, A), agent(J, B), A == B.");
});

test("a user's predicate with the name of a library one is not taken for it", () => {
  const theory = `${CASE} p(X) :- \\+ exclude(X, _, _). exclude(X, Y, Z) :- d(X, Y), a(Z).`;
  expect(generalize(withExample(theory), "p(1)")?.comments).toHaveLength(1);
});

test("negations that would open to a million literals are kept by name, and small ones are opened", () => {
  const levels = Array.from(
    { length: 20 },
    (_, n) => `q${n}(X) :- d(X, Y), q${n + 1}(Y). q${n}(X) :- e(X, Y), q${n + 1}(Y).`,
  );
  const theory = `${CASE} p(X) :- \\+ q0(X), \\+ small(X). small(X) :- b(X). q20(X) :- a(X). ${levels.join("\n")}`;
  expect(learned(theory, "", "p(1)")).toBe("p(X) :- \\+ q0(X), \\+ b(X).");
  expect(generalize(withExample(theory), "p(1)")?.comments[1]).toMatch(/too large: q0\/1/);
});

test("a long table of cuts is kept by name", () => {
  const rows = Array.from({ length: 200 }, (_, n) => `r(X, ${n}) :- d(X, ${n}), !.`);
  expect(learned(`${CASE} p(X, Y) :- r(X, Y). ${rows.join("\n")}`, "d(1, 199).", "p(1, _)")).toBe(
    "p(X, Y) :- r(X, Y).",
  );
});

test("a tabled proof with shared parts gives a rule near its size", () => {
  const theory = `${CASE} :- table f/2. f(N, V) :- N < 2, d(N, V).
    f(N, V) :- N >= 2, A is N - 1, B is N - 2, f(A, X), f(B, Y), V is X + Y.`;
  expect(generalize(withExample(theory, "d(0, 0). d(1, 1)."), "f(60, _)")?.body.length).toBeLessThan(60 * 12);
});

test("a fact of the example that is not operational is named, and never built in", () => {
  const theory = withExample(`${CASE}p(X) :- a(X), b(X).`, "a(1). b(1).");
  const options = { operationality: byPredicate("a/1") };
  expect(() => generalize(theory, "p(1)", options)).toThrow(/b\(1\), used by p\/1 at theory\.pl:2/);
  expect(() => generalize(theory, "a(1)")).toThrow(/the example itself states it/);
  expect(() => generalize(theory, "a(1), b(1)")).toThrow(/a single call/);
  expect(generalize(theory, "p(2)")).toBeUndefined();
});

test.each(["single", "joint", "head"])(
  "a tax law's rule for a %s filer covers it and no other filer",
  (name) => {
    const read = (file: string): string => readFileSync(new URL(`tax/${file}.pl`, import.meta.url), "utf8");
    const rule = generalize(withExample(read("theory"), read(name)), "tax(ada, 2017, _)");
    for (const other of ["single", "joint", "head"]) {
      const { theory, goal, root } = explanationOf(
        withExample(read("theory"), read(other)),
        "tax(ada, 2017, _)",
      );
      expect(rule && covers(theory, rule, goal, root.goal)).toBe(other === name);
    }
  },
);

describe("proofs and terms 20,000 deep", () => {
  const DEPTH = 20_000;
  const options = { operationality: byPredicate("a/1") };
  test.each([
    ["plain recursion", "p(0, z). p(N, s(T)) :- N > 0, M is N - 1, p(M, T).", 2],
    [
      "cuts and an accumulator",
      "p(N, L) :- q(N, [], L). q(0, L, L) :- !. q(N, A, L) :- M is N - 1, q(M, [N|A], L).",
      2,
    ],
    [
      "a commitment",
      "p(N, T) :- once(q(N, T)). q(0, z). q(N, T) :- N > 0, M is N - 1, q(M, S), T = s(S).",
      3,
    ],
  ])("%s", (_, theory, literalsPerLevel) => {
    const rule = generalize(withExample(theory), `p(${DEPTH}, _)`, options);
    expect(rule?.body.length).toBeGreaterThanOrEqual(DEPTH);
    expect(rule?.body.length).toBeLessThanOrEqual(literalsPerLevel * DEPTH + 2);
  });

  test.each([
    "p([], []). p([X|T], [X|R]) :- X > 0, !, p(T, R). p([_|T], R) :- p(T, R).",
    "p(L, R) :- ( L == [] -> R = [] ; L = [X|T], nonvar(T), X >= 0, p(T, R) ).",
  ])("tests on the rest of a list do not copy it: %s", (theory) => {
    const items = Array.from({ length: DEPTH }, (_, index) => index % 2);
    expect(generalize(withExample(theory), `p([${items}], _)`, options)?.body).toHaveLength(DEPTH + 3);
  });
});
