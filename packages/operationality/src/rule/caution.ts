import { isGround, match, type Term, type Var } from "@ebl/logic";
import type { Node } from "../explanation.ts";
import type { Draft, Retreat } from "./draft.ts";
import type { Unknown } from "./unknown.ts";

/** The hopeful choices that earlier attempts showed to be wrong, by node. */
export class Caution {
  /** Under a commitment, these goals are kept exact instead of following the example's branch. */
  readonly exact = new Set<Node>();
  /** These bodies have a cut inside a branch, and are kept whole up to it. */
  readonly uncut = new Set<Node>();
  /** These goals have an argument that is not yet ground at the call. */
  readonly open = new Set<Node>();
  isTotal = false;

  /** Takes back the hope placed in a node, or in the body that it belongs to if that has a cut inside a branch. */
  retreatAt(node: Node, cutOwner?: Node): Retreat {
    return cutOwner === undefined ? () => this.exact.add(node) : () => this.uncut.add(cutOwner);
  }

  /** Adds a `ground/1` test of each variable of a node's goal, if the example gives hope that they all pass. */
  assumeGround(draft: Draft, node: Node, goal: Term, unknowns: readonly Unknown[]): void {
    if (unknowns.length === 0 || this.isTotal || this.open.has(node)) return;
    const values = new Map<Var, Term>();
    const isGroundInExample = (unknown: Unknown): boolean => isGround(values.get(unknown) ?? unknown);
    if (!match(goal, node.goal, values) || !unknowns.every(isGroundInExample)) return;
    for (const unknown of unknowns) draft.assumeGround(unknown, () => this.open.add(node));
  }
}
