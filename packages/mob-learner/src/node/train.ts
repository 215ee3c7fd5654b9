import { on } from "node:events";
import type { Worker } from "node:worker_threads";
import type { Entry, Trained, TrainOptions } from "../types.ts";
import type { JobResult } from "../weighted/jobs.ts";
import type { Plan } from "../weighted/learn.ts";
import { startWorker, type ThreadOptions, threadCount } from "./threads.ts";

/** Below this cost, starting threads takes longer than they save. */
const LEAST_COST = 300_000;

/** What a training worker sends: the cost of more work done, or at last the job's result. */
export type Report = { cost: number } | { result: JobResult };

/** As `train`, and with the same bytes as a result, but the weighted method learns on several threads. */
export async function trainInThreads(
  entries: Iterable<Entry>,
  options: TrainOptions & ThreadOptions = {},
): Promise<Trained> {
  const threads = threadCount(options);
  // Those who only pronounce need not load the learners.
  const { startTraining, train } = await import("../train.ts");
  const { planWeighted, workThrough } = await import("../weighted/learn.ts");
  if (options.grammar || (options.method ?? "weighted") !== "weighted") return train(entries, options);

  const training = startTraining(entries, options);
  const plan = planWeighted(training.corpus, training.options);
  const cost = plan.jobs.reduce((sum, job) => sum + job.cost, 0);
  if (threads === 1 || cost < LEAST_COST) return training.finish(workThrough(plan));

  const length = Math.min(threads, plan.jobs.length);
  const workers = Array.from({ length }, () => startWorker("train-worker", plan.material));
  try {
    const results: JobResult[] = [];
    const waiting = [...plan.jobs.keys()].sort((a, b) => plan.jobs[a].cost - plan.jobs[b].cost);
    const shifts = workers.map((worker) => employ(worker, plan, waiting, results));
    await Promise.all([...shifts, Promise.resolve().then(training.packLexicon)]);
    return training.finish(plan.finish(results));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

/** Gives a worker the costliest waiting job, again and again. */
async function employ(worker: Worker, plan: Plan, waiting: number[], results: JobResult[]): Promise<void> {
  for (let job = waiting.pop(); job !== undefined; job = waiting.pop()) {
    worker.postMessage(plan.jobs[job]);
    for await (const [report] of on(worker, "message") as AsyncIterable<[Report]>) {
      plan.advance(job, "cost" in report ? report.cost : plan.jobs[job].cost);
      if ("cost" in report) continue;
      results[job] = report.result;
      break;
    }
  }
  await worker.terminate();
}
