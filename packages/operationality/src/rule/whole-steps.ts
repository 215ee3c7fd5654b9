import type { Boundary } from "../boundary/boundary.ts";
import type { ExplanationNode } from "../explanation/explanation.ts";

/**
 * The highest steps that total or list something, and that have only one way to hold. The example specializes nothing
 * there, so a long rule would only copy their clauses from the theory.
 */
export function unspecializedSteps({ line }: Boundary): ExplanationNode[] {
  const choosing = new Set<ExplanationNode | undefined>();
  const totalling = new Set(
    line.literals.filter(({ proof }) => proof.kind === "aggregate").map(({ parent }) => parent),
  );
  if (totalling.size === 0) return [];
  for (const node of line.opened.toReversed()) {
    const { role, parent, predicate } = node;
    if (role !== "step" || predicate.isCase || predicate.clauses.length > 1 || parent === undefined)
      choosing.add(node);
    if (choosing.has(node)) choosing.add(parent);
    if (totalling.has(node)) totalling.add(parent);
  }
  return line.opened.filter(
    (node) => totalling.has(node) && !choosing.has(node) && choosing.has(node.parent),
  );
}
