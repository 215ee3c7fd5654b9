import { compound, copyTerm, isCyclic, isGround, subsumes, variable, variant } from "@ebl/logic";
import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { answers, load, MODES, outline, show, withHotCalls } from "../../test/machine.ts";
import { program } from "../../test/programs.ts";
import { childGoals, isBudgetError, isPrologError } from "../index.ts";

/** A clause step must be an instance of its clause. A negation keeps the values it was called with. */
function expectSound(proof) {
  if (proof.kind === "clause") {
    const literals = childGoals(proof.clause.body);
    const judged = (terms) => terms.filter((_, index) => proof.children[index].kind !== "negation");
    expect(proof.children).toHaveLength(literals.length);
    const general = copyTerm(compound("step", [proof.clause.head, ...judged(literals)]));
    expect(
      subsumes(general, compound("step", [proof.goal, ...judged(proof.children.map((child) => child.goal))])),
    ).toBe(true);
  }
  proof.children.forEach(expectSound);
}

function behaviour(text, proofs) {
  const theory = load(text);
  const seen = [];
  for (const goal of ["p3(A,B)", "p2(1,B)", "p3(A,A)", "p2(A,B)", "p3(a,[1])", "p1(A,B)", "p3(A,B)"]) {
    try {
      for (const answer of theory.query(goal, {}, { proofs, budget: { steps: proofs ? 5000 : 500 } })) {
        seen.push({ answer: show(answer.goal), proof: proofs && outline(answer.proof) });
        if (proofs) expect(variant(answer.proof.goal, answer.goal)).toBe(true);
        if (proofs) expectSound(answer.proof);
        if (seen.length % 8 === 0) break;
      }
    } catch (error) {
      // With no occurs check, a program can make a term that has no text.
      fc.pre(!isBudgetError(error) && !/cyclic|contain itself/.test(error.message));
      if (!isPrologError(error)) throw error;
      fc.pre(!isCyclic(error.ball));
      seen.push({ answer: `${show(error.ball)} at ${error.line}` });
    }
  }
  return seen;
}

test("generated code gives the interpreter's answers, errors and proofs", async () => {
  const withoutProofs = (seen) => seen.map(({ answer }) => answer);
  await fc.assert(
    fc.property(program, (text) => {
      const plain = withHotCalls(MODES.interpreted, () => behaviour(text, false));
      const proved = withHotCalls(MODES.interpreted, () => behaviour(text, true));
      expect(withoutProofs(proved)).toEqual(withoutProofs(plain));
      expect(withHotCalls(MODES.generated, () => behaviour(text, false))).toEqual(plain);
      expect(withHotCalls(MODES.generated, () => behaviour(text, true))).toEqual(proved);
    }),
    { numRuns: Number(process.env.RUNS ?? 60), endOnFailure: true },
  );
});

test("generated code follows a change to what it calls", () => {
  withHotCalls(MODES.generated, () => {
    const theory = load("p(X) :- q(X), last([X], _).\nq(1).");
    for (let warming = 0; warming < 2; warming++) expect(answers(theory, "p(X)")).toEqual(["p(1)"]);
    expect(answers(theory.layer().load("q(0)."), "p(X)")).toEqual(["p(0)", "p(1)"]);
    expect(answers(theory, "p(X)")).toEqual(["p(1)"]);
    theory.add(compound("q", [2]));
    expect(answers(theory, "p(X)")).toEqual(["p(1)", "p(2)"]);
    theory.load("last([2], _).");
    expect(answers(theory, "p(X)")).toEqual(["p(2)"]);
  });
});

test("no atom of a theory becomes JavaScript", () => {
  const atom = '"); throw new Error(`hit`); //\n';
  withHotCalls(MODES.generated, () => {
    const theory = load("");
    theory.add(compound(atom, [atom, compound(atom, [variable()])]));
    theory.add(compound(atom, [1, 1]));
    for (let warming = 0; warming < 2; warming++) {
      const { goal } = theory.solve(compound(atom, [variable(), compound(atom, [1])])).first();
      expect([goal.arg0, isGround(goal)]).toEqual([atom, true]);
    }
  });
});

/** The sources that are compiled while a goal runs. */
function sourcesFor(text: string, goal: string): string[] {
  const compiler = vi.spyOn(globalThis, "Function");
  onTestFinished(() => compiler.mockRestore());
  compiler.mockClear();
  expect(answers(load(text), goal)).toHaveLength(1);
  return compiler.mock.calls.map((args) => args.at(-1));
}

test("code is generated where the work is, and not where it is spread thin", () => {
  const chain = (length: number) =>
    `${Array.from({ length }, (_, index) => `p${index}(X) :- p${index + 1}(X).`).join("\n")}\np${length}(_).`;
  const goal = "forall(between(1, 30000, X), p0(X))";
  expect(sourcesFor(chain(10), goal)).not.toEqual([]);
  expect(sourcesFor(chain(100), goal)).toEqual([]);
});

test("no two units have the same source, which V8 would optimize less", () => {
  const run = () => sourcesFor("count(0) :- !.\ncount(N) :- M is N - 1, count(M).", "count(20000)");
  const sources = [...run(), ...run()];
  expect([sources.length, new Set(sources).size]).toEqual([2, 2]);
});
