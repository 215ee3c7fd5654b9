import { ensureRoom } from "@ebl/prover";
import { type Definition, Reach } from "../definition.ts";
import type { Operationality } from "../operationality.ts";
import { byDefault } from "../theories/ready.ts";

const LITERALS_PER_NODE = 3;
const SMALLEST_LIMIT = 32;

/** A rule from fewer nodes is too small to look at the heap for. */
export const NODES_UNWATCHED = 16_384;
const BYTES_PER_NODE = { pure: 400, impure: 1400 };

/** Throws unless there is memory for a rule from so many nodes. */
export function ensureRoomFor(nodes: number, root: Definition): void {
  if (nodes < NODES_UNWATCHED) return;
  ensureRoom(nodes * BYTES_PER_NODE[root.reach & Reach.IMPURE ? "impure" : "pure"], "a rule from this proof");
}

/** How many literals a rule may have before it keeps goals by name. */
export class SizeLimit {
  /** The most that one goal may be opened to. */
  readonly perGoal: number;
  private limit: number;
  private countNodes: (() => number) | undefined;

  /** `reached` counts the nodes down to the boundary, and `countNodes` those of the whole proof. */
  constructor(
    operationality: Operationality,
    given: number | undefined,
    reached: number,
    countNodes: () => number,
  ) {
    // Where no one has said what must be opened, a long negation reads better by its name.
    const isForReading = given === undefined && operationality === byDefault;
    this.perGoal = isForReading ? SMALLEST_LIMIT : Infinity;
    this.limit = given ?? Math.max(SMALLEST_LIMIT, LITERALS_PER_NODE * reached);
    this.countNodes = given !== undefined || isForReading ? undefined : countNodes;
  }

  /** The limit, or some lesser one that is enough: measuring the whole proof takes a walk through it. */
  upTo(wanted: number): number {
    if (wanted > this.limit && this.countNodes !== undefined) {
      this.limit = Math.max(this.limit, LITERALS_PER_NODE * this.countNodes());
      this.countNodes = undefined;
    }
    return this.limit;
  }
}
