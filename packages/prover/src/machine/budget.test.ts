import { writeTerm } from "@ebl/logic";
import { expect, test } from "vitest";
import { answers, load } from "../../test/machine.ts";

const RUNAWAYS = `
bag :- findall(X, between(1, inf, X), _).
set :- setof(X, between(1, inf, X), _).
spread :- numlist(1, 60000, L), findall(X, append(_, [X|_], L), _).
all :- numlist(1, 300, L), forall(between(1, inf, _), last(L, _)).
count(N) :- aggregate_all(count, between(1, 300000, _), N).`;
const budget = { megabytes: 8 };

test.each([
  ["bag", false],
  ["set", false],
  ["spread", true],
  ["all", true],
])("what the aggregate of %s keeps counts as memory", (goal, proofs) => {
  const search = load(RUNAWAYS).query(goal, {}, { budget, proofs });
  expect(() => search.first()).toThrow(`8 MB of memory in ${goal}/0`);
  expect(search.inferences).toBeLessThan(goal === "all" ? 3_000_000 : 150_000);
});

test("an aggregate that keeps nothing is not stopped", () => {
  expect(answers(load(RUNAWAYS), "count(N)", { budget })).toEqual(["count(300000)"]);
});

test.each([
  ["_ is 10 ** (10 ** 10)", "an integer can have at most 67108864 bits"],
  ["_ is 1 << 10 ** 9", "an integer can have at most 67108864 bits"],
  ["X is 1 << 40000000, _ is X * X", "an integer can have at most 67108864 bits"],
  ["length(_, 4194305)", "one call can make at most 4194304 variables"],
  ["shared(60, T), term_to_atom(T, _)", "a term to write can have at most 16777216 parts"],
])("%s is refused", (goal, message) => {
  const theory = load("shared(0, x) :- !.\nshared(N, f(T, T)) :- M is N - 1, shared(M, T).");
  expect(() => answers(theory, goal)).toThrow(message);
  expect(answers(theory, `catch((${goal}), error(resource_error(_), _), true)`)).toHaveLength(1);
});

test("searches that record at the same time keep their proofs apart", () => {
  const theory = load("p(X) :- q(X), r(X).\nq(1). q(2).\nr(1). r(2).");
  const lines = (answer) => answer.clauses.map(({ head }) => head.arg0).slice(1);
  const solve = (goal) => theory.query(goal, {}, { proofs: true });
  solve("p(_)").first();
  const open = solve("p(_)");
  const first = open.next().value;
  expect([lines(solve("p(2)").first()), lines(open.next().value), lines(first)]).toEqual([
    [2, 2],
    [2, 2],
    [1, 1],
  ]);
});

const LOOPS = `up(N) :- M is N + 1, up(M).
helped(N) :- next(N, M), helped(M).
next(N, M) :- same(N, K), M is K + 1.
same(N, N).
path(X, Y) :- path(X, Z), edge(Z, Y).
path(X, Y) :- edge(X, Y).
edge(a, b).
odd :- \\+ odd.
grow(X) :- grow(f(X)), true, edge(_, _).
outer :- up(0), edge(_, _).
search :- between(1, inf, N), down(3), N < 0.
down(0).
down(N) :- N > 0, M is N - 1, down(M).`;

function failureOf(goal, options) {
  try {
    load(LOOPS).query(goal, {}, options).first();
  } catch (error) {
    return error;
  }
}

test.each([
  ["up(0)", 1, false],
  ["outer", 1, false],
  ["helped(0)", 2, false],
  ["path(a, _)", 5, true],
  ["odd", 8, false],
  ["grow(a)", 9, false],
])("%s seems to loop at line %d, and a table would help: %s", (goal, line, needsTable) => {
  const budgets = [{ steps: 8000 }, { steps: 100_001 }];
  for (const options of [...budgets.map((budget) => ({ budget })), { budget, proofs: true }]) {
    const error = failureOf(goal, options);
    expect(error).toMatchObject({ seemsToLoop: true, file: "rules.pl", line });
    expect(error.message).toMatch(`rules.pl:${line}: this rule seems to loop`);
    expect(error.message.includes(":- table")).toBe(needsTable);
  }
});

test("a long search, or a small budget, is not taken for a loop", () => {
  for (const steps of [100_000, 100_001, 100_002])
    expect(failureOf("search", { budget: { steps } }).seemsToLoop).toBe(false);
  expect(failureOf("down(1000)", { budget: { steps: 100 } }).seemsToLoop).toBe(false);
});

test("the proofs of an aggregate over member/2 take linear room", () => {
  const theory = load("total(N, Sum) :- numlist(1, N, L), aggregate_all(sum(X), member(X, L), Sum).");
  const { proof } = theory.query("total(30000, _)", {}, { proofs: true, budget: { megabytes: 16 } }).first();
  const solutions = proof.children[1].children;
  expect([solutions.length, writeTerm(solutions.at(-1).goal.arg0)]).toEqual([30_000, "30000"]);
});
