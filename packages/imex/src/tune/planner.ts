import { mostGeneral } from "@ebl/logic/internal";
import { keyOf } from "@ebl/prover/internal";
import type { Untuned } from "./file/untune.ts";
import { MacroLearner, MOST_ANSWERS, macroCalls } from "./macros/macros.ts";
import { learnTable } from "./macros/table.ts";
import type { TuneOptions } from "./options.ts";
import type { OriginalTheory } from "./original.ts";
import { type Lesson, type Plan, usageKey } from "./plan.ts";
import { exactRules } from "./rules/exact-rules.ts";
import { ImexRules } from "./rules/imex-rules.ts";
import { type Generalizer, RuleLearner } from "./rules/rule-learner.ts";
import type { Runner } from "./runner.ts";
import { install, type Selection } from "./selection.ts";
import { type Call, type Recording, restricted, timesMade, type Workload } from "./workload.ts";

/** Proposing stops after this many runs of the sample, or this many inferences if that is more. */
const RUNS_ALLOWED = 10;
const LEAST_ALLOWANCE = 500_000;
/** Lessons of each kind are proposed for this many usages, the costliest ones. */
const USAGES_TRIED = 12;
const CALLS_PROBED = 6;
/** A call that takes fewer inferences cannot be made cheaper. */
const LEAST_COST = 4;

export const isHeldOut = (goal: number): boolean => goal % 3 === 2;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const isEmpty = (lesson: Lesson): boolean =>
  (lesson.kind === "rules" ? lesson.rules : lesson.macros).length === 0;

/** Decides what to learn, and in which order. */
export class Planner {
  private readonly rules: RuleLearner;
  private readonly workloads: ReadonlyMap<string, Workload>;
  private readonly original: OriginalTheory;
  private readonly earlier: Untuned;
  private readonly runner: Runner;
  private readonly options: TuneOptions;

  constructor(
    original: OriginalTheory,
    { workloads, runs }: Recording,
    earlier: Untuned,
    runner: Runner,
    options: TuneOptions,
  ) {
    this.original = original;
    this.earlier = earlier;
    this.runner = runner;
    this.options = options;
    const costs = runs.filter(({ error }) => error === undefined).map(({ inferences }) => inferences);
    runner.allowance = runner.spent + Math.max(LEAST_ALLOWANCE, RUNS_ALLOWED * sum(costs));
    runner.callSteps = 4 * costs.reduce((most, cost) => Math.max(most, cost), 250);
    this.workloads = new Map(workloads.map((workload) => [usageKey(workload), workload]));
    const exact = exactRules(original, runner);
    const imex =
      options.anyOrder && !original.metaCaller && new ImexRules(original, runner, earlier, options);
    const generalize: Generalizer = (goal, usage, cost) =>
      imex && original.mayReorder(keyOf(usage)) && original.predicates.has(keyOf(usage))
        ? imex.ruleFor(goal, usage)
        : exact(goal, usage, cost);
    this.rules = new RuleLearner(original, generalize, runner, options.keepAll === true);
  }

  /** Offers lessons learned without the held-out goals: tables, macros from the bottom up, then rules from the top down. */
  propose(selection: Selection): void {
    const training = [...this.workloads.values()].map((all) => restricted(all, (goal) => !isHeldOut(goal)));
    const offer = (kind: Lesson["kind"], workload: Workload): void => {
      if (this.runner.exhausted) return;
      const lesson = this.learn(kind, workload, selection.plan, false);
      if (!isEmpty(lesson)) selection.offer(lesson, this.options.keepAll);
    };

    const joins = training.filter(
      (each) => each.mode.includes("+") && this.original.isJoin(mostGeneral(each)),
    );
    for (const { workload } of this.costliest(joins, [], 1, ({ calls }) => calls)) offer("table", workload);
    const forMacros = this.costliest(training, selection.plan, MOST_ANSWERS, (workload) =>
      this.repeated(workload),
    );
    for (const { workload } of forMacros.sort((a, b) => a.each - b.each)) offer("macros", workload);
    for (const { workload } of this.costliest(training, selection.plan, 1, ({ calls }) => calls))
      offer("rules", workload);
    if (!this.options.keepAll) selection.prune();
  }

  /** Learns the chosen lessons again from the whole sample, each with the help of those before it. */
  complete(chosen: Plan): Plan {
    let plan: Plan = [];
    for (const proposed of chosen) {
      const workload = this.workloads.get(usageKey(proposed)) as Workload;
      const lesson = proposed.kind === "table" ? proposed : this.learn(proposed.kind, workload, plan, true);
      plan = [...plan, isEmpty(lesson) ? proposed : lesson];
    }
    return plan;
  }

  private learn(kind: Lesson["kind"], workload: Workload, plan: Plan, final: boolean): Lesson {
    if (kind === "rules") return this.rules.learn(workload, install(this.original, plan));
    if (kind === "table") return learnTable(this.original, this.runner, workload);
    // Earlier macros are derived anew, so that they follow any edit of the theory.
    const known = this.earlier.macroCallsFor(usageKey(workload));
    const calls = [...macroCalls(this.original, workload).map(({ goal }) => goal), ...known];
    return new MacroLearner(this.original, plan, this.runner).learn(workload, calls, final);
  }

  /** The calls that a macro learned from some other goal would have answered. */
  private repeated(workload: Workload): Call[] {
    const calls = macroCalls(this.original, workload);
    const tunedBefore = this.earlier.macroCallsFor(usageKey(workload)).length > 0;
    return tunedBefore || this.options.keepAll ? calls : calls.filter(({ madeBy }) => madeBy.size > 1);
  }

  /** Estimates from a few calls what each usage costs under a plan, and gives the costliest first. */
  private costliest(
    workloads: readonly Workload[],
    plan: Plan,
    answers: number,
    callsOf: (workload: Workload) => readonly Call[],
  ): { workload: Workload; each: number }[] {
    const theory = install(this.original, plan);
    return workloads
      .map((workload) => {
        const calls = callsOf(workload);
        const stride = Math.ceil(calls.length / CALLS_PROBED);
        const probed = calls.filter((_, index) => index % stride === 0);
        const costs = probed.map(
          ({ goal }) => this.runner.run(theory, goal, { answers, steps: this.runner.callSteps }).inferences,
        );
        const each = sum(costs) / costs.length;
        return { workload, each, total: each * sum(calls.map((call) => timesMade(call))) };
      })
      .filter(({ each }) => each >= LEAST_COST)
      .sort((a, b) => b.total - a.total)
      .slice(0, USAGES_TRIED);
  }
}
