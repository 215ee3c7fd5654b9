import { readFileSync } from "node:fs";
import { indicator, toRule, writeTerm } from "@ebl/logic";
import { Theory } from "@ebl/prover";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatRule, formatRules, generalize } from "../src/index.ts";
import { learned, readExample, withExample } from "./learn.ts";

const CASE = ":- dynamic a/1, b/1, age/2, d/2, pay/2, married/1.\n";
const POST = `size(N, big) :- N >= 100. size(N, medium) :- N >= 10, N < 100. size(N, small) :- N < 10.
  post(N, R) :- size(N, big), !, R = freight. post(N, R) :- size(N, medium), !, R = parcel.
  post(N, R) :- size(N, small), !, R = letter.`;
const NOISE = `extra(P, X) :- ( married(P), X is 100 ; \\+ married(P), X is 0 ).
  old(P) :- age(P, A), A >= 67. older(P) :- age(P, A), A >= 70.
  due(P, T) :- \\+ old(P), \\+ older(P), pay(P, G), extra(P, E), A is G, B is max(A, 0), C is max(B, 0), T is C + E.`;

// biome-ignore format: one case a row
test.each([
  ["a later test implies the guards before it", POST, "", "post(3, _)", "post(N, letter) :- size(N, small)."],
  ["one guard on age, and one formula", NOISE, "pay(al, 900).", "due(al, _)", "due(P, T) :- \\+ (age(P, A), A >= 67), pay(P, G), \\+ married(P), T is max(G, 0)."],
  ["a later guard implies an earlier one", "p(X) :- \\+ (d(X, Y), b(Y)), \\+ d(X, _).", "", "p(k)", "p(X) :- \\+ d(X, _)."],
  ["but not once its variable may have been bound", "p(X) :- \\+ (d(X, Y), b(Y)), a(X), \\+ d(X, _).", "a(k).", "p(_)", "p(X) :- \\+ (d(X, Y), b(Y)), a(X), \\+ d(X, _)."],
  ["a literal implies that it has an answer", "p(X, Y) :- \\+ \\+ d(X, _), d(X, Y).", "d(k, 1).", "p(_, _)", "p(X, Y) :- d(X, Y)."],
  ["adding 0 stays where it could change -0.0", "p(X, T) :- d(X, A), T is A + 0.", "d(k, 1).", "p(k, _)", "p(X, T) :- d(X, A), T is A + 0."],
  ["and goes after an integer", "r(N) :- N is 3. s(1, 2). s(X, N) :- X > 1, N is round(X). q(X, N) :- X > 0, N is round(X). p(X, T) :- q(X, A), T is A + 0.", "", "p(1, _)", "p(X, T) :- q(X, T)."],
  ["a value that is read twice keeps its name", "p(X, T) :- d(X, A), B is A * 2, C is B + 1, T is B * C.", "d(k, 1).", "p(k, _)", "p(X, T) :- d(X, A), B is A * 2, T is B * (B + 1)."],
  ["a commitment that binds nothing of use goes", "p(X) :- once(q(X, _)). q(X, Y) :- d(X, Y), age(Y, A), ( A < 16 -> true ; b(Y) ).", "d(k, c). age(c, 3).", "p(k)", "p(X) :- ground(X), d(X, Y), age(Y, A), A < 16."],
  ["so does one that is only appended to such a list", "p(X) :- a(X), findall(Y, d(X, Y), L), append(L, [X], _).", "a(k).", "p(k)", "p(X) :- a(X)."],
  ["but not what may be no list", "p(X) :- a(X), findall(Y, b(Y), L), append(X, L, _).", "a([]).", "p(_)", "p(X) :- a(X), findall(Y, b(Y), L), append(X, L, _)."],
  ["known items are put before a list in place", "p(X, N) :- d(X, L), append([X], L, M), length(M, N).", "d(k, []).", "p(k, _)", "p(X, N) :- d(X, L), length([X|L], N)."],
  ["a list that nothing reads goes", "p(X) :- a(X), findall(Y, d(X, Y), _).", "a(k).", "p(k)", "p(X) :- a(X)."],
])("%s", (_, theory, example, goal, rule) => {
  expect(learned(CASE + theory, example, goal)).toBe(rule);
});

test("a collapsed formula gives the theory's result to the last bit", async () => {
  const forms = [
    "$",
    "$ + 0",
    "0 + $",
    "$ * 1",
    "max($, 0)",
    "min($, 0)",
    "$ * 0.1",
    "$ - #",
    "$ + #",
    "round($)",
    "- $",
    "$ / 3",
  ];
  const steps = fc.array(fc.constantFrom(...forms), { minLength: 2, maxLength: 6 });
  const inputs = fc.array(fc.constantFrom("0", "0.0", "-0.0", "7", "-2.5", "0.1", "1.0e17"), {
    minLength: 4,
    maxLength: 4,
  });
  const property = fc.property(steps, inputs, (chosen, values) => {
    const goals = chosen.map(
      (form, at) => `V${at + 1} is ${form.replace("$", `V${at}`).replace("#", `V${at >> 1}`)}`,
    );
    const text = `${CASE}p(V${goals.length}) :- a(V0), ${goals.join(", ")}.`;
    const rule = formatRule(generalize(withExample(text, "a(1)."), "p(_)"));
    const facts = values.map((value) => `a(${value}).`).join("\n");
    const results = (program) =>
      Array.from(withExample(program, facts).query("p(X)"), ({ goal }) => writeTerm(goal));
    expect(results(CASE + rule), rule).toEqual(results(text));
  });
  await fc.assert(property, { numRuns: 400 });
});

const readTax = (file: string): string => readFileSync(new URL(`tax/${file}.pl`, import.meta.url), "utf8");
const examples = (name: string, goals: Record<string, string>) => ({
  name,
  text: readExample(`${name}/theory`),
  cases: Object.entries(goals).map(([file, goal]) => ({ facts: readExample(`${name}/${file}`), goal })),
});

describe.each([
  examples("benefits", { example: "award(ana, _)", pensioners: "award(dora, _)" }),
  examples("pricing", { gold: "quote(o3, _)" }),
  {
    name: "tax",
    text: readTax("theory"),
    cases: ["single", "joint", "head"].map((file) => ({ facts: readTax(file), goal: "tax(ada, 2017, _)" })),
  },
])("the rules of $name", ({ text, cases }) => {
  const rules = cases.map(({ facts, goal }) => generalize(withExample(text, facts), goal));

  test("have a short top clause, and helpers named after the theory's predicates", () => {
    const names = new Theory()
      .load(text)
      .predicates()
      .map(({ name }) => name);
    for (const { parts, head } of rules) {
      const [top, ...helpers] = parts.map(({ clause }) => toRule(clause));
      expect([indicator(top.head), top.body.length <= 12, helpers.length > 0]).toEqual([
        indicator(head),
        true,
        true,
      ]);
      for (const helper of helpers) {
        const stems = helper.head.name.replace(/_\w{5}(_\d+)?$/, "").split("_and_");
        expect(names).toEqual(expect.arrayContaining(stems));
      }
    }
  });

  test("load together beside the theory, and give each case its answer and no other", () => {
    const warnings = [];
    const theory = new Theory({ warn: ({ message }) => warnings.push(message) }).load(text, {
      file: "theory.pl",
    });
    const answers = () =>
      cases.map(
        ({ facts, goal }) =>
          new Set(Array.from(theory.layer().load(facts).query(goal), (each) => writeTerm(each.goal))),
      );
    const before = answers();
    warnings.length = 0;
    theory.load(formatRules(rules, theory), { file: "rules.pl" });
    expect(warnings).toEqual([expect.stringContaining(`${indicator(rules[0].head)} replaces`)]);
    expect(answers()).toEqual(before);
  });
});

describe("helpers", () => {
  const COUPLE = "spouse(P, S), filed(R), signed(R, P), signed(R, S), \\+ void(R)";
  const TEXT = `:- dynamic spouse/2, filed/1, signed/2, void/1, pay/2, abroad/1.
    due(P, T) :- income(P, I), allowance(P, A), band(P), T is I - A.
    income(P, I) :- ${COUPLE}, pay(P, A), pay(S, B), I is A + B.
    income(P, I) :- pay(P, I).
    allowance(P, 200) :- ${COUPLE}.
    band(P) :- ${COUPLE}, \\+ abroad(S).
    income_old(_, 0).`;
  const JOINT = "spouse(al, bo). filed(r). signed(r, al). signed(r, bo). pay(al, 700). pay(bo, 300).";
  const namesOf = (text) => text.match(/^\w+(?=\(.*:-$)/gm);

  test("write once what several sub-decisions spell out, and keep each use free to choose", () => {
    const text = formatRule(generalize(withExample(TEXT, JOINT), "due(al, _)", { name: "joint" }));
    expect(namesOf(text)).toEqual(["due", "income_joint", "spouse_and_filed_joint"]);
    const facts = `${JOINT} spouse(al, cy). signed(r, cy). pay(cy, 1). abroad(bo).`;
    const answers = (theory) =>
      new Set(Array.from(theory.layer().load(facts).query("due(al, T)"), ({ values }) => values.T));
    expect(answers(new Theory().load(TEXT, { file: "a.pl" }).load(text, { file: "b.pl" }))).toEqual(
      new Set([800, 501]),
    );
  });

  test("that were given a name clash with neither the theory's predicates nor each other", () => {
    const rules = ["due(al, _)", "due(al, 800)"].map((goal) =>
      generalize(withExample(TEXT, JOINT), goal, { name: "old" }),
    );
    expect(namesOf(formatRules(rules)).filter((name) => name.startsWith("income"))).toEqual([
      "income_old_2",
      "income_old2",
    ]);
  });
});
