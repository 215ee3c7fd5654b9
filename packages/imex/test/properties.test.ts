import { parseTerm, toRule, variant, writeClause } from "@ebl/logic";
import { checkProof } from "@ebl/operationality";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { formatJustifications, formatRule, learn } from "../src/index.ts";
import { compiledTheories, factsOf, factValues } from "./compiled.ts";
import { answersOf, expectRules, isSameRule, ruleOf, withCase } from "./support.ts";

const numRuns = Number(process.env.RUNS ?? 100);

test("IMEX recovers the rule that EBG gives without the compiled rules", async () => {
  let hidden = 0;
  const property = fc.property(compiledTheories, ({ original, compiled, example, goal }) => {
    const { rules } = learn(withCase(original, example), goal, { method: "ebg" });
    const theory = withCase(compiled, example);
    const learned = learn(theory, goal);
    expectRules(learned.rules, rules);
    expect(checkProof(theory, learned.rules[0].proof)).toEqual([]);
    if (!isSameRule(learn(theory, goal, { method: "ebg" }).rules[0], rules[0])) hidden++;
  });
  await fc.assert(property, { numRuns });
  expect(hidden).toBeGreaterThan(numRuns / 3);
});

const snapshotsOf = ({ start, attempts }) => [start, ...attempts.flatMap(({ after }) => after ?? [])];

test("generality never falls: each rule of a trace gives every answer of the one before, on other cases", async () => {
  let compared = 0;
  const cases = fc.array(factValues, { minLength: 3, maxLength: 3 });
  const property = fc.property(compiledTheories, cases, ({ compiled, example, goal }, others) => {
    const theory = withCase(compiled, example);
    const rules = snapshotsOf(learn(theory, goal, { trace: true }).traces[0]).map(({ rules }) =>
      ruleOf(rules[0]),
    );
    for (const facts of [example, ...others.map(factsOf)]) {
      const other = theory.base.layer().load(facts);
      // The first answer is enough, as every predicate has one value, however many proofs.
      const answers = rules.map((rule) => answersOf(rule, other, goal, 1));
      for (let at = 1; at < answers.length; at++) {
        expect(answers[at]).toEqual(expect.arrayContaining(answers[at - 1]));
        compared += answers[at - 1].length;
      }
    }
  });
  await fc.assert(property, { numRuns });
  expect(compared).toBeGreaterThan(numRuns);
});

function isAboveOverInstantiatedLeaf(nodes, { clause, children }) {
  const { body } = toRule(parseTerm(clause.text));
  return children.some((child, index) =>
    nodes[child].side === "on"
      ? !variant(parseTerm(nodes[child].general), body[index])
      : isAboveOverInstantiatedLeaf(nodes, nodes[child]),
  );
}

test("no step outside the three stages is tried, and the attempts are counted", async () => {
  const seen = { implication: 0, instantiation: 0, partial: 0 };
  const stageSets = fc.constantFrom(undefined, ["implication"], ["instantiation"], ["partial"]);
  const property = fc.property(compiledTheories, stageSets, ({ compiled, example, goal }, stages) => {
    const learned = learn(withCase(compiled, example), goal, { stages, trace: true });
    const [{ start, attempts }] = learned.traces;
    let { nodes } = start;
    for (const { stage, node, after } of attempts) {
      const step = nodes[node];
      const below = step.children.filter((child) => nodes[child].side === "on").length;
      expect(step.side).toBe("above");
      expect(stages ?? Object.keys(seen)).toContain(stage);
      if (stage === "implication") expect(below).toBe(step.children.length);
      else if (stage === "partial") expect(below > 0 && below < step.children.length).toBe(true);
      else expect(isAboveOverInstantiatedLeaf(nodes, step)).toBe(true);
      if (after) seen[stage]++;
      nodes = after?.nodes ?? nodes;
    }
    expect(learned.attempts).toBe(attempts.length);
    expect(learned.expansions).toBe(attempts.filter(({ outcome }) => outcome === "expanded").length);
  });
  await fc.assert(property, { numRuns: 2 * numRuns });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
});

test("a learned rule that is loaded with its justification is expanded by it, back to the original rule", async () => {
  let justified = 0;
  const property = fc.property(compiledTheories, ({ original, example, goal }) => {
    const theory = withCase(original, example);
    const { rules } = learn(theory, goal);
    const low = learn(theory, goal, { operationality: { operational: ({ predicate }) => predicate.isCase } });
    const stored = formatRule(low.rules[0]) + formatJustifications(low.rules);
    const tuned = theory.base.layer("theory").load(stored).layer().load(example);
    const again = learn(tuned, goal, { trace: true });
    expectRules(again.rules, rules, writeClause(low.rules[0].clause));
    const [first] = again.traces[0].attempts;
    if (first?.outcome === "expanded") expect(first.justified).toBe(true);
    if (first?.justified) justified++;
  });
  await fc.assert(property, { numRuns: numRuns / 2 });
  expect(justified).toBeGreaterThan(numRuns / 4);
});
