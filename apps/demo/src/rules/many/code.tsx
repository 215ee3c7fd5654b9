import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../parts/choice.tsx";
import { Copyable } from "../../parts/copy.tsx";
import { Panel, type PanelProps, useJob } from "./job.tsx";
import type { Target } from "./work.ts";

const TARGETS: [Target, string][] = [
  ["postgres", "PostgreSQL"],
  ["sqlite", "SQLite"],
  ["duckdb", "DuckDB"],
  ["typescript", "TypeScript"],
];

/** The decision as code that needs no Prolog. */
export function Code(props: PanelProps): JSX.Element {
  const [target, setTarget] = useState<Target>("postgres");
  const task = useJob(props, (work) => work.code(props.job, target), target);
  return (
    <>
      <Choice label="Target" options={TARGETS} value={target} onChange={setTarget} />
      <Panel {...props} task={task} doing="Compiling">
        <p class="hint">
          It gives the same answers as the rules. In SQL, each file is a table of the same name.
        </p>
        <Copyable label="the code" text={task.result?.code ?? ""} />
      </Panel>
    </>
  );
}
