import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { MobError } from "../errors.ts";

/** The `--threads` flag. */
export interface ThreadOptions {
  /** The most threads to use. Default: one for each core, up to 8. Results do not depend on it. */
  threads?: number;
}

const USUAL_MOST = 8;

export function threadCount({
  threads = Math.min(availableParallelism(), USUAL_MOST),
}: ThreadOptions): number {
  if (!Number.isInteger(threads) || threads < 1)
    throw new MobError("bad-option", "the `threads` option must be a whole number from 1 up", {
      option: "threads",
    });
  return threads;
}

/** Starts one of the package's workers, which are built beside this code. */
export function startWorker(
  name: "audit-worker" | "train-worker" | "pronounce-worker",
  workerData: unknown,
): Worker {
  // Flags such as --input-type and --eval are the parent's, and would stop a worker that inherited them.
  return new Worker(new URL(`./${name}.js`, import.meta.url), { workerData, execArgv: [] });
}
