import { parseTerm, writeTerm } from "@ebl/logic";
import { isPrologError, type Solution, Theory } from "@ebl/prover";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import {
  allOf,
  anyOf,
  byDefault,
  byPredicate,
  explain,
  findBoundary,
  formatRule,
  generalize,
  operationalityOf,
  ruleBelow,
  ruleFrom,
} from "../src/index.ts";
import { mayBeSimplified } from "../src/rule/screen.ts";
import { cases, goalsByMode, LAYERS, straightTheories, theories } from "./generate.ts";
import { learned, withExample } from "./learn.ts";

vi.mock("../src/rule/screen.ts", { spy: true });

const RUNS = Number(process.env.RUNS ?? 40);
const GOALS = Array.from({ length: LAYERS }, (_, layer) => goalsByMode(`p${layer}`)).flatMap((modes) =>
  modes.flatMap((goals) => goals.slice(0, 2).map((text) => parseTerm(text))),
);

function firstOf(theory: Theory, goal): Solution | undefined {
  try {
    return theory.solve(goal, { proofs: true }).first();
  } catch (error) {
    if (!isPrologError(error)) throw error;
  }
}

test.each([
  { kind: "plain conjunctions", texts: straightTheories(), least: 5 * RUNS },
  { kind: "every construct", texts: theories(), least: 1 },
])(
  "the rule from a solution's clauses is the rule from its proof, in theories of $kind",
  ({ texts, least }) => {
    let undecoded = 0;
    const property = fc.property(texts, cases, fc.nat(2), (text, facts, choice) => {
      const theory = withExample(text, facts.map((fact) => `${fact}.\n`).join(""));
      const stated = operationalityOf(theory);
      const operationality = [stated, anyOf(stated, byPredicate("p1/2")), allOf(stated, byDefault)][choice];
      for (const goal of GOALS) {
        const solution = firstOf(theory, goal);
        const boundary = solution && findBoundary(explain(theory, solution.proof, goal), operationality);
        if (boundary?.faults.length !== 0) continue;
        let isDecoded = false;
        const watched = {
          goal: solution.goal,
          clauses: solution.clauses,
          get proof() {
            isDecoded = true;
            return solution.proof;
          },
        };
        const rule = ruleFrom(theory, watched, goal, operationality);
        // With no shortcut at all: the simplifier runs too, whatever a quick look would say.
        vi.mocked(mayBeSimplified).mockReturnValue(true);
        const expected = ruleBelow(boundary);
        vi.mocked(mayBeSimplified).mockReset();
        if (!isDecoded) undecoded++;
        expect(formatRule(rule)).toBe(formatRule(expected));
        const [found, wanted] = [rule, expected].map(({ origins }) =>
          origins.map((node) => writeTerm(node.goal)),
        );
        expect(found).toEqual(wanted);
      }
    });
    fc.assert(property, { numRuns: RUNS });
    expect(undecoded).toBeGreaterThanOrEqual(least);
  },
);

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
