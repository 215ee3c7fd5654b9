import type { Report } from "@ebl/prover/why";
import type { JSX } from "preact";
import { type FlatTree, TreeView } from "../../parts/tree-view.tsx";

/** The reasons as a tree, for a goal that fails or has no rule. */
export function Reasons({ report, nodes }: { report: Report; nodes: FlatTree }): JSX.Element {
  const { reasons } = report;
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
