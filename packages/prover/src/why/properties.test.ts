import { parseTerm, subsumes } from "@ebl/logic";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { reference } from "../../test/swi/judge.ts";
import { Theory } from "../index.ts";
import { why, whyText } from "../why.ts";

const LEVELS = 3;
const value = fc.constantFrom("0", "1", "2");
const argument = fc.oneof(value, fc.constantFrom("X", "Y", "X", "Z"));

/** Bodies of level `n` call only lower levels, so every search ends. `seen/1` is changed by `effects`. */
function body(level, effects) {
  const callee = fc.integer({ min: 0, max: level - 1 }).map((lower) => `p${lower}`);
  const call = fc.tuple(callee, argument, argument).map(([name, a, b]) => `${name}(${a}, ${b})`);
  const simple = fc.oneof(
    { weight: 6, arbitrary: call },
    {
      weight: 2,
      arbitrary: fc
        .tuple(argument, fc.constantFrom("=", "\\=", "==", "\\=="), argument)
        .map((t) => t.join(" ")),
    },
    { weight: 2, arbitrary: fc.constantFrom("!", "!", "fail", "var(X)", "nonvar(Y)", ...effects) },
  );
  return fc.letrec((tie) => {
    const shaped = (shape) => fc.tuple(tie("goal"), tie("goal"), tie("goal")).map((parts) => shape(...parts));
    return {
      goal: fc.oneof(
        { maxDepth: 2 },
        { weight: 8, arbitrary: simple },
        { weight: 3, arbitrary: shaped((a, b) => `(${a}, ${b})`) },
        shaped((a, b) => `(${a} ; ${b})`),
        shaped((a, b, c) => `(${a} -> ${b} ; ${c})`),
        shaped((a, b, c) => `(${a} *-> ${b} ; ${c})`),
        shaped((a, b) => `(${a} -> ${b})`),
        shaped((a) => `\\+ (${a})`),
        shaped((a) => `once((${a}))`),
        shaped((a, b) => `forall((${a}), (${b}))`),
        shaped((a) => `findall(Y, (${a}), [_|_])`),
        shaped((a) => `(aggregate_all(count, (${a}), N), N < 2)`),
        shaped((a) => `ignore(bagof(Y, (${a}), _))`),
      ),
    };
  }).goal;
}

function theories(effects = []) {
  const facts = fc.array(
    fc.tuple(value, value).map(([a, b]) => `p0(${a}, ${b}).`),
    { maxLength: 5 },
  );
  const rules = Array.from({ length: LEVELS }, (_, index) => {
    const goals = fc.array(body(index + 1, effects), { minLength: 1, maxLength: 3 });
    const rule = fc
      .tuple(argument, argument, goals)
      .map(([a, b, g]) => `p${index + 1}(${a}, ${b}) :- ${g.join(", ")}.`);
    return fc.array(rule, { minLength: 1, maxLength: 3 });
  });
  return fc.tuple(facts, ...rules).map((parts) => [":- dynamic p0/2.", ...parts.flat()].join("\n"));
}

/** The same, with the clauses of some levels given by a case alone. The theory may not even declare them. */
const layered = fc
  .tuple(theories(), fc.subarray(["p0", "p1", "p2"]), fc.boolean())
  .map(([text, inCase, declares]) => {
    const [declaration, ...clauses] = text.split("\n");
    const { rules = [], given = [] } = Object.groupBy(clauses, (clause) =>
      inCase.includes(clause.slice(0, 2)) ? "given" : "rules",
    );
    const isDeclared = declares || !inCase.includes("p0");
    return {
      text,
      rules: [...(isDeclared ? [declaration] : []), ...rules].join("\n"),
      given: given.join("\n"),
      isDeclared,
    };
  });

function theoryOf({ rules, given, isDeclared }) {
  const layer = new Theory().load(rules).layer().load(given);
  return isDeclared || !`${rules}${given}`.includes("p0")
    ? layer
    : layer.addFacts("p0", [], { columns: ["a", "b"] });
}

/**
 * Says whether a goal holds in SWI-Prolog. An error there fails the test. With its last-call optimization on, it takes
 * `p(X, X)` for `p(_, _)` where `X` came from a variable that occurs once in a branch.
 */
function judgeOf(text) {
  const report = reference(
    `:- style_check([-singleton, -no_effect]).\n:- set_prolog_flag(optimise_unify, false).\n:- set_prolog_flag(last_call_optimisation, false).\n${text}`,
  );
  return (goal) => {
    const outcome = report(`\\+ \\+ (${goal})`);
    expect(outcome, goal).toMatch(/^\[/);
    return !outcome.startsWith("[] ");
  };
}

const goals = fc.tuple(argument, argument).map(([a, b]) => `p${LEVELS}(${a}, ${b})`);
const proves = (theory, goal) => theory.layer().solve(parseTerm(goal)).first() !== undefined;
const OPEN = { depth: Infinity, effort: 100_000 };

/** `WHY_RUNS=100000` makes a long run, and prints how many lines it checked. */
const RUNS = Number(process.env.WHY_RUNS ?? 150);
const SETTINGS = { numRuns: RUNS, seed: RUNS };
const TIME = 60_000 + 500 * RUNS;

/** Has a line of a report judged. False if its text was cut, or says nothing that can be run. */
function checkLine(judge, { kind, goal, holds, called, found, leftOut }) {
  if (goal.includes("...") || kind === "attempt" || kind === "cut") return false;
  if (holds && called !== undefined)
    expect(judge(`copy_term((${called}), Call), Call, Call =@= (${goal})`), `${called} gives ${goal}`).toBe(
      true,
    );
  else if (kind !== "conjunction") expect(judge(goal), goal).toBe(holds);
  if (found !== undefined && /^p0/.test(goal)) for (const fact of found) expect(judge(fact), fact).toBe(true);
  if (leftOut?.startsWith("p0")) expect(judge(leftOut), leftOut).toBe(true);
  return kind !== "conjunction";
}

test("every line of a report is true in SWI-Prolog, and every failure is traced to the bottom", {
  timeout: TIME,
}, async () => {
  const counts = { held: 0, failed: 0, blockers: 0, folded: 0, undeclared: 0 };
  await fc.assert(
    fc.property(layered, goals, (program, goal) => {
      const [theory, judge] = [theoryOf(program), judgeOf(program.text)];
      const report = why(theory, goal, OPEN);
      if (!program.isDeclared) counts.undeclared++;
      expect(report).toMatchObject({ holds: judge(goal), complete: true });
      expect(subsumes(parseTerm(goal), parseTerm(report.goal))).toBe(true);
      expect(report.blockers.some(({ nearest }) => nearest)).toBe(!report.holds);
      for (const blocker of report.blockers)
        if (checkLine(judge, { ...blocker, holds: false })) counts.blockers++;
      for (const reason of report.reasons) {
        if (checkLine(judge, reason)) counts[reason.holds ? "held" : "failed"]++;
        const { kind, note, children, sameAs } = reason;
        expect(note ?? "").not.toContain("not opened");
        if (
          kind === "failure" &&
          /^p[1-9]/.test(reason.goal) &&
          children.length === 0 &&
          sameAs === undefined
        )
          expect(note).toContain("no clause matches");
      }
      const account = why(theory, goal);
      expect(whyText(account).trimEnd().split("\n").length).toBeLessThanOrEqual(40);
      // The default view does not say how a rule was called.
      for (const reason of account.reasons)
        if (reason.kind !== "rule" && checkLine(judge, reason)) counts.folded++;
    }),
    SETTINGS,
  );
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(RUNS / 8);
  if (process.env.WHY_RUNS) console.log(counts);
});

test("every line under a negation is true in the database as it then stood", { timeout: TIME }, async () => {
  // Each negation follows a findall of the whole database, whose result the proof keeps.
  const denials = ["q(X)", "q(0)", "q(2)"].map((goal) => `(findall(A-B, p0(A, B), _), \\+ ${goal})`);
  const changes = ["assertz(p0(1, 2))", "asserta(p0(2, 0))", "assertz(p0(0, 0))", "retract(p0(X, _))"];
  let checked = 0;
  await fc.assert(
    fc.property(
      theories([...denials, ...denials, ...changes]),
      fc.constantFrom(...changes),
      goals,
      (text, change, goal) => {
        const rules = "q(K) :- p0(K, V), p0(V, W), W > K.";
        const asked = `ignore(${goal}), ignore(${denials[1]}), ignore(${change}), ignore(p1(Z, Y))`;
        const { reasons } = why(new Theory().load(`${text}\n${rules}`), asked, OPEN);
        for (const [index, { goal: line }] of reasons.entries()) {
          const [, pairs] = /^findall\(\w+ - \w+, p0\(\w+, \w+\), \[(.*)\]\)$/.exec(line) ?? [];
          const siblings = reasons.find(({ children }) => children.includes(index))?.children ?? [];
          const next = reasons[siblings[siblings.indexOf(index) + 1]];
          if (pairs === undefined || !reasons[index].holds || !next?.goal.startsWith("\\+ q(") || !next.holds)
            continue;
          const facts = pairs.replace(/(\d) - (\d),?/g, "p0($1, $2).");
          const then = judgeOf(`:- dynamic p0/2.\n${facts}\n${rules}`);
          const below = [reasons[next.sameAs] ?? next];
          for (const reason of below) {
            below.push(...reason.children.map((child) => reasons[child]));
            if (checkLine(then, reason)) checked++;
          }
        }
      },
    ),
    SETTINGS,
  );
  expect(checked).toBeGreaterThan(RUNS);
  if (process.env.WHY_RUNS) console.log({ checked });
});

test("the clauses that why reports as tried are those that the prover enters", async () => {
  await fc.assert(
    fc.property(theories(), goals, (text, goal) => {
      const entered = new Set();
      const enter = { purity: "reads", run: (_, line) => entered.add(line).size > 0 };
      const lines = text.split("\n");
      const traced = lines.map((line, n) =>
        line.startsWith(`p${LEVELS}`) ? line.replace(":-", `:- enter(${n + 1}),`) : line,
      );
      if (proves(new Theory().define({ "enter/1": enter }).load(traced.join("\n")), goal)) return;
      const { reasons } = why(new Theory().load(text), goal, OPEN);
      const tried = reasons[0].children
        .map((index) => reasons[index])
        .filter(({ holds, kind }) => !holds && kind !== "cut");
      expect(new Set(tried.map(({ place }) => place.line))).toEqual(entered);
    }),
    { numRuns: 200, seed: 1 },
  );
});

test("with assert and retract, the verdict is the prover's and the database stays as it was", async () => {
  await fc.assert(
    fc.property(theories(["assertz(p0(1, 2))", "retract(p0(X, _))"]), goals, (text, goal) => {
      const theory = new Theory().load(text);
      const before = [...theory.clauses("p0", 2)];
      const report = why(theory, goal, OPEN);
      expect(theory.clauses("p0", 2)).toEqual(before);
      expect(report.holds).toBe(proves(theory, goal));
      // A blocker looked for in the wrong state would turn out to hold, and say so.
      for (const { message } of report.blockers) expect(message).not.toContain("comes out otherwise");
    }),
    { numRuns: 200, seed: 1 },
  );
});
