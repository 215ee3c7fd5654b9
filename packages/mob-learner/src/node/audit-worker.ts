import { workerData } from "node:worker_threads";
import { judgeFold } from "../weighted/judge.ts";
import { serve } from "./pool.ts";

const LEAST_NEWS = 0.01;

serve((fold: number, report) => {
  let reported = 0;
  const findings = judgeFold(workerData, fold, (share) => {
    if (share < reported + LEAST_NEWS) return;
    reported = share;
    report(share);
  });
  report(1);
  return findings;
});
