import { writeTerm } from "@ebl/logic";
import { Theory } from "@ebl/prover";
import { expect, test } from "vitest";
import { byDefault, formatRule, generalize } from "../src/index.ts";
import { learned } from "./learn.ts";

test("a copy of a ready theory is judged by its own method", () => {
  const operationality = { ...byDefault, operational: ({ predicate }) => predicate.name === "q" };
  expect(learned("p(X) :- q(X). q(X) :- r(X).", "r(1).", "p(1)", { operationality })).toBe("p(X) :- q(X).");
});

test("each case of one theory is analysed as it stands", () => {
  const theory = new Theory().load("p(X) :- small(X). small(X) :- limit(L), X < L. limit(L) :- L is 9.");
  const namesFor = (example: string): string[] =>
    generalize(theory.layer().load(example), "p(1)").body.map(({ name }) => name);
  // `small` is a utility, which stays by name, until a case has a say in it.
  expect(["other(1).", "limit(5).", "other(2)."].map(namesFor)).toEqual([
    ["small"],
    ["limit", "<"],
    ["small"],
  ]);
});

test.each(["X = f(g(X))", "X = f(g(X)), Y = f(g(Y)), X = Y"])("no rule is written for %s", (body) => {
  expect(() => formatRule(generalize(new Theory().load(`p(X) :- ${body}.`), "p(_)"))).toThrow(/cyclic term/);
});

test("a rule is learned from a proof 100,000 steps deep", () => {
  const theory = new Theory().load("down(0). down(N) :- N > 0, M is N - 1, down(M). operational(nothing).");
  expect(generalize(theory, "down(100000)").body).toHaveLength(200_000);
});

test("a rule's origins stay true to its body when the theory changes", () => {
  const theory = new Theory().load("a(X) :- b(X), e(X).\nb(X) :- c(X), d(X).");
  const rule = generalize(theory.layer().load("c(1). d(1). e(1)."), "a(1)");
  theory.load("procedural(b(_)).");
  expect(rule.origins.map((node) => writeTerm(node.goal))).toEqual(["c(1)", "d(1)", "e(1)"]);
});
