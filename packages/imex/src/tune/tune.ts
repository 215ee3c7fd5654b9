import type { Term } from "@ebl/logic";
import type { Theory } from "@ebl/prover";
import { scratchLayer } from "@ebl/prover/internal";
import { Directives } from "./file/directives.ts";
import { Untuned } from "./file/untune.ts";
import { writeTheory } from "./file/write.ts";
import { obstaclesTo } from "./obstacles.ts";
import type { TuneOptions } from "./options.ts";
import { OriginalTheory } from "./original.ts";
import { isHeldOut, Planner } from "./planner.ts";
import { describeReport, summarize, type TuneReport } from "./report.ts";
import { Runner } from "./runner.ts";
import { Selection } from "./selection.ts";
import { recordWorkloads } from "./workload.ts";

export interface Tuned {
  /** The whole tuned theory as one Prolog file, with the report as its heading. */
  readonly text: string;
  readonly report: TuneReport;
}

const GOAL_STEPS = 50_000_000;
/** A smaller gain in inferences could be a loss in time. */
const LEAST_GAIN = 1.15;
const TOO_FEW = "There are too few goals: every third one is held out, to test what the others teach.";
const HEADING = "Tuned by ebl. After changing a rule, or a fact that is not dynamic, tune this file again.";

/** Learns from a sample of goals, and returns a theory that behaves as this one does, with less search. */
export function tune(theory: Theory, sample: readonly Term[], options: TuneOptions = {}): Tuned {
  const runner = new Runner({ ...options.budget, steps: options.budget?.steps ?? GOAL_STEPS });
  const earlier = new Untuned(theory);
  const directives = new Directives(theory);
  const original = new OriginalTheory(earlier.theory, earlier.removed, directives.calledEarly);
  const recording = recordWorkloads(original, sample, runner);
  const { runs } = recording;
  const leftOut = runs.flatMap(({ error }, index) => (error ? [{ index, reason: error.message }] : []));

  const places = [...runs.keys()].filter((index) => isHeldOut(index) && runs[index].error === undefined);
  const heldOut = places.map((index) => sample[index]);
  const untuned = places.reduce((total, index) => total + runs[index].inferences, 0);
  const before =
    earlier.theory === theory
      ? untuned
      : runner.cost(scratchLayer(theory), heldOut, GOAL_STEPS * heldOut.length);

  const selection = new Selection(original, heldOut, runner, untuned);
  const planner = new Planner(original, recording, earlier, runner, options);
  if (original.inspector === undefined && heldOut.length > 0) planner.propose(selection);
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
    notes: heldOut.length === 0 ? [TOO_FEW] : obstaclesTo(original, sample, plan, options.anyOrder === true),
  };
  return {
    text: writeTheory(original, earlier, directives, plan, [
      HEADING,
      ...describeReport({ ...report, notes: heldOut.length === 0 ? report.notes : [] }),
    ]),
    report,
  };
}
