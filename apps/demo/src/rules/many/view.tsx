import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Tabs } from "../../parts/tabs.tsx";
import { Editor } from "../editor.tsx";
import type { Fault, Faults } from "../faults.ts";
import { Goal, type ViewProps } from "../goal.tsx";
import type { Caseload, Saved } from "../saved.ts";
import { Changes } from "./changes.tsx";
import { Code } from "./code.tsx";
import { Groups } from "./groups.tsx";
import { useJob } from "./job.tsx";
import { Outcomes } from "./outcomes.tsx";
import { Records } from "./records.tsx";
import { Repair } from "./repair.tsx";

const PANELS = { Outcomes, Groups, "Effect of edits": Changes, Repair, "SQL and TypeScript": Code };

/** At first the goal is that of the one case, with the key in place of its first argument. */
const caseloadOf = ({ caseload, problem }: Saved): Caseload =>
  caseload ?? { goal: problem.goal.replace(/\([^,()]*/, "(Case"), files: [], baseline: "" };

/** A caseload: its outcomes, its groups, the effect of edits, a repair, and the decision as code. */
export function ManyCases({ state, onChange }: ViewProps): JSX.Element {
  const { theory } = state.problem;
  const caseload = useMemo(() => caseloadOf(state), [state.caseload, state.problem.goal]);
  const [panel, setPanel] = useState<keyof typeof PANELS>("Outcomes");
  const [runs, setRuns] = useState(0);
  const [faults, setFaults] = useState<Faults>();
  const [shown, setShown] = useState<Fault>();
  const job = { theory, caseload };
  const { columns = [], predicates = [] } = useJob({ job, runs }, (work) => work.survey(job)).result ?? {};
  const setRules = (text: string): void =>
    onChange((old) => ({ ...old, problem: { ...old.problem, theory: text, overrides: [], boundary: 0 } }));
  // Edits count from when the first records came.
  const edit = (change: Partial<Caseload>): void =>
    onChange((old) => ({
      ...old,
      caseload: {
        ...caseloadOf(old),
        ...(caseload.files.length === 0 && { baseline: old.problem.theory }),
        ...change,
      },
    }));
  const Shown = PANELS[panel];

  return (
    <div class="rules">
      <div>
        <Goal value={caseload.goal} onChange={(goal) => edit({ goal })} onRun={() => setRuns(runs + 1)} />
        <Editor name="rules" label="Rules" text={theory} faults={faults} shown={shown} onChange={setRules} />
        <Records
          caseload={caseload}
          columns={columns}
          predicates={predicates.map(({ name }) => name)}
          onChange={edit}
        />
      </div>
      {caseload.files.length === 0 ? (
        <p class="card empty">
          Drop a file under “Records” to decide every case in it. In the goal, <code>Case</code> stands for
          each record’s key. The preset “Grant” shows a whole caseload.
        </p>
      ) : (
        <div class="results">
          <Tabs
            label="What to show"
            options={Object.keys(PANELS).map((name) => [name as typeof panel, name])}
            value={panel}
            onChange={setPanel}
          />
          <Shown
            job={job}
            runs={runs}
            columns={columns}
            predicates={predicates}
            onFaults={setFaults}
            onShow={(fault) => setShown({ ...fault })}
            onChange={edit}
            onRules={setRules}
          />
        </div>
      )}
    </div>
  );
}
