import { type Callable, nameOf } from "@ebl/logic";
import type { Boundary, ExplanationNode } from "@ebl/operationality";
import type { Proof } from "@ebl/prover";
import { Lemmas } from "./lemmas.ts";

/** The nodes of an explanation down to its boundary, in preorder, so that a node's descendants are one range. */
export class Survey {
  readonly nodes: ExplanationNode[] = [];
  /** Where each node's descendants end. */
  readonly ends: number[] = [];
  /** Whether each node is directly below the boundary. */
  readonly isLiteral: boolean[] = [];
  /** The steps for the instantiation algorithm, once it has asked for them. */
  aboveOverInstantiated: Set<ExplanationNode> | undefined;
  private readonly lemmas;
  private readonly changed = new Map<ExplanationNode, Proof>();
  readonly boundary: Boundary;

  constructor(boundary: Boundary, goesUnder: boolean) {
    this.boundary = boundary;
    this.lemmas = new Lemmas(this.nodes);
    const { literals, explanation } = boundary;
    const pending = [explanation.root];
    const parents: number[] = [];
    const pendingParents = [-1];
    let passed = 0;
    for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
      const position = this.nodes.push(node) - 1;
      const isLiteral = node === literals[passed];
      if (isLiteral) passed++;
      this.isLiteral.push(isLiteral);
      parents.push(pendingParents.pop() as number);
      this.ends.push(position + 1);
      if (node.role === "leaf" || (isLiteral && !goesUnder)) continue;
      const { children } = node;
      for (let index = children.length - 1; index >= 0; index--) {
        pending.push(children[index]);
        pendingParents.push(position);
      }
    }
    for (let position = this.nodes.length - 1; position > 0; position--) {
      const parent = parents[position];
      this.ends[parent] = Math.max(this.ends[parent], this.ends[position]);
    }
  }

  /** The nodes below one that might unify with a goal, its own antecedents first. */
  *below(position: number, goal: Callable): Generator<ExplanationNode> {
    for (const child of this.nodes[position].children) if (child.predicate.name === nameOf(goal)) yield child;
    yield* this.lemmas.matching(goal, position + 1, this.ends[position]);
  }

  hasBelow(position: number, goal: Callable): boolean {
    return this.lemmas.has(goal, position + 1, this.ends[position]);
  }

  /** A node's proof with the expansions below it, whether or not they have been spliced in yet. */
  proofOf(node: ExplanationNode): Proof {
    return this.changed.get(node) ?? node.proof;
  }

  replace(node: ExplanationNode, proof: Proof): void {
    this.changed.set(node, proof);
  }

  /** Gives a node a new proof if one of its children has one. Nodes must be refreshed from the bottom up. */
  refresh(position: number): void {
    if (this.ends[position] === position + 1) return;
    const node = this.nodes[position];
    const { kind, goal, clause, children } = node.proof;
    if (node.children.every((child, index) => this.proofOf(child) === children[index])) return;
    this.changed.set(node, {
      kind,
      goal,
      clause,
      children: node.children.map((child) => this.proofOf(child)),
    });
  }
}
