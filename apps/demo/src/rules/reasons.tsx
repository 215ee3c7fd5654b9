import { type Report, whyTree } from "@ebl/prover/why";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type FlatTree, TreeView } from "../parts/tree-view.tsx";

const MOST_BLOCKERS = 8;

function treeOf(report: Report): FlatTree {
  const nodes: FlatTree[number][] = [];
  const found = [whyTree(report)];
  for (const { id, ...node } of found) {
    const { children, holds } = report.reasons[Number(id)];
    nodes[Number(id)] = { ...node, children, aside: holds && !report.holds };
    found.push(...node.children);
  }
  return nodes;
}

/** What blocks a goal, or the proof of one that has no rule. */
export function Reasons({ report }: { report: Report }): JSX.Element {
  const { goal, holds, blockers, reasons } = report;
  const nodes = useMemo(() => treeOf(report), [report]);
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
        details={(index) => reasons[index].sentence && <pre>{reasons[index].goal}</pre>}
      />
    </section>
  );
}
