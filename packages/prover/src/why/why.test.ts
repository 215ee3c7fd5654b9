import { parseTerm, toRule } from "@ebl/logic";
import { describe, expect, test } from "vitest";
import { Theory } from "../index.ts";
import { ruleSentence, theoryHash, why, whyDocument, whyText, whyTree } from "../why.ts";

const load = (text) => new Theory().load(text, { file: "rules.pl" });
const messages = (text, goal) => why(load(text), goal).blockers.map(({ message }) => message);
const blocked = (text, goal) => why(load(text), goal).blockers.map((blocker) => blocker.goal);
const goals = (report) => report.reasons.map(({ goal }) => goal);
const childrenOf = (report, goal) =>
  report.reasons.find((reason) => reason.goal === goal).children.map((index) => report.reasons[index].goal);

const ALL = { depth: Infinity };

const FEES = `:- dynamic age/2, enrolled/1.
fee(P, 0) :- senior(P), !.
fee(P, 10) :- enrolled(P).
senior(P) :- age(P, Years), Years >= 65.
age(al, 52). age(bo, 70). age(cy, 40).
enrolled(cy).`;

describe("a goal that fails", () => {
  test("says of a negation that its goal must not hold", () => {
    expect(whyText(why(load("p :- \\+ q. q."), "p"))).toContain("✗ q must not hold");
  });

  test("names each blocker with its values and place, the nearest attempt first", () => {
    expect(messages(FEES, "fee(al, F)")).toEqual([
      "52 >= 65 is false, in senior/1 at rules.pl:4",
      "enrolled(al) is missing, in fee/2 at rules.pl:3",
    ]);
  });

  test("an equation on the head says what the rule gives", () => {
    expect(messages("grade(G) :- G = b.", "grade(a)")).toEqual([
      "the rule gives b, not a, in grade/1 at rules.pl:1",
    ]);
  });

  test.each([
    ["the furthest condition, over all backtracking", "p :- n(X), X > 1, X > 5. n(1). n(2).", ["2 > 5"]],
    ["a cut hides later clauses", "p :- n(X), !, X > 1. p :- 0 > 1. n(1). n(2).", ["1 > 1"]],
    ["a cut in a branch hides the other branch", "p :- (!, 0 > 1 ; 0 > 2). p :- 0 > 3.", ["0 > 1"]],
    ["a cut in a test is local", "p :- (!, 0 > 1 -> true ; 0 > 2). p :- 0 > 3.", ["0 > 1", "0 > 2", "0 > 3"]],
    ["a test commits to its first answer", "p :- (n(X) -> X > 1 ; 0 > 9). n(1). n(2).", ["1 > 1"]],
    ["a soft test does not", "p :- (n(X) *-> X > 5 ; 0 > 9). n(1). n(2).", ["1 > 5", "2 > 5"]],
    ["a branch that another made up for is no blocker", "p :- (0 > 1 ; true), 0 > 2.", ["0 > 2"]],
    ["once", "p :- once(n(X)), X > 1. n(1). n(2).", ["1 > 1"]],
    ["call/N", "p :- call(big, 3). big(X) :- X > 7.", ["3 > 7"]],
    ["forall, by its counterexample", "p :- forall(n(X), X < 2). n(1). n(2).", ["2 < 2"]],
    ["maplist, by its element", "p :- maplist(big, [9, 3, 8]). big(X) :- X > 7.", ["3 > 7"]],
    ["setof without solutions", "p :- setof(X, (n(X), X > 4), _). n(1).", ["1 > 4"]],
    ["catch", "p :- catch(0 > 1, _, true).", ["0 > 1"]],
    [
      "left recursion",
      ":- table r/1. p :- r(c). r(X) :- r(Y), e(Y, X). r(a). e(a, b).",
      ["e(a, c)", "e(b, c)"],
    ],
    ["a bare circle", "p :- q. q :- p.", ["p"]],
  ])("%s", (_, theory, expected) => {
    expect(blocked(theory, "p")).toEqual(expected);
  });

  test.each([
    ["p :- X = 4, X * 2 > 9.", "4 * 2 > 9 is false (that is, 8 > 9)"],
    ["p :- 3 is 1 + 1.", "3 is 1 + 1 is false (the value is 2)"],
    ["p :- aggregate_all(count, n(_), 3). n(1).", "aggregate_all(count, n(_), 3) is false (the result is 1)"],
    [
      "p :- net(al, office). net(al, vpn). net(bo, office).",
      "net(al, office) is false (the net is vpn, not office)",
    ],
    ["p :- \\+ n(1). n(1).", "n(1) holds"],
    ["p :- \\+ big(_). big(X) :- n(X), X > 5. n(1). n(7).", "big(7) holds (as n(7) and 7 > 5)"],
    ["p :- n(X), !, fail. p. n(1).", "ruled out because n(1)"],
    ["p :- q(b). q(a) :- 1 > 0.", "q(b) is false (the rules give a, not b; no clause matches)"],
  ])("%s says why", (theory, expected) => {
    expect(messages(theory, "p")).toEqual([`${expected}, in p/0 at rules.pl:1`]);
  });

  test("a failed negation opens into the proof that defeats it", () => {
    const report = why(load(`${FEES}\npays(P) :- \\+ senior(P).`), "pays(bo)");
    expect(goals(report)).toEqual(["pays(bo)", "\\+ senior(bo)", "senior(bo)", "age(bo, 70)", "70 >= 65"]);
  });

  test("the clauses that a cut ruled out are listed", () => {
    const { reasons } = why(load("p(X) :- X > 0, !, X > 9.\np(0).\np(_)."), "p(1)");
    expect(reasons.filter(({ kind }) => kind === "cut").map(({ place }) => place.line)).toEqual([3]);
  });

  test("a blocker in a utility also gives the utility's call", () => {
    const theory = "p :- born(D), before(D, 1990-1).\nbefore(Y-_, Z-_) :- Y < Z.\nborn(1995-4).";
    expect(messages(theory, "p")).toEqual([
      "1995 < 1990 is false, in before/2 at rules.pl:2; so before(1995 - 4, 1990 - 1) is false, in p/0 at rules.pl:1",
    ]);
  });
});

describe("a goal that holds", () => {
  test("shows the guard that an earlier clause failed, and opens it", () => {
    expect(whyText(why(load(FEES), "fee(cy, F)"))).toMatchInlineSnapshot(`
      "fee(cy, 10) holds.

      fee(cy, 10)  rules.pl:3
      ├─ not senior(cy)  (so the earlier clause at rules.pl:2 does not apply)
      │  ├─ age(cy, 40)  rules.pl:5
      │  └─ ✗ 40 >= 65 is false  rules.pl:4
      └─ enrolled(cy)  rules.pl:6
      "
    `);
  });

  test("an earlier clause that the inputs ruled out is not a reason", () => {
    const theory = load("top(F) :- rate(b, F). rate(a, 1) :- 0 > 1, !. rate(b, 2) :- 0 > 2, !. rate(_, 3).");
    expect(childrenOf(why(theory, "top(F)"), "rate(b, 3)")).toEqual(["\\+ 0 > 2"]);
  });

  test.each([
    ["p(T) :- ( due(T) -> true ; T = 0 ). due(T) :- owed(T). :- dynamic owed/1.", "\\+ due(T)"],
    ["p(T) :- call(n, A), ( A > 5 -> T = a ; T = b ). n(3).", "\\+ 3 > 5"],
    ["p(T) :- q(f(a, T)). q(X) :- X = f(b, _), !. q(f(_, 1)).", "\\+ f(a, T) = f(b, _)"],
    ["p(T) :- var(T), T = 3.", "var(T)"],
    ["p(T) :- T \\== 3, T = 3.", "T \\== 3"],
    ["p(T) :- n(N), rate(N, T). n(9). rate(N, T) :- N > 5, T is N * 2.", "9 > 5"],
  ])("a test has the values that it saw: %s", (rules, shown) => {
    expect(goals(why(load(rules), "p(T)", ALL))).toContain(shown);
  });

  test("bagof shows the solutions of its own group", () => {
    const rules = "p(D, L) :- bagof(N, S^emp(N, D, S), L). emp(al, d, 1). emp(bo, e, 2). emp(cy, d, 3).";
    expect(goals(why(load(rules), "p(D, L)")).slice(2)).toEqual(["emp(al, d, 1)", "emp(cy, d, 3)"]);
    expect(why(load(rules), "p(D, L)").reasons[1]).toMatchObject({
      goal: "bagof(N, S^emp(N, D, S), [al, cy])",
      note: "for emp(N, d, S)",
    });
  });

  test("a caught exception is a reason", () => {
    expect(goals(why(load("p(R) :- catch(q(R), _, R = none). q(_) :- throw(late)."), "p(R)", ALL))).toEqual([
      "p(none)",
      "catch(q(R), late, ...)",
      "R = none",
    ]);
  });

  test("a long aggregate keeps its result in view", () => {
    const rules = `p(L) :- findall(X, (${"long_enough(X), ".repeat(20)}true), L). long_enough(1).`;
    expect(goals(why(load(rules), "p(L)"))).toContain("findall(X, ..., [1])");
  });

  test("an else shows the test that failed", () => {
    expect(goals(why(load("p(Y) :- (1 > 2 -> Y = a ; Y = b)."), "p(Y)", ALL))).toEqual([
      "p(b)",
      "\\+ 1 > 2",
      "Y = b",
    ]);
  });

  test("an aggregate shows its subproofs, or why it has none", () => {
    const theory = load(
      `${FEES}\nall(L) :- findall(P, senior(P), L).\nnone(L) :- findall(x, senior(al), L).`,
    );
    expect(goals(why(theory, "all(L)"))).toContain("70 >= 65");
    expect(goals(why(theory, "none(L)"))).toContain("52 >= 65");
  });

  test("a repeated subproof is shown once, but another proof of the same goal is no repeat", () => {
    const theory = load("twice :- q, q. both :- findall(x, q, _). q :- a. q :- b. a. b.");
    expect(why(theory, "twice").reasons.map(({ sameAs }) => sameAs)).toEqual([
      undefined,
      undefined,
      undefined,
      1,
    ]);
    expect(goals(why(theory, "both")).slice(2)).toEqual(["q", "a", "q", "b"]);
  });

  test("utilities are folded until a depth is given, unless they are cited", () => {
    const rules = "p :- day(D), before(D, 9). before(X, Y) :- X < Y. day(3).";
    expect(why(load(rules), "p").reasons.at(-1)).toMatchObject({ goal: "before(3, 9)", folded: "utility" });
    expect(goals(why(load(rules), "p", { depth: 2 }))).toContain("3 < 9");
    expect(goals(why(load(`${rules} cited_as(before(_, _), 's. 2').`), "p"))).toContain("3 < 9");
  });

  test("a large proof keeps its upper rules and gives no fact twice", () => {
    const sections = Array.from({ length: 80 }, (_, n) => {
      const parts = [1, 2, 3].map((k) => 3 * n + k).filter((k) => k < 80);
      const facts = [1, 2, 3, 4, 5].map((k) => `f(${k})`);
      return `s${n} :- ${[...facts, ...parts.map((k) => `s${k}`)].join(", ")}.`;
    });
    const theory = load(`${sections.join("\n")}\nf(1). f(2). f(3). f(4). f(5).`);
    const { reasons } = why(theory, "s0");
    expect(why(theory, "s0", { depth: Infinity }).reasons).toHaveLength(480);
    expect(whyText(why(theory, "s0")).split("\n").length - 1).toBeLessThanOrEqual(40);
    expect(goals({ reasons })).toEqual(expect.arrayContaining(Array.from({ length: 13 }, (_, n) => `s${n}`)));
    expect(reasons.filter(({ kind }) => kind === "fact")).toHaveLength(5);
  });

  test("marks the boundary that it is given", () => {
    const report = why(load(FEES), "senior(bo)", { boundary: (proof) => proof.children });
    expect(whyTree(report).children.map(({ operational }) => operational)).toEqual([true, true]);
  });
});

describe("side effects", () => {
  test("the database is left as it was, and each blocker is judged in the state of its call", () => {
    const theory = load(":- dynamic n/1. n(1). p :- retract(n(1)), assertz(n(2)), big. big :- n(X), X > 5.");
    expect(why(theory, "p").blockers.map(({ goal }) => goal)).toEqual(["2 > 5"]);
    expect(why(theory, "n(X)").goal).toBe("n(1)");
  });

  test.each([
    ["before a later change", "p :- \\+ q, retract(n(1)), assertz(n(9)).", "1 > 5"],
    ["after an earlier one", "p :- retract(n(1)), assertz(n(2)), \\+ q, assertz(n(9)).", "2 > 5"],
    [
      "after a branch that failed",
      "p :- (retract(n(1)), assertz(n(3)), fail ; true), \\+ q, assertz(n(9)).",
      "3 > 5",
    ],
    ["before a branch that failed", "p :- \\+ q, (retract(n(1)), assertz(n(9)), fail ; true).", "1 > 5"],
    [
      "in a rule that was entered again",
      "p :- r(K), retract(n(_)), assertz(n(4)), K = b, !, assertz(n(9)). r(a). r(b) :- \\+ q.",
      "4 > 5",
    ],
    [
      "with a global variable",
      "p :- nb_setval(v, 2), \\+ g, nb_setval(v, 9). g :- nb_getval(v, X), X > 5.",
      "2 > 5",
    ],
  ])("a negation is opened in the database as it stood: %s", (_, rules, blocker) => {
    const report = why(load(`:- dynamic n/1. n(1). q :- n(X), X > 5. ${rules}`), "p", ALL);
    expect(goals(report).filter((goal) => goal.endsWith("> 5"))).toEqual([blocker]);
  });

  test("output and a host's actions happen once", () => {
    const log = [];
    const theory = new Theory({ output: (text) => log.push(text) })
      .define({ "mail/0": { purity: "writes", run: () => log.push("mail") > 0 } })
      .load("p :- write(hello), q. q :- 0 > 1. r :- mail, 0 > 1.");
    expect(why(theory, "p").blockers[0].goal).toBe("0 > 1");
    expect(why(theory, "r").holds).toBe(false);
    expect(log).toEqual(["hello", "mail"]);
  });
});

describe("limits", () => {
  const COUNT = "down(0, End) :- End > 0. down(N, End) :- N > 0, M is N - 1, down(M, End).";

  test("a very deep proof is folded, and opens in every form", () => {
    const theory = load(COUNT);
    expect(why(theory, "down(10000, 1)").reasons.length).toBeLessThanOrEqual(40);
    const report = why(theory, "down(10000, 1)", { depth: Infinity });
    expect(JSON.parse(JSON.stringify(report)).reasons).toHaveLength(30_002);
    expect(whyText(report)).toContain("10001: 1 > 0");
    expect(whyTree(report).label).toBe("down(10000, 1)");
  });

  test("the solutions of an aggregate that are not shown are counted", () => {
    const [, aggregate] = why(load("p :- findall(X, between(1, 500, X), _)."), "p").reasons;
    expect([aggregate.children.length, aggregate.omitted]).toEqual([8, 492]);
  });

  test("goals that begin alike are told apart, and only true repeats are shared", () => {
    const theory = load(
      "p :- findall(long_name, between(1, 300, _), L), all(L), all(L). all([]). all([_|T]) :- all(T).",
    );
    const lists = why(theory, "p", { depth: Infinity }).reasons.filter(({ goal }) => goal.startsWith("all("));
    expect([lists.length, lists.filter(({ sameAs }) => sameAs).length]).toEqual([302, 1]);
  });

  test("the blocker at the bottom of a deep recursion is found", () => {
    expect(why(load(COUNT), "down(10000, -1)", { effort: 100_000 }).blockers[0].goal).toBe("-1 > 0");
  });

  test("so is the one at the end of a long list", () => {
    const theory = load(
      "p :- numlist(1, 10000, L), append(L, [0], M), all(M). all([]). all([X|T]) :- X > 0, all(T).",
    );
    expect(why(theory, "p", { effort: 100_000 }).blockers[0].goal).toBe("0 > 0");
  });

  test("a spent budget is an error, and spent time only shortens the explanation", () => {
    const theory = load("p :- between(1, 300000, X), X < 0.");
    expect(() => why(theory, "p", { budget: { steps: 100 } })).toThrow(/steps/);
    const report = why(theory, "p", { effort: 5 });
    expect(report).toMatchObject({ holds: false, complete: false });
    expect(whyText(report)).toContain("(cut short)");
  });
});

describe("sentences", () => {
  const WORDED = `${FEES}
    reads_as(fee(P, F), [P, pays, F]).
    reads_as(senior(P), [P, "is a senior"]).
    reads_as(\\+ enrolled(P), [P, 'is not enrolled']).
    reads_as(age(P, 40), [P, 'is forty']).
    reads_as(age(P, Y), [P, 'is', Y, ',', M, months]) :- M is 12 * Y.
    cited_as(senior(_), 's. 3').`;
  const sentences = (goal, options) =>
    why(load(WORDED), goal, options).reasons.map(({ sentence }) => sentence);

  test("say what is true, of goals that hold and goals that fail", () => {
    expect(sentences("senior(bo)")).toEqual(["bo is a senior", "bo is 70, 840 months", undefined]);
    expect(sentences("senior(cy)")).toEqual(["not so: cy is a senior", "cy is forty", undefined]);
    expect(sentences("enrolled(al)")).toEqual(["al is not enrolled"]);
    expect(sentences("senior(bo)", { sentences: false })).toEqual([undefined, undefined, undefined]);
  });

  test("a template never supplies a value that the goal lacks", () => {
    expect(sentences("age(zed, Y)")).toEqual([undefined]);
  });

  test("a blocker carries the nearest citation above it", () => {
    expect(why(load(WORDED), "fee(al, F)").blockers[0].citation).toBe("s. 3");
  });

  test("a value cannot forge a line", () => {
    expect(whyText(why(load(WORDED), "enrolled('a\\nb\\e[2J')"))).toContain(
      "a\\xa\\b\\x1b\\[2J is not enrolled",
    );
  });

  test("a rule reads as a sentence", () => {
    const { head, body } = toRule(
      parseTerm("fee(P, 10) :- \\+ senior(P), \\+ (enrolled(P), age(P, 40)), P \\== x"),
    );
    expect(ruleSentence(load(WORDED), head, body)).toEqual([
      "P pays 10",
      "  if  not so: P is a senior [s. 3]",
      "  and not so:",
      "            enrolled(P)",
      "        and P is forty",
      "  and P \\== x",
    ]);
    expect(ruleSentence(load(FEES), head, body)).toBeUndefined();
  });
});

test("aggregates and branches of a rule read as nested lines", () => {
  const { head, body } = toRule(
    parseTerm(
      "p(N) :- aggregate_all(sum(V), (a(V) ; b(V) ; c(V), V > 1), N), (N > 2 -> true ; forall(a(X), X < N))",
    ),
  );
  expect(ruleSentence(load("reads_as(p(N), [total, N])."), head, body).join("\n")).toMatchInlineSnapshot(`
  "total N
    if  N is the sum of V where:
            either: a(V)
            or: b(V)
            or:
                  c(V)
              and V > 1
    and if: N > 2
        then: nothing more
        otherwise:
            whenever: a(X)
            then: X < N"
`);
});

describe("the stored form", () => {
  const hash = (text) => theoryHash(load(text));

  test("is its own JSON", () => {
    const document = whyDocument(why(load(FEES), "fee(al, F)"), hash(FEES));
    expect(JSON.parse(JSON.stringify(document))).toStrictEqual(document);
    expect(document).toMatchObject({ format: "ebl-why", version: 1 });
  });

  test("the hash is the SHA-256 of the canonical clauses", async () => {
    const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(":-(p(_0),q(_0)).\n"));
    expect(hash("p(X) :- q(X).")).toBe(`sha256:${Buffer.from(digest).toString("hex")}`);
  });

  test("the hash follows the rules, not their layout or the case", () => {
    const base = hash("p(X) :- q(X). q(1). q(2).");
    expect(hash("% note\nq(1).\nq(2).\np(Y) :-\n  q(Y).")).toBe(base);
    expect(theoryHash(load("p(X) :- q(X). q(1). q(2).").layer().load("q(3). r(4)."))).toBe(base);
    expect(hash("p(X) :- q(X). q(2). q(1).")).not.toBe(base);
    expect(hash("p(X) :- q(_). q(1). q(2).")).not.toBe(base);
  });
});

test("only the solutions that are shown are decoded, so a sum over a recursive rule is linear", () => {
  const theory = load(`item(X, [X|_]).
    item(X, [_|Rest]) :- item(X, Rest).
    total(N, T) :- numlist(1, N, L), findall(X, item(X, L), Items), sum_list(Items, T).`);
  expect(why(theory, "total(30000, T)")).toMatchObject({ goal: "total(30000, 450015000)", complete: true });
});

test("a blocker and a left-out candidate are said in the theory's words", () => {
  const theory = load(`ok(P) :- modest(P).
    modest(P) :- aggregate_all(sum(V), (owns(P, K, V), \\+ exempt(K)), Sum), Sum =< 10.
    owns(al, cash, 20). owns(al, car, 5). exempt(car).
    reads_as(\\+ modest(P), [P, 'has too much']).
    reads_as(exempt(K), [K, 'is exempt']).`);
  const text = whyText(why(theory, "ok(al)"));
  expect(text).toContain("al has too much, as 20 =< 10 is false");
  expect(text).toContain("car is exempt  (so owns(al, car, 5) is left out)");
});

test("the text can leave out its verdict", () => {
  const theory = new Theory().load("p :- q.\nq.\nr :- 1 > 2.");
  const [holds, fails] = ["p", "r"].map((goal) => why(theory, goal));
  expect(`p holds.\n\n${whyText(holds, { verdict: false })}`).toBe(whyText(holds));
  expect(`r fails. What blocks it:\n${whyText(fails, { verdict: false })}`).toBe(whyText(fails));
});
