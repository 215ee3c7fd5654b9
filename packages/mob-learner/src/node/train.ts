import type { Entry, Trained, TrainOptions } from "../types.ts";
import type { Job, JobResult } from "../weighted/jobs.ts";
import { Pool, type ThreadOptions, threadCount } from "./pool.ts";

/** Below this cost, starting threads takes longer than they save. */
const LEAST_COST = 300_000;

/** As `train`, and with the same bytes as a result, but the weighted method learns on several threads. */
export async function trainInThreads(
  entries: Iterable<Entry>,
  options: TrainOptions & ThreadOptions = {},
): Promise<Trained> {
  const threads = threadCount(options);
  // Those who only pronounce need not load the learners.
  const { methodOf, startTraining, train } = await import("../train.ts");
  const { planWeighted, workThrough } = await import("../weighted/learn.ts");
  if (methodOf(options) !== "weighted") return train(entries, options);

  const training = startTraining(entries, options);
  const plan = planWeighted(training.corpus, training.options);
  const cost = plan.jobs.reduce((sum, job) => sum + job.cost, 0);
  if (threads === 1 || cost < LEAST_COST) return training.finish(workThrough(plan));

  await using pool = new Pool<Job, JobResult>("train", () => plan.material);
  pool.grow(Math.min(threads, plan.jobs.length));
  const costliestFirst = plan.jobs.toSorted((a, b) => b.cost - a.cost);
  const [results] = await Promise.all([
    pool.run(costliestFirst, { onProgress: plan.advance, isLast: true }),
    Promise.resolve().then(training.packLexicon),
  ]);
  return training.finish(plan.finish(plan.jobs.map((job) => results[costliestFirst.indexOf(job)])));
}
