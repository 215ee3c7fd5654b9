import { Worker } from "node:worker_threads";
import type { Batch } from "@ebl/caseload/internal";
import type { BatchDecider, Decided, DecideFlags } from "./batches.ts";

/** How long the main thread decides before another is started, which takes about as long. */
const PATIENCE_MS = 150;
/** How many batches a thread may have waiting, so that it has work while the main thread is busy. */
export const QUEUE = 3;

interface Helper {
  readonly worker: Worker;
  readonly waiting: PromiseWithResolvers<Decided>[];
  isReady: boolean;
}

/** Hands batches to other threads. The main thread takes what they have no room for, and starts more while it must. */
export class Threads implements AsyncDisposable {
  readonly #own: BatchDecider;
  readonly #start: { readonly files: readonly string[]; readonly flags: DecideFlags };
  readonly #most: number;
  readonly #helpers: Helper[] = [];
  #spent = 0;

  constructor(own: BatchDecider, files: readonly string[], flags: DecideFlags, most: number) {
    this.#own = own;
    this.#start = { files, flags };
    this.#most = most;
  }

  decide(batch: Batch): Decided | Promise<Decided> {
    const free = this.#helpers.find(({ isReady, waiting }) => isReady && waiting.length < QUEUE);
    if (free !== undefined) {
      const result = Promise.withResolvers<Decided>();
      free.waiting.push(result);
      free.worker.postMessage(batch);
      return result.promise;
    }
    const began = performance.now();
    const decided = this.#own.decide(batch);
    this.#spent += performance.now() - began;
    if (this.#spent > PATIENCE_MS && this.#helpers.length + 1 < this.#most) this.#add();
    return decided;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all(this.#helpers.map(({ worker }) => worker.terminate()));
  }

  #add(): void {
    this.#spent = 0;
    const worker = new Worker(new URL("decide-worker.js", import.meta.url), {
      workerData: this.#start,
      // The main thread has shown what loading the theory prints.
      stderr: true,
      resourceLimits: { maxYoungGenerationSizeMb: 24 },
    });
    const helper: Helper = { worker, waiting: [], isReady: false };
    worker.on("message", (decided: Decided) => {
      helper.waiting.shift()?.resolve(decided);
      helper.isReady = true;
    });
    worker.on("error", (error) => {
      helper.isReady = false;
      for (const { reject } of helper.waiting) reject(error);
    });
    this.#helpers.push(helper);
  }
}
