import { type Report, whyTree } from "@ebl/prover/why";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type FlatTree, TreeView } from "../../parts/tree-view.tsx";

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

/** The reasons as a tree, for a goal that fails or has no rule. */
export function Reasons({ report }: { report: Report }): JSX.Element {
  const { reasons } = report;
  const nodes = useMemo(() => treeOf(report), [report]);
  return (
    <section class="card">
      <h2>The reasons as a tree</h2>
      <TreeView
        key={nodes.map(({ children }) => children).join(";")}
        title="Reasons"
        nodes={nodes}
        details={(index) => reasons[index].sentence && <pre>{reasons[index].goal}</pre>}
      />
    </section>
  );
}
