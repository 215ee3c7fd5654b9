import { Worker } from "node:worker_threads";
import { addSightings, type Batch, type Sighting } from "@ebl/caseload/internal";
import type { BatchDecider, Decided, DecideFlags } from "./batches.ts";

/** How long the main thread decides before another is started, which takes about as long. */
const PATIENCE_MS = 150;
/** How many batches a thread may have waiting, so that it has work while the main thread is busy. */
export const QUEUE = 3;

interface Thread {
  readonly worker: Worker;
  readonly waiting: PromiseWithResolvers<unknown>[];
  isReady: boolean;
}

function ask<Reply>({ worker, waiting }: Thread, request: Batch | "sightings"): Promise<Reply> {
  const reply = Promise.withResolvers<unknown>();
  waiting.push(reply);
  worker.postMessage(request);
  return reply.promise as Promise<Reply>;
}

/** Hands batches to other threads. The main thread takes what they have no room for, and starts more while it must. */
export class Threads implements AsyncDisposable {
  readonly #own: BatchDecider;
  readonly #start: { readonly files: readonly string[]; readonly flags: DecideFlags };
  readonly #most: number;
  readonly #others: Thread[] = [];
  #spent = 0;

  constructor(own: BatchDecider, files: readonly string[], flags: DecideFlags, most: number) {
    this.#own = own;
    this.#start = { files, flags };
    this.#most = most;
  }

  decide(batch: Batch): Decided | Promise<Decided> {
    const free = this.#others.find(({ isReady, waiting }) => isReady && waiting.length < QUEUE);
    if (free !== undefined) return ask<Decided>(free, batch);
    const began = performance.now();
    const decided = this.#own.decide(batch);
    this.#spent += performance.now() - began;
    if (this.#spent > PATIENCE_MS && this.#others.length + 1 < this.#most) this.#add();
    return decided;
  }

  /** Tells the main thread's mapping what the others have noticed, for its warnings. */
  async gatherSightings(): Promise<void> {
    for (const thread of this.#others.filter(({ isReady }) => isReady))
      addSightings(this.#own.decider.mapping, await ask<Sighting[]>(thread, "sightings"));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all(this.#others.map(({ worker }) => worker.terminate()));
  }

  #add(): void {
    this.#spent = 0;
    const worker = new Worker(new URL("decide-worker.js", import.meta.url), {
      workerData: this.#start,
      // The main thread has shown what loading the theory prints.
      stderr: true,
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
    });
    const thread: Thread = { worker, waiting: [], isReady: false };
    worker.on("message", (reply) => {
      thread.waiting.shift()?.resolve(reply);
      thread.isReady = true;
    });
    worker.on("error", (error) => {
      thread.isReady = false;
      for (const { reject } of thread.waiting) reject(error);
    });
    this.#others.push(thread);
  }
}
