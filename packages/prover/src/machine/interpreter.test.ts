import { readTerm } from "@ebl/logic";
import { describe, expect, test } from "vitest";
import { answers, load } from "../../test/machine.ts";

describe("clauses that share a call's slots", () => {
  test("never see a value that an earlier clause left", () => {
    const theory = load("p(1) :- X = 5, X > 9.\np(Y) :- Z is Z + 1, Y = Z.");
    expect(() => answers(theory, "p(_)")).toThrow("rules.pl:2: is/2: an argument is not bound");
  });

  test("may be far larger than one another", () => {
    const chain = Array.from({ length: 100 }, (_, index) => `X${index + 1} is X${index} + 1`).join(", ");
    const theory = load(`p(X, X).\np(X0, X100) :- ${chain}.\np(X, f(X)).\nq(Y) :- p(1, Y).`);
    expect(answers(theory, "q(Y)")).toEqual(["q(1)", "q(101)", "q(f(1))"]);
  });
});

test.each([2 ** 28 - 1, 2 ** 28, -(2 ** 28), -(2 ** 28) - 1, 2 ** 32 + 7])(
  "the constant %i keeps its value",
  (value) => {
    const theory = load(`p(${value}, Y) :- Y is ${value} + 1, Y > ${value}.`);
    expect(answers(theory, "p(X, Y)")).toEqual([`p(${value},${value + 1})`]);
  },
);

test("a rule follows each change in what its literals mean", () => {
  const theory = load("p(X) :- last([1, 2], X).");
  const layer = theory.layer();
  expect(answers(layer, "p(X)")).toEqual(["p(2)"]);
  layer.load("last(_, above).");
  expect([answers(layer, "p(X)"), answers(theory, "p(X)")]).toEqual([["p(above)"], ["p(2)"]]);
  theory.load("last(_, below).");
  expect([answers(theory, "p(X)"), answers(layer, "p(X)")]).toEqual([["p(below)"], ["p(above)", "p(below)"]]);
});

describe("a loop over a table", () => {
  test("tells a repeated new variable from a value", () => {
    const theory = load("e(a, b). e(c, c). e(d, d).\np(X) :- Y = z, Y == y, X = Y.\np(X) :- e(Y, Y), X = Y.");
    expect(answers(theory, "p(X)")).toEqual(["p(c)", "p(d)"]);
  });

  test("sees the facts as they were when it began", () => {
    const theory = load(":- dynamic n/1.\nn(1). n(2).\np(X) :- n(X), retractall(n(_)), assertz(n(3)).");
    expect(answers(theory, "p(X)")).toEqual(["p(1)", "p(2)"]);
  });
});

describe("called goals", () => {
  test("of one shape each run with their own values", () => {
    const theory = load(
      "run(G) :- call(G).\nall(L) :- findall(Y, (member(X, [1, 2]), run((true, Y is X * 2))), L).",
    );
    expect(answers(theory, "all(L)")).toEqual(["all([2,4])"]);
  });

  test("differ in shape if a variable has become a cut", () => {
    const theory = load("count(G, N) :- aggregate_all(count, (member(_, [a, b]), ignore(G = !), G), N).");
    expect([answers(theory, "count(_, N)"), answers(theory, "count(!, N)")]).toEqual([
      ["count(_0,2)"],
      ["count(!,1)"],
    ]);
  });

  test("may not contain themselves", () => {
    expect(() => answers(load(""), "G = (true, G), G")).toThrow("expected acyclic term");
  });

  test("blame the literal that called them", () => {
    const theory = load("ok :- call((true, _ is 1 + 1)).\nbad :- call((true, _ is foo + 1)).");
    expect(() => answers(theory, "ok, bad")).toThrow("rules.pl:2:");
  });
});

test("an open call never sees the clauses that a layer takes over later", () => {
  const theory = load("q(X) :- e(X).");
  const layer = theory.layer().load(":- dynamic e/1.\ne(1). e(2). e(3).");
  const open = layer.query("q(X)");
  open.next();
  theory.load("e(X) :- X = 9.");
  layer.query("assertz(e(4))").first();
  expect(Array.from(open, ({ values }) => values.X)).toEqual([2, 3]);
});

test("a rule too deep to compile is refused at its line", () => {
  expect(() => load(`p(1).\np(2) :- ${"\\+ ".repeat(50_000)}a.`)).toThrow("rules.pl:2:");
});

test("a rule keeps the values that its variables had when it was added", () => {
  const theory = load("q(a). q(b).");
  const { term, variables } = readTerm("p(X) :- q(X)");
  variables[0].ref = "a";
  theory.add(term);
  variables[0].ref = undefined;
  expect(answers(theory, "p(X)")).toEqual(["p(a)"]);
});
