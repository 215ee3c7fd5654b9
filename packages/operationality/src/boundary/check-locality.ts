import { list, variant } from "@ebl/logic";
import type { Explanation, ExplanationNode } from "../explanation/explanation.ts";
import { quoted } from "../terms.ts";
import type { Boundary, Proviso } from "./boundary.ts";
import { findBoundary } from "./find.ts";
import type { Operationality } from "./operationality.ts";

/**
 * Compares a boundary that `updateBoundary` gave with a full recomputation, and lists the differences. A theory
 * that says it is local must never show any.
 */
export function checkLocality(
  explanation: Explanation,
  operationality: Operationality,
  updated: Boundary,
): string[] {
  const { options, line } = updated;
  const full = findBoundary(explanation, operationality, options);
  const problems: string[] = [];
  const report = (node: ExplanationNode, problem: string): void => {
    problems.push(`${quoted(node.goal)} ${problem}`);
  };
  const faults = [updated, full].map((boundary) => new Set(boundary.faults));
  const conditions = [line, full.line].map(
    ({ provisos }) => new Map(provisos.map((each) => [each.nodes[0], each])),
  );
  for (const node of new Set([
    ...line.opened,
    ...line.literals,
    ...full.line.opened,
    ...full.line.literals,
  ])) {
    const [local, recomputed] = [updated.side(node), full.side(node)];
    if (local !== recomputed)
      report(node, `is ${local} the updated boundary, but ${recomputed} the recomputed one`);
    else if (faults[0].has(node) !== faults[1].has(node)) report(node, "is a fault of only one boundary");
    else if (!areAlike(conditions[0].get(node), conditions[1].get(node)))
      report(node, "has different conditions");
  }
  return problems;
}

function areAlike(...provisos: [Proviso | undefined, Proviso | undefined]): boolean {
  const [first, second] = provisos.map((proviso) => {
    const { patterns = [], requires = [] } = proviso?.condition ?? {};
    return list([list(patterns.map((pattern) => pattern ?? "none")), list(requires)]);
  });
  return variant(first, second);
}
