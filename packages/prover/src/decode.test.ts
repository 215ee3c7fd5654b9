import { deref, parseTerm } from "@ebl/logic";
import { describe, expect, test } from "vitest";
import { load, MODES, outline, withHotCalls } from "../test/machine.ts";

const FACTS = "n(1). n(2). big(X) :- X > 1. :- dynamic d/1. d(1).";

const clausesOf = ({ kind, clause, children }) =>
  kind === "aggregate" ? [] : [...(clause ? [clause] : []), ...children.flatMap(clausesOf)];

describe.each(Object.entries(MODES))("proofs, %s", (_, hotCalls) => {
  test.each([
    ["n(X), big(X), !", "clause n(2)|clause big(2)|  builtin 2>1|builtin !"],
    ["(fail ; n(_))", "right fail;n(1)|  clause n(1)"],
    ["(n(X) -> true ; big(X))", "then n(1)->true;big(1)|  clause n(1)"],
    ["(n(3) -> fail ; n(2))", "else n(3)->fail;n(2)|  clause n(2)"],
    ["(n(X) *-> X = 2 ; fail)", "then n(2)*->2=2;fail|  clause n(2)|  builtin 2=2"],
    ["\\+ X == 1, X = 1", "negation \\+_0==1|builtin 1=1"],
    ["G = n(2), G", "builtin n(2)=n(2)|call n(2)|  clause n(2)"],
    ["call(n, _), once(n(_))", "call call(n,1)|  clause n(1)|call once(n(1))|  clause n(1)"],
    ["catch(throw(2), X, n(X))", "recovery catch(throw(2),2,n(2))|  clause n(2)"],
    ["append(_, [b], [a,b])", "library append([a],[b],[a,b])"],
    ["include(n, [2,3], _)", "library include(n,[2,3],[2])|  call call(n,2)|    clause n(2)"],
    [
      "findall(X, n(X), _)",
      "aggregate findall(_0,n(_0),[1,2])|  solution n(1)|    clause n(1)|  solution n(2)|    clause n(2)",
    ],
    [
      "forall(d(X), n(X))",
      "aggregate forall(d(_0),n(_0))|  solution d(1),n(1)|    clause d(1)|    clause n(1)",
    ],
    ["between(1, inf, X), X > 99", "library between(1,inf,100)|builtin 100>99"],
    ["between(1, 3, X), big(X)", "library between(1,3,2)|clause big(2)|  builtin 2>1"],
    ["assertz(d(5)), d(5), retract(d(5))", "builtin assertz(d(5))|clause d(5)|builtin retract(d(5))"],
  ])("%s", (body, expected) => {
    withHotCalls(hotCalls, () => {
      const theory = load(`${FACTS}\np :- ${body}.`);
      for (let warming = 0; warming < 2; warming++) {
        const { proof, clauses } = theory.query("p", {}, { proofs: true }).first();
        const lines = proof.children.flatMap((child) => outline(child));
        expect(lines.join("|")).toBe(expected);
        expect(clauses).toEqual(clausesOf(proof));
      }
    });
  });
});

test("a proof keeps the random number that the search drew", () => {
  const answer = load("").query("X is random(1000000000) + 1", {}, { proofs: true }).first();
  expect(outline(answer.proof)).toEqual([`builtin ${answer.values.X} is random(1000000000)+1`]);
});

test("no list of clauses stands for a proof that uses a table", () => {
  const theory = load(":- table t/1. t(1). p :- t(_).");
  expect(theory.query("p", {}, { proofs: true }).first().clauses).toBeUndefined();
});

test("a called disjunction can have 20,000 branches", () => {
  const theory = load("ors(0, true) :- !. ors(N, (fail ; G)) :- M is N - 1, ors(M, G).");
  let { proof } = theory.query("ors(20000, G), call(G)", {}, { proofs: true }).first();
  let depth = 0;
  for (proof = proof.children[1]; proof.children.length > 0; proof = proof.children[0]) depth++;
  expect(depth).toBe(20_000);
});

test("a proof outlives the search and the clauses", () => {
  const theory = load(FACTS);
  const [first, second] = theory.query("n(X)", {}, { proofs: true });
  theory.wipe("n", 1);
  expect([second, first].flatMap(({ proof }) => outline(proof))).toEqual(["clause n(2)", "clause n(1)"]);
  expect(first.proof.clause).toMatchObject({ file: "rules.pl", line: 1, origin: "theory" });
});

test("a proof can be 100,000 steps deep", () => {
  const theory = load("down(0). down(N) :- N > 0, M is N - 1, down(M), true.");
  let depth = 0;
  let { proof } = theory.query("down(100000)", {}, { proofs: true, cutLoops: true }).first();
  for (; proof.children.length > 0; proof = proof.children[2]) depth++;
  expect(depth).toBe(100_000);
});

test.each([
  ["down a list", "mem(X, [X|_]). mem(X, [_|T]) :- mem(X, T)."],
  ["up a list", "mem(X, [_|T]) :- mem(X, T). mem(X, [X|_])."],
  ["by dynamic clauses", ":- dynamic mem/2. mem(X, [X|_]). mem(X, [_|T]) :- mem(X, T)."],
])(
  "the solutions of a generator that recurses %s share their traces, and each keeps its proof",
  (_, text) => {
    const theory = load(`${text} all(N, M) :- numlist(1, N, L), findall(X, mem(X, L), M).`);
    const { proof } = theory.solve(parseTerm("all(400, _)"), { proofs: true }).first();
    const found = proof.children[1].children.map((solution) => [
      deref(solution.goal.arg0),
      clausesOf(solution).length,
    ]);
    expect(found.toSorted(([a], [b]) => a - b)).toEqual(
      Array.from({ length: 400 }, (_, at) => [at + 1, at + 1]),
    );
    // Copies would take 800 MB.
    const options = { proofs: true, budget: { megabytes: 100 } };
    expect(theory.solve(parseTerm("all(20000, _)"), options).first()).toBeDefined();
  },
);
