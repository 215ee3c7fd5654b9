import { type Task, useTask } from "../parts/task.ts";
import type { WordsApi } from "./worker.ts";

/** Each part of the page has a worker of its own, so that a long run holds up no other part. */
export function useWordsTask<Result>(options?: { interrupts: boolean }): Task<WordsApi, Result> {
  return useTask(() => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }), options);
}
