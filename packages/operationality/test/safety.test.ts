import { parseTerm, writeTerm } from "@ebl/logic";
import { hostFunction, prologError, Theory } from "@ebl/prover";
import { describe, expect, test } from "vitest";
import {
  allOf,
  anyOf,
  byDefault,
  byPredicate,
  covers,
  formatRule,
  formatRules,
  generalize,
  isNotOperational,
} from "../src/index.ts";
import { learned, readExample, withExample } from "./learn.ts";

/** The theory with the rule that it gives loaded as a later file, which replaces the goal's predicate. */
function beside(theory: string, example: string, goal: string): Theory {
  const rule = generalize(withExample(theory, example), goal);
  return new Theory().load(theory, { file: "theory.pl" }).load(formatRule(rule), { file: "rule.pl" });
}

const answers = (theory: Theory, facts: string, goal: string): string[] =>
  Array.from(theory.layer().load(facts).query(goal), (answer) => writeTerm(answer.goal));

describe("in another mode", () => {
  const FEES = readExample("fees/theory");

  test("a rule for a given fee does not charge a senior who asks", () => {
    const theory = beside(FEES, "enrolled(p1).", "fee(p1, 10)");
    expect(answers(theory, "age(sue, 80). enrolled(sue).", "fee(sue, F)")).toEqual([]);
    expect(answers(theory, "enrolled(bo).", "fee(bo, 10)")).toEqual(["fee(bo,10)"]);
  });

  test("a rule for an unknown fee also checks a given one", () => {
    const theory = beside(FEES, "enrolled(p1).", "fee(p1, _)");
    expect(
      ["fee(bo, 10)", "fee(bo, 0)"].map((goal) => answers(theory, "enrolled(bo).", goal).length),
    ).toEqual([1, 0]);
  });

  test("a bound output does not get past a commitment", () => {
    const theory = beside(":- dynamic d/2. p(X, Y) :- once(d(X, Z)), Y = Z.", "d(a, 1).", "p(a, _)");
    expect(answers(theory, "d(a, 1). d(a, 2).", "p(a, 2)")).toEqual([]);
  });

  test("one variable for two arguments does not get past a guard", () => {
    const theory = beside(":- dynamic a/1. p(X, Y) :- (a(X) -> Y = 1 ; Y = 2).", "", "p(0, _)");
    expect(answers(theory, "a(1).", "p(Same, Same)")).toEqual([]);
  });

  test("nor does one variable for a name and a number", () => {
    const facts = "age(0, 70). enrolled(10).";
    expect(answers(new Theory().load(FEES), facts, "fee(X, X)")).toEqual(["fee(0,0)"]);
    expect(answers(beside(FEES, "enrolled(p1).", "fee(p1, _)"), facts, "fee(X, X)")).toEqual([]);
  });
});

describe("a case with rules", () => {
  const THEORY = `:- dynamic staff/1, guest/1, rank/2, other/1.
    guest(ann).
    visitor(U) :- guest(U).
    may(U) :- staff(U).
    may(U) :- visitor(U), rank(U, R), R = high.`;
  const EXAMPLE = "rank(ann, high).";
  const refusal = (predicate) => expect.objectContaining({ code: "unforeseen-case", predicate });

  test.each([
    ["throws where the rule does not look", "staff(U) :- throw(suspended(U)).", "staff/1"],
    ["throws by a helper of its own", "staff(U) :- vet(U). vet(U) :- throw(suspended(U)).", "staff/1"],
    ["cuts away a clause that was opened", "visitor(_) :- !, fail.", "visitor/1"],
    ["tests what is bound", "rank(_, R) :- ( var(R) -> R = low ; true ).", "rank/2"],
    ["has a side effect", "staff(_) :- retractall(rank(_, _)), fail.", "staff/1"],
  ])("is refused if one %s", (_, rules, predicate) => {
    const facts = predicate === "rank/2" ? rules : `${EXAMPLE} ${rules}`;
    expect(() => answers(beside(THEORY, EXAMPLE, "may(ann)"), facts, "may(ann)")).toThrow(refusal(predicate));
  });

  test.each([
    "rank(U, high) :- guest(U).",
    "rank(ann, high) :- \\+ staff(ann).",
    "rank(ann, high). other(X) :- var(X), !, throw(unrelated).",
  ])("is answered if they are logical, or out of the goal's reach: %s", (facts) => {
    expect(answers(beside(THEORY, EXAMPLE, "may(ann)"), facts, "may(ann)")).toEqual(["may(ann)"]);
  });

  test.each([
    ["indented", (text) => text.replace(/^/gm, "  ")],
    [
      "pasted with no-break spaces",
      (text) => text.replace(/^%.*/, (comment) => comment.replaceAll(" ", "\u00a0")),
    ],
    ["saved on Windows", (text) => `\ufeff${text.replaceAll("\n", " \r\n")}`],
  ])("is refused just the same if the rule was %s", (_, saved) => {
    const rule = saved(formatRule(generalize(withExample(THEORY, EXAMPLE), "may(ann)")));
    const theory = new Theory().load(THEORY, { file: "theory.pl" }).load(rule, { file: "rule.pl" });
    const facts = `${EXAMPLE} staff(U) :- throw(suspended(U)).`;
    expect(() => answers(theory, facts, "may(ann)")).toThrow(refusal("staff/1"));
  });

  test("may do what the example's did", () => {
    const example = "rank(_, R) :- ( var(R) -> R = high ; fail ).";
    const theory = beside(THEORY, example, "may(ann)");
    expect(answers(theory, example, "may(ann)")).toEqual(["may(ann)"]);
    expect(answers(theory, "rank(_, R) :- ( var(R) -> R = low ; true ).", "may(ann)")).toEqual([]);
  });

  test("is refused if it names a goal that throws, where the example named none", () => {
    const text = `:- dynamic hook/1, staff/1. quiet(_). refuse(U) :- throw(suspended(U)).
      may(U) :- hook(Goal), call(Goal, U), fail. may(U) :- staff(U).`;
    const facts = "hook(refuse). staff(eve).";
    const theory = beside(text, "hook(quiet). staff(al).", "may(al)");
    expect(answers(theory, "hook(quiet). staff(bo).", "may(bo)")).toEqual(["may(bo)"]);
    expect(() => answers(theory, facts, "may(eve)")).toThrow(refusal("call/1"));
    const warned = beside(text, "staff(al). spare(refuse).", "may(al)");
    expect(() => answers(warned, facts, "may(eve)")).toThrow(/suspended/);
  });

  test("never gets past its own exception by a clause of the theory that was opened", () => {
    const text = `:- dynamic check/1, bad/1, odd/1. check(U) :- bad(U), throw(bad). check(_).
      may(U) :- check(U). operational(bad(_)). operational(odd(_)).`;
    const rule = "check(U) :- odd(U), throw(odd).";
    expect(() => answers(beside(text, "", "may(al)"), `odd(eve). ${rule}`, "may(eve)")).toThrow(
      refusal("check/1"),
    );
    expect(() => answers(beside(text, rule, "may(al)"), `odd(eve). ${rule}`, "may(eve)")).toThrow(/odd/);
  });

  test("may stand beside a rule that throws, and that was itself loaded as a case", () => {
    const text =
      ":- dynamic bad/1. check(U) :- ( bad(U) -> throw(bad) ; true ). may(U) :- catch(check(U), other, fail).";
    const rule = formatRule(generalize(withExample(text), "may(al)"));
    expect(answers(new Theory().load(text), rule, "may(al)")).toContain("may(al)");
  });

  test.each([
    "rank(U, high) :- guest(U), \\+ staff(U).",
    "rank(ann, high). staff(U) :- other(U), throw(suspended(U)).",
    "rank(ann, high). visitor(U) :- other(U), !, fail.",
    "rank(U, high) :- write(U), \\+ other(seen), assertz(other(seen)).",
  ])("is answered if the theory confirms the answer: %s", (facts) => {
    expect(answers(beside(THEORY, EXAMPLE, "may(ann)"), facts, "may(ann)")).toEqual(["may(ann)"]);
  });

  test("is answered as far as the theory confirms, and only where the rule holds", () => {
    const theory = beside(THEORY, EXAMPLE, "may(ann)");
    const facts = "rank(ann, high). rank(bo, high). guest(bo). staff(cy). visitor(ann) :- !, fail.";
    expect(answers(theory, facts, "may(bo)")).toEqual(["may(bo)"]);
    expect(answers(theory, facts, "may(cy)")).toEqual([]);
    expect(answers(theory, `${EXAMPLE} guest(ann) :- !, fail.`, "may(ann)")).toEqual([]);
    expect(answers(theory, facts, "rank(ann, _)")).toEqual(["rank(ann,high)"]);
    expect(() => answers(theory, facts, "may(ann)")).toThrow(refusal("visitor/1"));
  });

  test("is held to the theory however the rule was loaded", () => {
    const rule = formatRule(generalize(withExample(THEORY, EXAMPLE), "may(ann)"));
    const facts = `${EXAMPLE} staff(U) :- throw(suspended(U)).`;
    const stored = `${rule}\n:- multifile ebl_learned/2.\nebl_learned(may/1, [staff/1, visitor/1, rank/2]).\n`;
    for (const texts of [[rule, rule], [rule.replaceAll("\n", "\r\n")], [stored]]) {
      const theory = new Theory().load(THEORY, { file: "theory.pl" });
      for (const [at, text] of texts.entries()) theory.load(text, { file: `rule${at}.pl` });
      expect(answers(theory, `${EXAMPLE} staff(U) :- other(U), throw(no).`, "may(ann)")).toHaveLength(1);
      expect(() => answers(theory, facts, "may(ann)")).toThrow(refusal("staff/1"));
    }
  });

  test("is not held to anything by a comment that only looks like a mode", () => {
    const theory = new Theory().load(":- dynamic staff/1.\n% Mode: strict.\nmay(U) :- staff(U).");
    expect(answers(theory, "staff(U) :- nonvar(U).", "may(ann)")).toEqual(["may(ann)"]);
  });

  test.each(["may(ann)", "access:visitor(ann)"])("is held to a module's own clauses for %s", (goal) => {
    const text = `:- module(access, [may/1, staff/1, guest/1, rank/2, other/1]).
      ${THEORY.replace("visitor(U) :-", "visitor(U) :- staff(U). visitor(U) :-")}`;
    const example = withExample(text, EXAMPLE);
    const theory = new Theory().load(text, { file: "theory.pl" });
    theory.load(formatRule(generalize(example, goal), example), { file: "rule.pl" });
    const facts = (who: string): string => `${EXAMPLE} staff(U) :- U == ${who}, throw(no).`;
    expect(answers(theory, facts("bo"), goal)).toHaveLength(1);
    expect(() => answers(theory, facts("ann"), goal)).toThrow(refusal("staff/1"));
  });

  test("is held to the theory's predicate where the rule is named apart", () => {
    const game = ":- dynamic move/2, trump/1. win(X) :- trump(X). win(X) :- move(X, Y), \\+ win(Y).";
    const theory = beside(game, "move(a, b).", "win(a)");
    const facts = "move(a, b). move(c, d). trump(X) :- X == c, throw(cheat).";
    expect(answers(theory, facts, "learned_win(a)")).toHaveLength(1);
    expect(() => answers(theory, facts, "learned_win(c)")).toThrow(refusal("trump/1"));
  });

  test("where the example's cuts, the theory's clause is not built in", () => {
    const theory = beside(THEORY, `${EXAMPLE} guest(U) :- other(U), !, fail.`, "may(ann)");
    expect(answers(theory, `${EXAMPLE} other(ann). guest(U) :- other(U), !, fail.`, "may(ann)")).toEqual([]);
  });
});

test.each([
  [
    "a formula that draws a number",
    "v(1).",
    "v(random(9)).",
    ":- dynamic v/1. p :- v(E), A is E, B is E, A >= 0, B < 9.",
    2,
  ],
  [
    "a procedural predicate",
    "v(1).",
    "v(1). procedural(q(_)).",
    ":- dynamic v/1. q(X) :- v(X), X > 0. p :- q(_).",
    0,
  ],
])("an earlier case does not hide that this one has %s", (_, earlier, facts, text, evaluations) => {
  const theory = new Theory().load(text);
  generalize(theory.layer().load(earlier), "p");
  const { body } = generalize(theory.layer().load(facts), "p");
  expect(body.filter(({ name }) => name === "is" || name === ">")).toHaveLength(evaluations);
});

describe("an earlier clause that refuses by raising an error", () => {
  const MAY = ":- dynamic member_of/2, suspended/1.\n$\nmay(U) :- member_of(U, staff).";
  test.each([
    "may(U) :- suspended(U), permission_error(open, document, U).",
    "check(U) :- suspended(U), throw(permission(U)).\ncheck(_).\nmay(U) :- check(U), fail.",
    "check(U) :- ( suspended(U) -> throw(permission(U)) ; fail ).\nmay(U) :- ( check(U) ; member_of(U, board) ).",
  ])("still refuses: %s", (clause) => {
    const theory = beside(MAY.replace("$", clause), "member_of(al, staff).", "may(al)");
    expect(answers(theory, "member_of(bo, staff).", "may(bo)")).toEqual(["may(bo)"]);
    expect(() => answers(theory, "member_of(eve, staff). suspended(eve).", "may(eve)")).toThrow(
      /permission/i,
    );
  });

  test("so does a host predicate", () => {
    const refuse = (user) => {
      if (user === "eve") throw prologError(parseTerm("suspended"));
    };
    const theory = new Theory()
      .define({ "vet/2": hostFunction(refuse) })
      .load(MAY.replace("$", "may(U) :- vet(U, _)."));
    const rule = generalize(theory.layer().load("member_of(al, staff)."), "may(al)");
    const eve = parseTerm("may(eve)");
    expect(() => covers(theory.layer().load("member_of(eve, staff)."), rule, eve, eve)).toThrow(/suspended/);
  });

  test("so does an answer on a branch that the example did not take", () => {
    const text = `:- dynamic a/1, b/1, bad/1. p(X) :- q(X), check(X). q(X) :- a(X). q(X) :- b(X).
      check(X) :- ( bad(X) -> throw(refused) ; true ).`;
    expect(() => answers(beside(text, "b(1).", "p(_)"), "a(1). bad(1). b(2).", "p(X)")).toThrow(/refused/);
  });
});

describe("beside its theory", () => {
  const GAME = ":- dynamic move/2, trump/1.\nwin(X) :- move(X, Y), \\+ win(Y).\nwin(X) :- trump(X).";

  test("a rule leaves in place the predicate that it calls", () => {
    const theory = beside(GAME, "move(a, b).", "win(a)");
    expect(
      ["win(c)", "learned_win(c)"].flatMap((goal) => answers(theory, "move(c, d). trump(d).", goal)),
    ).toEqual([]);
    expect(answers(theory, "move(c, d).", "learned_win(c)")).toHaveLength(1);
  });

  test("so does one that only calls it for answers, which keeps its name", () => {
    const text = `:- dynamic edge/2. path(X, Y) :- edge(X, Y). path(X, Y) :- edge(X, Z), path(Z, Y).
      operational(edge(_, _)). operational(path(_, _)).`;
    const theory = beside(text, "edge(a, b). edge(b, c).", "path(a, c)");
    expect(theory.clauses("path", 2)).toHaveLength(3);
    expect(answers(theory, "edge(x, y). edge(y, z).", "path(x, z)")).toContain("path(x,z)");
  });

  test("so does every other rule in its file", () => {
    const rules = ["trump(a).", "move(a, b)."].map((facts) => generalize(withExample(GAME, facts), "win(a)"));
    expect(formatRules(rules).match(/^\w+(?=\(X\) :-)/gm)).toEqual(["learned_win", "learned_win"]);
  });

  test("so does a copy of a rule, which has its fields", () => {
    const rules = ["trump(a).", "move(a, b)."].map((facts) => generalize(withExample(GAME, facts), "win(a)"));
    expect(formatRules(rules.map((rule) => ({ ...rule })))).toBe(formatRules(rules));
    expect(formatRule(structuredClone(rules[1]))).toBe(formatRule(rules[1]));
    expect(JSON.parse(JSON.stringify(rules[1]))).toMatchObject({ mode: "win(+)", loading: "apart" });
  });

  test("a case may add to a list of facts under a negation", () => {
    const text =
      ":- dynamic user/1. banned(mallory). banned(U) :- blacklist(U). blacklist(trudy).\nok(U) :- user(U), \\+ banned(U).";
    expect(
      answers(beside(text, "user(al).", "ok(al)"), "user(eve). user(bo). banned(eve).", "ok(U)"),
    ).toEqual(["ok(bo)"]);
  });

  test("a case that adds to a predicate that was built in is refused", () => {
    const theory = beside(readExample("fees/theory"), "enrolled(p1).", "fee(p1, _)");
    const refusal = expect.objectContaining({ message: expect.stringContaining("cannot add to senior/1") });
    expect(() => theory.layer().load("senior(sue).")).toThrow(refusal);
    expect(() => theory.layer().add(parseTerm("senior(sue)"))).toThrow(
      expect.objectContaining({ code: "built-in-predicate" }),
    );
  });
});

describe("options", () => {
  const THEORY = `:- dynamic joined/2, score/2.
    stamp(Y-M, N) :- N is Y * 12 + M.
    later(A, B) :- stamp(A, X), stamp(B, Y), X > Y.
    points(P, N) :- score(P, S), N is S * 2.
    good(P) :- points(P, N), N > 5.
    loyal(P) :- joined(P, D), later(D, 2020-1).
    ok(P) :- good(P), loyal(P).`;
  const FACTS = "score('K7', 4). joined('K7', 2021-3). score(al, 1).";
  const rule = (options) => learned(THEORY, FACTS, "ok(Who)", { values: { Who: "K7" }, ...options });

  test("operational adds to the default, and open replaces it", () => {
    expect(rule({ operational: ["points/2"] })).toBe(
      "ok(P) :- points(P, N), N > 5, joined(P, D), later(D, 2020 - 1).",
    );
    expect(rule({ open: ["good/1"] })).toBe("ok(P) :- points(P, N), N > 5, loyal(P).");
  });

  test("a value is never read as a variable", () => {
    const theory = withExample(THEORY, FACTS);
    expect(generalize(theory, "ok(Who)", { values: { Who: "K7" } }).mode).toBe("ok(+)");
    expect(generalize(theory, "ok(Who)", { values: { Who: "K8" } })).toBeUndefined();
  });

  test("a budget limits the proof, and the proof of a meta-rule", () => {
    expect(() => rule({ budget: { steps: 1 } })).toThrow(/budget/);
    const endless = withExample("p :- q. q :- r. operational(G) :- operational(f(G)).", "r.");
    expect(() => generalize(endless, "p", { budget: { steps: 500 } })).toThrow(/budget/);
  });

  test("a predicate named operational that ordinary rules call is no meta-rule", () => {
    const text = ":- dynamic pump/1. ready(P) :- pump(P), operational(P). operational(p1).";
    expect(learned(text, "pump(p1).", "ready(p1)")).toBe("ready(P) :- pump(P), operational(P).");
  });

  test("a copy or an extension of a ready theory behaves as the original does", () => {
    const together = (_, rest) => rest.length === 1 && rest[0].predicate.name === "loyal";
    expect(rule({ operationality: { ...anyOf(byDefault), together } })).toContain("loyal(P)");
    const example = withExample(readExample("benefits/theory"), readExample("benefits/example"));
    const texts = [byDefault, { ...byDefault }, allOf(byDefault, anyOf(byDefault))].map((operationality) =>
      formatRule(generalize(example, "award(ana, _)", { operationality })),
    );
    expect(new Set(texts).size).toBe(1);
  });

  test.each([
    [{ operational: () => 1 }, /method operational returned 1 for good\('K7'\)/],
    [{ operational: () => false, together: () => "yes" }, /method together returned yes/],
    [{ operational: () => false, always: () => true }, /always returned true for good\/1/],
  ])("a plugin's mistake is named", (operationality, message) => {
    expect(() => rule({ operationality })).toThrow(
      expect.objectContaining({ code: "bad-operationality", message: expect.stringMatching(message) }),
    );
  });

  test("the error for no operational rule lists the literals", () => {
    expect.assertions(1);
    try {
      rule({ operationality: byPredicate("score/2") });
    } catch (error) {
      expect([isNotOperational(error), error.code, error.literals]).toEqual([
        true,
        "not-operational",
        ["joined('K7', 2021 - 3)"],
      ]);
    }
  });
});
