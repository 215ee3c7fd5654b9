import { workerData } from "node:worker_threads";
import { type Job, work } from "../weighted/jobs.ts";
import { serve } from "./pool.ts";

serve((job: Job, advance) => {
  const result = work(workerData, job, advance);
  advance(job.cost);
  return result;
});
