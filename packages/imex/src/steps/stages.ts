import { type Term, variant } from "@ebl/logic";
import { type ExplanationNode, generalizedGoals } from "@ebl/operationality";
import { childGoals } from "@ebl/prover";
import type { PreorderIndex } from "./preorder-index.ts";

/**
 * Which steps to try to expand. A step straddles the boundary if it is above it, and its antecedents are below.
 * - `implication`: those with all their antecedents directly below the boundary (the paper's section 2.3).
 * - `instantiation`: those above an over-instantiated leaf (section 3.2).
 * - `partial`: those with only some of their antecedents directly below the boundary.
 * - `everything`: all of them, on both sides of the boundary. This is the undirected baseline.
 */
export type Stage = "implication" | "instantiation" | "partial" | "everything";

/** Whether the node is a use of a rule that another derivation could stand in for. */
export function isStep({ nodes, isLiteral }: PreorderIndex, position: number, stage: Stage): boolean {
  const { role, committed } = nodes[position];
  return role === "step" && !committed && (stage === "everything" || !isLiteral[position]);
}

/** Whether the stage takes this step: whether it straddles the boundary, or stands above a leaf that is too specific. */
export function selects(index: PreorderIndex, position: number, stage: Stage): boolean {
  if (stage === "everything") return true;
  const { nodes, ends, isLiteral } = index;
  if (stage === "instantiation") {
    index.aboveOverInstantiated ??= aboveOverInstantiatedLeaves(index);
    return index.aboveOverInstantiated.has(nodes[position]);
  }
  let below = 0;
  let above = 0;
  for (let at = position + 1; at < ends[position];) {
    const isControl = nodes[at].role === "control";
    if (isLiteral[at]) below++;
    else if (!isControl) above++;
    at = isControl ? at + 1 : ends[at];
  }
  return stage === "implication" ? above === 0 : above > 0 && below > 0;
}

/** A leaf is over-instantiated if the rest of the structure makes it more specific than its clause has it. */
function aboveOverInstantiatedLeaves({ nodes, boundary }: PreorderIndex): Set<ExplanationNode> {
  const literals = new Set(boundary.literals);
  const goals = generalizedGoals(nodes[0], (node) => literals.has(node));
  const marked = new Set<ExplanationNode>();
  for (const step of nodes.toReversed()) {
    if (literals.has(step) || step.role === "leaf") continue;
    const antecedents = step.clause && childGoals(step.clause.body);
    const isSpecific = (child: ExplanationNode, index: number): boolean =>
      antecedents !== undefined &&
      (literals.has(child) || child.role === "control") &&
      !variant(goals.get(child) as Term, antecedents[index]);
    if (step.children.some((child, at) => marked.has(child) || isSpecific(child, at))) marked.add(step);
  }
  return marked;
}
