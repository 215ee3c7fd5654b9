import * as fc from "fast-check";
import { expect, test } from "vitest";
import { withHotCalls } from "../machine.ts";
import { ours, reference } from "./judge.ts";

const variable = fc.constantFrom("X", "Y", "Z", "W");
const constant = fc.constantFrom("a", "b", "0", "1", "2", "[]", "1.0");
const simple = fc.oneof({ weight: 3, arbitrary: variable }, { weight: 2, arbitrary: constant });

/** Fills the holes of a template, from left to right. */
function shaped(template: string, ...parts: fc.Arbitrary<string>[]) {
  return fc
    .tuple(...parts)
    .map((values) => template.split("#").reduce((done, next, at) => done + values[at - 1] + next));
}

const argument = fc.oneof(
  { weight: 5, arbitrary: simple },
  shaped("f(#)", simple),
  shaped("[#|#]", simple, simple),
);

/** A body that calls only the predicates of lower levels, so that every program ends. */
function body(level: number) {
  const callee = fc.constantFrom("fact", "memo", ...Array.from({ length: level }, (_, lower) => `p${lower}`));
  const plain = fc.oneof(
    { weight: 6, arbitrary: shaped("#(#, #)", callee, argument, argument) },
    { weight: 3, arbitrary: fc.constantFrom("!", "!", "true", "fail") },
    shaped("unify_with_occurs_check(#, #)", argument, argument),
    shaped("# = #", variable, constant),
    shaped("# # #", simple, fc.constantFrom("==", "\\==", "\\="), simple),
    shaped("call(#, #)", fc.constantFrom("var", "atom", "integer"), variable),
    shaped(
      "#(#)",
      fc.constantFrom("var", "nonvar", "atom", "atomic", "integer", "number", "compound", "callable"),
      variable,
    ),
    shaped("member(#, [0, 1, a])", variable),
    shaped("between(0, 2, #)", variable),
    shaped("(number(X) -> # is X * 2 - 1 ; true)", variable),
    shaped("(number(Y), number(Z) -> Y # Z ; true)", fc.constantFrom("<", ">=", "=:=")),
    shaped("call(#(#), #)", callee, simple, simple),
    shaped("write(#)", constant),
    shaped("#(memo(#, #))", fc.constantFrom("assertz", "asserta"), constant, constant),
    shaped("#(memo(#, #))", fc.constantFrom("retract", "retractall"), simple, simple),
    shaped("(X == # -> throw(ball(#)) ; true)", constant, simple),
  );
  return fc.letrec<{ goal: string }>((tie) => ({
    goal: fc.oneof(
      { maxDepth: 3, depthSize: "medium" },
      { weight: 5, arbitrary: plain },
      { weight: 5, arbitrary: shaped("(#, #)", tie("goal"), tie("goal")) },
      { weight: 2, arbitrary: shaped("(# ; #)", tie("goal"), tie("goal")) },
      {
        weight: 2,
        arbitrary: shaped("(# # # ; #)", tie("goal"), fc.constantFrom("->", "*->"), tie("goal"), tie("goal")),
      },
      shaped("(# -> #)", tie("goal"), tie("goal")),
      {
        weight: 2,
        arbitrary: shaped("#((#))", fc.constantFrom("\\+", "once", "ignore", "call"), tie("goal")),
      },
      shaped("(findall(#, (#), L), length(L, N))", variable, tie("goal")),
      shaped("forall((#), (#))", tie("goal"), tie("goal")),
      shaped("catch((#), ball(#), (#))", tie("goal"), simple, tie("goal")),
    ),
  })).goal;
}

function predicate(level: number) {
  const clause = shaped(`p${level}(#, #) :- #.`, argument, argument, body(level));
  return fc.array(clause, { minLength: 1, maxLength: 3 }).map((clauses) => clauses.join("\n"));
}

const PRELUDE = `
:- style_check(-singleton).
:- dynamic memo/2.
fact(a, 1). fact(b, 2). fact(1, f(a)). fact(0, [a|b]).
mention(_, _, _, _).
reset :- retractall(memo(_, _)), assertz(memo(a, 0)).
run(Goal, Answers) :- reset, findall(Goal, limit(30, Goal), Found), ( cyclic_term(Found) -> Answers = cyclic ; Answers = Found ).
`;
const GOALS = ["p2(_, _)", "p2(a, _)", "p2(X, X)", "p1(_, 1)", "p1(f(_), _)", "p0(_, _)"];
const RUNS = Number(process.env.PROGRAMS ?? 50);

test("generated programs behave as in SWI-Prolog: interpreted or as generated code, with proofs or without", async () => {
  await fc.assert(
    fc.property(predicate(0), predicate(1), predicate(2), (first, second, third) => {
      const clauses = [first, second, third].join("\n");
      const program = PRELUDE + clauses;
      // swipl-wasm can miscompile a variable first met in a branch, and then proves `fact(Y, Y)`.
      const initialized = PRELUDE + clauses.replaceAll(" :- ", " :- mention(X, Y, Z, W), ");
      const reports = (judge: (goal: string) => string) =>
        GOALS.map((goal) => judge(`run(${goal}, Answers)`));
      const expected = reports(reference(initialized));
      // Code is generated never, in the middle of a search, or at the first call.
      for (const hotCalls of [Infinity, 4, 1]) {
        for (const proofs of [false, true]) {
          const found = withHotCalls(hotCalls, () => reports(ours(program, proofs)));
          expect(found, `hot after ${hotCalls} calls, proofs ${proofs}`).toEqual(expected);
        }
      }
    }),
    { numRuns: RUNS },
  );
});

const node = fc.constantFrom("a", "b", "c", "d", "e");
const RULES = [
  "path(X, Y) :- edge(X, Y).",
  "path(X, Y) :- path(X, Z), edge(Z, Y).",
  "path(X, Y) :- edge(X, Z), link(Z, Y).",
  "path(X, Y) :- path(X, Z), path(Z, Y).",
  "path(X, Y) :- link(Y, X), X \\== Y.",
  "link(X, Y) :- path(X, Y).",
  "link(X, Y) :- ( edge(Y, X) ; link(X, Z), path(Y, Z) ).",
  "link(X, X) :- edge(X, _), \\+ edge(_, X).",
];

test("tabled programs have SWI-Prolog's answers", async () => {
  const edges = fc.array(shaped("edge(#, #).", node, node), { minLength: 1, maxLength: 7 });
  await fc.assert(
    fc.property(fc.shuffledSubarray(RULES), edges, node, (rules, facts, start) => {
      const declarations =
        ":- table path/2, link/2.\n:- discontiguous path/2, link/2.\npath(z, z).\nlink(z, z).";
      const program = [declarations, ...rules, ...facts].join("\n");
      const judges = [reference(program), ours(program), ours(program, true)];
      for (const goal of [`path(${start}, _)`, "link(_, _)", `path(_, ${start})`, "path(X, X)"]) {
        const [expected, ...found] = judges.map((judge) =>
          judge(`G = ${goal}, aggregate_all(count, G, N), aggregate_all(set(G), G, L)`),
        );
        expect(found, goal).toEqual([expected, expected]);
      }
    }),
    { numRuns: RUNS },
  );
});

test("tables with modes have SWI-Prolog's answers", async () => {
  const edges = fc.array(shaped("edge(#, #, #).", node, node, fc.constantFrom("1", "2", "5")), {
    minLength: 1,
    maxLength: 7,
  });
  const mode = fc.constantFrom("min", "max", "lattice(least/3)", "po((=<)/2)", "po(smaller/2)");
  const step = fc.constantFrom(
    "cost(X, Z, A), edge(Z, Y, B)",
    "edge(X, Z, A), cost(Z, Y, B)",
    "cost(X, Z, A), cost(Z, Y, B)",
  );
  await fc.assert(
    fc.property(mode, step, edges, node, (kept, body, facts, start) => {
      const program = `:- table cost(_, _, ${kept}).
        cost(X, Y, C) :- edge(X, Y, C).
        cost(X, Y, C) :- ${body}, C is min(A + B, 20).
        least(A, B, C) :- C is min(A, B).
        smaller(A, B) :- A < B.
        ${facts.join("\n")}`;
      const judges = [reference(program), ours(program), ours(program, true)];
      for (const goal of [`cost(${start}, _, _)`, "cost(_, _, _)"]) {
        const [expected, ...found] = judges.map((judge) =>
          judge(`G = ${goal}, aggregate_all(count, G, N), aggregate_all(set(G), G, L)`),
        );
        expect(found, goal).toEqual([expected, expected]);
      }
    }),
    { numRuns: RUNS },
  );
});
