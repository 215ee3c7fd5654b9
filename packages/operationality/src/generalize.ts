import { deref, type Term } from "@ebl/logic";
import { type Budget, type Input, isBudgetError, type Solution, type Theory } from "@ebl/prover";
import { analysisOf, Effect, goalOf, SIDE_EFFECTS } from "@ebl/prover/internal";
import type { BoundaryOptions } from "./boundary/boundary.ts";
import { findBoundary } from "./boundary/find.ts";
import type { Operationality } from "./boundary/operationality.ts";
import { explain } from "./explanation/explanation.ts";
import { AnalysedProgram } from "./program/program.ts";
import type { RuleOptions } from "./rule/read.ts";
import { type GeneralizedRule, ruleBelow } from "./rule/rule.ts";
import { type OperationalityOptions, operationalityOf } from "./theories/options.ts";

/** The options of `generalize`. */
export interface GeneralizeOptions extends OperationalityOptions, Pick<BoundaryOptions, "cost">, RuleOptions {
  /** Values for the goal's variables, by name, as `query` takes them. They are never pasted into its text. */
  readonly values?: Readonly<Record<string, Input>> | undefined;
  /** The work that the search for a non-local theory's boundary may do, in nodes visited. Default: 2,000,000. */
  readonly effort?: number | undefined;
}

/**
 * Explanation-based generalization: proves the goal, and reads the rule off the cheapest boundary of that proof.
 * Undefined if the goal fails. Throws, naming the literals at fault, if no rule is operational.
 */
export function generalize(
  theory: Theory,
  goal: Term | string,
  options: GeneralizeOptions = {},
): GeneralizedRule | undefined {
  const { values, budget, cost, effort, size, name } = options;
  const asked = goalOf(theory, goal, values);
  const operationality = operationalityOf(theory, options);
  const solution = firstSolution(theory, asked, budget);
  return solution && ruleFrom(theory, solution, asked, operationality, { cost, size, name, budget: effort });
}

/** The rule below the cheapest boundary of a solution's proof. `goal` is the goal as it was asked. */
export function ruleFrom(
  theory: Theory,
  solution: Solution,
  goal: Term,
  operationality: Operationality,
  options: BoundaryOptions & RuleOptions = {},
): GeneralizedRule {
  return ruleBelow(findBoundary(explain(theory, solution.proof, goal), operationality, options), options);
}

/**
 * Watching for loops slows a search about tenfold, and a plain one may never end. So the two take turns with
 * growing budgets, and neither kind of theory pays more than a few times what its own search costs.
 */
const TURNS = [
  { steps: 20_000, cutLoops: false },
  { steps: 2_000, cutLoops: true },
  { steps: 200_000, cutLoops: false },
  { steps: 20_000, cutLoops: true },
  { steps: 1_000_000, cutLoops: false },
];

/** The first solution of a goal, with its proof, even where pure recursion would make Prolog's own search loop. */
export function firstSolution(theory: Theory, goal: Term, budget?: Budget): Solution | undefined {
  const { isBuiltIn, effects } = AnalysedProgram.of(theory).definitionOf(deref(goal));
  const mayNameGoals = isBuiltIn || effects & Effect.UNKNOWN_GOAL;
  const mayRunAgain = !((mayNameGoals ? analysisOf(theory).effectsOf(goal) : effects) & SIDE_EFFECTS);
  for (const { steps, cutLoops } of mayRunAgain ? TURNS : []) {
    const share = { ...budget, steps: Math.min(steps, budget?.steps ?? steps) };
    try {
      return theory.solve(goal, { proofs: true, cutLoops, budget: share }).first();
    } catch (error) {
      if (!isBudgetError(error) || error.spent === "time") throw error;
    }
  }
  return theory.solve(goal, { proofs: true, cutLoops: true, budget }).first();
}
