import type { Model, PronounceOptions } from "../types.ts";
import type { Job, Material } from "../weighted/jobs.ts";
import type { Folds } from "../weighted/judge.ts";

/** Does one task, and reports how far it has come. */
export type Perform<Task, Result> = (task: Task, report: (progress: number) => void) => Result;

/** Some words to pronounce. */
export interface Words {
  words: readonly string[];
  options: PronounceOptions;
}

/** An audit reports its progress in steps of this share. */
const PROGRESS_STEP = 0.01;

export const pronouncing = (model: Model) => (task: Words) =>
  task.words.map((word) => model.pronounce(word, task.options));

/** The kinds of work that threads do. Each loads only its own code, and is given what all its tasks share. */
export const WORK = {
  async pronounce(bytes: Uint8Array) {
    const { loadModel } = await import("../load.ts");
    return pronouncing(loadModel(bytes));
  },
  async train(material: Material) {
    const { work } = await import("../weighted/jobs.ts");
    return (job: Job, advance: (cost: number) => void) => {
      const result = work(material, job, advance);
      advance(job.cost);
      return result;
    };
  },
  async audit(folds: Folds) {
    const { judgeFold } = await import("../weighted/judge.ts");
    return (fold: number, report: (share: number) => void) => {
      let reported = 0;
      const findings = judgeFold(folds, fold, (share) => {
        if (share < reported + PROGRESS_STEP) return;
        reported = share;
        report(share);
      });
      report(1);
      return findings;
    };
  },
};

/** Tasks that several threads share. Each thread takes the next one when it is free, so none waits for a slower one. */
export interface Batch<Task> {
  id: number;
  tasks: readonly Task[];
  /** In shared memory: how many tasks have been taken. */
  taken: Int32Array;
  /** Whether a worker is to end, and so free its memory, once no task is left. */
  isLast: boolean;
}

/** What a thread says of a task: how far it has come, and at last the result. */
export type Report<Result> = { id: number; task: number } & ({ progress: number } | { result: Result });

/** Takes tasks from a batch and does them, until none is left. */
export function takeTasks<Task, Result>(
  { id, tasks, taken }: Batch<Task>,
  perform: Perform<Task, Result>,
  send: (report: Report<Result>) => void,
): void {
  for (let task = Atomics.add(taken, 0, 1); task < tasks.length; task = Atomics.add(taken, 0, 1)) {
    send({ id, task, result: perform(tasks[task], (progress) => send({ id, task, progress })) });
  }
}
