import { parseTerm } from "@ebl/logic";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Theory } from "../index.ts";
import { why } from "../why.ts";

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
      arbitrary: fc.tuple(argument, fc.constantFrom("=", "\\=", "=="), argument).map((t) => t.join(" ")),
    },
    { weight: 2, arbitrary: fc.constantFrom("!", "!", "fail", ...effects) },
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

const goals = fc.tuple(argument, argument).map(([a, b]) => `p${LEVELS}(${a}, ${b})`);
const proves = (theory, goal) => theory.layer().solve(parseTerm(goal)).first() !== undefined;
const OPEN = { depth: Infinity, effort: 100_000 };

test("why agrees with the prover, every blocker is false, and every failure is traced to the bottom", () => {
  let failures = 0;
  fc.assert(
    fc.property(theories(), goals, (text, goal) => {
      const theory = new Theory().load(text);
      const report = why(theory, goal, OPEN);
      expect(report).toMatchObject({ holds: proves(theory, goal), complete: true });
      expect(report.blockers.length > 0).toBe(!report.holds);
      for (const reason of [...report.blockers, ...report.reasons.filter(({ kind }) => kind === "failure")]) {
        failures++;
        expect(proves(theory, reason.goal), reason.goal).toBe(false);
      }
      for (const { kind, goal, note, children, sameAs } of report.reasons) {
        if (kind === "failure" && /^p[1-9]/.test(goal) && children.length === 0 && sameAs === undefined) {
          expect(note).toContain("no clause matches");
        }
      }
    }),
    { numRuns: 300 },
  );
  expect(failures).toBeGreaterThan(300);
});

test("the clauses that why reports as tried are those that the prover enters", () => {
  fc.assert(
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
    { numRuns: 300 },
  );
});

test("with assert and retract, the verdict is the prover's and the database stays as it was", () => {
  fc.assert(
    fc.property(theories(["assertz(p0(1, 2))", "retract(p0(X, _))"]), goals, (text, goal) => {
      const theory = new Theory().load(text);
      const before = [...theory.clauses("p0", 2)];
      const report = why(theory, goal, OPEN);
      expect(theory.clauses("p0", 2)).toEqual(before);
      expect(report.holds).toBe(proves(theory, goal));
      // A blocker looked for in the wrong state would turn out to hold, and be noted as changed.
      for (const { message } of report.blockers) expect(message).not.toContain("changed");
    }),
    { numRuns: 200 },
  );
});
