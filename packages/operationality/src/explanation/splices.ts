import type { Proof } from "@ebl/prover";
import type { ExplanationNode } from "./explanation.ts";

/** The proofs of an explanation's nodes, with splices that have been made or are yet to be. */
export class SplicedProofs {
  readonly #changed = new Map<ExplanationNode, Proof>();

  of(node: ExplanationNode): Proof {
    return this.#changed.get(node) ?? node.proof;
  }

  /** Notes a splice, and leaves the explanation as it is. */
  replace(node: ExplanationNode, proof: Proof): void {
    this.#changed.set(node, proof);
  }

  /** Gives a node a new proof if one of its children has one. Nodes must be refreshed from the bottom up. */
  refresh(node: ExplanationNode): void {
    const { made, proof } = node;
    if (!made?.some((child, index) => this.of(child) !== proof.children[index])) return;
    const { kind, goal, clause } = proof;
    this.replace(node, { kind, goal, clause, children: made.map((child) => this.of(child)) });
  }
}

/** The plain proof of a node, with every splice below it. Parts that no splice changed are shared. */
export function proofOf(root: ExplanationNode): Proof {
  const nodes = [root];
  for (const node of nodes) for (const child of node.made ?? []) nodes.push(child);
  const proofs = new SplicedProofs();
  for (const node of nodes.reverse()) proofs.refresh(node);
  return proofs.of(root);
}
