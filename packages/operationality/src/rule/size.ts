import type { DrawnBoundary } from "../boundary.ts";
import { type Node, sizeOf } from "../explanation.ts";
import { byDefault } from "../theories/ready.ts";

const LITERALS_PER_NODE = 3;
const SMALLEST_LIMIT = 32;

/** How many literals a rule may have before it keeps goals by name. */
export class SizeLimit {
  /** The most that one goal may be opened to. */
  readonly perGoal: number;
  private limit: number;
  private isExact: boolean;
  private readonly root: Node;

  constructor({ explanation, operationality, line }: DrawnBoundary, given: number | undefined) {
    // Where no one has said what must be opened, a long negation reads better by its name.
    const isForReading = given === undefined && operationality === byDefault;
    const reached = line.opened.length + line.literals.length;
    this.root = explanation.root as Node;
    this.perGoal = isForReading ? SMALLEST_LIMIT : Infinity;
    this.limit = given ?? Math.max(SMALLEST_LIMIT, LITERALS_PER_NODE * reached);
    this.isExact = given !== undefined || isForReading;
  }

  /** The limit, or some lesser one that is enough: measuring the whole proof takes a walk through it. */
  upTo(wanted: number): number {
    if (wanted > this.limit && !this.isExact) {
      this.limit = Math.max(this.limit, LITERALS_PER_NODE * sizeOf(this.root));
      this.isExact = true;
    }
    return this.limit;
  }
}
