import { type Term, variant } from "@ebl/logic";
import { type ExplanationNode, generalizedGoals } from "@ebl/operationality";
import { childGoals } from "@ebl/prover";
import type { Survey } from "./survey.ts";

/**
 * Which steps to try to expand.
 * - `implication`: those with all their antecedents directly below the boundary (the paper's section 2.3).
 * - `instantiation`: those above an over-instantiated leaf (section 3.2).
 * - `partial`: those with only some of their antecedents directly below the boundary.
 * - `everything`: all of them, on both sides of the boundary. This is the undirected baseline.
 */
export type Stage = "implication" | "instantiation" | "partial" | "everything";

export const DIRECTED_STAGES: readonly Stage[] = ["implication", "instantiation", "partial"];

/** Whether the node is a use of a rule that another derivation could stand in for. */
export function isStep({ nodes, isLiteral }: Survey, position: number, stage: Stage): boolean {
  const { role, committed } = nodes[position];
  return role === "step" && !committed && (stage === "everything" || !isLiteral[position]);
}

/** Whether the stage takes this step. */
export function selects(survey: Survey, position: number, stage: Stage): boolean {
  if (stage === "everything") return true;
  const { nodes, ends, isLiteral } = survey;
  if (stage === "instantiation") {
    survey.aboveOverInstantiated ??= aboveOverInstantiatedLeaves(survey);
    return survey.aboveOverInstantiated.has(nodes[position]);
  }
  let below = 0;
  let above = 0;
  for (let at = position + 1; at < ends[position]; ) {
    const isControl = nodes[at].role === "control";
    if (isLiteral[at]) below++;
    else if (!isControl) above++;
    at = isControl ? at + 1 : ends[at];
  }
  return stage === "implication" ? above === 0 : above > 0 && below > 0;
}

/** A leaf is over-instantiated if the rest of the structure makes it more specific than its clause has it. */
function aboveOverInstantiatedLeaves({ nodes, boundary }: Survey): Set<ExplanationNode> {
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
    if (step.children.some((child, index) => marked.has(child) || isSpecific(child, index))) marked.add(step);
  }
  return marked;
}
