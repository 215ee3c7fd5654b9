import type { Remote } from "comlink";
import { useEffect, useMemo } from "preact/hooks";
import { type Task, useTask } from "./task.ts";

/** Milliseconds without typing before a run starts. */
const PAUSE = 200;

/** A result that follows its inputs. */
export interface Live<Result> extends Omit<Task<unknown, Result>, "run"> {
  /** The result is for inputs that have changed since. */
  readonly isOld: boolean;
  rerun(): void;
}

/** Runs `work` in a worker, and again whenever one of `inputs` changes. */
export function useLive<Api, Result>(
  start: () => Worker,
  work: (api: Remote<Api>) => Promise<Result>,
  inputs: readonly unknown[],
): Live<Result> {
  const task = useTask<Api, { value: Result; version: object }>(start);
  const version = useMemo(() => ({}), inputs);
  const rerun = (): void => task.run(async (api) => ({ value: await work(api), version }));
  useEffect(() => {
    const timer = setTimeout(rerun, task.result ? PAUSE : 0);
    return () => clearTimeout(timer);
  }, [version]);
  useEffect(() => task.cancel, []);
  return {
    ...task,
    result: task.result?.value,
    isOld: task.result !== undefined && task.result.version !== version,
    rerun,
  };
}
