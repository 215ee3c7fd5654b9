import { readFileSync } from "node:fs";
import { parseTerm, writeTerm } from "@ebl/logic";
import { readGoals, Theory } from "@ebl/prover";
import { describe, expect, test } from "vitest";
import { tune } from "./tune.ts";

const read = (name) => readFileSync(new URL(`../../test/tuning/faults/${name}.pl`, import.meta.url), "utf8");
const load = (text, facts = "") => new Theory().load(text).layer().load(facts);
const all = (theory, goal, options) =>
  [...theory.query(goal, {}, options)].map(({ values }) => ({ ...values }));
const tuneOn = (text, goals, options) =>
  tune(
    new Theory().load(text),
    Array(6)
      .fill(goals)
      .flat()
      .map((goal) => parseTerm(goal)),
    options,
  );
const SLOW = "slow(0) :- !. slow(N) :- M is N - 1, slow(M).";

function tuneOnCase(name, goals, options) {
  const theory = load(read(name) + read("groups"), read("facts"));
  return tune(
    theory,
    readGoals(theory, read(goals)).map(({ goal }) => goal),
    options,
  );
}

describe.each([{}, { keepAll: true }, { anyOrder: true }])("with the options %o", (options) => {
  test("a suspended user is still refused, and the report says why nothing was done", () => {
    const { text, report } = tuneOnCase("suspended", "may-goals", options);
    expect(() => all(load(text, read("suspended-case")), "may(eve, d1)")).toThrow(/permission/i);
    expect(report.notes).toEqual([
      expect.stringMatching(/^may\/2 is left alone: .*raises errors on purpose/),
    ]);
  });

  test("a later clause's exception does not come before an earlier clause's answer", () => {
    const { text } = tuneOnCase("locked", "may-goals", options);
    expect(load(text, read("locked-case")).query("may(root, d1)").first()).toBeDefined();
  });

  test("a deterministic predicate gains no choice point", () => {
    const theory = load(tuneOnCase("choice-point", "doc-goals", options).text, read("facts"));
    expect(theory.query("batch(100000)", {}, { budget: { megabytes: 2 } }).first()).toBeDefined();
  });

  test("clauses are expanded once, and later ones still are", () => {
    const once = tuneOn(read("expansion"), "total(tea, 2, _)", options).text;
    const twice = tuneOn(once, "total(tea, 2, _)", options).text;
    for (const text of [once, twice]) expect(all(load(text), "total(tea, 2, T)")).toEqual([{ T: 400 }]);
    expect(all(load(twice), "term_expansion(price(milk, 1), price(_, P))")).toMatchObject([{ P: 100 }]);
  });

  test("flags and records are as loading left them", () => {
    const { text } = tuneOn(read("state"), "next_id(_)", options);
    expect(all(load(text), "next_id(N), vat(V), ready")).toEqual([{ N: 1000, V: 20 }]);
  });

  test.each([
    [read("coin"), "toss(700, X)"],
    [read("dice"), "roll(damage, X)"],
    [`${SLOW} value(E, X) :- slow(50), X is E.`, "value(random_float, X)"],
    [`${SLOW} value(E, X) :- slow(50), X is E.`, "value(random(1000), X)"],
    [`${SLOW} :- R is random(1000000), assertz(seed(R)). value(X) :- slow(50), seed(X).`, "value(X)"],
  ])("chance is not frozen: %#", (source, goal) => {
    const { text } = tuneOn(source, goal, options);
    expect(new Set(Array.from({ length: 30 }, () => all(load(text), goal)[0].X)).size).toBeGreaterThan(1);
  });
});

test("a case's rules are called in the mode that the original calls them in", () => {
  const { text, report } = tuneOnCase("reordered", "may-goals");
  const theory = load(text, read("reordered-case"));
  expect([all(theory, "may(eve, d3)").length, all(theory, "may(bob, d3)").length]).toEqual([0, 1]);
  expect(report.notes).toEqual([expect.stringContaining("`anyOrder`")]);
});

test("answers keep their order and their repeats", () => {
  const source = `${SLOW} pick(N, X) :- slow(50), ( X is N + 1 ; X = b ; X is N + 1 ).`;
  const { text, report } = tuneOn(
    source,
    ["pick(1, _)", "pick(2, _)"].concat([3, 4, 5, 6].map((n) => `pick(${n}, _)`)),
    { keepAll: true },
  );
  expect(report.learned).not.toEqual([]);
  for (const n of [1, 70])
    expect(all(load(text), `pick(${n}, X)`)).toEqual([{ X: n + 1 }, { X: "b" }, { X: n + 1 }]);
});

test("a directive sees only the clauses above it", () => {
  const source = `${SLOW} item(1). items(L) :- slow(50), findall(X, item(X), L). :- items(L), nb_setval(seen, L). item(2).`;
  const { text } = tuneOn(source, "items(_)");
  expect(all(load(text), "nb_getval(seen, Then), items(Now)")).toEqual([{ Then: [1], Now: [1, 2] }]);
});

test("what a case's directive asserts stays out of the file", () => {
  const { text } = tune(load(":- dynamic secret/1.", ":- assertz(secret(password))."), []);
  expect(text).not.toContain("password");
});

test.each([{}, { anyOrder: true }])("10,000 clauses with cuts are tuned: %o", (options) => {
  const clauses = Array.from({ length: 10_000 }, (_, n) => `top(X, r${n}) :- a(X, V), V =:= ${n}, !.\n`);
  const theory = load(`:- dynamic a/2.\n${clauses.join("")}`, "a(x, 9000). a(y, 9000). a(z, 9000).");
  const { text } = tune(
    theory,
    ["x", "y", "z"].map((key) => parseTerm(`top(${key}, _)`)),
    options,
  );
  expect(writeTerm(load(text, "a(k, 7).").solve(parseTerm("top(k, _)")).first().goal)).toBe("top(k,r7)");
});

test("a case may add to a tuned predicate, but not to one that was built into it", () => {
  const { text } = tuneOn(`${SLOW} banned(eve). ok(P) :- slow(50), \\+ banned(P).`, "ok(al)");
  expect(all(load(text, "ok(eve)."), "ok(eve)")).toHaveLength(1);
  expect(() => load(text, "banned(al).")).toThrow(expect.objectContaining({ code: "built-in-predicate" }));
});

test("goals are expanded once", () => {
  const source = `${SLOW} goal_expansion(price(N, X), price(cents(N), X)) :- integer(N).
    goal_expansion(half(N, X), X is N / 2). price(cents(N), N). p(X) :- slow(50), price(4, Y), half(Y, X).`;
  expect(all(load(tuneOn(source, "p(_)").text), "p(X)")).toEqual([{ X: 2 }]);
});

test("private predicates of modules stay apart, through two tunings", () => {
  const files = {
    a: `:- module(a, [fa/1]). :- dynamic seen/1. ${SLOW} value(1). fa(X) :- find(X), \\+ seen(X). find(X) :- slow(50), value(X).`,
    b: `:- module(b, [fb/1]). :- dynamic seen/1. seen(1). ${SLOW} value(2). fb(X) :- slow(60), value(X).`,
  };
  const theory = new Theory({ readFile: (file) => ({ file, text: files[file] }) }).load(
    ":- use_module(a). :- use_module(b).",
  );
  const once = tune(
    theory,
    Array(4)
      .fill(["fa(_)", "fb(_)"])
      .flat()
      .map((goal) => parseTerm(goal)),
  );
  const twice = tuneOn(once.text, ["fa(_)", "fb(_)"]);
  for (const { text, report } of [once, twice]) {
    expect(report.learned).toHaveLength(2);
    expect(all(load(text), "fa(X), fb(Y), a:value(Z), b:fb(Y)")).toEqual([{ X: 1, Y: 2, Z: 1 }]);
  }
  expect(twice.text.replace(/^%.*\n/gm, "")).toHaveLength(once.text.replace(/^%.*\n/gm, "").length);
});
