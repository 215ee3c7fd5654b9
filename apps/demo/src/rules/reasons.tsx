import type { Report } from "@ebl/prover/why";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type FlatTree, TreeView } from "../parts/tree-view.tsx";

const MOST_BLOCKERS = 8;

/** What blocks a goal, or the proof of one that has no rule. */
export function Reasons({ report }: { report: Report }): JSX.Element {
  const { goal, holds, blockers, reasons } = report;
  const nodes = useMemo(
    (): FlatTree =>
      reasons.map(({ goal, place, citation, children, holds }) => ({
        label: goal,
        note: [citation, place?.line && `${place.file}:${place.line}`].filter(Boolean).join(", "),
        tone: holds ? undefined : "failed",
        aside: holds && !report.holds,
        children,
      })),
    [reasons],
  );
  return (
    <section class="card">
      <h2>
        {holds ? "Proof" : "Not proved"}: <code>{goal}</code>
      </h2>
      {!holds && <p>What blocks the nearest attempts:</p>}
      <ul class="blockers">
        {blockers.slice(0, MOST_BLOCKERS).map(({ message }) => (
          <li key={message}>{message}</li>
        ))}
      </ul>
      <TreeView
        key={nodes.map(({ children }) => children).join(";")}
        title="Reasons"
        nodes={nodes}
        details={(index) => (
          <p>{[reasons[index].sentence, reasons[index].note].filter(Boolean).join("; ")}</p>
        )}
      />
    </section>
  );
}
