import { describe, expect, test } from "vitest";
import { compile, compileFunction } from "../src/index.ts";
import { expectDatabaseAgrees, expectProgramAgrees, proved, theoryOf, useDatabases } from "./agreement.ts";
import { load } from "./databases.ts";

const databases = useDatabases();

const HEAD = `:- dynamic a/2, b/2, x/2, word/2, on/1, day/2, item/2, pair/3, link/3.
  case_fields(pair(case, kind, amount)). case_fields(link(case, from, to)).
`;
const pair = (kind, amount) => ({ kind, amount });
const links = (text) => text.split(" ").map(([from, to]) => ({ from, to }));
const RECORDS = [
  {
    a: 7,
    b: 2,
    x: 2.5,
    word: "north",
    on: true,
    day: "2027-04-03",
    item: [3, 3, 5],
    pair: [pair("p", 1), pair("p", 1)],
    link: links("ab bc cd"),
  },
  {
    a: -7,
    b: 2,
    x: -2.5,
    word: "1",
    on: false,
    day: "2024-02-29",
    item: [],
    pair: [pair("q", 4), pair("p", null)],
    link: links("ab ac bd cd"),
  },
  {
    a: 8,
    b: -2,
    x: 0.49999999999999994,
    word: "Zoë",
    on: null,
    day: "1969-12-31",
    item: [8],
    pair: [],
    link: [],
  },
  {
    a: 1,
    b: 0,
    x: 1,
    word: "zoo",
    on: true,
    day: "2000-01-01",
    item: [0, 1],
    pair: [pair("q", 0), pair("r", 9)],
    link: links("ba"),
  },
  {
    a: 2_000_000_000,
    b: 2_000_000,
    x: 0.1,
    word: "😀",
    on: false,
    day: "2027-12-31",
    item: [2_000_000_000, 2_000_000_000],
    pair: [],
    link: links("ad"),
  },
  {
    a: null,
    b: 3,
    x: null,
    word: null,
    on: null,
    day: null,
    item: [-1],
    pair: [pair("r", -2)],
    link: links("ab"),
  },
].map((record, index) => ({ id: index + 1, ...record }));

const GOAL = "r(Case, R)";
const clause = (body) => `r(C, R) :- ${body}.`;
const ofAB = (body) => clause(`a(C, A), b(C, B), ${body}`);

describe("every target agrees with the prover on", () => {
  test.each([
    ["division", ofAB("R is A / B")],
    ["integer division", ofAB("R is A // B * 100 + A div B")],
    ["remainders", ofAB("R is A mod B * 10 + A rem B")],
    ["a division behind a guard", ofAB("B =\\= 0, R is A // B")],
    ["a division in a clause that is not reached", `r(C, 0) :- b(C, 0).\n${ofAB("R is A // B")}`],
    ["a division that only backtracking reaches", ofAB("( A > 0 ; A // B > 0 ), A > 5, R = A")],
    ["a division in an aggregate", clause("aggregate_all(sum(10 // I), item(C, I), R)")],
    ["rounding", clause("x(C, X), R is round(X) * 1000 + truncate(X) * 100 + ceiling(X) * 10 + floor(X)")],
    ["products past 32 bits", ofAB("R is A * B + 100000 * 100000")],
    ["sums past 32 bits, and of nothing", clause("aggregate_all(sum(I), item(C, I), R)")],
    ["the greatest of nothing", clause("aggregate_all(max(I), item(C, I), R)")],
    ["the negation of a missing value", clause("( \\+ ( a(C, A), A > 0 ) -> R = yes ; R = no )")],
    ["the least with a missing value", ofAB("R is min(A, B) + max(A, B) + abs(A) + sign(A)")],
    ["1 and 1.0", clause("x(C, X), ( X = 1.0 -> R = float ; X = 1 -> R = integer ; R = other )")],
    ["a float that is whole", ofAB("B =\\= 0, Q is A / B * 2, ( integer(Q) -> R = yes ; R = no )")],
    ["a float where an integer is needed", clause("x(C, X), R is X // 1")],
    ["1 and '1'", clause("word(C, W), ( W = 1 -> R = number ; W = '1' -> R = atom ; R = other )")],
    ["decimal literals", clause("x(C, X), R is X + 0.2 * 3")],
    [
      "repeated rows under an aggregate",
      clause("aggregate_all(count, ( item(C, I), item(C, I), pair(C, _, _) ), R)"),
    ],
    ["repeated rows elsewhere", clause("item(C, _), pair(C, _, _), b(C, R)")],
    [
      "repeated proofs",
      `ok(C) :- on(C). ok(C) :- a(C, A), A > 0.\n${clause("aggregate_all(count, ( item(C, _), ok(C) ), R)")}`,
    ],
    ["the first of two clauses", `r(C, 1) :- on(C). r(C, 2) :- item(C, _). r(_, 3).`],
    [
      "the first row of a table",
      `band(5, high). band(0, low). band(-9, debt).\n${clause("a(C, A), band(Low, R), A >= Low, !")}`,
    ],
    ["backtracking into a choice", `p(1). p(2). p(3).\n${ofAB("p(R), ( R > B ; R > A )")}`],
    ["a cut in a branch", `r(C, R) :- ( on(C), !, a(C, 7), R = 1 ; b(C, 2), R = 2 ). r(_, 3).`],
    ["a number or a word", clause("( on(C) -> R = none ; b(C, R) ), R \\== 2, atom(R)")],
    ["forall", clause("( forall(item(C, I), I > 2) -> R = yes ; R = no )")],
    [
      "lists that are only summed",
      clause("findall(I, item(C, I), L), length(L, N), sum_list(L, S), R is N * 100 + S"),
    ],
    [
      "a list from another predicate",
      `items(C, L) :- findall(I, item(C, I), L).\n${clause("items(C, L), L \\= [], max_list(L, R)")}`,
    ],
    ["sets", clause("setof(I, item(C, I), L), length(L, R)")],
    [
      "a list of the theory",
      `tax([], _, 0). tax([Low-Rate|Rest], A, T) :- tax(Rest, A, More), T is More + max(0, A - Low) * Rate.\n${clause("a(C, A), tax([0-1, 5-2], A, R)")}`,
    ],
    ["member", clause("word(C, W), member(W-R, [north-1, zoo-2, north-3])")],
    ["the order of text", clause("word(C, W), ( W @< 'zoo' -> R = 1 ; W @> '\\xFFFD\\' -> R = 2 ; R = 3 )")],
    ["the order of dates", clause("day(C, R), R @>= date(2024, 2, 29)")],
    ["the parts of a date", clause("day(C, date(Y, M, D)), date(Y, M, D) @< date(Y, 6, 1), R is Y - M * D")],
    [
      "days between dates",
      clause(
        "day(C, date(Y, M, D)), Later is M + 13, date_time_stamp(date(Y, Later, D, 0, 0, 0, 0, -, -), S), R is S / 86400",
      ),
    ],
    ["the day of the week", clause("day(C, D), day_of_the_week(D, R)")],
    ["a throw", `r(C, _) :- on(C), throw(stop). r(_, 1).`],
    ["a closure", `big(N) :- N > 2. holds(Test, N) :- call(Test, N).\n${clause("b(C, R), holds(big, R)")}`],
    [
      "a hierarchy",
      `under(_, X, X). under(C, X, Z) :- link(C, X, Y), under(C, Y, Z).\n${clause("( under(C, a, d) -> R = yes ; R = no )")}`,
    ],
    [
      "a tabled hierarchy",
      `:- table up/3. up(C, X, Y) :- link(C, X, Y). up(C, X, Z) :- up(C, X, Y), ( link(C, Y, Z) ; link(C, Z, Y) ).\n${clause("aggregate_all(count, up(C, a, _), R)")}`,
    ],
    [
      "a negation in a recursion",
      `to(_, X, X). to(C, X, Z) :- link(C, X, Y), \\+ link(C, Y, c), to(C, Y, Z).\n${clause("( to(C, a, d) -> R = yes ; R = no )")}`,
    ],
    ["text that looks like code", clause(`word(C, _), R = 'it''s "x"; -- \\\\ */ \${a} </script>\\n'`)],
  ])("%s", async (_, rules) => {
    const theory = theoryOf(HEAD + rules);
    expect(proved(theory, GOAL, RECORDS).some(Array.isArray)).toBe(true);
    expectProgramAgrees(theory, GOAL, RECORDS);
    for (const database of databases) await expectDatabaseAgrees(database, theory, GOAL, RECORDS);
  });
});

describe("SQL refuses, and the function agrees on", () => {
  test.each([
    [
      "the first of several rows",
      clause("item(C, R), !"),
      /first value of R turns on the order of the rows of item/,
    ],
    [
      "a choice that turns on a row",
      `band(4, high). band(0, low).\n${clause("item(C, I), band(Low, R), I >= Low")}`,
      /first value of R/,
    ],
    [
      "the holder of a greatest value",
      clause("aggregate_all(max(N, K), pair(C, K, N), max(_, R))"),
      /order of the rows of pair/,
    ],
    ["a sum of fractions", clause("aggregate_all(sum(I / 10), item(C, I), R)"), /Sum whole numbers/],
    ["a power", clause("x(C, X), R is 1.05 ** X"), /rounds pow/],
    [
      "a depth",
      `depth(C, X, 0) :- \\+ link(C, X, _). depth(C, X, N) :- link(C, X, Y), depth(C, Y, M), N is M + 1.\n${clause("aggregate_all(max(N), depth(C, a, N), R)")}`,
      /depth\/3: in SQL/,
    ],
    [
      "two recursive calls",
      `:- table up/3. up(C, X, Y) :- link(C, X, Y). up(C, X, Z) :- up(C, X, Y), up(C, Y, Z).\n${clause("aggregate_all(count, up(C, a, _), R)")}`,
      /once in each clause/,
    ],
  ])("%s", (_, rules, message) => {
    const theory = theoryOf(HEAD + rules);
    expectProgramAgrees(theory, GOAL, RECORDS);
    const refusal = expect.objectContaining({
      code: "not-compilable",
      file: "rules.pl",
      message: expect.stringMatching(message),
    });
    expect(() => compile(theory, { goal: GOAL, cases: RECORDS, to: "sqlite" })).toThrow(refusal);
  });
});

test.each([
  ["a change of the database", clause("assertz(seen(C)), R = 1"), /assertz\/1/],
  [
    "a table with modes",
    `:- table best(_, max). best(C, N) :- item(C, N). ${clause("best(C, R)")}`,
    /has modes/,
  ],
  ["chance", clause("b(C, B), R is B + random_float"), /differs from run to run/],
  ["a list as a result", clause("findall(I, item(C, I), R)"), /R is a structure or a list/],
  [
    "the first answer of a table",
    `:- table up/3. up(C, X, Y) :- link(C, X, Y). up(C, X, Z) :- up(C, X, Y), link(C, Y, Z). ${clause("up(C, a, R)")}`,
    /order of the answers of up\/3/,
  ],
  [
    "a recursion that builds a list",
    `path(_, X, X, [X]). path(C, X, Z, [X|P]) :- link(C, X, Y), path(C, Y, Z, P). ${clause("path(C, a, d, P), length(P, R)")}`,
    /builds a list/,
  ],
])("every target refuses %s", (_, rules, message) => {
  const options = { goal: GOAL, cases: RECORDS, to: "typescript" };
  expect(() => compile(theoryOf(HEAD + rules), options)).toThrow(message);
});

test("an integer that would not be exact is an error", async () => {
  const theory = theoryOf(HEAD + ofAB("R is A * A * B // A"));
  const options = { goal: GOAL, cases: RECORDS };
  expect(() => compileFunction(theory, options)(RECORDS[4])).toThrow(RangeError);
  for (const database of databases) {
    await load(database, RECORDS);
    await expect(database.run(compile(theory, { ...options, to: database.to }).code)).rejects.toThrow(
      /too large|out of range|overflow/i,
    );
  }
});

test("a field of the wrong type or spelling is an error", async () => {
  const theory = theoryOf(HEAD + clause("a(C, R), R > 1, \\+ on(C)"));
  const decide = compileFunction(theory, { goal: GOAL, cases: [{ id: 1, a: 1 }] });
  expect(() => decide({ a: "many" })).toThrow('a must be an integer, not "many"');
  expect(() => decide({ a: 2, On: true })).toThrow("On must be spelled on");
  expect([decide({ a: 2 }), decide({ a: 2, on: true })]).toEqual([{ R: 2 }, undefined]);
  for (const database of databases) {
    await load(database, [{ id: 1, a: 2.5, on: false }]);
    const { code } = compile(theory, { goal: GOAL, cases: RECORDS, to: database.to });
    await expect(database.run(code)).rejects.toThrow("must be an integer or NULL, not 2.5");
  }
});

test("two records with one key stop a script that would mix them", async () => {
  const theory = theoryOf(HEAD + clause("b(C, B), aggregate_all(count, ( item(C, I), I > B ), R)"));
  for (const database of databases) {
    await load(database, [RECORDS[0], { ...RECORDS[1], id: 1 }]);
    const { code } = compile(theory, { goal: GOAL, cases: RECORDS, to: database.to });
    await expect(database.run(code)).rejects.toThrow("a key of its own");
  }
});

test("tables and columns take the user's names, whatever is in them", async () => {
  const theory = theoryOf(HEAD + clause("a(C, R), item(C, 8)"));
  const names = { cases: 'my "claims"', "cases.a": "a; --", item: "it'em", "item.id": "claim" };
  for (const database of databases) {
    await load(database, RECORDS);
    await database.run(`CREATE TABLE "my ""claims""" AS SELECT id, a AS "a; --" FROM cases;
      CREATE TABLE "it'em" AS SELECT id AS claim, item FROM item;\n\nSELECT 1`);
    expect(
      await database.run(compile(theory, { goal: GOAL, cases: RECORDS, to: database.to, names }).code),
    ).toEqual([[3, 8]]);
  }
});

test("text and keys are strings where the rules have strings", async () => {
  const theory = theoryOf(`rate("north", 2). rate("south", 3). blocked("c").
    p(P, R) :- zone(P, Z), Z @< "t", rate(Z, R), \\+ blocked(P).`);
  const records = ["north", "south", "north", "west"].map((zone, at) => ({ id: "abcd"[at], zone }));
  expect(proved(theory, "p(Case, R)", records)).toEqual([[2], [3], undefined, undefined]);
  expectProgramAgrees(theory, "p(Case, R)", records);
  for (const database of databases) await expectDatabaseAgrees(database, theory, "p(Case, R)", records);
  const mixed = theoryOf('p(P) :- zone(P, north) ; zone(P, "south").');
  expect(() => compileFunction(mixed, { goal: "p(Case)", cases: records })).toThrow(/same quotes/);
});

test("a spreadsheet's spelling of an atom is that atom in the compiled code too", async () => {
  const theory = theoryOf("rate(north_east, 2). rate(south, 3). p(P, Z, R) :- zone(P, Z), rate(Z, R).");
  const records = ["North East", "SOUTH", "south", "West"].map((zone, id) => ({ id, zone }));
  const text = `id,zone\n${records.map(({ id, zone }) => `${id},${zone}\n`).join("")}`;
  const options = { goal: "p(Case, Z, R)", cases: { file: "cases.csv", text } };
  const expected = [
    [0, "north_east", 2],
    [1, "south", 3],
    [2, "south", 3],
  ];
  expect(records.map(compileFunction(theory, options))).toEqual([
    ...expected.map(([, Z, R]) => ({ Z, R })),
    undefined,
  ]);
  for (const database of databases) {
    await load(database, records);
    const rows = await database.run(compile(theory, { ...options, to: database.to }).code);
    expect(rows.sort()).toEqual(expected);
  }
});

const chain = (length, clause) => Array.from({ length }, (_, at) => clause(at, at + 1)).join("\n");

test("large rule bases give SQL that a database can run", async () => {
  const records = [5, 1200].map((a, id) => ({ id, a }));
  const bands = chain(1500, (low, high) => `p(P, ${low}) :- a(P, A), A > ${low}, A =< ${high}.`);
  await expectDatabaseAgrees(databases[0], theoryOf(bands), "p(Case, X)", records);
  const points = chain(600, (low) => `point(P, 1) :- a(P, A), A > ${low}.`);
  const sum = `${points} p(P, X) :- aggregate_all(sum(N), point(P, N), X).`;
  await expectDatabaseAgrees(databases[0], theoryOf(sum), "p(Case, X)", records);
  const shared = chain(
    30,
    (n, next) => `q${n}(P, X) :- q${next}(P, A), ( A > ${n} -> X = A ; q${next}(P, B), X is B + 1 ).`,
  );
  await expectDatabaseAgrees(
    databases[0],
    theoryOf(`${shared} q30(P, X) :- a(P, X).`),
    "q0(Case, X)",
    records.slice(1),
  );
});

test.each([
  ["duckdb", /30 million characters/],
  ["sqlite", /over 64 tables/],
])("SQL that %s could not run is refused", (to, message) => {
  const twice = (n, next) =>
    `p${n}(P, I, X) :- p${next}(P, I, B), p${next}(P, B, C), ( B > ${n} -> X is B + C ; X is B - C ).`;
  const theory = theoryOf(
    `${chain(40, twice)} p40(P, I, X) :- a(P, A), X is I + A. p(P, X) :- a(P, A), p0(P, A, X).`,
  );
  expect(() => compile(theory, { goal: "p(Case, X)", cases: RECORDS, to })).toThrow(message);
});
