import * as fc from "fast-check";
import { expect, test } from "vitest";
import { load, MODES, outline, withHotCalls } from "../../test/machine.ts";
import { program } from "../../test/programs.ts";
import { hostFunction, isBudgetError, isPrologError } from "../index.ts";

/** Only a search that has run this long starts to remember its calls. */
const LONG = "spin(0) :- !.\nspin(N) :- M is N - 1, spin(M).\n";
const afterAWhile = (goal) => `spin(600), ${goal}`;

test("a repeated call has the answers, proofs and steps of the first", async () => {
  await fc.assert(
    fc.property(program, fc.constantFrom("p3(A,B)", "p2(1,B)", "p3(A,A)", "p3(a,[1])"), (text, goal) => {
      const all = (name) => `findall(A-B, ${goal}, ${name})`;
      const ask = (question, steps) => {
        const search = load(LONG + text).query(question, {}, { proofs: true, budget: { steps } });
        try {
          const { proof } = search.first();
          return { proof: outline(proof.children.at(-1)), steps: search.inferences };
        } catch (error) {
          fc.pre(
            !isBudgetError(error) && !isPrologError(error) && !/cyclic|contain itself/.test(error.message),
          );
          throw error;
        }
      };
      const once = ask(`spin(0), ${all("Last")}`, 500);
      for (const hotCalls of Object.values(MODES)) {
        const again = withHotCalls(hotCalls, () =>
          ask(afterAWhile(`${all("_")}, ${all("_")}, ${all("Last")}`), 5000),
        );
        expect(again).toEqual({ proof: once.proof, steps: 601 + 3 * (once.steps - 1) });
      }
    }),
    { numRuns: Number(process.env.RUNS ?? 100), endOnFailure: true },
  );
});

const FIBONACCI = `fib(N, N) :- N < 2, !.
fib(N, F) :- A is N - 1, B is N - 2, fib(A, X), fib(B, Y), F is X + Y.`;

test("repeated calls are not run again, though their steps count", () => {
  const search = load(FIBONACCI).query("fib(60, F)");
  expect(search.first().values.F).toBe(1_548_008_755_920);
  expect(search.inferences).toBe(2 * 2_504_730_781_961 - 1);
});

test("a budget of steps is spent exactly", () => {
  const search = load(FIBONACCI).query("fib(60, F)", {}, { budget: { steps: 1_000_000 } });
  expect(() => search.first()).toThrow("1000000 steps");
  expect(search.inferences).toBe(1_000_000);
});

test("a proof too large to read is refused", () => {
  const answer = load(FIBONACCI).query("fib(60, F)", {}, { proofs: true }).first();
  expect(() => answer.proof).toThrow("needs more memory");
});

test.each([
  ["an assert", "\\+ p(1), assertz(q(1)), p(1)"],
  ["a retract that is backtracked into", "assertz(q(1)), assertz(q(2)), retract(q(_)), \\+ p(2)"],
  ["a global", "nb_setval(k, 1), global(1), nb_setval(k, 2), \\+ global(1)"],
  ["the order of two variables", "T = A-B, order(A, B, O), order(B, A, P), O \\== P, T = _"],
  ["a shared variable", "differ(_, _), \\+ differ(A, A)"],
  ["two variables made one", "same(_, _), same(A, B), A == B"],
  ["new variables", "wrap(A), wrap(B), A \\== B"],
  ["the sign of zero", "sign(0.0, A), sign(-0.0, B), A \\== B"],
])("remembering sees %s", (_, goal) => {
  const theory = load(`${LONG}:- dynamic q/1.
    p(X) :- q(X).
    global(X) :- nb_getval(k, X).
    order(A, B, O) :- compare(O, A, B).
    differ(A, B) :- A \\== B.
    same(A, B) :- A = B.
    wrap(f(_)).
    sign(X, S) :- S is copysign(1.0, X).`);
  expect(theory.query(afterAWhile(goal)).first()).toBeDefined();
});

test("a host is asked every time, and a change between answers is seen", () => {
  let count = 0;
  const theory = load(`${LONG}:- dynamic q/1.\np(X) :- q(X).\nnext(X) :- tick(X).`).define({
    "tick/1": hostFunction(() => ++count),
  });
  expect(theory.query(afterAWhile("next(A), next(B)")).first().values).toEqual({ A: 1, B: 2 });
  const search = theory.query(afterAWhile("member(_, [a, b]), (p(1) -> R = yes ; R = no)"));
  expect(search.next().value.values.R).toBe("no");
  theory.load("q(1).");
  expect(search.next().value.values.R).toBe("yes");
});

const EVENTS = `event(E, N) :- between(1, 200, N), atom_concat(e, N, E).
known(E) :- event(E, _).
chain(A, C) :- event(A, N), event(B, M), M =:= N + 1, known(B), known(A), event(C, _), C == B.`;

test("a call that leaves a choice is not run again either, and its answers keep their order", () => {
  let calls = 0;
  const theory = load(EVENTS.replace("atom_concat", "counted, atom_concat")).define({
    "counted/0": { purity: "pure", throws: false, run: () => ++calls > 0 },
  });
  const goal = "findall(A-C, (chain(A, C), format(atom(_), '~w', [A])), L)";
  const remembering = theory.query(goal);
  const { values } = remembering.first();
  const few = calls;
  // Between two answers of a search, the theory may change.
  const plain = theory.query(goal);
  expect([values, remembering.inferences]).toEqual([plain.next().value.values, plain.inferences]);
  expect(few).toBeLessThan((calls - few) / 1.5);
});

test("a change between two answers of a call is seen", () => {
  const theory = load(`${LONG}:- dynamic q/1.\np(X) :- member(X, [1, 2]), \\+ q(X).`);
  const goal = "forall(between(1, 3, _), findall(X, p(X), _)), findall(X, (p(X), assertz(q(2))), L)";
  expect(theory.query(afterAWhile(goal)).first().values.L).toEqual([1]);
});
