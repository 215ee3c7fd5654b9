import { type Remote, wrap } from "comlink";
import { useMemo, useState } from "preact/hooks";

/** Work that runs in a worker, so that the page never freezes. */
export interface Task<Api, Result> {
  readonly running: boolean;
  /** Of the last run that finished. It stays while the next one runs, and if that is cancelled. */
  readonly result?: Result;
  readonly error?: string;
  /** Starts a run. One that is still going is abandoned. */
  run(work: (api: Remote<Api>) => Promise<Result>): void;
  cancel(): void;
}

/** The packages are synchronous, so the only way to stop one is to end its worker. The next run starts another. */
export function useTask<Api, Result>(start: () => Worker, { interrupts = true } = {}): Task<Api, Result> {
  const [state, setState] = useState<{ running: boolean; result?: Result; error?: string }>({
    running: false,
  });
  const actions = useMemo(() => {
    let worker: Worker | undefined;
    // One proxy for each worker: when a proxy is collected, comlink closes its worker's end.
    let api: Remote<Api>;
    let current: object | undefined;
    function stop(error?: string): void {
      worker?.terminate();
      worker = current = undefined;
      setState(({ result }) => ({ running: false, result, error }));
    }
    function run(work: (api: Remote<Api>) => Promise<Result>): void {
      if (current && interrupts) worker?.terminate();
      if (worker === undefined || (current && interrupts)) {
        worker = start();
        api = wrap<Api>(worker);
        worker.onerror = ({ message }) =>
          stop(message ?? "A part of the page could not be downloaded. Check the connection, and reload.");
      }
      const mine = {};
      current = mine;
      setState(({ result }) => ({ running: true, result }));
      const finish = (outcome: { result?: Result; error?: string }): void => {
        if (current !== mine) return;
        current = undefined;
        setState({ running: false, ...outcome });
      };
      work(api).then(
        (result) => finish({ result }),
        (error: Error) => finish({ error: error.message }),
      );
    }
    return { run, cancel: () => stop("Cancelled.") };
  }, []);
  return { ...state, ...actions };
}
