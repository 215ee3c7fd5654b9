import { parseTerm, writeTerm } from "@ebl/logic";
import type { Proof } from "@ebl/prover";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  allOf,
  anyOf,
  type Boundary,
  boundaries,
  byBoundArguments,
  byPredicate,
  checkLocality,
  checkProof,
  type ExplanationNode,
  findBoundary,
  generalizedGoals,
  type Literal,
  metaRules,
  type Operationality,
  operationalityOf,
  proofOf,
  updateBoundary,
  withinBudget,
} from "../src/index.ts";
import { explanationOf, learned, readExample, withExample } from "./learn.ts";

const LOAN = `
  approve(A) :- solvent(A), identified(A).
  solvent(A) :- has_deposit(A).
  identified(A) :- passport(A, Number), issued(Number, _).`;
const APPLICANT = "has_deposit(a). passport(a, 7). issued(7, 2020).";
const FACTS = byPredicate("has_deposit/1", "passport/2", "issued/2");
const remote = ({ predicate }: Literal): number => (predicate.isCase ? 0 : 1);
const names = ({ literals }: Boundary): string => literals.map(({ predicate }) => predicate.name).join(" ");

describe("ready theories", () => {
  // biome-ignore format: one case a row
  const rows: [string, Operationality, string][] = [
    ["by predicate", anyOf(FACTS, byPredicate("solvent/1")), "solvent passport issued"],
    ["by bound arguments", anyOf(FACTS, byBoundArguments("identified(+)")), "has_deposit identified"],
    ["a mode that is not met", byBoundArguments("has_deposit(+)", "passport(+, +)", "issued(+, -)"), "has_deposit passport issued"],
    ["within a budget", withinBudget(1, remote), "has_deposit identified"],
    ["within a larger budget", withinBudget(2, remote), "solvent identified"],
    ["all", allOf(withinBudget(2, remote), anyOf(FACTS, byPredicate("identified/1"))), "has_deposit identified"],
  ];
  test.each(rows)("%s", (name, operationality, line) => {
    const boundary = findBoundary(explanationOf(withExample(LOAN, APPLICANT), "approve(a)"), operationality);
    expect(names(boundary)).toBe(line);
    expect(boundary.faults.map(({ goal }) => writeTerm(goal))).toEqual(
      name.includes("not met") ? ["passport(a,7)"] : [],
    );
  });

  test("bad arguments are refused with a valid example", () => {
    expect(() => byPredicate("age")).toThrow(/as in age\/2/);
    expect(() => byBoundArguments("age(in, out)")).toThrow(/as in price\(\+, -\)/);
    expect(() => metaRules(withExample("operational_together(a)."))).toThrow(/theory\.pl:1: .* needs a list/);
    expect(() => operationalityOf(withExample(""), { operationality: {} as Operationality })).toThrow(
      /needs a method/,
    );
  });
});

describe("meta-rules", () => {
  const THEORY = ":- dynamic size/2, d/2. p(X, Y) :- q(X, Y). q(X, Y) :- d(X, Y). operational(d(_, _)).";
  // biome-ignore format: one case a row
  test.each([
    ["operational(q(X, _)) :- small(X). small(X) :- size(X, S), S < 10.", "p(X, Y) :- size(X, S), S < 10, q(X, Y)."],
    ["operational(q(X, _)) :- size(X, S), S > 10.", "p(X, Y) :- d(X, Y)."],
    ["operational(q(_, 2)).", "p(X, 2) :- q(X, 2)."],
    ["operational(q(_, Y)) :- Y < 5.", "p(X, Y) :- q(X, Y), Y < 5."],
    ["operational(G) :- member(G, [q(box, _)]).", "p(box, Y) :- q(box, Y)."],
    ["operational(G) :- functor(G, Name, _), member(Name, [q]).", "p(X, Y) :- q(X, Y)."],
    ["operational(G) :- G =.. [_, X|_], size(X, _).", "p(X, Y) :- size(X, _), q(X, Y)."],
    ["operational(q(X, _)) :- nonvar(X).", "p(X, Y) :- q(X, Y)."],
    ["operational_together([q(X, _)]) :- size(X, _).", "p(X, Y) :- size(X, _), q(X, Y)."],
    ["procedural(q(_, _)).", "p(X, Y) :- q(X, Y)."],
  ])("%s", (metaRule, rule) => {
    expect(learned(`${THEORY}\n${metaRule}`, "d(box, 2). size(box, 3).", "p(box, _)")).toBe(rule);
  });

  test("a condition does not hold for an argument that the example leaves unbound", () => {
    const theory = `${THEORY} operational(q(_, Y)) :- \\+ size(Y, _).`;
    expect(learned(theory, "d(box, _). size(box, 3).", "p(box, _)")).toBe("p(X, Y) :- d(X, Y).");
  });

  test("a list's shared variables join the rule", () => {
    const theory = "p(X, Y) :- a(X), b(Y). operational_together([a(Z), b(Z)]).";
    expect(learned(theory, "a(1). b(1).", "p(1, 1)")).toBe("p(X, X) :- a(X), b(X).");
    expect(() => learned(theory, "a(1). b(2).", "p(1, 2)")).toThrow(/No operational rule/);
  });

  test("a literal that is operational alone is opened to complete a list", () => {
    const theory = "p(X) :- a(X), q(X). q(X) :- b(X). operational(q(_)). operational_together([a(X), b(X)]).";
    expect(learned(theory, "a(1). b(1).", "p(1)")).toBe("p(X) :- a(X), b(X).");
  });

  test("by default, case predicates, tables of facts and utilities stand", () => {
    const theory = "p(X) :- q(X). q(X) :- a(X, K), rate(K, R), big(R). rate(k, 9). big(R) :- R > 5.";
    expect(learned(theory, "a(1, k).", "p(1)")).toBe("p(X) :- a(X, K), rate(K, R), big(R).");
  });
});

/** A full binary tree of goals n1, n2, ..., with the example's facts at its leaves. */
function tree(depth: number) {
  const inner = Array.from(
    { length: 2 ** depth - 1 },
    (_, at) => `n${at + 1} :- n${2 * at + 2}, n${2 * at + 3}.`,
  );
  const leaves = Array.from({ length: 2 ** depth }, (_, at) => `n${2 ** depth + at}.`);
  return explanationOf(withExample(inner.join("\n"), leaves.join("\n")), "n1");
}

const numberOf = ({ predicate }: Literal): number => Number(predicate.name.slice(1));

function allLines(node: ExplanationNode): ExplanationNode[][] {
  const [left, right] = node.children.map(allLines);
  const below = left?.flatMap((first) => right.map((second) => [...first, ...second])) ?? [];
  return node.parent ? [[node], ...below] : below;
}

const isUnder = (node: ExplanationNode | undefined, line: ExplanationNode[]): boolean =>
  node !== undefined && (line.includes(node) || isUnder(node.parent, line));

describe("a non-local theory", () => {
  test("gives exactly the maximal boundaries that trying every line finds, cheapest first", async () => {
    const weights = fc.array(fc.nat(6), { minLength: 16, maxLength: 16 });
    const property = fc.property(weights, weights, fc.nat(2), (marks, costs, remainder) => {
      const explanation = tree(3);
      const accepts = (line: readonly Literal[]): boolean =>
        line.reduce((sum, literal) => sum + marks[numberOf(literal)], 0) % 3 === remainder;
      const cost = (literal: Literal): number => costs[numberOf(literal)];
      const found = [...boundaries(explanation, { operational: () => false, together: accepts }, { cost })];
      const accepted = allLines(explanation.root).filter(accepts);
      const maximal = accepted.filter(
        (line) => !accepted.some((other) => other !== line && line.every((node) => isUnder(node, other))),
      );
      const key = (line: readonly Literal[]): string => line.map(numberOf).join();
      expect(found.map(({ literals }) => key(literals)).sort()).toEqual(maximal.map(key).sort());
      expect(found.map((each) => each.cost)).toEqual(found.map((each) => each.cost).sort((a, b) => a - b));
    });
    await fc.assert(property);
  });

  test("is searched lazily, and says when its budget ran out", () => {
    let asked = 0;
    const together = (line: readonly Literal[]): boolean => ++asked > 0 && line.length === 3;
    const [first] = boundaries(tree(7), { operational: () => false, together });
    expect(first.literals).toHaveLength(3);
    expect(asked).toBeLessThan(10);

    const never = { operational: () => false, together: () => false };
    const none = boundaries(tree(7), never, { budget: 10_000 });
    expect([...none]).toEqual([]);
    expect(none.exhausted).toBe(true);
    expect(findBoundary(tree(2), never).exhausted).toBe(false);
  });

  test("still gives an operational boundary where maximality is too costly to prove", () => {
    const boundary = findBoundary(
      tree(8),
      withinBudget(3, (literal) => (numberOf(literal) < 32 ? 9 : remote(literal))),
    );
    expect(boundary.faults).toEqual([]);
    expect(boundary.literals.reduce((sum, literal) => sum + remote(literal), 0)).toBe(3);
  });
});

describe("a splice", () => {
  const THEORY = "top :- left, right. left :- raw. left :- mid. mid :- raw. right :- a, b, c. ";
  const setUp = (operationality: Operationality) => {
    const theory = withExample(THEORY, "raw. a. b. c.");
    const explanation = explanationOf(theory, "top");
    const [, longer] = theory.solve(parseTerm("left"), { proofs: true });
    return { explanation, longer: longer.proof, boundary: findBoundary(explanation, operationality) };
  };

  test("has only its own region judged again, and can be undone", () => {
    const judged: string[] = [];
    const operationality: Operationality = {
      operational: ({ predicate }) =>
        judged.push(predicate.name) > 0 && (predicate.isCase || predicate.name === "mid"),
    };
    const { explanation, longer, boundary } = setUp(operationality);
    const [left] = explanation.root.children;
    const undo = explanation.splice(left, longer);
    judged.length = 0;
    const updated = updateBoundary(boundary, left);
    expect(names(updated)).toBe("mid a b c");
    expect(judged).toEqual(["left", "mid"]);
    expect(checkLocality(explanation, operationality, updated)).toEqual([]);
    expect(proofOf(explanation.root).children[0]).toBe(longer);
    undo();
    expect(names(updateBoundary(updated, left))).toBe("raw a b c");
  });

  test("shows up a theory that wrongly says it is local", () => {
    let hasSeenMid = false;
    const operationality: Operationality = {
      operational: ({ predicate }) => {
        hasSeenMid ||= predicate.name === "mid";
        return predicate.isCase || (hasSeenMid && predicate.name === "right");
      },
    };
    const { explanation, longer, boundary } = setUp(operationality);
    const [left] = explanation.root.children;
    explanation.splice(left, longer);
    expect(checkLocality(explanation, operationality, updateBoundary(boundary, left))).toContain(
      "right is above the updated boundary, but on the recomputed one",
    );
  });
});

test("the generalized structure keeps only what the clauses demand", () => {
  const theory = withExample(readExample("suicide/theory"), readExample("suicide/example"));
  const goals = generalizedGoals(explanationOf(theory, "kills(colonel, colonel)").root);
  expect([...goals.values()].map((goal) => writeTerm(goal)).join(" ")).toBe(
    "kills(Killer,Killer) hates(Killer,Killer) despairs(Killer) owns(Killer,Thing) buys(Killer,Thing) weapon(Thing) pistol(Thing)",
  );
});

describe("the proof checker", () => {
  const theory = withExample(
    "p(X) :- a(X), X > 0, \\+ b(X), (c(X) -> true ; a(X)).",
    "a(1). a(-1). a(2). b(2). a(3). c(3).",
  );
  const { proof } = explanationOf(theory, "p(1)").root;
  const about = (node: Proof, value: number): Proof => {
    const goal = parseTerm(writeTerm(node.goal).replaceAll("1", `(${value})`));
    const clause =
      node.children.length > 0 ? node.clause : theory.solve(goal, { proofs: true }).first()?.proof.clause;
    return {
      ...node,
      goal,
      clause: clause ?? node.clause,
      children: node.children.map((child) => about(child, value)),
    };
  };
  const foreign = withExample("", "a(1).").clauses("a", 1)[0];

  test("passes a real proof", () => expect(checkProof(theory, proof)).toEqual([]));

  test.each<[string, Proof]>([
    ["it does not hold", about(proof, -1)],
    ["the negated goal holds", about(proof, 2)],
    ["its condition holds", about(proof, 3)],
    ["not an instance of its clause", { ...proof, goal: parseTerm("p(2)") }],
    ["it lacks one child for each goal", { ...proof, children: proof.children.slice(1) }],
    ["its clause is not in the theory", { ...proof.children[0], clause: foreign }],
    ["not a built-in", { kind: "builtin", goal: parseTerm("a(1)"), children: [] }],
  ])("finds that %s", (problem, forged) => {
    expect(checkProof(theory, forged)).toEqual([expect.stringContaining(problem)]);
  });
});
