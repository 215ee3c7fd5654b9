import { type Callable, fromRule, isGround, variant } from "@ebl/logic";
import { anyOf, isLocal, isNoSoundRule, isNotOperational, type Operationality } from "@ebl/operationality";
import { statedTheories } from "@ebl/operationality/internal";
import type { Theory } from "@ebl/prover";
import { clausesUsed, justifying } from "../justification.ts";
import { learn } from "../learn.ts";
import { type CallGraph, keyOf } from "./call-graph.ts";
import { type Meter, stepsOf } from "./meter.ts";
import type { TuneOptions } from "./options.ts";
import type { LearnedRule } from "./plan.ts";
import { redefine } from "./redefine.ts";
import { Selectivity } from "./selectivity.ts";
import { argumentsIn, type Usage, usageKey } from "./workload.ts";

/** About as many inferences as run in the time that it takes to learn from one step of a proof. */
const COST_PER_STEP = 500;
/** A rule from a longer proof is slow to learn and to try, and fits hardly any other call. */
const MOST_STEPS = 600;
/** IMEX's search for expansions, in moves. */
const EFFORT = 5_000;

/** Turns one call into a rule that is quick to try. */
export class Generalizer {
  private readonly theory: Theory;
  private readonly operationality: Operationality;
  private readonly selectivity: Selectivity;
  private readonly graph: CallGraph;
  private readonly meter: Meter;
  private readonly earlier: ReadonlyMap<string, readonly LearnedRule[]>;
  private readonly options: TuneOptions;

  constructor(
    graph: CallGraph,
    meter: Meter,
    earlier: ReadonlyMap<string, readonly LearnedRule[]>,
    options: TuneOptions,
  ) {
    this.graph = graph;
    this.meter = meter;
    this.earlier = earlier;
    this.options = options;
    this.theory = redefine(graph.theory, []);
    this.selectivity = new Selectivity(graph);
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
    const rules = this.earlier.get(usageKey(usage));
    // A recursive call would meet these rules in a mode that they were not learned in.
    if (rules === undefined || this.graph.isRecursive(keyOf(usage))) return undefined;
    const layer = this.theory.layer("theory");
    const clauses = rules.map(fromRule);
    for (const [index, clause] of clauses.entries()) {
      layer.add(clause);
      layer.add(justifying(clause, rules[index].justification));
    }
    const rule = this.learnIn(layer, goal);
    const used = rule ? clausesUsed(rule.justification) : [];
    return used.some((clause) => clauses.some((old) => variant(old, clause))) ? undefined : rule;
  }

  private learnIn(theory: Theory, goal: Callable): LearnedRule | undefined {
    const [solution] = this.meter.run(theory, goal, { steps: this.meter.callSteps, proofs: true }).solutions;
    const steps = solution && stepsOf([solution], MOST_STEPS);
    if (steps === undefined) return undefined;
    const { proof } = solution;
    this.meter.spent += COST_PER_STEP * steps.size;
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
      if (!tables.has(indicator))
        tables.set(
          indicator,
          theory.clauses(name, arity).every(({ head }) => isGround(head)),
        );
      return tables.get(indicator) as boolean;
    },
  };
}

/** A meta-rule's conditions would join the rule, where they could bind an argument that the theory leaves free. */
function unconditional(theory: Operationality): Operationality {
  return {
    local: isLocal(theory),
    operational: (literal) => theory.operational(literal) !== false,
    candidate: (literal) => theory.candidate?.(literal) ?? true,
    together: (literals, needy) => (theory.together?.(literals, needy) ?? false) !== false,
  };
}
