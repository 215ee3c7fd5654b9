import { readFileSync } from "node:fs";
import { readClauses, writeTerm } from "@ebl/logic";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { answers, load, MODES, outline, show, withHotCalls } from "../../test/machine.ts";
import { hostRelation, Theory } from "../index.ts";

const NODES = [0, 1, 2, 3, 4];
const RELATIONS = ["p", "q", "r"];
const node = fc.constantFrom(...NODES);
const head = fc.constantFrom(...RELATIONS);
const called = fc.constantFrom("e", ...RELATIONS);

/** `head(X,Y)` holds by `first(X,Y)` alone, or by `first(X,Z), second(Z,Y)`. */
const datalog = fc.record({
  edges: fc.array(fc.tuple(node, node), { minLength: 1, maxLength: 8 }),
  rules: fc.array(fc.tuple(head, called, fc.option(called, { freq: 3 })), { minLength: 2, maxLength: 7 }),
});

const textOf = ({ edges, rules }) =>
  [
    ":- discontiguous p/2, q/2, r/2.",
    ...edges.map((edge) => `e(${edge}).`),
    ...rules.map(
      ([name, first, second]) =>
        `${name}(X,Y) :- ${second ? `${first}(X,Z), ${second}(Z,Y)` : `${first}(X,Y)`}.`,
    ),
  ].join("\n");

function leastModel({ edges, rules }) {
  const model = new Set(edges.map((edge) => `e(${edge})`));
  for (let size = 0; size < model.size;) {
    size = model.size;
    for (const [name, first, second] of rules) {
      for (const [x, y] of NODES.flatMap((x) => NODES.map((y) => [x, y]))) {
        const via = (z) => model.has(`${first}(${x},${z})`) && model.has(`${second}(${z},${y})`);
        if (second ? NODES.some(via) : model.has(`${first}(${x},${y})`)) model.add(`${name}(${x},${y})`);
      }
    }
  }
  return model;
}

function expectLeastModel(program, theory, options) {
  const model = leastModel(program);
  const isFounded = (proof) =>
    model.has(show(proof.goal)) &&
    (proof.children.length > 0 ? proof.children.every(isFounded) : proof.goal.name === "e");
  const goals = { "p(X,Y)": /^p/, "q(0,Y)": /^q\(0/, "r(X,1)": /^r.*1\)/, "p(1,2)": /^p\(1,2/ };
  for (const [goal, pattern] of Object.entries(goals)) {
    const found = [...theory.query(goal, {}, { ...options, proofs: true, budget: { steps: 2e6 } })];
    expect(new Set(found.map((answer) => show(answer.goal)))).toEqual(
      new Set([...model].filter((fact) => pattern.test(fact))),
    );
    expect(found.slice(0, 30).every((answer) => isFounded(answer.proof))).toBe(true);
  }
}

describe("tabling", () => {
  test("gives the least model of any recursion, with proofs", async () => {
    await fc.assert(
      fc.property(datalog, (program) =>
        expectLeastModel(program, load(`:- table p/2, q/2, r/2.\n${textOf(program)}`)),
      ),
    );
  });

  const GRAPH = `:- table path/2. :- dynamic edge/2.
    path(X, Y) :- path(X, Z), edge(Z, Y).
    path(X, Y) :- edge(X, Y).
    edge(a, b). edge(b, a). edge(c, d).`;

  test("negation sees a lower stratum whole", () => {
    const theory = load(
      `${GRAPH} :- table apart/1. apart(X) :- member(X, [a,b,c,d]), \\+ path(a, X), tnot(path(X, a)).`,
    );
    expect(answers(theory, "apart(X)")).toEqual(["apart(c)", "apart(d)"]);
  });

  test("a table that reads a waiting one waits too", () => {
    const theory = load(`:- table a/1, b/1, c/1, d/1.
      a(X) :- b(X). a(X) :- d(X). a(1).
      b(X) :- c(X). b(X) :- a(X).
      c(X) :- b(X).
      d(X) :- c(X).`);
    expect(answers(theory, "a(_), d(X)")).toEqual(["a(1),d(1)"]);
  });

  test.each([
    "p :- tnot(p).",
    "p :- \\+ p.",
    "p :- \\+ q. q :- \\+ p.",
    "p :- other. other :- not(q). q :- p.",
    "p :- ( p -> fail ; true ).",
    "p :- G = (\\+ p), call(G).",
    "p :- findall(x, p, []).",
    "p :- \\+ setof(x, p, _).",
    "p :- forall(p, fail).",
    "p :- ( p *-> fail ; true ).",
    "p :- p, !, fail. p.",
    "p :- ( p, !, fail ; true ).",
    "p :- naf(p). naf(Goal) :- Goal, !, fail. naf(_).",
    "p :- status(S), S == no. status(yes) :- p, !. status(no).",
  ])("%s is refused, since it recurs through a negation", (rules) => {
    for (const hotCalls of Object.values(MODES)) {
      for (const proofs of [false, true]) {
        const ask = () => answers(load(`:- table p/0, q/0. ${rules}`), "p", { proofs });
        expect(() => withHotCalls(hotCalls, ask)).toThrow(/[pq] depends on itself through a negation/);
      }
    }
  });

  test("a cut that only spares a ground call its later clauses is no negation", () => {
    const theory = load(`:- table linked/2.
      linked(X, Y) :- edge(X, Z), linked(Z, Y), !.
      linked(X, Y) :- edge(X, Y).
      edge(a, b). edge(b, a). edge(b, c).`);
    expect([answers(theory, "linked(a, c)"), answers(theory, "linked(a, d)")]).toEqual([["linked(a,c)"], []]);
  });

  test("nor is a call after the condition of a soft cut", () => {
    const theory = load(`:- table end/2.
      end(X, Y) :- ( edge(X, Z) *-> end(Z, Y) ; Y = X ).
      edge(a, b). edge(b, a). edge(b, c).`);
    expect(answers(theory, "end(a, Y)")).toEqual(["end(a,c)"]);
  });

  test("a negation is refused only where it meets its own call", () => {
    const theory = load(`:- table win/1.
      win(X) :- move(X, Y), \\+ win(Y).
      move(a, b). move(b, c). move(x, y). move(y, x).`);
    expect([answers(theory, "win(a)"), answers(theory, "win(b)")]).toEqual([[], ["win(b)"]]);
    expect(() => answers(theory, "win(x)")).toThrow("win(x) depends on itself");
    expect(answers(load(`${GRAPH}`), "\\+ \\+ path(a, _)")).toHaveLength(1);
  });

  test("a table with modes keeps the best answer, whatever the call asks for", () => {
    const theory = load(`:- table cost(_, min), all(lattice(union/3)), newest(last), oldest(first).
      cost(a, 5). cost(a, 3). cost(b, 4). cost(X, C) :- cost(X, B), C is B + 1.
      all([1]). all([2]).
      newest(1). newest(2). newest(X) :- newest(Y), X is 3 - Y.
      oldest(1). oldest(2).`);
    expect(answers(theory, "cost(X, C)")).toEqual(["cost(a,3)", "cost(b,4)"]);
    expect([answers(theory, "cost(a, 5)"), answers(theory, "cost(X, 4)")]).toEqual([[], ["cost(b,4)"]]);
    expect(answers(theory, "all(L), newest(X), oldest(Y)")).toEqual(["all([1,2]),newest(2),oldest(1)"]);
    expect(outline(theory.query("cost(a, _)", {}, { proofs: true }).first().proof)).toEqual([
      "clause cost(a,3)",
    ]);
    expect(() => answers(theory, "all(_)", { proofs: true })).toThrow("joined from several");
  });

  test.each([
    [" as incremental", [1, 2]],
    ["", [1]],
  ])("a table%s sees %j after an assert in the same search, as in SWI-Prolog", (option, All) => {
    const theory = load(`:- table p/1${option}.\n:- dynamic d/1${option}.\np(X) :- d(X).\nd(1).`);
    expect(theory.query("p(1), p(_), assertz(d(2)), findall(_X, p(_X), All)").first().values).toEqual({
      All,
    });
  });

  test("tables follow changes to clauses, layers and hosts", () => {
    const theory = load(GRAPH);
    expect(answers(theory, "path(c, X)")).toEqual(["path(c,d)"]);
    expect(answers(theory.layer().load("edge(d, e)."), "path(c, X)")).toHaveLength(2);
    answers(theory, "retract(edge(c, d))");
    expect(answers(theory, "path(c, X)")).toEqual([]);
    const rows = [[1]];
    const hosted = load(":- table t/1. t(X) :- row(X).").define({ "row/1": hostRelation(() => rows) });
    expect(answers(hosted, "t(X)")).toEqual(["t(1)"]);
    rows.push([2]);
    expect(answers(hosted, "t(X)")).toEqual(["t(1)", "t(2)"]);
  });

  test("an exception leaves no half-filled table", () => {
    const theory = load(
      ":- table t/1. :- dynamic armed/0. armed. t(1). t(2) :- retract(armed), throw(oops). t(3).",
    );
    expect(answers(theory, "catch(t(_), oops, true), findall(X, t(X), [1,3])")).toHaveLength(1);
  });

  test("a ground answer has one proof, shared by its uses", () => {
    const theory = load(
      ":- table f/2. f(0,1). f(1,1). f(N,F) :- N > 1, A is N-1, B is N-2, f(A,X), f(B,Y), F is X+Y.",
    );
    const { values, proof } = theory.query("f(90, F)", {}, { proofs: true }).first();
    expect(values.F).toBe(4660046610375530309n);
    expect(proof.children[4].children).toBe(proof.children[3].children[3].children);
  });

  test("a long cycle takes linear time", () => {
    const theory = load(`:- table to/1. to(0). to(Y) :- to(X), Y is (X + 1) mod 50000.`);
    const search = theory.query("aggregate_all(count, to(_), N)");
    expect(search.first().values.N).toBe(50_000);
    expect(search.inferences).toBeLessThan(300_000);
  });
});

describe("cutting loops", () => {
  test("loses no answer", async () => {
    await fc.assert(
      fc.property(datalog, (program) => expectLeastModel(program, load(textOf(program)), { cutLoops: true })),
    );
  });

  test("finds the geometry proof quickly in any order of clauses", async () => {
    const read = (name) =>
      readFileSync(new URL(`../../../../examples/isosceles/${name}.pl`, import.meta.url), "utf8");
    const clauses = [...readClauses(read("theory"))]
      .map(({ term }) => term)
      .filter((term) => term.arity === 2);
    await fc.assert(
      fc.property(fc.shuffledSubarray(clauses, { minLength: clauses.length }), (shuffled) => {
        const theory = new Theory();
        for (const clause of shuffled) theory.add(clause);
        const options = { cutLoops: true, proofs: true, budget: { steps: 20_000 } };
        const { proof } = theory.layer().load(read("example")).query("measure(abc, 45)", {}, options).first();
        expect(writeTerm(proof.goal)).toBe("measure(abc,45)");
      }),
    );
  });

  test("prefers earlier clauses", () => {
    const { proof } = load("p :- p. p :- a. p :- b. a. b.")
      .query("p", {}, { cutLoops: true, proofs: true })
      .first();
    expect(outline(proof)).toEqual(["clause p", "  clause a"]);
  });

  test.each(["p :- \\+ p.", "p :- p, !.", "p :- findall(x, p, _).", "p :- assertz(q), p."])(
    "leaves %s to loop",
    (text) => {
      expect(() => answers(load(text), "p", { cutLoops: true, budget: { steps: 2000 } })).toThrow(/budget/);
    },
  );
});
