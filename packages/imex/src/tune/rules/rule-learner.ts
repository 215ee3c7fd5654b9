import { type Callable, conjunction, fromRule, unifiable, variantKey } from "@ebl/logic";
import type { Theory } from "@ebl/prover";
import type { OriginalTheory } from "../original.ts";
import type { LearnedRule, RuleSet, Usage } from "../plan.ts";
import { renamed } from "../redefine.ts";
import type { Runner } from "../runner.ts";
import { type Call, timesMade, type Workload } from "../workload.ts";
import { costOfModeTests, FactCounter } from "./hidden-costs.ts";
import { type Candidate, keepUseful, type Trial } from "./utility.ts";

/** Each rule is tried on each call, so a larger workload is sampled. */
const MOST_CALLS = 400;
/** Learning stops after this many calls in a row whose rules helped no other call. */
const PATIENCE = 8;
/** A rule must cut the cost of the call that it came from to this share. */
const MOST_COST_LEFT = 0.9;
/** Trials end once a rule has lost this share of what the whole workload costs. */
const MOST_LOSS = 0.25;
const TRIAL = "$tune_trial";

/** Makes a rule of one call, which cost this many inferences. */
export type Generalizer = (goal: Callable, usage: Usage, cost: number) => LearnedRule | undefined;

/** Learns rules from the calls that no rule answers yet, and keeps those that pay. */
export class RuleLearner {
  private readonly learned = new Map<Callable, LearnedRule | undefined>();
  private readonly original: OriginalTheory;
  private readonly generalizer: Generalizer;
  private readonly runner: Runner;
  private readonly keepAll: boolean;

  constructor(original: OriginalTheory, generalizer: Generalizer, runner: Runner, keepAll: boolean) {
    this.original = original;
    this.generalizer = generalizer;
    this.runner = runner;
    this.keepAll = keepAll;
  }

  /** `current` is the theory with the lessons so far, whose cost a rule must beat. */
  learn(workload: Workload, current: Theory): RuleSet {
    const { name, arity, mode } = workload;
    const stride = Math.ceil(workload.calls.length / MOST_CALLS);
    const calls = workload.calls.filter((_, index) => index % stride === 0);
    const runs = calls.map(({ goal }) => this.runner.run(current, goal, { steps: this.runner.callSteps }));
    const costs = runs.map(({ inferences }) => inferences);

    const candidates = new Map<string, Candidate>();
    const unanswered = new Set([...calls.keys()].filter((index) => runs[index].error === undefined));
    let fruitless = 0;
    for (const index of unanswered) {
      const { goal } = calls[index];
      if (!this.learned.has(goal)) {
        if (this.runner.exhausted || (fruitless >= PATIENCE && !this.keepAll)) continue;
        this.learned.set(goal, this.generalizer(goal, workload, costs[index]));
      }
      const rule = this.learned.get(goal);
      fruitless++;
      if (rule === undefined || candidates.has(variantKey(fromRule(rule)))) continue;
      // Trials cost up to a run of the workload, which is wasted on a rule that does not even help its own call.
      const [own] = this.tryOn(rule, [calls[index]], [costs[index]], current);
      if (!this.keepAll && !(own.applies && own.cost <= MOST_COST_LEFT * costs[index])) continue;
      const trials = this.tryOn(rule, calls, costs, current);
      const [source] = calls[index].madeBy.keys();
      const weights = calls.map((call) => timesMade(call, source));
      candidates.set(variantKey(fromRule(rule)), { rule, trials, weights });
      for (const [other, { applies, cost }] of trials.entries()) {
        if (applies && unanswered.delete(other) && weights[other] > 0 && cost < costs[other]) fruitless = 0;
      }
    }
    const all = [...candidates.values()];
    const rules = this.keepAll ? all.map(({ rule }) => rule) : keepUseful(all, costs);
    const gain = rules.reduce((sum, { utility }) => sum + (utility ? utility.saved - utility.wasted : 0), 0);
    const pays = this.keepAll || gain > costOfModeTests({ calls, mode });
    return { kind: "rules", name, arity, mode, rules: pays ? rules : [] };
  }

  private tryOn(
    rule: LearnedRule,
    calls: readonly Call[],
    costs: readonly number[],
    current: Theory,
  ): Trial[] {
    const layer = current.layer("theory");
    const facts = new FactCounter(this.original, layer);
    layer.add(fromRule({ head: renamed(rule.head, TRIAL), body: [facts.counting(conjunction(rule.body))] }));
    // Built-ins count as no inferences, yet take time.
    const tests = rule.body.length / 2;
    let mayLose = this.keepAll ? Infinity : MOST_LOSS * costs.reduce((sum, cost) => sum + cost, 0);
    return calls.map(({ goal }, index) => {
      if (mayLose < 0) return { applies: false, cost: costs[index] };
      if (!unifiable(rule.head, goal)) return { applies: false, cost: 1 };
      const run = this.runner.run(layer, renamed(goal, TRIAL), {
        steps: costs[index] + rule.body.length + 1,
      });
      // A rule that is new to the prover runs at about half the speed of the theory.
      this.runner.spent += run.inferences;
      const applies = run.solutions.length > 0;
      mayLose += (applies ? costs[index] : 0) - run.inferences;
      return { applies, cost: run.inferences + tests + facts.take(run.inferences) };
    });
  }
}
