import type { Corpus, Learned, LearnOptions } from "../method.ts";
import { align } from "./align.ts";
import { calibrate, type Outcome } from "./calibrate.ts";
import { CHAINS } from "./chains.ts";
import { type Draft, prune } from "./draft.ts";
import { type Job, type JobResult, type Material, work } from "./jobs.ts";
import { planGroups, planJobs } from "./plan.ts";
import type { StoredRules } from "./stored.ts";

const DIRECTIONS = 2;
export const LEARNING = "Learning rules";

/** Training, cut into jobs. `finish` takes their results in the same order. */
export interface Plan {
  material: Material;
  jobs: Job[];
  finish(results: JobResult[]): Learned<StoredRules>;
}

export function planWeighted(corpus: Corpus, options: LearnOptions): Plan {
  const { inventory, paths } = align(corpus, options.report);
  const material = { inventory, paths, groups: planGroups(inventory), directions: DIRECTIONS };
  const jobs = planJobs(material, corpus);
  const finish = (results: JobResult[]): Learned<StoredRules> => {
    const of = (kind: Job["kind"], direction?: number) =>
      results.filter(
        (_, i) => jobs[i].kind === kind && (jobs[i].kind === "trial" || jobs[i].direction === direction),
      );
    const directions = Array.from({ length: material.directions }, (_, direction) => ({
      regressed: (of("regress", direction) as Draft[]).map((draft) => prune(draft, 0)),
      counted: prune(of("count", direction)[0] as Draft, 0),
    }));
    const calibration = calibrate((of("trial") as Outcome[][]).flat(), material.directions);
    return {
      stored: { inventory, chains: CHAINS, groups: material.groups, directions, calibration },
      skipped: [],
    };
  };
  return { material, jobs, finish };
}

/** Learns weighted rules on this thread. */
export function learnWeighted(corpus: Corpus, options: LearnOptions): Learned<StoredRules> {
  const { material, jobs, finish } = planWeighted(corpus, options);
  const total = jobs.reduce((sum, { cost }) => sum + cost, 0);
  let done = 0;
  const results = jobs.map((job) => {
    const end = done + job.cost;
    const advance = (cost: number): void => {
      done = Math.min(done + cost, end);
      options.report({ stage: LEARNING, done, total });
    };
    const result = work(material, job, advance);
    advance(job.cost);
    return result;
  });
  return finish(results);
}
