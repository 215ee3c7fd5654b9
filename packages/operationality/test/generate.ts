import * as fc from "fast-check";

/*
 * Theories of a few layers, p0/2 to p3/2, in which each predicate calls only lower ones. Values are the integers
 * 0 to 2, so that goals often succeed and cases often differ in what matters.
 */

export const LAYERS = 4;
export const CASE_PREDICATES = ["c/1", "d/2", "e/2", "mixed/2", "chosen/1", "mark/1"];

const BACKGROUND = `
:- dynamic c/1, d/2, e/2, mixed/2, chosen/1, mark/1.
:- table linked/2.
linked(X, Y) :- d(X, Y).
linked(X, Y) :- linked(X, Z), d(Z, Y).
mixed(X, Y) :- e(Y, X).
mixed(1, 1).
rate(0, 1).
rate(1, 2).
rate(1, 0).
pair --> [X], { c(X) }, !, [X].
pair --> [X, Y], { d(X, Y) }.
next(X, Y) :- integer(X), Y is (X + 1) mod 3.
grade(0, 2) :- !.
grade(1, 1) :- !.
grade(_, 0).
first_of([X|_], X) :- c(X), !.
first_of([_|Rest], X) :- first_of(Rest, X).
check(X) :- e(X, 2), throw(refused).
check(_).
vet(X) :- ( d(X, X) -> permission_error(judge, case, X) ; true ).
allow(X) :- c(X).
allow(X) :- e(X, X), vet(X), throw(refused).
high(X) :- e(X, N), N >= 1.
band(N, low) :- N < 1.
band(N, high) :- N >= 1.
`;

const value = fc.constantFrom("0", "1", "2");
const variable = fc.constantFrom("X", "Y", "X", "Y", "Z", "Z", "W");
const argument = fc.oneof(
  { weight: 12, arbitrary: variable },
  { weight: 2, arbitrary: value },
  { weight: 1, arbitrary: fc.constant("_") },
);

/** Fills `$a`, `$b` and `$c` with arguments, and `$G`, `$H` and `$I` with bodies. */
function shapes(patterns: string[], body?: fc.Arbitrary<string>): fc.Arbitrary<string> {
  const filled = patterns.map((pattern) => {
    const holes = [...new Set(pattern.match(/\$\w/g))];
    const fillings = holes.map((hole) => (/[a-z]/.test(hole) || !body ? argument : body));
    return fc
      .tuple(...fillings)
      .map((texts) => pattern.replace(/\$\w/g, (hole) => texts[holes.indexOf(hole)]));
  });
  return fc.oneof(...filled);
}

const LOOKUPS = ["c($a)", "d($a, $b)", "e($a, $b)", "mixed($a, $b)", "rate($a, $b)", "member($a, [0, 2, 1])"];
const OTHERS = [
  ...["$a = $b", "$a = $b", "$a \\= $b", "$a == $b", "$a \\== $b", "var($a)", "nonvar($a)", "ground($a)"],
  ...["linked($a, $b)", "grade($a, $b)", "first_of([$a, 1, 2], $b)", "f($a, $b) = f($c, 1)", "true"],
  ...["e($a, N), nonvar(N), N >= 1", "d($a, N), integer(N), N < 2, N < 1", "between(0, 2, M), $a is 2 - M"],
  ...[
    "rate(1, R), rate(1, S), R =< S",
    "next($a, $b)",
    "next($a, $b)",
    "e($a, N), integer(N), next(N, O), O > 0",
    "chosen(P), call(P, $a, $b)",
    "Q = d($a), call(Q, $b)",
    "phrase(pair, [$a, $b])",
    ...["\\+ high($a)", "\\+ (e($a, H), H >= 2)", "\\+ d($a, _)", "\\+ (d($a, V), c(V))"],
    ...[
      "member(B, [0, 1, 2]), \\+ band(B, high), $a = B",
      "member(B, [0, 1, 2]), \\+ band(B, high), band(B, low), $a = B",
    ],
    "between(0, 2, I), J is I, A is max(J - 1, 0), C is max(A, 0), $a is C + 0",
  ],
];
const EFFECTS = ["assertz(mark(1))", "retract(mark($a))", "mark($a)", "\\+ mark(_)", "retractall(c($a))"];
const THROWERS = ["check($a)", "vet($a)", "allow($a)", "check($a), fail", "d($a, 2), throw(refused)"];
const CONTROLS = [
  ...["($G ; $H)", "($G ; $H)", "($G -> $H ; $I)", "($G -> $H ; $I)", "($G -> $H)", "($G *-> $H ; $I)"],
  ...["\\+ ($G)", "\\+ ($G)", "\\+ \\+ ($G)", "once(($G))", "once(($G))", "ignore(($G))", "call(($G))"],
  ...["forall(($G), ($H))", "catch(($G), _, fail)", "aggregate_all(count, ($G), $a)"],
  ...["findall($a, ($G), L), L = [$b|_]", "findall($a, ($G), K), length(K, $b)", "bagof($a, ($G), [$b|_])"],
];

function bodyAt(layer: number, extras: string[], depth: number): fc.Arbitrary<string> {
  const calls = Array.from({ length: layer }, (_, lower) => [`p${lower}($a, $b)`, `call(p${lower}, $a, $b)`]);
  const goal = fc.oneof(
    { weight: 6, arbitrary: shapes(LOOKUPS) },
    { weight: 4, arbitrary: shapes(OTHERS) },
    { weight: depth === 0 ? 3 : 1, arbitrary: fc.constant("!") },
    ...(extras.length > 0 ? [{ weight: 2, arbitrary: shapes(extras) }] : []),
    ...(layer > 0
      ? [{ weight: 6, arbitrary: shapes(calls.flatMap(([call, meta]) => [call, call, meta])) }]
      : []),
    ...(depth < 2
      ? [{ weight: depth === 0 ? 6 : 2, arbitrary: shapes(CONTROLS, bodyAt(layer, extras, depth + 1)) }]
      : []),
  );
  return fc.array(goal, { minLength: 1, maxLength: depth === 0 ? 3 : 2 }).map((goals) => goals.join(", "));
}

const HEADS = ["X, Y", "X, Y", "X, Y", "X, Y", "X, 0", "X, 1", "1, Y", "X, X", "_, Y", "f(X), Y"];

function predicateAt(layer: number, extras: string[]): fc.Arbitrary<string> {
  const clause = fc
    .tuple(fc.constantFrom(...HEADS), bodyAt(layer, extras, 0))
    .map(([head, body]) => `p${layer}(${head}) :- ${body}.\n`);
  return fc.array(clause, { minLength: 1, maxLength: 3 }).map((clauses) => clauses.join(""));
}

/** `$G` leads from `#a` to `#m`, `$H` from `#m` to `#b`, and `$I` and `$J` from `#a` to `#b`. */
const RELATIONS = [
  ...["$G, $H", "$G, $H", "($I ; $J)", "once(($I))", "once(($G)), $H", "$I, !", "$G, !, $H"],
  ...["($G -> $H ; $I)", "$I, \\+ c(#b)", "$I, #b \\== 0", "$I, #b = 1", "$I, \\+ ($G, c(#m))"],
  ...["findall(#m, ($G), [#b|_])", "aggregate_all(count, ($G), #b)"],
];

/** A body in which values flow from one variable to another, so that the order of answers often matters. */
function relationAt(layer: number, from: string, to: string, path: string): fc.Arbitrary<string> {
  const middle = `M${path}`;
  const named = (text: string): string =>
    text.replaceAll("#a", from).replaceAll("#b", to).replaceAll("#m", middle);
  const calls = Array.from({ length: layer }, (_, lower) => `p${lower}(#a, #b)`);
  const step = fc
    .constantFrom(...calls, ...calls, ...calls, "d(#a, #b)", "e(#a, #b)", "c(#a), #b = 2")
    .map(named);
  if (path.length === 2) return step;
  const parts = fc.tuple(
    relationAt(layer, from, middle, `${path}g`),
    relationAt(layer, middle, to, `${path}h`),
    relationAt(layer, from, to, `${path}i`),
    relationAt(layer, from, to, `${path}j`),
  );
  const joined = fc
    .tuple(fc.constantFrom(...RELATIONS), parts)
    .map(([shape, bodies]) => named(shape).replace(/\$(\w)/g, (_, hole) => bodies["GHIJ".indexOf(hole)]));
  return fc.oneof({ weight: path === "" ? 1 : 4, arbitrary: step }, { weight: 2, arbitrary: joined });
}

function flowingPredicateAt(layer: number): fc.Arbitrary<string> {
  const clause = relationAt(layer, "X", "Y", "").map((body) => `p${layer}(X, Y) :- ${body}.\n`);
  return fc.array(clause, { minLength: 2, maxLength: 3 }).map((clauses) => clauses.join(""));
}

const ONLY_THE_CASE = "operational(G) :- member(G, [c(_), d(_, _), e(_, _), chosen(_), mark(_)]).\n";
const OPERATIONALITY = [
  "",
  "",
  `${ONLY_THE_CASE}operational(mixed(_, _)).\n`,
  `${ONLY_THE_CASE}operational(mixed(X, _)) :- \\+ rate(X, 1).\noperational(p0(_, _)).\n`,
  `${ONLY_THE_CASE}operational(mixed(_, _)).\noperational(p1(X, _)) :- c(X).\noperational(p0(_, 1)).\n`,
];

/** Theories with every construct that regression has to get right. */
export function theories({ hasEffects = false, throws = false } = {}): fc.Arbitrary<string> {
  const madeOf = (predicate: (layer: number) => fc.Arbitrary<string>): fc.Arbitrary<string> => {
    const layers = Array.from({ length: LAYERS }, (_, layer) => predicate(layer));
    return fc
      .tuple(fc.constantFrom(...OPERATIONALITY), ...layers)
      .map((parts) => BACKGROUND + parts.join(""));
  };
  const varied = madeOf((layer) =>
    predicateAt(layer, [...(hasEffects ? EFFECTS : []), ...(throws ? THROWERS : [])]),
  );
  return hasEffects || throws ? varied : fc.oneof(varied, madeOf(flowingPredicateAt));
}

export const UNDECLARED = ["c/1", "d/2", "e/2"];

/** The same theories, but half of them leave it to the case to define some case predicates. */
export const partlyDeclared = (texts: fc.Arbitrary<string>): fc.Arbitrary<string> =>
  fc.oneof(
    texts,
    texts.map((text) => text.replace(`${UNDECLARED.join(", ")}, `, "")),
  );

const BOUNDS = ["N >= 0", "N < 2", "-1 < N", "3 >= N", "N > 0, N =< 2", "N =\\= 1", "N + 0 < 1 + 2"];

/** Theories whose layers have no cut and no branch, which is all that textbook EBG knows. */
export function straightTheories(): fc.Arbitrary<string> {
  const layers = Array.from({ length: LAYERS }, (_, layer) => {
    const calls = Array.from({ length: layer }, (_, lower) => `p${lower}($a, $b)`);
    const goal = fc.oneof(
      { weight: 6, arbitrary: shapes([...LOOKUPS, ...calls, ...calls]) },
      {
        weight: 2,
        arbitrary: shapes(["$a \\= $b", "\\+ c($a)", "\\+ d($a, $b)", "\\+ rate($a, $b)", "atomic($a)"]),
      },
      { weight: 2, arbitrary: shapes(BOUNDS.map((test) => `d($a, N), ${test}`)) },
      {
        weight: 2,
        arbitrary: shapes(["c(V)", "e(V, 0)", "e(V, 1)", "\\+ e(V, 2)"].map((use) => `d($a, V), ${use}`)),
      },
      { weight: 1, arbitrary: shapes([...OTHERS, "findall($a, d($a, $b), $c)"]) },
    );
    const clause = fc
      .tuple(fc.constantFrom(...HEADS), fc.array(goal, { minLength: 1, maxLength: 3 }))
      .map(([head, goals]) => `p${layer}(${head}) :- ${goals.join(", ")}.\n`);
    return fc.array(clause, { minLength: 1, maxLength: 3 }).map((clauses) => clauses.join(""));
  });
  return fc.tuple(fc.constantFrom(...OPERATIONALITY), ...layers).map((parts) => BACKGROUND + parts.join(""));
}

/** The clauses of a case. Now and then a fact has a variable, or there is a rule. */
export const cases: fc.Arbitrary<string[]> = (() => {
  const known = fc.oneof({ weight: 12, arbitrary: value }, { weight: 1, arbitrary: fc.constant("V") });
  const binary = fc
    .tuple(fc.constantFrom("d", "d", "d", "e", "e", "e", "mixed"), known, known)
    .map(([name, first, second]) => `${name}(${first}, ${second})`);
  const fact = fc.oneof(
    { weight: 7, arbitrary: binary },
    { weight: 2, arbitrary: known.map((only) => `c(${only})`) },
    { weight: 1, arbitrary: fc.constantFrom("chosen(d)", "chosen(e)", "chosen(rate)", "chosen(grade)") },
    {
      weight: 1,
      arbitrary: fc.constantFrom("(c(V) :- e(V, V))", "(mixed(V, U) :- d(U, V))", "(d(V, 1) :- e(1, V))"),
    },
  );
  return fc.array(fact, { minLength: 3, maxLength: 12, size: "max" });
})();

const VALUES = ["0", "1", "2"];

/** The goals of a predicate, by mode. */
export function goalsByMode(name: string): string[][] {
  return [
    VALUES.flatMap((first) => VALUES.map((second) => `${name}(${first}, ${second})`)),
    [...VALUES, "f(0)", "f(1)"].map((first) => `${name}(${first}, _)`),
    [`${name}(f(_), _)`],
    VALUES.map((second) => `${name}(_, ${second})`),
    [`${name}(_, _)`],
    [`${name}(Same, Same)`],
  ];
}
