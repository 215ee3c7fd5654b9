import { type Callable, nameOf } from "@ebl/logic";
import type { Boundary, ExplanationNode } from "@ebl/operationality";
import { SplicedProofs } from "@ebl/operationality/internal";
import type { Clause } from "@ebl/prover";
import type { Knowledge } from "../search/knowledge.ts";
import { Lemmas } from "../search/lemmas.ts";

/** The nodes of an explanation down to its boundary, in preorder, so that a node's descendants are one range. */
export class PreorderIndex {
  readonly nodes: ExplanationNode[] = [];
  /** Where each node's descendants end. */
  readonly ends: number[] = [];
  /** Whether each node is directly below the boundary. */
  readonly isLiteral: boolean[] = [];
  /** The steps for the instantiation algorithm, once it has asked for them. */
  aboveOverInstantiated: Set<ExplanationNode> | undefined;
  private readonly lemmas;
  private readonly rivals = new Map<Clause, readonly Clause[]>();
  /** The nodes' proofs, with the expansions that are yet to be spliced in. */
  readonly proofs = new SplicedProofs();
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

  /** The other clauses that could prove what this one does, from goals of the predicates that are here. */
  rivalsOf(clause: Clause, knowledge: Knowledge): readonly Clause[] {
    const isHere = (name: string): boolean => this.lemmas.named(name).length > 0;
    return this.rivals.get(clause) ?? this.rivals.getOrInsert(clause, knowledge.rivalsGiven(clause, isHere));
  }

  hasBelow(position: number, goal: Callable): boolean {
    return this.lemmas.has(goal, position + 1, this.ends[position]);
  }
}
