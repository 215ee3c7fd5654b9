import { type Term, variant } from "@ebl/logic";
import { type Boundary, type ExplanationNode, generalizedGoals } from "@ebl/operationality";
import { conjuncts } from "@ebl/prover";

/**
 * Which steps to try to expand.
 * - `implication`: those with all their antecedents directly below the boundary (the paper's section 2.3).
 * - `instantiation`: those above an over-instantiated leaf (section 3.2).
 * - `partial`: those with only some of their antecedents directly below the boundary.
 * - `everything`: all of them, on both sides of the boundary. This is the undirected baseline.
 */
export type Stage = "implication" | "instantiation" | "partial" | "everything";

export const DIRECTED_STAGES: readonly Stage[] = ["implication", "instantiation", "partial"];

/** The nodes of an explanation down to its boundary, in preorder, so that a node's descendants are one range. */
export class Survey {
  readonly nodes: ExplanationNode[] = [];
  /** Where each node's descendants end. */
  readonly ends: number[] = [];
  /** The position of each node's parent; -1 for the root. */
  readonly parents: number[] = [];
  private readonly isLiteral: boolean[] = [];
  private overInstantiated: Set<ExplanationNode> | undefined;

  constructor(
    readonly boundary: Boundary,
    goesUnder: boolean,
  ) {
    const { literals, explanation } = boundary;
    const pending = [explanation.root];
    const pendingParents = [-1];
    let passed = 0;
    for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
      const position = this.nodes.push(node) - 1;
      const isLiteral = node === literals[passed];
      if (isLiteral) passed++;
      this.isLiteral.push(isLiteral);
      this.parents.push(pendingParents.pop() as number);
      this.ends.push(position + 1);
      if (node.role === "leaf" || (isLiteral && !goesUnder)) continue;
      const { children } = node;
      for (let index = children.length - 1; index >= 0; index--) {
        pending.push(children[index]);
        pendingParents.push(position);
      }
    }
    for (let position = this.nodes.length - 1; position > 0; position--) {
      const parent = this.parents[position];
      this.ends[parent] = Math.max(this.ends[parent], this.ends[position]);
    }
  }

  /** Whether the node is a use of a rule that another derivation could stand in for. */
  isStep(position: number, stage: Stage): boolean {
    const { role, committed } = this.nodes[position];
    return role === "step" && !committed && (stage === "everything" || !this.isLiteral[position]);
  }

  /** Whether the stage takes this step. */
  selects(position: number, stage: Stage): boolean {
    if (stage === "everything") return true;
    if (stage === "instantiation") {
      this.overInstantiated ??= this.aboveOverInstantiatedLeaves();
      return this.overInstantiated.has(this.nodes[position]);
    }
    let below = 0;
    let above = 0;
    for (let at = position + 1; at < this.ends[position]; ) {
      const isControl = this.nodes[at].role === "control";
      if (this.isLiteral[at]) below++;
      else if (!isControl) above++;
      at = isControl ? at + 1 : this.ends[at];
    }
    return stage === "implication" ? above === 0 : above > 0 && below > 0;
  }

  /** A leaf is over-instantiated if the rest of the structure makes it more specific than its clause has it. */
  private aboveOverInstantiatedLeaves(): Set<ExplanationNode> {
    const literals = new Set(this.boundary.literals);
    const goals = generalizedGoals(this.nodes[0], (node) => literals.has(node));
    const marked = new Set<ExplanationNode>();
    for (const step of this.nodes.toReversed()) {
      if (literals.has(step) || step.role === "leaf") continue;
      const antecedents = step.clause && conjuncts(step.clause.body);
      const isSpecific = (child: ExplanationNode, index: number): boolean =>
        antecedents !== undefined &&
        (literals.has(child) || child.role === "control") &&
        !variant(goals.get(child) as Term, antecedents[index]);
      if (step.children.some((child, index) => marked.has(child) || isSpecific(child, index)))
        marked.add(step);
    }
    return marked;
  }
}
