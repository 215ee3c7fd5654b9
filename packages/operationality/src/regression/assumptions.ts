import { isGround, match, type Term, type Var } from "@ebl/logic";
import type { ExplanationNode } from "../explanation/explanation.ts";
import type { SymbolicVar } from "../symbolic/variable.ts";
import type { Draft, Rollback } from "./draft.ts";

/**
 * A draft is shortest if it assumes that the example found its answer without backtracking, and that its values were
 * ground. These are the nodes where an earlier draft assumed so, and then failed on its own example.
 */
export class FailedAssumptions {
  /** Under a commitment, these goals are kept exact instead of following the example's branch. */
  readonly exact = new Set<ExplanationNode>();
  /** These bodies have a cut inside a branch, and are kept whole up to it. */
  readonly uncut = new Set<ExplanationNode>();
  /** These goals have an argument that is not yet ground at the call. */
  readonly open = new Set<ExplanationNode>();
  /** Nothing is to be assumed anywhere. */
  isTotal = false;

  /** The rollback that keeps a node exact in the next draft, or its whole body if that has a cut inside a branch. */
  rollbackAt(node: ExplanationNode, cutOwner?: ExplanationNode): Rollback {
    return cutOwner === undefined ? () => this.exact.add(node) : () => this.uncut.add(cutOwner);
  }

  /** Adds a `ground/1` test of each variable of a node's goal, if the example ends with all of them ground. */
  assumeGround(draft: Draft, node: ExplanationNode, goal: Term, variables: readonly SymbolicVar[]): void {
    if (variables.length === 0 || this.isTotal || this.open.has(node)) return;
    const values = new Map<Var, Term>();
    const isGroundInExample = (symbol: SymbolicVar): boolean => isGround(values.get(symbol) ?? symbol);
    if (!match(goal, node.goal, values) || !variables.every(isGroundInExample)) return;
    for (const symbol of variables) draft.assumeGround(symbol, () => this.open.add(node));
  }
}
