import { type Callable, fromRule, isGround, type Term, variant } from "@ebl/logic";
import { anyOf, isLocal, isNoSoundRule, isNotOperational, type Operationality } from "@ebl/operationality";
import { statedTheories } from "@ebl/operationality/internal";
import type { Theory } from "@ebl/prover";
import { clausesUsed, justifying } from "../../justification.ts";
import { learn } from "../../learn.ts";
import type { Untuned } from "../file/untune.ts";
import type { TuneOptions } from "../options.ts";
import type { OriginalTheory } from "../original.ts";
import { type LearnedRule, type Usage, usageKey } from "../plan.ts";
import { redefine } from "../redefine.ts";
import { type Runner, stepsOf } from "../runner.ts";
import { argumentsIn } from "../workload.ts";
import { Selectivity } from "./selectivity.ts";

/** About as many inferences as run in the time that it takes to learn from one step of a proof. */
const COST_PER_STEP = 500;
/** A rule from a longer proof is slow to learn and to try, and fits hardly any other call. */
const MOST_STEPS = 600;
/** IMEX's search for expansions, in moves. */
const EFFORT = 5_000;

/** Generalizes one call's proof into a rule that is quick to try. Its answer need not be the original's first. */
export class ImexRules {
  private readonly theory: Theory;
  private readonly operationality: Operationality;
  private readonly selectivity: Selectivity;
  private readonly original: OriginalTheory;
  private readonly runner: Runner;
  private readonly earlier: Untuned;
  private readonly options: TuneOptions;

  constructor(original: OriginalTheory, runner: Runner, earlier: Untuned, options: TuneOptions) {
    this.original = original;
    this.runner = runner;
    this.earlier = earlier;
    this.options = options;
    this.theory = redefine(original.theory, []);
    this.selectivity = new Selectivity(original);
    const stated = statedTheories(this.theory, options);
    // The default would leave whole any search that reaches no case predicate, and that search is what costs.
    this.operationality = anyOf(lookUps(this.theory), ...stated.map(unconditional));
  }

  ruleFor(goal: Callable, usage: Usage): LearnedRule | undefined {
    const rule = this.expandEarlier(goal, usage) ?? this.learnIn(this.theory, goal);
    if (rule === undefined) return undefined;
    const inputs = argumentsIn(rule.head as Callable, usage.mode, "+");
    return {
      head: rule.head,
      body: this.selectivity.order(rule.body, inputs),
      justification: rule.justification,
    };
  }

  /**
   * Proves the goal by the rules of an earlier tuning, which IMEX expands by their justifications with no search.
   * The result counts only if it rests on the theory alone, which may have been edited since.
   */
  private expandEarlier(goal: Callable, usage: Usage): LearnedRule | undefined {
    const rules = this.earlier.rulesFor(usageKey(usage));
    // A recursive call would meet these rules in a mode that they were not learned in.
    if (rules.length === 0 || this.original.analysis.componentOf(usage).recursiveCalls.length > 0)
      return undefined;
    const layer = this.theory.layer("theory");
    const clauses = rules.map(fromRule);
    for (const [index, clause] of clauses.entries()) {
      layer.add(clause);
      layer.add(justifying(clause, rules[index].justification as Term));
    }
    const rule = this.learnIn(layer, goal);
    const used = rule ? clausesUsed(rule.justification as Term) : [];
    return used.some((clause) => clauses.some((old) => variant(old, clause))) ? undefined : rule;
  }

  private learnIn(theory: Theory, goal: Callable): LearnedRule | undefined {
    const [solution] = this.runner.run(theory, goal, {
      steps: this.runner.callSteps,
      proofs: true,
    }).solutions;
    const steps = solution && stepsOf([solution], MOST_STEPS);
    if (steps === undefined) return undefined;
    const { proof } = solution;
    this.runner.spent += COST_PER_STEP * steps.size;
    const { operationality, options } = this;
    try {
      return learn(theory, goal, {
        proof,
        operationality,
        method: options.method,
        boundaries: 1,
        effort: EFFORT,
      })?.rules[0];
    } catch (error) {
      if (isNotOperational(error) || isNoSoundRule(error)) return undefined;
      throw error;
    }
  }
}

/** A rule is cheap if it only looks facts up. Facts with variables are rules in all but name, and are built in. */
function lookUps(theory: Theory): Operationality {
  const tables = new Map<string, boolean>();
  return {
    operational({ predicate: { name, arity, indicator, isCase, hasRules } }): boolean {
      if (isCase || hasRules) return isCase;
      return tables.getOrInsertComputed(indicator, () =>
        theory.clauses(name, arity).every(({ head }) => isGround(head)),
      );
    },
  };
}

/** A meta-rule's conditions would join the rule, where they could bind an argument that the theory leaves free. */
function unconditional(theory: Operationality): Operationality {
  return {
    local: isLocal(theory),
    operational: (literal) => theory.operational(literal) !== false,
    candidate: (literal) => theory.candidate?.(literal) ?? true,
    together: (literals, nonOperational) => (theory.together?.(literals, nonOperational) ?? false) !== false,
  };
}
