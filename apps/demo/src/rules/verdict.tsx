import type { Report } from "@ebl/prover/why";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Choice } from "../parts/choice.tsx";
import { type FlatTree, TreeView } from "../parts/tree-view.tsx";
import type { Analysis, Problem } from "./analysis.ts";

const MOST_BLOCKERS = 8;

interface Props {
  analysis: Analysis;
  problem: Problem;
  onChange(change: Partial<Problem>): void;
}

/** The learned rule, or why there is none, and the switches that change it. */
export function Verdict({ analysis: { learned, unlearned, predicates }, problem, onChange }: Props): JSX.Element {
  const rules = learned?.rules ?? [];
  const boundary = problem.boundary in rules ? problem.boundary : 0;
  const overrides = new Map(problem.overrides);
  const toggle = (indicator: string, operational: boolean): void =>
    onChange({ overrides: [...overrides.set(indicator, operational)], boundary: 0 });
  return (
    <section class="card columns">
      <div>
        <h2>Learned rule</h2>
        {rules.length > 1 && (
          <Choice
            label="Boundary"
            options={rules.map((_, index) => [index, `Boundary ${index + 1}`])}
            value={boundary}
            onChange={(value) => onChange({ boundary: value })}
          />
        )}
        {unlearned ? <p class="problem">{unlearned}</p> : <pre class="rule">{rules[boundary].text}</pre>}
        {rules[boundary]?.sentence && (
          <details>
            <summary>In words</summary>
            <pre>{rules[boundary].sentence.join("\n")}</pre>
          </details>
        )}
      </div>
      <fieldset class="toggles">
        <legend>Operational predicates</legend>
        <p class="hint">These may stand in a rule. Switch one, and the boundary moves.</p>
        {predicates.map(([indicator, operational]) => (
          <label key={indicator}>
            <input type="checkbox" checked={overrides.get(indicator) ?? operational} onChange={(event) => toggle(indicator, event.currentTarget.checked)} />
            {indicator}
          </label>
        ))}
        {overrides.size > 0 && (
          <button type="button" onClick={() => onChange({ overrides: [], boundary: 0 })}>Reset</button>
        )}
      </fieldset>
    </section>
  );
}

/** What blocks a goal, or the proof of one that has no rule. */
export function Reasons({ report }: { report: Report }): JSX.Element {
  const { goal, holds, blockers, reasons } = report;
  const nodes = useMemo(
    (): FlatTree =>
      reasons.map(({ goal, place, citation, children, holds }) => ({
        label: goal,
        note: [citation, place?.line && `${place.file}:${place.line}`].filter(Boolean).join(", "),
        tone: holds ? undefined : "failed",
        children,
      })),
    [reasons],
  );
  return (
    <section class="card">
      <h2>{holds ? "Proof" : "Not proved"}: <code>{goal}</code></h2>
      {!holds && <p>What blocks the nearest attempts:</p>}
      <ul class="blockers">
        {blockers.slice(0, MOST_BLOCKERS).map(({ message }) => <li key={message}>{message}</li>)}
      </ul>
      <TreeView
        key={nodes.map(({ children }) => children).join(";")}
        title="Reasons"
        nodes={nodes}
        details={(index) => <p>{[reasons[index].sentence, reasons[index].note].filter(Boolean).join("; ")}</p>}
      />
    </section>
  );
}
