import type { Progress } from "@ebl/mob-learner";

/** Shows progress on standard error, and then removes it. */
export interface ProgressLine {
  show(progress: Progress): void;
  clear(): void;
}

/** On a terminal, one line that is rewritten. In a log, a new line every two seconds. */
export function progressLine(): ProgressLine {
  const { stderr } = process;
  const interval = stderr.isTTY ? 100 : 2000;
  let shownAt = performance.now();
  const clear = (): void => {
    if (!stderr.isTTY) return;
    stderr.cursorTo(0);
    stderr.clearLine(0);
  };
  return {
    show({ stage, done, total }): void {
      if (performance.now() - shownAt < interval) return;
      shownAt = performance.now();
      clear();
      stderr.write(`${stage}: ${Math.floor((100 * done) / total)}%${stderr.isTTY ? "" : "\n"}`);
    },
    clear,
  };
}
