import { execFileSync } from "node:child_process";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { answers, load, MODES, withHotCalls } from "../test/machine.ts";
import { hostFunction, hostRelation } from "./index.ts";

const values = (theory, goal, inputs) => Array.from(theory.query(goal, inputs), (answer) => answer.values);

describe("values", () => {
  test("come out as plain data", () => {
    const goal = `X = [a, 1, 1.0, 1.5, "s", f(V, V), [], 1r3, 9007199254740993]`;
    const unbound = { variable: "_0" };
    const [{ X }] = values(load(""), goal);
    expect(X).toEqual([
      ...["a", 1, { float: 1 }, 1.5, { string: "s" }, { name: "f", args: [unbound, unbound] }, []],
      ...[{ numerator: 1n, denominator: 3n }, 9007199254740993n],
    ]);
    expect(Number(X[2])).toBe(1);
  });

  test("go in and come back the same", async () => {
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.string().filter((text) => text !== "[]"),
        fc.maxSafeInteger(),
        fc.double({ noInteger: true }),
        fc.record({ float: fc.integer() }),
        fc.record({ string: fc.string() }),
        fc.array(tie("value"), { maxLength: 3 }),
        fc.record({ name: fc.string(), args: fc.array(tie("value"), { maxLength: 5 }) }),
      ),
    }));
    const theory = load("");
    await fc.assert(
      fc.property(value, (X) => {
        expect(values(theory, "Y = X", { X })).toEqual([{ Y: X }]);
      }),
    );
  });

  test("may be far deeper than the stack, but not cyclic", () => {
    let deep = "leaf";
    for (let level = 0; level < 1e5; level++) deep = { name: "s", args: [deep] };
    let depth = 0;
    for (let [{ Y }] = values(load(""), "Y = X", { X: deep }); Y !== "leaf"; Y = Y.args[0]) depth++;
    expect(depth).toBe(1e5);
    expect(() => values(load(""), "X = f(X)")).toThrow("cannot contain itself");
  });

  test.each([
    [{ X: null }, "the value of X is null"],
    [{ X: [new Date(0)] }, "the value of X is of type Date"],
    [{ Z: 1 }, "has no variable Z"],
  ])("are refused with the cause: %j", (inputs, message) => {
    expect(() => load("").query("Y = X", inputs)).toThrow(message);
  });
});

describe("queries", () => {
  test("are lazy, interleave, and say why they stopped", () => {
    const theory = load("nat(0). nat(N) :- nat(M), N is M + 1.");
    const [one, other] = [theory.query("nat(N)"), theory.query("nat(N)")];
    expect([one, one, other, one, other].map((search) => search.next().value.values.N)).toEqual([
      0, 1, 0, 2, 1,
    ]);
    expect(one.stopped).toBeUndefined();
    for (const _ of one) break;
    const none = theory.query("fail");
    expect([...none, ...one]).toEqual([]);
    expect([one.stopped, none.stopped]).toEqual(["closed", "exhausted"]);
  });

  test.each([
    ["spin", { steps: 1000 }, "steps", /1000 steps in spin\/0/],
    ["catch(spin, _, true)", { milliseconds: 20 }, "time", /20 ms in spin\/0/],
    ["repeat, fail", { steps: 1000 }, "steps", /1000 steps/],
    ["left", { megabytes: 20 }, "memory", /^rules.pl:2: .*20 MB of memory in left\/0.*table left\/0/],
    ["grow(a)", { megabytes: 20 }, "memory", /in grow\/1/],
  ])("%s stops at its budget", (goal, budget, reason, message) => {
    const theory = load("spin :- spin.\nleft :- helper, left, helper.\nhelper.\ngrow(X) :- grow(f(X)).");
    const search = theory.query(goal, {}, { budget });
    expect(() => search.first()).toThrow(message);
    expect(search.stopped).toBe(reason);
  });

  test("a budget of exactly the steps needed is enough", () => {
    const search = load("a :- b, b, X = 1, atomic(X). b.").query("a", {}, { budget: { steps: 3 } });
    expect([search.first() !== undefined, search.inferences]).toEqual([true, 3]);
  });

  test.each([
    [
      "p :-\n  true,\n  eligble(x).\neligible(_).",
      "rules.pl:3: unknown predicate eligble/1 (did you mean eligible/1?)",
    ],
    ["p :- append(_, _, _, _).", /rules.pl:1: unknown predicate append\/4 \(did you mean append/],
    [
      "p :- maplist(nothing_like_it, [1]).",
      /^rules.pl:1: unknown predicate nothing_like_it\/1; .* add ":- dynamic nothing_like_it\/1."/,
    ],
    ["\np :- _ is foo + 1.", "rules.pl:2: is/2: foo/0 is not a number"],
    ["p :- throw(oops).", "rules.pl:1: uncaught exception: oops"],
    ["p :- assertz(p).", "no permission to modify static procedure p/0"],
  ])("an error names its cause and place: %j", (text, message) => {
    expect(() => answers(load(text), "p")).toThrow(message);
  });
});

describe("layers", () => {
  const RULES =
    ":- dynamic age/2, seen/1.\nage(zed, 90).\nadult(P) :- age(P, A), A >= 18, \\+ banned(P).\nother :- unrelated.";
  const people = [
    { id: 7, who: "Ann O'Hara", years: 30 },
    { id: 8, who: "bob", years: 12 },
  ];

  test("hold a case's rows, whose sources proofs show", () => {
    const theory = load(RULES);
    const withCase = theory.layer().addFacts("age", people, { columns: ["who", "years"], source: "id" });
    withCase.addFacts("banned", [], { columns: ["who"] });
    const found = [...withCase.query("adult(P)", {}, { proofs: true })];
    expect(found.map((answer) => answer.values.P)).toEqual(["Ann O'Hara", "zed"]);
    expect(found[0].proof.children[0].clause).toMatchObject({ source: "7", origin: "case" });
    expect(answers(theory, "age(P, _)")).toEqual(["age(zed,90)"]);
  });

  test.each([
    ["baned", ["who"], "did you mean banned/1?"],
    ["Banned", ["who"], "did you mean banned/1?"],
    ["banned", ["who", "years"], "did you mean banned/1?"],
    ["aeg", ["who", "years"], "did you mean age/2?"],
    ["age", ["who"], "did you mean age/2?"],
    ["age/2", ["who", "years"], "with no arity"],
    ["age", undefined, "need the `columns` option"],
  ])("refuse facts of %s with the columns %j", (name, columns, message) => {
    expect(() =>
      load(RULES)
        .layer()
        .addFacts(name, people, columns && { columns }),
    ).toThrow(message);
  });

  test("take a predicate that is like no other, or that was declared", () => {
    const layer = load(RULES).layer();
    layer.declare("baned", 1, "dynamic");
    for (const name of ["baned", "tier1", "tier2"]) layer.addFacts(name, people, { columns: ["who"] });
    expect(layer.query("baned(P), tier1(P), tier2(P)").first()).toBeDefined();
  });

  test("take no rows if one is bad", () => {
    const theory = load(RULES);
    const add = () => theory.addFacts("age", [...people, { who: "cat" }], { columns: ["who", "years"] });
    expect(add).toThrow('"years" in row 3 of age is undefined');
    expect(theory.clauses("age", 2)).toHaveLength(1);
  });

  test("keep what their queries assert and retract", () => {
    const theory = load(RULES);
    const layer = theory.layer();
    answers(layer, "assertz(age(new, 1)), retract(age(zed, _))");
    expect([layer, theory].map((each) => answers(each, "age(_, _)"))).toEqual([
      ["age(new,1)"],
      ["age(zed,90)"],
    ]);
  });

  test("a goal is read with the syntax that its own layer now has", () => {
    const theory = load("");
    const layer = theory.layer().load(":- set_prolog_flag(double_quotes, atom).");
    const read = (each) => values(each, 'X = "a"')[0].X;
    expect([layer, theory, layer].map(read)).toEqual(["a", { string: "a" }, "a"]);
    answers(layer, "set_prolog_flag(double_quotes, codes)");
    expect(read(layer)).toEqual([97]);
  });

  test("a goal that is built at run time may reach any case predicate", () => {
    const theory = load(`:- dynamic banned/1, age/2.
      passes(Test, P) :- \\+ call(Test, P).
      young(P) :- age(P, A), limit(L), A < L.`);
    const names = (goal) => theory.casePredicates(goal).map(({ name }) => name);
    expect(names("passes(Test, al)").sort()).toEqual(["age", "banned", "limit"]);
    expect(names("young(al)")).toEqual(["age", "limit"]);
  });

  test("a theory lists the case predicates that a goal reaches", () => {
    const theory = load(`${RULES}\nall(Ps) :- setof(P, X^adult(P), Ps), maplist(seen, Ps).`);
    expect(
      theory
        .casePredicates("all(Ps)")
        .map(({ name, arity }) => `${name}/${arity}`)
        .sort(),
    ).toEqual(["age/2", "banned/1", "seen/1"]);
    theory.load("banned(P) :- listed(P).");
    expect(
      theory
        .casePredicates("all(Ps)")
        .map(({ name }) => name)
        .sort(),
    ).toEqual(["age", "listed", "seen"]);
  });
});

describe("host predicates", () => {
  test("a function runs once, even for a proof", () => {
    let calls = 0;
    const theory = load("").define({ "next/2": hostFunction((step) => (calls += step)) });
    expect(theory.query("next(5, X)", {}, { proofs: true }).first().proof.goal.arg0).toBe(5);
    expect(calls).toBe(5);
    expect(() => answers(theory, "next(_, _)")).toThrow("next/2: an argument is not bound");
  });

  test("a relation is read lazily, and closed when the search is", () => {
    let closed = false;
    function* squares() {
      try {
        for (let n = 0; ; n++) yield [n, n * n];
      } finally {
        closed = true;
      }
    }
    const theory = load("").define({ "square/2": hostRelation(squares) });
    expect(theory.query("square(X, 49)").first().values).toEqual({ X: 7 });
    expect(closed).toBe(true);
  });

  test("a promise is refused", () => {
    const theory = load("").define({ "later/1": hostFunction(async () => 1) });
    expect(() => answers(theory, "later(_)")).toThrow("must be synchronous");
  });
});

const DEEP = `
  nest(0, Leaf, Leaf) :- !.
  nest(N, Leaf, s(Inner, N)) :- M is N - 1, nest(M, Leaf, Inner).
  depth(s(Inner, _), D) :- !, depth(Inner, Less), D is Less + 1.
  depth(_, 0).
  loop(0) :- !.
  loop(N) :- ( pick(X), X > 0 -> true ; fail ), catch(M is N - X, _, fail), loop(M).
  pick(1). pick(2).`;

test.each([
  [1e6, MODES.generated],
  [1e5, MODES.interpreted],
])("recursion and terms may be %i deep", (N, hotCalls) => {
  const goal = "nest(N, _V, _A), assertz(kept(_A)), kept(_B), nest(N, x, _B), _A = _B, depth(_A, D)";
  expect(withHotCalls(hotCalls, () => values(load(DEEP), goal, { N }))).toEqual([{ D: N }]);
});

test("a clause may have thousands of branches", () => {
  const branches = Array.from({ length: 5000 }, (_, n) => `X = ${n} -> Y = a${n}`);
  const { values, proof } = load(`p(X, Y) :- ${branches.join(" ; ")}.`)
    .query("p(4999, Y)", {}, { proofs: true })
    .first();
  expect([values.Y, proof.children[0].kind]).toEqual(["a4999", "else"]);
});

test("a deterministic loop runs in constant memory, where strings cannot be compiled", () => {
  const script = `import { Theory } from "${new URL("../dist/index.js", import.meta.url)}";
    console.log(new Theory().load(process.argv[1]).query("pick(X), loop(600000)").first().values.X);`;
  for (const flags of [[], ["--disallow-code-generation-from-strings"]]) {
    const args = [...flags, "--max-old-space-size=24", "--input-type=module", "--eval", script, DEEP];
    expect(execFileSync(process.execPath, args, { encoding: "utf8" })).toBe("1\n");
  }
});
