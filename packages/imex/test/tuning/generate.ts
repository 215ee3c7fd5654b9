import * as fc from "fast-check";
import { cases, goalsByMode, LAYERS, theories } from "../../../operationality/test/generate.ts";

/** A theory, cases for it, a sample to tune on, and the goals to compare. */
export interface Trial {
  readonly text: string;
  readonly cases: string[][];
  readonly sample: string[];
  readonly goals: string[];
}

const some = <Item>(
  item: fc.Arbitrary<Item>,
  minLength: number,
  maxLength = minLength,
): fc.Arbitrary<Item[]> => fc.array(item, { minLength, maxLength, size: "max" });
const names = Array.from({ length: LAYERS }, (_, layer) => `p${layer}`);
const EVERY_MODE = names.flatMap((name) => goalsByMode(name).flat());
const CASE_RULES = [
  "(c(X) :- X \\== 1)",
  "(d(X, Y) :- var(Y), X = 0, Y = 1)",
  "(d(1, Y) :- !, Y = 2)",
  "(e(2, _) :- throw(locked))",
  "(e(X, Y) :- atom_length(X, Y))",
];
const undeclared = (theory: string): string => theory.replace("c/1, d/2, e/2, ", "");
const withRules = fc.tuple(cases, fc.subarray(CASE_RULES, { maxLength: 2 })).map((parts) => parts.flat());

/**
 * The theories that test learning. With `fixed`, most of their case predicates become facts of the theory. Without
 * `isDeclared`, only the cases define those, so a case that lacks one makes its call an error.
 */
export function layered({
  fixed = false,
  isDeclared = !fixed,
  hasEffects = false,
  hasRules = true,
}): fc.Arbitrary<Trial> {
  const isFixed = (clause: string): boolean => fixed && /^\(?[cde]\(/.test(clause);
  return fc
    .tuple(theories({ hasEffects }), cases, some(hasRules ? withRules : cases, 3))
    .map(([theory, facts, drawn]) => {
      const own = ["c(0)", "d(0, 1)", "e(1, 2)", ...facts].filter(isFixed).sort();
      return {
        text: (isDeclared ? theory : undeclared(theory)) + own.map((fact) => `${fact}.\n`).join(""),
        cases: [facts, ...drawn].map((all) => all.filter((clause) => !isFixed(clause))),
        sample: [...EVERY_MODE, "true", ...EVERY_MODE],
        goals: EVERY_MODE,
      };
    });
}

const BACKGROUND = `
:- dynamic c/1, d/2, e/2, count/1, drawn/1.
term_expansion(price(Item, Euros), price(Item, Cents)) :- Cents is Euros * 2.
price(a, 1). price(b, 2). price(1, 3).
link(0, 1). link(1, 2). link(1, a). link(0, 1). link(a, f(1)). link(2, []).
path(X, X).
path(X, Z) :- link(X, Y), path(Y, Z).
refuse(X) :- permission_error(open, document, X).
check(X) :- ( X == 2 -> refuse(X) ; true ).
formula(a, random(1000)). formula(b, 1 + 1).
count(0).
`;
/** What a directive may do, and a goal that shows it. */
const STATES = [
  [":- retract(count(N)), M is N + 5, assertz(count(M)).", "count(_)"],
  [
    "start :- assertz(count(7)), flag(next, _, 9), recorda(vat, 20).\n:- initialization(start).",
    "(recorded(vat, _), flag(next, F, F))",
  ],
  [":- R is random(1000), assertz(drawn(R)).", "drawn(_)"],
  [
    ":- discontiguous early/1.\nearly(1).\nall(L) :- findall(X, early(X), L).\n:- all(L), nb_setval(seen, L).\nearly(2).",
    "(all(_), nb_getval(seen, _))",
  ],
];
const STEPS = [
  ...[
    "link(#, #)",
    "link(#, #)",
    "path(#, #)",
    "path(#, V), link(V, #)",
    "price(#, #)",
    "# = #",
    "# = #",
    "# = f(#)",
  ],
  ...[
    "# == #",
    "# \\== #",
    "# \\= #",
    "var(#)",
    "nonvar(#)",
    "atom(#)",
    "atomic(#)",
    "integer(#)",
    "compound(#)",
    "!",
    "!",
  ],
  ...[
    "number(X), X > 0",
    "number(X), X =< 2",
    "number(X), Y is X + 1",
    "number(X), Z is X * 2, Z > 2",
    "number(X), X =:= 1",
  ],
  ...[
    "number(X), Y is 4 / X",
    "number(X), X =\\= 0, Y is 4 rdiv X",
    "number(X), 0 is X mod 2",
    "number(X), Y is max(X, 1)",
  ],
  ...[
    "X = A + B, Y = B + A",
    "X = A + B, number(A), number(B), Y is A - B",
    "X = [Y|_]",
    "member(#, [1, a, 1])",
    "fail",
  ],
];
const RISKS = [
  ...[
    "check(#)",
    "check(#)",
    "X == b, refuse(X)",
    "must_be(nonvar, #)",
    "X > 1",
    "c(#)",
    "d(#, #)",
    "\\+ e(#, _)",
  ],
  ...[
    "Y is random(3)",
    "formula(X, E), Y is E",
    "count(#)",
    "write(hello)",
    "flag(next, Y, Y + 1)",
    "assertz(count(1))",
  ],
];
const CONTROLS = [
  "(@ ; @)",
  "(@ -> @ ; @)",
  "(@ -> @)",
  "(@ *-> @ ; @)",
  "\\+ (@)",
  "once((@))",
  "call((@))",
];
const META = [
  "catch((@), error(_, _), Y = caught)",
  "findall(Y, (@), [Z|_])",
  "aggregate_all(count, (@), Y)",
];
const HEADS = [
  "X, Y",
  "X, Y",
  "X, Y",
  "X, Y",
  "X, 1",
  "1, Y",
  "a, Y",
  "X, X",
  "f(X), Y",
  "X + _, Y",
  "[], Y",
  "_, Y",
];
const INPUTS = [
  "0",
  "1",
  "2",
  "3",
  "-1",
  "a",
  "b",
  "[]",
  "0.5",
  "2.0",
  "1r2",
  '"a"',
  "f(0)",
  "f(1)",
  "f(a)",
  "1 + 2",
  "3 + 0",
  "a + 1",
  "[1]",
  "[a]",
];

/** Fills each `#` with an argument, and each `@` with a body. */
function filled(patterns: string[], body?: fc.Arbitrary<string>): fc.Arbitrary<string> {
  const argument = fc.constantFrom("X", "X", "X", "Y", "Y", "Y", "Z", "1", "a");
  return fc
    .constantFrom(...patterns)
    .chain((pattern) =>
      fc
        .tuple(...(pattern.match(/[#@]/g) ?? []).map((hole) => (body && hole === "@" ? body : argument)))
        .map((texts) => pattern.replace(/[#@]/g, () => texts.shift() as string)),
    );
}

function bodyAt(layer: number, depth: number): fc.Arbitrary<string> {
  const calls = names.slice(0, layer).map((name) => `${name}(#, #)`);
  const goal = fc.oneof(
    { weight: 14, arbitrary: filled(STEPS) },
    { weight: 2, arbitrary: filled(RISKS) },
    ...(layer > 0 ? [{ weight: 8, arbitrary: filled(calls) }] : []),
    ...(depth < 2
      ? [{ weight: 3, arbitrary: filled([...CONTROLS, ...CONTROLS, ...META], bodyAt(layer, depth + 1)) }]
      : []),
  );
  return some(goal, 1, depth === 0 ? 3 : 2).map((goals) => goals.join(", "));
}

/** Theories that compute on terms of every type, with errors raised by helpers, chance, state and expansion. */
export function computing(): fc.Arbitrary<Trial> {
  const predicates = names.map((name, layer) =>
    some(
      fc
        .tuple(fc.constantFrom(...HEADS), bodyAt(layer, 0))
        .map(([head, body]) => `${name}(${head}) :- ${body}.\n`),
      1,
      4,
    ),
  );
  const goalsOn = (inputs: string[]): string[] =>
    names.flatMap((name) => inputs.flatMap((input) => [`${name}(${input}, _)`, `${name}(${input}, 1)`]));
  const open = names.flatMap((name) =>
    ["_, _", "S, S", "_, 1", "f(_), _", "1, f(_)", "_ + 1, _"].map((args) => `${name}(${args})`),
  );
  const facts = withRules.map((all) => all.filter((clause) => /^\(?[cde]\(/.test(clause)));
  return fc
    .tuple(
      fc.tuple(...predicates),
      fc.subarray(STATES),
      fc.subarray(INPUTS, { minLength: 4, maxLength: 8 }),
      some(facts, 2),
      fc.constantFrom(BACKGROUND, undeclared(BACKGROUND)),
    )
    .map(([clauses, states, inputs, drawn, background]) => {
      const probes = ["price(_, _)", ...states.map(([, probe]) => probe)];
      const sample = [...goalsOn(inputs), ...open, ...probes];
      return {
        text: `${background}${clauses.flat().join("")}${states.map(([source]) => `${source}\n`).join("")}`,
        cases: drawn,
        sample: [...sample, ...(sample.length % 3 === 0 ? ["true"] : []), ...sample],
        goals: [...probes, ...goalsOn(INPUTS), ...open],
      };
    });
}
