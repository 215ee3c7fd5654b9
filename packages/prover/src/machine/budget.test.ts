import { expect, test } from "vitest";
import { answers, load } from "../../test/machine.ts";

const RUNAWAYS = `
bag :- findall(X, between(1, inf, X), _).
set :- setof(X, between(1, inf, X), _).
spread :- numlist(1, 20000, L), findall(X, member(X, L), _).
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
