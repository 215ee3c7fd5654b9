import type { Line } from "../boundary.ts";
import { type Node, sizeOf } from "../explanation.ts";

const LITERALS_PER_NODE = 3;
const SMALLEST_LIMIT = 32;

/** How many literals a rule may have before it keeps goals by name. */
export class SizeLimit {
  private limit: number;
  private isExact: boolean;

  constructor(
    private readonly root: Node,
    { opened, literals }: Line,
    given: number | undefined,
  ) {
    this.limit = given ?? Math.max(SMALLEST_LIMIT, LITERALS_PER_NODE * (opened.length + literals.length));
    this.isExact = given !== undefined;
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
