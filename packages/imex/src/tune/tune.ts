import type { Term } from "@ebl/logic";
import type { Theory } from "@ebl/prover";
import { CallGraph } from "./call-graph.ts";
import { Meter } from "./meter.ts";
import type { TuneOptions } from "./options.ts";
import { isHeldOut, Planner } from "./planner.ts";
import { redefine } from "./redefine.ts";
import { describeReport, summarize, type TuneReport } from "./report.ts";
import { Selection } from "./selection.ts";
import { untune } from "./untune.ts";
import { recordWorkloads } from "./workload.ts";
import { writeTheory } from "./write.ts";

export interface Tuned {
  /** The whole tuned theory as one Prolog file, with the report as its heading. */
  readonly text: string;
  readonly report: TuneReport;
}

const GOAL_STEPS = 50_000_000;
/** A smaller gain in inferences could be a loss in time. */
const LEAST_GAIN = 1.15;
const HEADING = "Tuned by ebl. After changing a rule, or a fact that is not dynamic, tune this file again.";

/** Learns from a sample of goals, and returns a theory with the same answers that finds the first one sooner. */
export function tune(theory: Theory, sample: readonly Term[], options: TuneOptions = {}): Tuned {
  const meter = new Meter({ ...options.budget, steps: options.budget?.steps ?? GOAL_STEPS });
  const earlier = untune(theory);
  const graph = new CallGraph(earlier.theory, earlier.removed);
  const recording = recordWorkloads(graph, sample, meter);
  const { runs } = recording;
  const leftOut = runs.flatMap(({ error }, index) => (error ? [{ index, reason: error.message }] : []));

  const places = [...runs.keys()].filter((index) => isHeldOut(index) && runs[index].error === undefined);
  const heldOut = places.map((index) => sample[index]);
  const untuned = places.reduce((total, index) => total + runs[index].inferences, 0);
  const before =
    earlier.theory === theory
      ? untuned
      : meter.cost(redefine(theory, []), heldOut, GOAL_STEPS * heldOut.length);

  const selection = new Selection(graph, heldOut, meter, untuned);
  const planner = new Planner(graph, recording, earlier, meter, options);
  if (graph.inspector === undefined && heldOut.length > 0) planner.propose(selection);
  const pays = options.keepAll || selection.cost * LEAST_GAIN <= untuned;
  const plan = pays ? planner.complete(selection.plan) : [];

  const mean = (total: number): number => total / Math.max(1, heldOut.length);
  const report: TuneReport = {
    goals: sample.length - leftOut.length,
    heldOut: heldOut.length,
    before: mean(before),
    after: mean(pays ? selection.cost : untuned),
    learned: plan.map(summarize),
    leftOut,
    notes: limitsOn(graph, heldOut.length),
  };
  return { text: writeTheory(graph, plan, [HEADING, ...describeReport(report)]), report };
}

function limitsOn({ inspector, metaCaller }: CallGraph, heldOut: number): string[] {
  if (heldOut === 0)
    return ["There are too few goals: every third one is held out, to test what the others teach."];
  if (inspector) return [`${inspector} reads the theory's clauses, so it would see any change.`];
  if (metaCaller)
    return [`${metaCaller} calls a goal that is known only at run time, so answers must keep their order.`];
  return [];
}
