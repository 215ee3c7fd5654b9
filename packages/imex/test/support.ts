import { readFileSync } from "node:fs";
import {
  type Compound,
  compound,
  fromRule,
  parseTerm,
  type Rule,
  subsumesRule,
  type Term,
  toRule,
  writeClause,
  writeTerm,
} from "@ebl/logic";
import { Theory } from "@ebl/prover";
import { expect } from "vitest";

export const EXAMPLES = new URL("../../../examples/", import.meta.url);
export const readExample = (path: string): string => readFileSync(new URL(path, EXAMPLES), "utf8");

export const withCase = (theory: string, example: string): Theory =>
  new Theory().load(theory).layer().load(example);

export const ruleOf = (text: string): Rule => toRule(parseTerm(text));
const show = (rule: Rule): string => writeClause(fromRule(rule));

/** Equal up to the names of variables and the order of literals. */
export const isSameRule = (left: Rule, right: Rule): boolean =>
  left.body.length === right.body.length && subsumesRule(left, right) && subsumesRule(right, left);

export function expectRules(
  actual: readonly Rule[] | undefined,
  expected: readonly (Rule | string)[],
  context = "",
): void {
  const wanted = expected.map((rule) => (typeof rule === "string" ? ruleOf(rule) : rule));
  const spelled = actual?.map((rule) => show(wanted.find((other) => isSameRule(rule, other)) ?? rule));
  expect(spelled?.sort(), context).toEqual(wanted.map(show).sort());
}

/** The answers that a rule alone gives, on the case that the theory holds. */
export function answersOf(rule: Rule, theory: Theory, goal: Term | string, most = Infinity): string[] {
  const asked = typeof goal === "string" ? parseTerm(goal) : goal;
  const alone = theory.layer();
  alone.add(fromRule({ head: compound("learned", [rule.head]), body: rule.body }));
  const answers: string[] = [];
  for (const solution of alone.solve(compound("learned", [asked]))) {
    if (answers.push(writeTerm((solution.goal as Compound).arg0)) === most) break;
  }
  return answers;
}
