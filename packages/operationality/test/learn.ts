import { readFileSync } from "node:fs";
import { fromRule, type Rule, writeClause } from "@ebl/logic";
import { readGoal, Theory } from "@ebl/prover";
import { type Explanation, explain, type GeneralizeOptions, generalize } from "../src/index.ts";

export const withExample = (theory: string, example = ""): Theory =>
  new Theory().load(theory, { file: "theory.pl" }).layer().load(example, { file: "example.pl" });

export const readExample = (path: string): string =>
  readFileSync(new URL(`../../../examples/${path}.pl`, import.meta.url), "utf8");

export function explanationOf(theory: Theory, text: string): Explanation {
  const { goal } = readGoal(theory, text);
  const solution = theory.solve(goal, { proofs: true, cutLoops: true }).first();
  if (solution === undefined) throw new Error(`${text} fails`);
  return explain(theory, solution.proof, goal);
}

function oneLine(rule: Rule): string {
  const text = writeClause(fromRule(rule)).replace(/\s+/g, " ");
  return text.replaceAll("( ", "(").replaceAll(" )", ")");
}

/** The rule that is learned from a goal, on one line. */
export function learned(theory: string, example: string, goal: string, options?: GeneralizeOptions): string {
  const rule = generalize(withExample(theory, example), goal, options);
  if (rule === undefined) throw new Error(`${goal} fails`);
  return oneLine(rule);
}
