import { writeTerm } from "@ebl/logic";
import { readGoal, readGoals, Theory } from "@ebl/prover";
import { why } from "@ebl/prover/why";
import SWIPL from "swipl-wasm";
import { expect, test } from "vitest";
import { formatRule, learn } from "../src/index.ts";
import { tune } from "../src/tune.ts";

const FILES: Record<string, string> = {
  main: `:- use_module(uk), use_module(de).
    :- dynamic price/2, country/2, exempt/1.
    rate(0).
    total(Item, Total) :- country(Item, uk), uk_total(Item, Total).
    total(Item, Total) :- country(Item, de), de_total(Item, Total).
    local(Item, Rate) :- country(Item, Country), Country:rate(Rate).`,
  uk: `:- module(uk, [uk_total/2]).
    :- use_module(sums).
    uk_total(Item, Total) :- price(Item, Net), \\+ free(Item), with(rate, Net, Total).
    free(Item) :- exempt(Item).
    rate(20).`,
  de: `:- module(de, [de_total/2]).
    :- use_module(sums).
    de_total(Item, Total) :- price(Item, Net), G = rate(_), \\+ \\+ G, maplist(with(rate), [Net], [Total]).
    free(_).
    rate(R) :- member(R, [19]).`,
  sums: `:- module(sums, [with/3]).
    :- meta_predicate with(1, +, -).
    with(RateOf, Net, Total) :- call(RateOf, Rate), add(Rate, Net, Total).
    add(Rate, Net, Total) :- Total is Net + Net * Rate // 100.
    rate(99).`,
};
const FACTS = `price(tea, 100). price(beer, 200). price(book, 300). price(jam, 400).
  country(tea, uk). country(beer, de). country(book, uk). country(jam, uk). exempt(book).`;
const GOALS = ["total(tea, T)", "total(beer, T)", "total(book, T)", "total(I, T)", "local(I, R)", "rate(R)"];

const rules = () => new Theory({ readFile: (file) => ({ file, text: FILES[file] }) }).load(FILES.main);
const withCase = (theory: Theory) => theory.layer().load(FACTS);
const answers = (theory: Theory, goal: string) =>
  Array.from(theory.solve(readGoal(theory, goal).goal), (each) => writeTerm(each.goal));

test("why names each module's own predicate", () => {
  const theory = withCase(rules());
  expect(JSON.stringify(why(theory, "total(tea, 120)"))).toContain("uk:rate(20)");
  expect(JSON.stringify(why(theory, "total(beer, 238)"))).toContain("de:rate(19)");
  const refusal = JSON.stringify(why(theory, "total(book, T)"));
  expect([refusal.includes("uk:free(book)"), refusal.includes("exempt(book)")]).toEqual([true, true]);
  expect(JSON.stringify(why(theory, "total(tea, 100)"))).not.toMatch(/rate\((0|99)\)/);
  expect(JSON.stringify(why(theory, "local(tea, 19)"))).toContain("uk:rate(20)");
});

test.each([
  ["total(tea, T)", "total(I, T)"],
  ["total(beer, T)", "total(I, T)"],
  ["local(tea, R)", "local(I, R)"],
  ["local(beer, R)", "local(I, R)"],
])("the rule learned from %s gives only the theory's answers", (example, general) => {
  const theory = withCase(rules());
  const learned =
    learn(theory, example)
      ?.rules.map((rule) => formatRule(rule, theory))
      .join("\n") ?? "";
  const beside = withCase(rules().load(learned.replace(/^(learned_)?(total|local)\(/gm, "learned(")));
  const asLearned = (goal: string) => goal.replace(/^\w+/, "learned");
  const found = answers(beside, asLearned(general));
  expect(found).toContain(asLearned(answers(theory, example)[0]));
  expect(answers(theory, general).map(asLearned)).toEqual(expect.arrayContaining(found));
});

test("a tuned file answers as its modules do, here and in SWI-Prolog", async () => {
  const theory = withCase(rules());
  const goals = readGoals(
    theory,
    "total(tea, T). total(beer, T). total(book, T). total(jam, T).\n".repeat(10),
  );
  const { text } = tune(
    theory,
    goals.map(({ goal }) => goal),
  );
  const tuned = withCase(new Theory().load(text));
  const swipl = await SWIPL({ arguments: ["-q"], printErr() {} });
  swipl.FS.writeFile("/tuned.pl", text);
  swipl.prolog.query(`consult('/tuned.pl'), maplist(assertz, [${FACTS.replaceAll(".", ",")} unused])`).once();
  for (const goal of GOALS) {
    expect(answers(tuned, goal), goal).toEqual(answers(theory, goal));
    const found = swipl.prolog.query(`findall(A, (G = ${goal}, G, term_to_atom(G, A)), All)`).once();
    expect((found as { All: string[] }).All, goal).toEqual(answers(theory, goal));
  }
});

test("a tuned file is not expanded again", () => {
  const theory = new Theory().load(
    "goal_expansion(gross(X), (gross(Y), X is Y * 2)).\ngross(1).\ntotal(X) :- gross(X).",
  );
  const { text } = tune(theory, [readGoal(theory, "gross(_)").goal]);
  expect(answers(new Theory().load(text), "total(X)")).toEqual(answers(theory, "total(X)"));
});

test.each([
  "operational(uk:rate(_)).",
  "operational(G) :- member(G, [uk:rate(_)]).",
  "operational('uk:rate'(_)).",
])("%s keeps a private predicate in the rule", (declaration) => {
  const theory = withCase(
    rules().load(`operational(G) :- member(G, [price(_, _), country(_, _), exempt(_)]). ${declaration}`),
  );
  expect(formatRule(learn(theory, "total(tea, T)")?.rules[0], theory)).toContain("uk:rate(");
});

test.each(["top", "late"])("a module that reads the rules of %s is refused", (name) => {
  const theory = new Theory().load(`:- module(m, [top/1]).
    :- dynamic late/1.
    top(X) :- low(X), X > 0.
    late(X) :- low(X).
    low(1).
    body(B) :- clause(${name}(_), B).`);
  expect(() => tune(theory, [readGoal(theory, "top(_)").goal])).toThrow(`${name}/1, whose goals`);
});

test("a tuned file's incremental table still follows its facts in SWI-Prolog", async () => {
  const theory = new Theory().load(
    ":- table p/1 as incremental.\n:- dynamic d/1 as incremental.\np(X) :- d(X).\nd(1).",
  );
  const swipl = await SWIPL({ arguments: ["-q"], printErr() {} });
  swipl.FS.writeFile("/tuned.pl", tune(theory, [readGoal(theory, "p(_)").goal]).text);
  const goal = "consult('/tuned.pl'), p(_), assertz(d(2)), aggregate_all(count, p(_), N)";
  expect(swipl.prolog.query(goal).once().N).toBe(2);
});
