import { indicator, parseTerm } from "@ebl/logic";
import { byDefault, byPredicate, checkProof } from "@ebl/operationality";
import { Theory } from "@ebl/prover";
import { describe, expect, test } from "vitest";
import { formatJustifications, formatRule, isAtLeastAsGeneral, learn, learnRuleSet } from "../src/index.ts";
import { expectRules, readExample, ruleOf, withCase } from "./support.ts";

const OPERATIONAL = `:- dynamic raw/1, other/1, banned/1, size/2.
operational(G) :- member(G, [o(_), o(_, _), raw(_), other(_), banned(_), size(_, _), edge(_, _), road(_, _)]).
o(X) :- raw(X).
o(X, N) :- size(X, N).
road(X, Y) :- edge(X, Y).
`;
const FACTS = "raw(a). other(a). size(a, 3). edge(a, b). edge(b, c). edge(c, d).";
const learnFrom = (text, goal, options) => learn(withCase(OPERATIONAL + text, FACTS), goal, options);

test.each([
  ["a whole compiled rule", "c(X) :- raw(X). c(X) :- o(X).", "c(a)", "c(X) :- o(X)"],
  [
    "a fact whose rival needs more of the example",
    "c(X, N) :- size(X, M), twice(M, N). twice(3, 6). twice(M, N) :- other(_), N is 2 * M.",
    "c(a, _)",
    "c(X, 6) :- size(X, 3)",
  ],
  [
    "a compiled fact",
    "c(X, N) :- size(X, M), twice(M, N). twice(3, 6). twice(M, N) :- N is 2 * M.",
    "c(a, _)",
    "c(X, N) :- size(X, M), N is 2 * M",
  ],
  ["one side of a disjunction", "c(X) :- raw(X). c(X) :- ( banned(X) ; o(X) ).", "c(a)", "c(X) :- o(X)"],
  [
    "a negation that both rules have",
    "c(X) :- raw(X), \\+ banned(X). c(X) :- o(X), \\+ banned(X).",
    "c(a)",
    "c(X) :- o(X), \\+ banned(X)",
  ],
  [
    "a negation that only the other rule has",
    "c(X) :- raw(X). c(X) :- o(X), \\+ banned(X).",
    "c(a)",
    "c(X) :- raw(X)",
  ],
  ["a cut in the way", "c(X) :- raw(X). c(X) :- banned(X), !, fail. c(X) :- o(X).", "c(a)", "c(X) :- raw(X)"],
  ["a rule behind the step's own cut", "c(X) :- raw(X), !. c(X) :- o(X).", "c(a)", "c(X) :- once(raw(X))"],
  [
    "a test that only the example passes",
    "c(X) :- size(X, _). c(X) :- o(X, N), N > 2.",
    "c(a)",
    "c(X) :- size(X, _)",
  ],
  ["a weaker test", "c(X) :- size(X, N), N > 2. c(X) :- o(X, N), N > 1.", "c(a)", "c(X) :- o(X, N), N > 1"],
  [
    "a rule that needs its output first",
    "c(X, N) :- size(X, N), N > 0. c(X, N) :- N > 0, o(X, N).",
    "c(a, _)",
    "c(X, N) :- size(X, N), N > 0",
  ],
  [
    "a fact of the example that is not below the step",
    "c(X) :- raw(X). c(X) :- other(X).",
    "c(a)",
    "c(X) :- raw(X)",
  ],
  [
    "rules that expand into each other",
    "c(X) :- raw(X). c(X) :- d(X). d(X) :- c(X). d(X) :- o(X).",
    "c(a)",
    "c(X) :- o(X)",
  ],
  ["a search without end", "c(X) :- raw(X). c(X) :- c(f(X)).", "c(a)", "c(X) :- raw(X)"],
  [
    "a macro over left recursion",
    "to(X, W) :- edge(X, Y), edge(Y, Z), edge(Z, W). to(X, Z) :- to(X, Y), road(Y, Z). to(X, Y) :- road(X, Y).",
    "to(a, d)",
    "to(X, W) :- road(X, Y), road(Y, Z), road(Z, W)",
  ],
])("%s", (_, text, goal, rule) => {
  expectRules(learnFrom(text, goal).rules, [rule]);
});

test("only the third stage takes a partly compiled rule", () => {
  const text = "c(X) :- raw(X), d(X). c(X) :- o(X), d(X). d(X) :- other(X).";
  const paper = learnFrom(text, "c(a)", { stages: ["implication", "instantiation"] });
  expect(paper.attempts).toBe(0);
  expectRules(paper.rules, ["c(X) :- raw(X), other(X)"]);
  expectRules(learnFrom(text, "c(a)", { stages: ["partial"] }).rules, ["c(X) :- o(X), other(X)"]);
});

test("steps far from the boundary are never tried, however many there are", () => {
  const chain = (name, last) =>
    Array.from({ length: 8 }, (_, at) => {
      const next = at === 7 ? last : `${name}${at + 1}(X)`;
      return `${name}${at}(X) :- ${next}. ${name}${at}(X) :- ${next}, 1 < 2.\n`;
    }).join("");
  const text = `${chain("up", "c(X)")}${chain("down", "raw(X)")}c(X) :- down0(X). operational(down0(_)).`;
  expect(learnFrom(text, "up0(a)").attempts).toBe(0);
  expect(learnFrom(text, "up0(a)", { stages: ["everything"] }).attempts).toBe(16);
});

test("an expansion finds an operational rule where the proof has none", () => {
  const theory = withCase("c(X) :- raw(X). c(X) :- o(X). o(X) :- raw(X).", "raw(a).");
  expect(() => learn(theory, "c(a)", { method: "ebg", operationality: byPredicate("o/1") })).toThrow(
    /raw\(a\)/,
  );
  expectRules(learn(theory, "c(a)", { operationality: byPredicate("o/1") }).rules, ["c(X) :- o(X)"]);
});

test("a condition on operationality that the old rule does not imply keeps the step as it is", () => {
  const text = "c(X) :- raw(X). c(X) :- m(X). m(X) :- raw(X). operational(m(X)) :- other(X).";
  const learned = learnFrom(text, "c(a)", { trace: true });
  expectRules(learned.rules, ["c(X) :- raw(X)"]);
  expect(learned.traces[0].attempts.map(({ outcome }) => outcome)).toEqual(["no gain"]);
});

test("the search for expansions prints nothing and changes nothing", () => {
  let printed = "";
  const theory = new Theory({
    output: (text) => {
      printed += text;
    },
  });
  theory.load(
    `${OPERATIONAL}c(X) :- raw(X). c(X) :- \\+ \\+ noisy(X), o(X). noisy(X) :- write(X), assertz(banned(X)).`,
  );
  const example = theory.layer().load(FACTS);
  expectRules(learn(example, "c(a)").rules, ["c(X) :- raw(X)"]);
  expect([printed, example.clauses("banned", 1)]).toEqual(["", []]);
});

test("a host predicate with a side effect runs only for the proofs, not when coverage is counted", () => {
  let sent = 0;
  const theory = new Theory().define({ "send/1": { purity: "writes", run: () => ++sent > 0 } });
  theory.load(":- dynamic a/1, b/1.\nok(X) :- a(X), send(X). ok(X) :- b(X).");
  const examples = ["a(x).", "a(x). b(x)."].map((facts) => theory.layer().load(facts));
  const { rules } = learnRuleSet(
    examples.map((each) => ({ theory: each, goal: "ok(x)" })),
    { proofs: 2 },
  );
  expect([rules[0].covers, sent]).toEqual([[0, 1], 2]);
});

test("a derivation that has no sound rule is refused, and the proof's own rule stands", () => {
  const text = "c(X) :- raw(X). c(X) :- assertz(other(X)), ( banned(X), ! ; fail ). c(X) :- o(X).";
  expectRules(learnFrom(text, "c(a)").rules, ["c(X) :- raw(X)"]);
});

test("with no effort left the rule is EBG's, and the result says so", () => {
  const learned = learnFrom("c(X) :- raw(X). c(X) :- o(X).", "c(a)", { effort: 0 });
  expectRules(learned.rules, ["c(X) :- raw(X)"]);
  expect(learned.exhausted).toBe(true);
});

test("a goal that fails gives nothing, and a spent budget is an error", () => {
  expect(learnFrom("c(X) :- banned(X).", "c(a)")).toBeUndefined();
  expect(() => learnFrom("c(X) :- c(f(X)).", "c(a)", { budget: { steps: 1000 } })).toThrow(/c\/1/);
});

test.each([{ method: "soar" }, { stages: ["first"] }, { proofs: 0 }])("%j is refused", (options) => {
  expect(() => learnFrom("c(X) :- raw(X).", "c(a)", options)).toThrow(/soar|first|proofs/);
});

describe("long proofs", () => {
  const STEPS = 2000;
  const edges = Array.from({ length: STEPS }, (_, at) => `edge(${at}, ${at + 1}).`).join("\n");
  const walk = (text) => {
    const theory = withCase(OPERATIONAL + text, edges);
    const learned = learn(theory, `to(0, ${STEPS})`);
    expect(checkProof(theory, learned.rules[0].proof)).toEqual([]);
    return { ...learned, names: [...new Set(learned.rules[0].body.map(({ name }) => name))] };
  };

  test("a step whose rivals lack a fact costs no search", () => {
    expect(walk("to(X, Y) :- edge(X, Y). to(X, Z) :- edge(X, Y), to(Y, Z).").attempts).toBeLessThan(3);
  });

  test("a compiled rule is expanded at each of its uses, one inside the other", () => {
    const learned = walk("to(X, X). to(X, Z) :- edge(X, Y), to(Y, Z). to(X, Z) :- road(X, Y), to(Y, Z).");
    expect(learned).toMatchObject({ expansions: STEPS, exhausted: false, names: ["road"] });
  });
});

test("in a long proof, one kind of expansion that is refused does not hold back another", () => {
  const text = `to(X, X). to(X, Z) :- hop(X, Y), open(Y), to(Y, Z).
    hop(X, Y) :- edge(X, Y). hop(X, Y) :- road(X, Y).
    open(X) :- raw(X). open(X) :- banned(X), !, fail. open(X) :- o(X).`;
  const facts = Array.from({ length: 100 }, (_, at) => `edge(${at}, ${at + 1}). raw(${at + 1}).`).join("\n");
  const { rules, expansions, exhausted } = learn(withCase(OPERATIONAL + text, facts), "to(0, 100)");
  expect([expansions, exhausted]).toEqual([100, false]);
  expect([...new Set(rules[0].body.map(({ name }) => name))]).toEqual(["ground", "road", "raw"]);
});

test("an expansion can uncover several boundaries", () => {
  const text = `approve(A) :- has_deposit(A), has_passport(A).\n${readExample("two-boundaries/theory.pl")}`;
  expectRules(learn(withCase(text, readExample("two-boundaries/example.pl")), "approve(a17)").rules, [
    "approve(A) :- solvent(A), has_passport(A)",
    "approve(A) :- has_deposit(A), identified(A)",
  ]);
});

test.each([
  ["benefits", "pensioners", "award(dora, _)"],
  ["access", "deletion", "may(lea, delete, old_survey)"],
  ["pricing", "gold", "quote(o3, _)"],
])(
  "a rule learned from the %s theory expands back through its cuts, negations and aggregates",
  (name, file, goal) => {
    const theory = new Theory().load(readExample(`${name}/theory.pl`));
    const facts = readExample(`${name}/${file}.pl`);
    const [low] = learn(theory.layer().load(facts), goal).rules;
    const called = low.proof.children.filter(({ clause }) => clause?.origin === "theory");
    const operationality = [byDefault, byPredicate(...called.map((child) => indicator(child.goal)))];
    const [high] = learn(theory.layer().load(facts), goal, { operationality }).rules;
    expect(high.body.length).toBeLessThan(low.body.length);
    const compiled = theory.layer("theory").load(formatRule(low)).layer().load(facts);
    expectRules(learn(compiled, goal, { operationality }).rules, [high]);
  },
);

describe("justifications", () => {
  // The search cannot find this derivation: it is deeper than its goal stack allows.
  const deep = Array.from({ length: 100 }, (_, at) => `d${at}(X) :- ${at === 99 ? "o" : `d${at + 1}`}(X).\n`);
  const { rules } = learn(
    withCase(`:- dynamic raw/1. o(X) :- raw(X).\n${deep.join("")}`, "raw(a)."),
    "d0(a)",
  );
  const relearn = (stored, clauses = deep) =>
    learnFrom(`:- discontiguous d0/1.\n${formatRule(rules[0])}${stored}${clauses.join("")}`, "d0(a)", {
      trace: true,
    });

  test("a recorded one needs no search, whatever the order of the theory", () => {
    expectRules(relearn("").rules, ["d0(X) :- raw(X)"]);
    const learned = relearn(formatJustifications(rules), deep.toReversed());
    expectRules(learned.rules, ["d0(X) :- o(X)"]);
    expect(learned.traces[0].attempts[0]).toMatchObject({ outcome: "expanded", justified: true });
  });

  test("one that cites a changed clause is not believed", () => {
    const edited = deep.with(50, "d50(X) :- banned(X), d51(X).\n");
    expectRules(relearn(formatJustifications(rules), edited).rules, ["d0(X) :- raw(X)"]);
  });

  test.each([
    ["version 1", "1, (c(X) :- raw(X)), using([(c(Y) :- o(Y)), (o(Z) :- raw(Z))], [1, 2, 0])", true],
    ["a later version", "2, (c(X) :- raw(X)), using([(c(Y) :- o(Y)), (o(Z) :- raw(Z))], [1, 2, 0])", false],
    ["a damaged one", "1, (c(X) :- raw(X)), using([_, 7], [1, 9, up])", false],
  ])("%s is read or passed over", (_, stored, justified) => {
    const learned = learnFrom(`c(X) :- raw(X). c(X) :- o(X). ebl_justification(${stored}).`, "c(a)", {
      trace: true,
    });
    expect(learned.traces[0].attempts[0]).toMatchObject({ outcome: "expanded", justified });
  });

  test("one that passes a cut gives the guard back", () => {
    const text = `${readExample("fees/theory.pl")}\n:- dynamic listed/1.\nenrolled(P) :- listed(P).\n`;
    const facts = "age(p1, 40). listed(p1).";
    const low = learn(withCase(text, facts), "fee(p1, _)", {
      operationality: byPredicate("age/2", "listed/1"),
    }).rules;
    const theory = new Theory()
      .load(text)
      .layer("theory")
      .load(formatRule(low[0]) + formatJustifications(low));
    const again = learn(theory.layer().load(facts), "fee(p1, _)", {
      operational: ["age/2", "enrolled/1", "listed/1"],
    });
    expectRules(again.rules, ["fee(P, F) :- \\+ (age(P, Y), Y >= 65), F = 10, enrolled(P)"]);
  });
});

test.each([
  ["p(X) :- o(X)", "p(X) :- raw(X)", true],
  ["p(X) :- raw(X)", "p(X) :- o(X)", false],
  ["p(X, N) :- size(X, N)", "p(X, 3) :- size(X, 3)", true],
  ["p(X) :- size(X, N), N > 17", "p(X) :- size(X, N), 65 =< N", true],
  ["p(X) :- size(X, N), N > 65", "p(X) :- size(X, N), N >= 65", false],
  ["p(X) :- raw(X), \\+ banned(X)", "p(X) :- raw(X)", false],
  ["p(X) :- \\+ size(X, _)", "p(X) :- \\+ size(X, N), raw(N)", true],
  ["p(X) :- \\+ size(X, _)", "p(X) :- raw(N), \\+ size(X, N)", false],
  ["p(X) :- \\+ size(X, _)", "p(X) :- \\+ size(X, 3)", false],
  ["p(X, Y) :- X \\== Y", "p(X, Y) :- raw(X), raw(Y)", false],
  ["p(X) :- atom(X)", "p(X) :- raw(X)", false],
  ["p(L) :- findall(X, raw(X), L)", "p(L) :- findall(Y, raw(Y), L), other(L)", true],
  ["p(L) :- findall(X, raw(X), L)", "p(L) :- other(Y), findall(Y, raw(Y), L)", false],
])("(%s) is at least as general as (%s): %s", (rule, other, expected) => {
  expect(isAtLeastAsGeneral(withCase(OPERATIONAL, FACTS), ruleOf(rule), ruleOf(other))).toBe(expected);
});

test("several proofs give the rules that no other subsumes", () => {
  const text = "c(X) :- raw(X), other(X). c(X) :- size(X, _). c(X) :- other(X). c(X) :- size(X, 3).";
  const rulesOf = (proofs) => learnFrom(text, "c(a)", { method: "ebg", proofs }).rules;
  expectRules(rulesOf(1), ["c(X) :- raw(X), other(X)"]);
  expectRules(rulesOf(9), ["c(X) :- size(X, _)", "c(X) :- other(X)"]);
});

test("a rule set keeps few rules, and counts the examples that each covers", () => {
  const theory = new Theory().load(
    ":- dynamic a/1, b/1, c/1.\nok(X) :- a(X), b(X). ok(X) :- b(X). ok(X) :- c(X).",
  );
  const facts = ["a(x). b(x).", "b(x).", "b(x). c(x).", "c(x).", "a(x)."];
  const examples = facts.map((text) => ({ theory: theory.layer().load(text), goal: parseTerm("ok(x)") }));
  const { rules, unproved } = learnRuleSet(examples, { method: "ebg" });
  expectRules(
    rules.map(({ rule }) => rule),
    ["ok(X) :- b(X)", "ok(X) :- c(X)"],
  );
  expect(rules.map(({ covers }) => covers)).toEqual([
    [0, 1, 2],
    [2, 3],
  ]);
  expect(unproved).toEqual([4]);
});

test("a rule counts only for examples in its own mode", () => {
  const theory = withCase("ok(X) :- a(X).", "a(x).");
  const { rules } = learnRuleSet(["ok(x)", "ok(_)"].map((goal) => ({ theory, goal })));
  expect(rules.map(({ rule, covers }) => [rule.mode, covers])).toEqual([
    ["ok(+)", [0]],
    ["ok(-)", [1]],
  ]);
});
