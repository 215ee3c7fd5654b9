import type { Callable } from "@ebl/logic";
import type { CallGraph } from "./call-graph.ts";
import { Generalizer } from "./generalizer.ts";
import { MacroLearner, MOST_ANSWERS, macroCalls } from "./macros.ts";
import type { Meter } from "./meter.ts";
import type { TuneOptions } from "./options.ts";
import type { Lesson, Plan } from "./plan.ts";
import { RuleLearner } from "./rules.ts";
import { install, type Selection } from "./selection.ts";
import type { Untuned } from "./untune.ts";
import { type Call, type Recording, restricted, timesMade, usageKey, type Workload } from "./workload.ts";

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
  private readonly graph: CallGraph;
  private readonly earlier: Untuned;
  private readonly meter: Meter;
  private readonly options: TuneOptions;

  constructor(
    graph: CallGraph,
    { workloads, runs }: Recording,
    earlier: Untuned,
    meter: Meter,
    options: TuneOptions,
  ) {
    this.graph = graph;
    this.earlier = earlier;
    this.meter = meter;
    this.options = options;
    const costs = runs.filter(({ error }) => error === undefined).map(({ inferences }) => inferences);
    meter.allowance = meter.spent + Math.max(LEAST_ALLOWANCE, RUNS_ALLOWED * sum(costs));
    meter.callSteps = 4 * costs.reduce((most, cost) => Math.max(most, cost), 250);
    this.workloads = new Map(workloads.map((workload) => [usageKey(workload), workload]));
    this.rules = new RuleLearner(
      graph,
      new Generalizer(graph, meter, earlier.rules, options),
      meter,
      options.keepAll === true,
    );
  }

  /** Offers lessons learned without the held-out goals: macros from the bottom up, then rules from the top down. */
  propose(selection: Selection): void {
    const training = [...this.workloads.values()].map((all) => restricted(all, (goal) => !isHeldOut(goal)));
    const offer = (kind: Lesson["kind"], workload: Workload): void => {
      if (this.meter.exhausted) return;
      const lesson = this.learn(kind, workload, selection.plan, false);
      if (!isEmpty(lesson)) selection.offer(lesson, this.options.keepAll);
    };

    const forMacros = this.costliest(training, [], MOST_ANSWERS, (workload) => this.repeated(workload));
    for (const { workload } of forMacros.sort((a, b) => a.each - b.each)) offer("macros", workload);
    if (this.graph.metaCaller === undefined) {
      for (const { workload } of this.costliest(training, selection.plan, 1, ({ calls }) => calls)) {
        offer("rules", workload);
      }
    }
    if (!this.options.keepAll) selection.prune();
  }

  /** Learns the chosen lessons again from the whole sample, each with the help of those before it. */
  complete(chosen: Plan): Plan {
    const plan: Lesson[] = [];
    for (const proposed of chosen) {
      const lesson = this.learn(
        proposed.kind,
        this.workloads.get(usageKey(proposed)) as Workload,
        plan,
        true,
      );
      plan.push(isEmpty(lesson) ? proposed : lesson);
    }
    return plan;
  }

  private learn(kind: Lesson["kind"], workload: Workload, plan: Plan, final: boolean): Lesson {
    if (kind === "rules") return this.rules.learn(workload, install(this.graph, plan));
    // Earlier macros are derived anew, so that they follow any edit of the theory.
    const known: readonly Callable[] = this.earlier.macroCalls.get(usageKey(workload)) ?? [];
    const calls = [...macroCalls(this.graph, workload).map(({ goal }) => goal), ...known];
    return new MacroLearner(this.graph, plan, this.meter).learn(workload, calls, final);
  }

  /** The calls that a macro learned from some other goal would have answered. */
  private repeated(workload: Workload): Call[] {
    const calls = macroCalls(this.graph, workload);
    const tunedBefore = this.earlier.macroCalls.has(usageKey(workload));
    return tunedBefore || this.options.keepAll ? calls : calls.filter(({ madeBy }) => madeBy.size > 1);
  }

  /** Estimates from a few calls what each usage costs under a plan, and gives the costliest first. */
  private costliest(
    workloads: readonly Workload[],
    plan: Plan,
    answers: number,
    callsOf: (workload: Workload) => readonly Call[],
  ): { workload: Workload; each: number }[] {
    const theory = install(this.graph, plan);
    return workloads
      .map((workload) => {
        const calls = callsOf(workload);
        const stride = Math.ceil(calls.length / CALLS_PROBED);
        const probed = calls.filter((_, index) => index % stride === 0);
        const costs = probed.map(
          ({ goal }) => this.meter.run(theory, goal, { answers, steps: this.meter.callSteps }).inferences,
        );
        const each = sum(costs) / costs.length;
        return { workload, each, total: each * sum(calls.map((call) => timesMade(call))) };
      })
      .filter(({ each }) => each >= LEAST_COST)
      .sort((a, b) => b.total - a.total)
      .slice(0, USAGES_TRIED);
  }
}
