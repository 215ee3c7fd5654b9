import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { MobError } from "../errors.ts";
import { type Batch, type Perform, type Report, takeTasks, type WORK } from "./tasks.ts";

/** The `--threads` flag. */
export interface ThreadOptions {
  /** The most threads to use. Default: one for each core, up to 8. Results do not depend on it. */
  threads?: number;
}

const USUAL_MOST = 8;

/** The workers' code is built beside this file. A bundler leaves it behind, and may blank `import.meta`. */
const WORKER_FILE = import.meta.dirname && join(import.meta.dirname, "mob-worker.js");

/** How many threads may be used: only the caller's, in a program that is bundled without the workers' code. */
export function threadCount({
  threads = Math.min(availableParallelism(), USUAL_MOST),
}: ThreadOptions): number {
  if (!Number.isInteger(threads) || threads < 1) {
    throw new MobError("bad-option", "the `threads` option must be a whole number from 1 up", {
      option: "threads",
    });
  }
  return WORKER_FILE && existsSync(WORKER_FILE) ? threads : 1;
}

interface RunOptions<Task, Result> {
  /** If it throws, the run is rejected. */
  onProgress?(task: Task, progress: number): void;
  /** Makes the calling thread do its share of the tasks. */
  perform?: Perform<Task, Result>;
  /** Whether no other run will follow. */
  isLast?: boolean;
}

/** Workers for one kind of work, for one run at a time. Idle ones do not keep Node running. */
export class Pool<Task, Result> implements AsyncDisposable {
  private readonly workers = new Set<Worker>();
  private readonly kind: keyof typeof WORK;
  private readonly shared: () => unknown;
  private runs = 0;
  private current: { receive(report: Report<Result>): void; reject(error: unknown): void } | undefined;
  /** Why a worker was lost between runs. The next run is rejected with it. */
  private failure: MobError | undefined;

  constructor(kind: keyof typeof WORK, shared: () => unknown) {
    this.kind = kind;
    this.shared = shared;
  }

  /** Starts workers until there are `count`. */
  grow(count: number): void {
    while (this.workers.size < count) {
      const workerData = { kind: this.kind, shared: this.shared() };
      // Flags such as --input-type and --eval are the parent's, and would stop a worker that inherited them.
      const worker = new Worker(WORKER_FILE, { workerData, execArgv: [] });
      this.workers.add(worker);
      worker.on("message", (report) => this.current?.receive(report));
      worker.on("error", (error) => this.lose(worker, error));
      worker.on("exit", (code) => code !== 0 && this.lose(worker, `it ended with code ${code}`));
      worker.unref();
    }
  }

  /** The results of the tasks, in their order. */
  async run(tasks: readonly Task[], options: RunOptions<Task, Result>): Promise<Result[]> {
    const { onProgress, perform, isLast = false } = options;
    const taken = new Int32Array(new SharedArrayBuffer(4));
    const batch: Batch<Task> = { id: ++this.runs, tasks, taken, isLast };
    const { promise, resolve, reject } = Promise.withResolvers<Result[]>();
    const results: Result[] = [];
    let missing = tasks.length;
    const receive = (report: Report<Result>): void => {
      if (report.id !== batch.id) return;
      if ("result" in report) {
        results[report.task] = report.result;
        if (--missing === 0) resolve(results);
        return;
      }
      try {
        onProgress?.(tasks[report.task], report.progress);
      } catch (error) {
        reject(error);
      }
    };
    try {
      if (this.failure) throw this.failure;
      if (missing === 0) return results;
      this.current = { receive, reject };
      for (const worker of this.workers) {
        worker.ref();
        worker.postMessage(batch);
      }
      if (perform) takeTasks(batch, perform, receive);
      return await promise;
    } finally {
      Atomics.store(taken, 0, tasks.length);
      this.current = this.failure = undefined;
      for (const worker of this.workers) worker.unref();
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    const workers = [...this.workers];
    this.workers.clear();
    await Promise.all(workers.map((worker) => worker.terminate()));
  }

  private lose(worker: Worker, cause: unknown): void {
    if (!this.workers.delete(worker)) return;
    const message = `a worker thread failed: ${Error.isError(cause) ? cause.message : cause}`;
    const error = new MobError("worker-failed", message, { cause });
    if (this.current) this.current.reject(error);
    else this.failure = error;
  }
}
