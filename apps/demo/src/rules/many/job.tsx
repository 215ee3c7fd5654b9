import type { Remote } from "comlink";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type Live, useLive } from "../../parts/live.ts";
import { Status } from "../../parts/status.tsx";
import type { Fault, Faults } from "../faults.ts";
import { inControls, Messages } from "../messages.tsx";
import type { Caseload } from "../saved.ts";
import type { Job, Row, Work } from "./work.ts";

/** What each panel of results is given. */
export interface PanelProps {
  job: Job;
  /** Grows each time that the user asks for a run. */
  runs: number;
  columns: readonly string[];
  predicates: readonly { name: string; arity: number }[];
  onFaults(faults: Faults | undefined): void;
  onShow(fault: Fault): void;
  onChange(change: Partial<Caseload>): void;
  onRules(theory: string): void;
}

const start = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export function useJob<Result>(
  { job, runs }: Pick<PanelProps, "job" | "runs">,
  run: (work: Remote<Work>) => Promise<Result>,
  ...more: unknown[]
): Live<Result> {
  return useLive(start, run, [job.theory, job.caseload, runs, ...more]);
}

interface Props extends Pick<PanelProps, "onFaults" | "onShow"> {
  task: Live<Faults>;
  doing: string;
  children: ComponentChildren;
}

/** A job's progress, its messages, and its result, which is marked while it is out of date. */
export function Panel({ task, doing, onFaults, onShow, children }: Props): JSX.Element {
  useEffect(() => onFaults(task.result), [task.result]);
  return (
    <>
      <Status task={task} doing={doing} />
      <div class={task.isOld ? "old" : undefined} aria-busy={task.running}>
        <Messages faults={task.result} onShow={onShow} />
        {task.result && !task.result.error && <section class="card">{children}</section>}
      </div>
    </>
  );
}

export const figure = (value: number, signDisplay?: "exceptZero"): string =>
  value.toLocaleString("en", { maximumFractionDigits: 4, signDisplay });
export const counted = (count: number, noun: string): string =>
  `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

export function Verdict({ row: { kind, text } }: { row: Row }): JSX.Element {
  if (kind === "error") return <span class="problem">Not decided: {inControls(text)}</span>;
  return (
    <span class={kind === "yes" ? "for" : undefined}>
      {kind === "no" ? "No" : text ? `Yes: ${text}` : "Yes"}
    </span>
  );
}
