import type { Snapshot, SnapshotNode, Trace } from "@ebl/imex";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Choice } from "../../parts/choice.tsx";
import { type FlatTree, TreeView } from "../../parts/tree-view.tsx";
import type { Saved } from "../saved.ts";
import { stepsOf } from "./steps.ts";

const SIDES: Record<SnapshotNode["side"], string> = {
  above: "Above the boundary: this step is compiled into the rule.",
  on: "Directly below the boundary: it is operational, and stands in the rule.",
  under: "Further below the boundary: the rule does not depend on how this was proved.",
};

function treeOf({ nodes }: Snapshot, generalized: boolean, lit: number | undefined): FlatTree {
  return nodes.map(({ goal, general, clause, side, children }, index) => ({
    label: generalized ? (general ?? goal) : goal,
    note: clause?.source,
    operational: side === "on",
    aside: side === "on",
    tone: index === lit ? "lit" : undefined,
    // The generalized structure ends at the boundary.
    children: generalized && side === "on" ? [] : children,
  }));
}

interface Props extends Pick<Saved, "step" | "generalized"> {
  trace: Trace;
  onChange(change: Partial<Saved>): void;
}

/** The explanation structure with its boundary, and the steps that IMEX takes on it. */
export function Explanation({ trace, generalized, onChange, ...props }: Props): JSX.Element {
  const steps = useMemo(() => stepsOf(trace), [trace]);
  const last = steps.length - 1;
  const step = Math.max(0, Math.min(props.step, last));
  const { snapshot, lit, caption, before } = steps[step];
  const nodes = useMemo(() => treeOf(snapshot, generalized, lit), [snapshot, generalized, lit]);
  const shape = useMemo(() => nodes.map(({ children }) => children).join(";"), [nodes]);
  const expansion = steps.findIndex((each, index) => index > step && each.before !== undefined);
  const button = (text: string, to: number): JSX.Element => (
    // Disabling a button would take the keyboard's focus from it.
    <button
      type="button"
      aria-disabled={to < 0 || to > last}
      onClick={() => to >= 0 && to <= last && onChange({ step: to })}
    >
      {text}
    </button>
  );

  return (
    <section class="card">
      <div class="bar">
        <h2>How the rule was learned</h2>
        <Choice
          label="What the nodes show"
          options={[
            [false, "Example’s values"],
            [true, "Generalized"],
          ]}
          value={generalized}
          onChange={(value) => onChange({ generalized: value })}
        />
      </div>
      <div class="bar stepper">
        {button("← Back", step - 1)}
        {button("Step through IMEX →", step + 1)}
        {button("Next expansion", expansion)}
        <span>
          Step {step} of {last}
        </span>
      </div>
      <p class="caption" aria-live="polite">
        {caption} {step === last && "IMEX has nothing more to try."}
      </p>
      {nodes.length === 0 ? (
        <p>This explanation has over 20,000 nodes, and is not drawn.</p>
      ) : (
        <TreeView
          key={shape}
          title="Explanation structure"
          nodes={nodes}
          details={(index) => (
            <>
              {snapshot.nodes[index].clause && <pre>{snapshot.nodes[index].clause.text}</pre>}
              <p class="hint">{SIDES[snapshot.nodes[index].side]}</p>
            </>
          )}
        />
      )}
      <div class="columns">
        {before && (
          <div>
            <h3>The rule before</h3>
            <pre class="before">{before}</pre>
          </div>
        )}
        <div hidden={!steps.some((each) => each.before)}>
          <h3>{before ? "The rule after" : "The rule at this step"}</h3>
          <pre class="after">{snapshot.rules[0] ?? "No rule is operational."}</pre>
        </div>
      </div>
    </section>
  );
}
