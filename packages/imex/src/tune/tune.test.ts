import { readFileSync } from "node:fs";
import { parseTerm, writeTerm } from "@ebl/logic";
import { Theory } from "@ebl/prover";
import { describe, expect, test } from "vitest";
import { equations } from "../../../../bench/tune/equations.ts";
import { roles } from "../../../../bench/tune/roles.ts";
import { routes } from "../../../../bench/tune/routes.ts";
import { tune } from "./tune.ts";

const load = (text) => new Theory().load(text);
const tuned = (theory, goals, options) =>
  tune(
    typeof theory === "string" ? load(theory) : theory,
    goals.map((goal) => parseTerm(goal)),
    options,
  );
const loose = (theory, goals, options) => tuned(theory, goals, { anyOrder: true, ...options });
const answers = (theory, goal) =>
  [...theory.solve(parseTerm(goal))].map((solution) => writeTerm(solution.goal));

function firstAnswers(text, goals) {
  const theory = load(text);
  const searches = goals.map((goal) => theory.solve(parseTerm(goal)));
  const found = searches.map((search) => writeTerm(search.first()?.goal ?? "no"));
  return { found, inferences: searches.reduce((sum, search) => sum + search.inferences, 0) };
}

describe("on unseen goals", () => {
  test.each([
    { domain: roles(1, 0), sample: 60, unseen: 200, gain: 10 },
    { domain: equations(1, 0), sample: 200, unseen: 50, gain: 10 },
    { domain: routes(1, 30), sample: 30, unseen: 15, gain: 3 },
  ])("$domain.name takes fewer inferences for the same first answers", ({ domain, sample, unseen, gain }) => {
    const goals = domain.unseen.slice(0, unseen);
    const before = firstAnswers(domain.text, goals);
    const after = firstAnswers(tuned(domain.text, domain.sample.slice(0, sample)).text, goals);
    expect(after.found).toEqual(before.found);
    expect(after.inferences * gain).toBeLessThan(before.inferences);
  });

  test("a goal that fails gets cheaper too", () => {
    const { text, sample, unseen } = equations(1, 95);
    const goals = unseen.slice(0, 20);
    const [before, after] = [text, tuned(text, sample.slice(0, 30)).text].map((each) =>
      firstAnswers(each, goals),
    );
    expect(after.found).toEqual(before.found);
    expect(after.inferences * 10).toBeLessThan(before.inferences);
  });
});

describe("work that takes time and no inferences", () => {
  const chain = (name, length, last) =>
    Array.from({ length }, (_, i) => `${name}${i}(X, Y) :- ${name}${i + 1}(X, Y).`).join("\n") +
    `\n${name}${length}${last}.\n`;
  const learnedFor = (text, goals) => loose(text, goals).report.learned.map(({ predicate }) => predicate);

  test("a rule must save more than it takes to see that its input is ground", () => {
    const text = chain("first", 4, "([X|_], X)");
    const goals = (length) => Array.from({ length: 9 }, (_, i) => `first0([${Array(length).fill(i)}], _)`);
    expect(learnedFor(text, goals(2))).toEqual(["first0(+, -)"]);
    expect(learnedFor(text, goals(200))).toEqual([]);
  });

  test("a scan of many facts is not repeated in rule after rule", () => {
    const text = (sales) => `
      :- dynamic sale/1. ${Array.from({ length: sales }, (_, i) => `sale(${i}).`).join(" ")}
      band(K, Band) :- findall(S, sale(S), _), step0(K, Band), !.
      ${chain("step", 30, "(K, Band) :- Rest is K mod 3, ( Rest =:= 0, Band = a ; Rest =:= 1, Band = b ; Rest =:= 2, Band = c )")}`;
    const goals = Array.from({ length: 24 }, (_, i) => `band(${i + Math.floor(i / 3) * 7}, _)`);
    expect(learnedFor(text(1), goals)).toEqual(["band(+, -)"]);
    expect(learnedFor(text(500), goals)).toEqual([]);
  });
});

/** `tier/2` finds `gold` after a search, and `basic` only after that. */
const TIERS = `
:- dynamic spent/2, member_of/2.
tier(Person, Tier) :- step(S), step(T), rule(S, T, Person, Tier).
rule(a(_), b(_), Person, gold) :- spent(Person, Amount), Amount > 100.
rule(c(_), c(_), Person, basic) :- member_of(Person, _).
step(x(_)). step(y(_)). step(z(_)). step(a(_)). step(b(_)). step(c(_)).
`;
const people = Array.from({ length: 12 }, (_, index) => `p${index}`);
const MEMBERS = people.map((person) => `member_of(${person}, club).\n`).join("");
const TIER_GOALS = people.map((person) => `tier(${person}, _)`);
const withMembers = (text) => load(text).layer().load(MEMBERS);
const BOTH = "spent(ann, 500). member_of(ann, club).";

describe("with answers in any order", () => {
  test("a learned rule answers first, and no answer is lost or repeated", () => {
    const theory = load(loose(withMembers(TIERS), TIER_GOALS).text)
      .layer()
      .load(BOTH);
    expect(answers(theory, "tier(ann, T)")).toEqual(["tier(ann,basic)", "tier(ann,gold)"]);
  });

  test.each([
    "seen(P, T) :- tier(P, T), !.",
    "seen(P, T) :- once(tier(P, T)).",
    "seen(P, T) :- ( tier(P, U) -> T = U ; T = none ).",
    "seen(P, Ts) :- findall(T, tier(P, T), Ts).",
    "seen(P, T) :- via(P, T), !. via(P, T) :- tier(P, T).",
    "seen(P, T) :- maplist(tier, [P], [T]), !.",
    "seen(P, T) :- maplist([A, B]>>tier(A, B), [P], [T]), !.",
    "seen(P, Ts) :- bagof(T, Q^(Q = P, tier(Q, T)), Ts).",
    "seen(P, T) :- first(tier(P, T)). first(G) :- G, !.",
    "seen(P, T) :- assertz((late(A, B) :- tier(A, B), !)), late(P, T).",
    "seen(P, T) :- clause(tier(P, _), T), !, T = (step(_), _), numbervars(T, 0, _).",
    "seen(P, Ts) :- nb_setval(log, []), ( note(P), fail ; nb_getval(log, Ts) ). " +
      "note(P) :- tier(P, T), nb_getval(log, L), nb_setval(log, [T|L]).",
  ])("%s still sees the original", (caller) => {
    const { text } = loose(withMembers(TIERS + caller), TIER_GOALS);
    const [before, after] = [TIERS + caller, text].map((each) =>
      answers(load(each).layer().load(BOTH), "seen(ann, X)"),
    );
    expect(before).toHaveLength(1);
    expect(after).toEqual(before);
  });
});

describe("the written theory", () => {
  test("has nothing of the example", () => {
    const { text, report } = loose(withMembers(TIERS), TIER_GOALS);
    expect(report.learned).toEqual([{ predicate: "tier(+, -)", kind: "rules", count: 1 }]);
    expect(text).not.toMatch(/club|p\d/);
  });

  test("keeps operators, declarations, tables and what its directives did, and prints nothing", () => {
    const source = `
      :- op(700, xfx, likes). :- dynamic seen/1, empty/2. :- table reach/1.
      ann likes "tea". reach(X) :- reach(X). reach(1).
      :- assertz(seen(once)). :- nb_setval(limit, 7).
      noisy :- assertz(seen(again)), write(hello).`;
    let printed = "";
    const theory = new Theory({ output: (text) => (printed += text) }).load(source);
    const after = load(tuned(theory, ["noisy", "noisy", "noisy"]).text);
    expect(printed).toBe("");
    expect(
      answers(
        after,
        "findall(S, seen(S), L), \\+ empty(_, _), reach(R), likes(ann, T), nb_getval(limit, N)",
      )[0],
    ).toMatch(/\[once\].*reach\(1\),likes\(ann,"tea"\),nb_getval\(limit,7\)/);
  });

  test("makes each change to the clauses once", () => {
    const source = `
      :- dynamic count/1. count(0).
      setup :- assertz(count(9)), nb_setval(limit, 7).
      :- retract(count(N)), M is N + 1, assertz(count(M)).
      :- setup.`;
    const after = load(tuned(source, ["true", "true", "true"]).text);
    expect(answers(after, "count(N)")).toEqual(["count(1)", "count(9)"]);
    expect(answers(after, "nb_getval(limit, N)")).toEqual(["nb_getval(limit,7)"]);
  });

  test("imports the libraries that SWI-Prolog does not load by itself", () => {
    const { text } = tuned(":- use_module(library(dcg/basics)). size(N) --> integer(N).", ["true"]);
    expect(text).toMatch(/^:- use_module\(library\(dcg ?\/ ?basics\)\)\.$/m);
  });

  test("avoids names that the theory uses", () => {
    const source = `${TIERS} tier_learned(a, b). tier_original(c, d).`;
    const theory = load(loose(withMembers(source), TIER_GOALS).text)
      .layer()
      .load(BOTH);
    expect(answers(theory, "tier_learned(X, Y) ; tier_original(X, Y)")).toHaveLength(2);
    expect(answers(theory, "tier(ann, T)")).toHaveLength(2);
  });
});

test("a goal that raises an error or runs past its budget is left out, and the rest go on", () => {
  const theory = withMembers(`${TIERS} spin :- spin.`);
  const { report } = loose(theory, ["spin", ...TIER_GOALS, "teir(a, _)"], { budget: { steps: 10_000 } });
  expect(report.leftOut).toEqual([
    { index: 0, reason: expect.stringContaining("spin/0") },
    { index: 13, reason: expect.stringContaining("teir/2") },
  ]);
  expect(report.learned).toHaveLength(1);
});

describe("tuning again", () => {
  const SQUARES = `
    root(Square, Root) :- count(1, Root), Square =:= Root * Root, !.
    count(N, N). count(N, Out) :- N < 60, M is N + 1, count(M, Out).`;
  const goals = (...roots) =>
    [...roots, ...roots, ...roots, ...roots].map((root) => `root(${root * root}, _)`);
  const macros = (text) => answers(load(text), "root_macro(S, R)");

  test("keeps earlier macros beside new ones", () => {
    const { text } = tuned(tuned(SQUARES, goals(40, 50)).text, goals(30, 45));
    expect(macros(text).sort()).toEqual([40, 45, 50, 30].map((root) => `root_macro(${root * root},${root})`));
  });

  test("follows an edit of the theory", () => {
    const edited = tuned(SQUARES, goals(40, 50)).text.replace("N < 60", "N < 45");
    const theory = load(tuned(edited, goals(30, 44)).text);
    expect([1600, 2500].map((square) => answers(theory, `root(${square}, R)`))).toEqual([
      ["root(1600,40)"],
      [],
    ]);
  });

  test("drops a learned rule that an edit has made wrong", () => {
    const edited = loose(withMembers(TIERS), TIER_GOALS).text.replace(/^(rule\(c.*)basic/m, "$1plain");
    const theory = withMembers(loose(withMembers(edited), TIER_GOALS).text);
    expect(answers(theory, "tier(p1, T)")).toEqual(["tier(p1,plain)"]);
  });

  test("expands a compiled rule that EBG had left in", () => {
    const { text } = equations(1, 0);
    const sample = [11, 12, 13, 14, 15, 16].map((right) => `solve(${right} = (x + 1) / 3, x, _)`);
    const byEbg = loose(text, sample, { method: "ebg" }).text;
    const other = "solve_learned(4 = (x + 7) / 3, x, V)";
    expect(answers(load(byEbg), other)).toEqual([]);
    expect(answers(load(loose(byEbg, sample).text), other)).toEqual(["solve_learned(4=(x+7)/3,x,5)"]);
  });

  test("follows an earlier rule's justification, where a search would find another proof", () => {
    // With this many steps, IMEX's own search runs out of effort long before it reaches `basic`.
    const few = TIER_GOALS.slice(0, 3);
    const decoys = Array.from({ length: 60 }, (_, index) => `step(decoy${index}(_)).`).join(" ");
    const { text } = loose(withMembers(TIERS.replace("step(x(_)).", decoys)), few);
    const spenders = people.map((person) => `spent(${person}, 500).`).join(" ");
    const learnedTiers = (source) => {
      const again = loose(withMembers(source).load(spenders), few).text;
      return answers(load(again).layer().load(BOTH), "tier_learned(ann, T)");
    };
    expect(learnedTiers(text)).toEqual(["tier_learned(ann,basic)"]);
    const unreadable = text.replace(/ebl_justification\(\s*1,/, "ebl_justification(0,");
    expect(learnedTiers(unreadable)).toEqual(["tier_learned(ann,gold)"]);
  });

  test("a theory tuned in format 1 opens, and a newer one is refused", () => {
    const stored = readFileSync(new URL("../../test/tuning/format-1.pl", import.meta.url), "utf8");
    const { report } = loose(withMembers(stored), [...TIER_GOALS, ...goals(30)]);
    expect(report.learned).toEqual([
      { predicate: "root(+, -)", kind: "macros", count: 3, level: 1 },
      { predicate: "tier(+, -)", kind: "rules", count: 1 },
    ]);
    expect(() => tuned(stored.replace("ebl_tuned(1)", "ebl_tuned(3)"), [])).toThrow(/format 3.*upgrade/);
  });
});

test.each([false, true])(
  "format 1 keeps its callers, macros and state when it is tuned again, anyOrder %s",
  (anyOrder) => {
    const stored = readFileSync(new URL("../../test/tuning/format-1-callers.pl", import.meta.url), "utf8");
    const sample = [...TIER_GOALS, ...Array(3).fill("divisor(59, _)")];
    const { text } = tuned(withMembers(stored), sample, { anyOrder });
    const probe =
      "best(ann, T), findall(D, divisor(1517, D), Ds), findall(C, count(C), Cs), nb_getval(limit, L)";
    const [before, after] = [stored, text].map((each) => answers(load(each).layer().load(BOTH), probe));
    expect(before).toEqual([expect.stringMatching(/gold.*\[37,41\].*\[1\].*7/)]);
    expect(after.map((answer) => answer.replace(/_G?\d+/g, "_"))).toEqual(
      before.map((answer) => answer.replace(/_G?\d+/g, "_")),
    );
    expect(answers(load(text), "divisor_known(N)")).toHaveLength(3);
  },
);

test("with no goal held out, the report gives no cost", () => {
  const { text } = tuned("p(X) :- q(X). q(1).", ["p(1)"]);
  expect(text).toContain("% The theory is unchanged.\n% There are too few goals");
});
