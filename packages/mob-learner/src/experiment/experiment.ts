import type { Grammar } from "@ebl/mob-grammar";
import { MobError } from "../errors.ts";
import type { Entry, MethodName, Progress, TrainOptions } from "../types.ts";
import { learningCurve, type Point } from "./protocol.ts";
import { drawSample } from "./sample.ts";

/** A test that has just been run. `done` and `total` count runs: one for each method and seed. */
export interface ExperimentProgress extends Progress {
  method: string;
  seed: number;
  point: Point;
}

/** The flags of `ebl mob experiment`. */
export interface ExperimentOptions extends Pick<TrainOptions, "signal"> {
  /** One sample is drawn with each. Default 1 to 5. */
  seeds?: readonly number[];
  /** Methods, or grammars for the paper's learner. Default `s2`, `kd` and `weighted`. */
  methods?: readonly (MethodName | Grammar)[];
  /** Called with each point of each learning curve. */
  onProgress?(progress: ExperimentProgress): void;
}

/** How one method did. */
export interface MethodResult {
  method: string;
  /** The mean of the samples' last tests. */
  mean: Point;
  /** Figure 4: the mean of the paper's measure, against phones of training. */
  curve: { phones: number; correct: number }[];
  runs: { seed: number; points: Point[] }[];
}

/** Runs the paper's experiment on samples of a lexicon. */
export function runExperiment(entries: Iterable<Entry>, options: ExperimentOptions = {}): MethodResult[] {
  const {
    seeds = [1, 2, 3, 4, 5],
    methods = ["s2", "kd", "weighted"] as const,
    onProgress,
    signal,
  } = options;
  if (seeds.length === 0)
    throw new MobError("bad-option", "the experiment needs at least one seed", { option: "seeds" });
  const lexicon = [...entries];
  const samples = seeds.map((seed) => drawSample(lexicon, seed));
  const total = methods.length * seeds.length;

  return methods.map((learner, methodsDone) => {
    const method = typeof learner === "string" ? learner : learner.name;
    const runs = seeds.map((seed, i) => {
      const points: Point[] = [];
      for (const point of learningCurve(samples[i], learner)) {
        signal?.throwIfAborted();
        points.push(point);
        const done = methodsDone * seeds.length + i + point.words / samples[i].training.length;
        onProgress?.({ stage: method, done, total, method, seed, point });
      }
      return { seed, points };
    });
    const curves = runs.map((run) => run.points);
    const mean = meanPoint(curves.map((points) => points[points.length - 1]));
    const stops = curves[0]
      .slice(0, -1)
      .map((point) => point.phones)
      .filter((phones) => phones < mean.phones);
    const curve = stops.map((phones) => ({
      phones,
      correct: average(curves.map((c) => correctAt(c, phones))),
    }));
    return { method, mean, curve: [...curve, { phones: mean.phones, correct: mean.correct }], runs };
  });
}

function average(values: number[]): number {
  return values.reduce((a, b) => a + b, 0) / values.length;
}

function meanPoint(points: Point[]): Point {
  const mean = { ...points[0] };
  for (const key of Object.keys(mean) as (keyof Point)[])
    mean[key] = average(points.map((point) => point[key] ?? 0));
  return mean;
}

/** Samples are tested at different counts of phones, so a curve is read between its points. */
function correctAt(points: Point[], phones: number): number {
  const next = points.findIndex((point) => point.phones >= phones);
  if (next <= 0) return (points.at(next) as Point).correct;
  const [before, after] = [points[next - 1], points[next]];
  const share = (phones - before.phones) / (after.phones - before.phones);
  return before.correct + share * (after.correct - before.correct);
}
