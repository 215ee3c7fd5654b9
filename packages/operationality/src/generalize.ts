import type { Term } from "@ebl/logic";
import { type Budget, isBudgetError, readGoal, type Solution, type Theory } from "@ebl/prover";
import type { BoundaryOptions } from "./boundary.ts";
import { EFFECTS } from "./definition.ts";
import type { Operationality } from "./operationality.ts";
import { Program } from "./program.ts";
import { type Rule, type RuleOptions, ruleFrom } from "./rule/rule.ts";
import { anyOf } from "./theories/combine.ts";
import { metaRules } from "./theories/meta-rules.ts";
import { byDefault, byPredicate } from "./theories/ready.ts";

/** What is operational, beside what the theory's meta-rules say. */
export interface OperationalityOptions {
  /** Operational predicates, each as `name/arity`. */
  readonly operational?: readonly string[] | undefined;
  /** Operationality theories, such as those of plugins. */
  readonly operationality?: Operationality | readonly Operationality[] | undefined;
}

/** The options of `generalize`. */
export interface GeneralizeOptions extends OperationalityOptions, BoundaryOptions, RuleOptions {}

/**
 * What is operational by any of the options or by the theory's own meta-rules. With none of these, the default.
 * Pass the theory with its example.
 */
export function operationalityOf(theory: Theory, options: OperationalityOptions = {}): Operationality {
  const stated = metaRules(theory);
  if (options.operational === undefined && options.operationality === undefined) return stated;
  const { operational = [], operationality = [] } = options;
  const theories = [operationality].flat();
  if (theories.some((each) => typeof each?.operational !== "function")) {
    throw new Error(
      "An operationality theory needs a method operational(literal), as in { operational: () => true }.",
    );
  }
  if (operational.length > 0) theories.push(byPredicate(...operational));
  if (theories.length === 0 || stated !== byDefault) theories.push(stated);
  return theories.length === 1 ? theories[0] : anyOf(...theories);
}

/**
 * Explanation-based generalization: proves the goal, and reads the rule off the cheapest boundary of that proof.
 * Undefined if the goal fails. Throws, naming the literals at fault, if no rule is operational.
 */
export function generalize(
  theory: Theory,
  goal: Term | string,
  options: GeneralizeOptions = {},
): Rule | undefined {
  const asked = typeof goal === "string" ? readGoal(theory, goal).goal : goal;
  const solution = firstSolution(theory, asked);
  return solution && ruleFrom(theory, solution, asked, operationalityOf(theory, options), options);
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
  const mayRunAgain = (Program.of(theory).reachOf(goal) & EFFECTS) === 0;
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
