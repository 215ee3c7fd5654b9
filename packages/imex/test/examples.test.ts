import { existsSync, readdirSync } from "node:fs";
import { argsOf, indicator, listItems, readClauses, toRule, writeTerm } from "@ebl/logic";
import { checkProof } from "@ebl/operationality";
import { Theory } from "@ebl/prover";
import { describe, expect, test } from "vitest";
import { learn } from "../src/index.ts";
import { answersOf, EXAMPLES, expectRules, readExample, withCase } from "./support.ts";

function permutations(items) {
  if (items.length <= 1) return [items];
  return items.flatMap((item, at) => permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
}

/** Prolog sees only the order of the clauses within each predicate, so these are all the orders that can matter. */
function everyOrder(text) {
  const groups = new Map();
  for (const { term, start, end } of readClauses(text)) {
    const key = term.name === ":-" && term.arity === 1 ? start : indicator(toRule(term).head);
    groups.set(key, [...(groups.get(key) ?? []), text.slice(start, end)]);
  }
  return [...groups.values()].reduce(
    (texts, clauses) =>
      texts.flatMap((before) => permutations(clauses).map((order) => `${before}${order.join("\n")}\n`)),
    [""],
  );
}

const names = readdirSync(EXAMPLES).filter((name) => existsSync(new URL(`${name}/expected.pl`, EXAMPLES)));

describe.each(names)("%s", (name) => {
  const text = readExample(`${name}/theory.pl`);
  const example = readExample(`${name}/example.pl`);
  for (const { term } of readClauses(readExample(`${name}/expected.pl`))) {
    if (term.name === "learns") {
      const [method, goal, rules] = argsOf(term);
      test(`${method} learns the stated rules from ${writeTerm(goal)}`, () => {
        for (const order of method === "imex" ? everyOrder(text) : [text]) {
          const theory = withCase(order, example);
          const learned = learn(theory, goal, { method });
          expectRules(learned.rules, listItems(rules).map(toRule), order);
          expect(checkProof(theory, learned.rules[0].proof)).toEqual([]);
          expect(learned.exhausted).toBe(false);
        }
      });
    } else {
      const [goal, facts, query, answers] = argsOf(term);
      test.each(["ebg", "imex"])(
        `the %s rule gives ${writeTerm(answers)} on ${writeTerm(facts)}`,
        (method) => {
          const [rule] = learn(withCase(text, example), goal, { method }).rules;
          const other = new Theory().load(text).layer();
          for (const fact of listItems(facts)) other.add(fact);
          expect(answersOf(rule, other, query)).toEqual(
            listItems(answers).map((answer) => writeTerm(answer)),
          );
        },
      );
    }
  }
});

describe("the paper's stages, each alone", () => {
  const load = (name) => withCase(readExample(`${name}/theory.pl`), readExample(`${name}/example.pl`));
  const path = ({ traces }) =>
    traces[0].attempts
      .filter(({ outcome }) => outcome === "expanded")
      .map(({ stage, goal }) => `${stage} ${goal}`);

  test("every order of the geometry theory is tried: 120 for measure/2, times 2 for procedural/1", () => {
    expect(everyOrder(readExample("isosceles/theory.pl"))).toHaveLength(120 * 2);
  });

  test("the implication algorithm solves safe-to-stack", () => {
    const theory = load("safe-to-stack");
    const alone = learn(theory, "safe_to_stack(obj1, obj2)", { stages: ["implication"], trace: true });
    expectRules(alone.rules, learn(theory, "safe_to_stack(obj1, obj2)").rules);
    expect(path(alone)).toEqual(["implication weight(obj2, 10)"]);
  });

  test("it leaves the base angle at 45, and the instantiation algorithm then frees it", () => {
    const theory = load("isosceles");
    const alone = learn(theory, "measure(abc, 45)", { stages: ["implication"] });
    expect(alone.rules[0].head.arg1).toBe(45);
    const both = learn(theory, "measure(abc, 45)", { stages: ["implication", "instantiation"], trace: true });
    expectRules(both.rules, learn(theory, "measure(abc, 45)").rules);
    expect(path(both)).toEqual(["implication measure(acb, 90)", "instantiation measure(abc, 45)"]);
  });
});
