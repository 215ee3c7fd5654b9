// Small rule bases with cuts, negations, conditions and aggregates, and records for them.
import * as fc from "fast-check";

export const GOAL = "p0(Case, Value)";
export const HEADER = ":- dynamic age/2, flag/1, item/2, kind/2.\nrate(a, 1). rate(b, 2). rate(b, 3).\n";
const LEVELS = 4;

const small = fc.integer({ min: 0, max: 4 });
const comparison = fc.constantFrom(">", "=<", ">=", "=\\=");

/** A goal that gives `name` a number, and may call the predicates after `level`. */
function source(level: number, name: string): fc.Arbitrary<string> {
  const calls = Array.from({ length: LEVELS - level - 1 }, (_, at) => `p${level + at + 1}(P, ${name})`);
  const many = fc.constantFrom(
    `age(P, ${name})`,
    `item(P, ${name})`,
    `kind(P, K${name}), rate(K${name}, ${name})`,
    ...calls,
    ...calls,
  );
  return fc.oneof(
    { weight: 6, arbitrary: many },
    { weight: 1, arbitrary: many.map((goal) => `once((${goal}))`) },
    { weight: 1, arbitrary: fc.tuple(many, many).map(([one, other]) => `(${one} ; ${other})`) },
    {
      weight: 1,
      arbitrary: many.map((goal) => `aggregate_all(count, (${goal.replaceAll(name, `${name}i`)}), ${name})`),
    },
  );
}

function condition(level: number, name: string): fc.Arbitrary<string> {
  const test = (variable: string): fc.Arbitrary<string> =>
    fc
      .tuple(source(level, variable), comparison, small)
      .map(([goal, is, limit]) => `${goal}, ${variable} ${is} ${limit}`);
  return fc.oneof(
    fc.constantFrom("flag(P)", "\\+ flag(P)", "kind(P, b)"),
    test(name),
    test(name),
    test(name).map((goal) => `\\+ (${goal})`),
    fc.tuple(test(name), test(`${name}e`)).map(([one, other]) => `(${one} -> true ; ${other})`),
  );
}

function clause(level: number): fc.Arbitrary<string> {
  const result = fc.oneof(
    source(level, "V"),
    small.map((value) => `V = ${value}`),
    source(level, "W").map((goal) => `${goal}, V is W + 1`),
  );
  const end = fc.oneof(
    { weight: 6, arbitrary: result },
    { weight: 2, arbitrary: result.map((goal) => `!, ${goal}`) },
    { weight: 1, arbitrary: fc.constant("!, fail") },
  );
  return fc
    .tuple(fc.option(condition(level, "A")), fc.option(condition(level, "B"), { freq: 2 }), end)
    .map((goals) => `p${level}(P, V) :- ${goals.filter(Boolean).join(", ")}.`);
}

/** The clauses of `p0/2` to `p3/2`, one a line. */
export const clauses: fc.Arbitrary<string[]> = fc
  .tuple(
    ...Array.from({ length: LEVELS }, (_, level) => fc.array(clause(level), { minLength: 1, maxLength: 3 })),
  )
  .map((predicates) => predicates.flat());

const fields = fc.record({
  age: fc.option(small),
  flag: fc.boolean(),
  item: fc.array(small, { maxLength: 3 }),
  kind: fc.option(fc.constantFrom("a", "b", "c")),
});

export const records = fc
  .array(fields, { minLength: 25, maxLength: 25 })
  .map((all) => all.map((each, at) => ({ id: `c${at}`, ...each })));
