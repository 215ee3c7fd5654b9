import { on } from "node:events";
import { type MessagePort, parentPort, type Worker } from "node:worker_threads";

/** What a worker sends: how far its task has come, and at last the result. */
type Report<Result> = { progress: number } | { result: Result };

/** Gives each worker the next task whenever it is free, and ends them all. The results are in the order of the tasks. */
export async function shareOut<Task, Result>(
  workers: readonly Worker[],
  tasks: readonly Task[],
  onProgress: (task: Task, progress: number) => void,
): Promise<Result[]> {
  const results: Result[] = [];
  let taken = 0;
  async function employ(worker: Worker): Promise<void> {
    for (let next = taken++; next < tasks.length; next = taken++) {
      worker.postMessage(tasks[next]);
      for await (const [report] of on(worker, "message") as AsyncIterable<[Report<Result>]>) {
        if ("result" in report) {
          results[next] = report.result;
          break;
        }
        onProgress(tasks[next], report.progress);
      }
    }
    // An idle worker would hold on to its memory until the slowest had finished.
    await worker.terminate();
  }
  try {
    await Promise.all(workers.map(employ));
    return results;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

/** In a worker: does each task that `shareOut` sends. */
export function serve<Task, Result>(
  perform: (task: Task, report: (progress: number) => void) => Result,
): void {
  const port = parentPort as MessagePort;
  const send = (report: Report<Result>): void => port.postMessage(report);
  port.on("message", (task: Task) => send({ result: perform(task, (progress) => send({ progress })) }));
}
