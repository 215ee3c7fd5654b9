import type { Worker } from "node:worker_threads";
import { checkGuessCount } from "../model/model.ts";
import type { Answer, Model, PronounceOptions } from "../types.ts";
import { type Batch, type Share, takeShares } from "./batch.ts";
import { startWorker, type ThreadOptions, threadCount } from "./threads.ts";

/** Another thread is started each time that this many words have been asked for. */
const WORDS_PER_THREAD = 4000;

/** A model whose threads last from one list of words to the next. Idle threads do not keep Node running. */
export interface ThreadedModel {
  /** The answers of `model.pronounce`, in order. The calling thread does its share. */
  pronounce(words: readonly string[], options?: PronounceOptions): Promise<Answer[]>;
  /** Ends the threads, once the lists asked for have been answered. */
  close(): Promise<void>;
}

/** Pronounces one list of words, on several threads if it is long. */
export async function pronounceInThreads(
  model: Model,
  words: readonly string[],
  options: PronounceOptions & ThreadOptions = {},
): Promise<Answer[]> {
  const threaded = withThreads(model, options);
  try {
    return await threaded.pronounce(words, options);
  } finally {
    await threaded.close();
  }
}

/** For a stream of lists. Threads are started only when enough words have come. */
export function withThreads(model: Model, options: ThreadOptions = {}): ThreadedModel {
  const threads = threadCount(options);
  const workers: Worker[] = [];
  let asked = 0;
  /** Lists are answered one after another. */
  let queue: Promise<unknown> = Promise.resolve();

  const answer = async (
    words: readonly string[],
    { nbest, rulesOnly }: PronounceOptions,
  ): Promise<Answer[]> => {
    if (words.length === 0) return [];
    // Bad options are refused here, before any thread sees them.
    checkGuessCount({ nbest });
    asked += words.length;
    while (workers.length < Math.min(threads - 1, Math.floor(asked / WORDS_PER_THREAD))) {
      workers.push(startWorker("pronounce-worker", model.save()));
    }
    return share(model, workers, {
      id: asked,
      words,
      options: { nbest, rulesOnly },
      taken: new Int32Array(new SharedArrayBuffer(4)),
    });
  };

  return {
    pronounce(words, pronounceOptions = {}) {
      const answers = queue.then(() => answer(words, pronounceOptions));
      queue = answers.catch(() => {});
      return answers;
    },
    async close() {
      await queue;
      await Promise.all(workers.splice(0).map((worker) => worker.terminate()));
    },
  };
}

async function share(model: Model, workers: Worker[], batch: Batch): Promise<Answer[]> {
  const shares: Share[] = [];
  try {
    await new Promise<void>((resolve, reject) => {
      let missing = batch.words.length;
      const receive = (received: Share): void => {
        if (received.id !== batch.id) return;
        shares.push(received);
        missing -= received.answers.length;
        if (missing === 0) resolve();
      };
      for (const worker of workers) worker.on("message", receive).on("error", reject).postMessage(batch);
      for (const worker of workers) worker.ref();
      for (const own of takeShares(model, batch)) receive(own);
    });
  } finally {
    for (const worker of workers) worker.removeAllListeners("message").removeAllListeners("error").unref();
  }
  return shares.sort((a, b) => a.start - b.start).flatMap(({ answers }) => answers);
}
