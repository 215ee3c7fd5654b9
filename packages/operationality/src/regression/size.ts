import type { Proof } from "@ebl/prover";
import { Effect, ensureRoom } from "@ebl/prover/internal";
import type { Boundary } from "../boundary/boundary.ts";
import type { ExplanationNode } from "../explanation/explanation.ts";
import { proofOf } from "../explanation/splices.ts";
import type { Definition } from "../program/program.ts";

const LITERALS_PER_NODE = 3;
const NODES_PER_AGGREGATE = 10;
const SMALLEST_LIMIT = 32;
/** A rule of so many literals is read at a glance, and stays flat. */
export const SHORT_RULE = 12;
/** A sub-decision of so many literals says more than its name does, and hardly takes more room. */
const SHORT_GOAL = 4;
/** No one reads the rule from more literals, or from four times as many nodes, so it is not worked on for reading. */
const MOST_READ = { forReading: 2000, otherwise: 400 };

/** A rule from fewer nodes is too small to look at the heap for. */
const NODES_UNWATCHED = 16_384;
const BYTES_PER_NODE = { pure: 400, impure: 1400 };

/** Throws unless there is memory for a rule from so many nodes. */
function ensureRoomFor(nodes: number, root: Definition): void {
  if (nodes < NODES_UNWATCHED) return;
  ensureRoom(
    nodes * BYTES_PER_NODE[root.effects & Effect.NONLOGICAL ? "impure" : "pure"],
    "a rule from this proof",
  );
}

/** How many literals a rule may have before it keeps goals by name. */
export class SizeLimit {
  /** The most that one goal may be opened to. */
  readonly perGoal: number;
  /** The operationality theory is `forReading`, and no size was asked for. */
  readonly isForReading: boolean;
  /** It is not so long that no one would read it. */
  readonly isReadable: boolean;
  /** It is too long to be read at a glance. */
  readonly isLong: boolean;
  /** The rule is for reading, and too long to be read at a glance. */
  readonly isLongReading: boolean;
  private limit: number;
  /** The root of the explanation, until the nodes under its boundary have been counted too. */
  private uncounted: ExplanationNode | undefined;

  constructor({ operationality, explanation, line }: Boundary, given: number | undefined) {
    const reached = line.opened.length + line.literals.length;
    ensureRoomFor(reached, explanation.root.predicate);
    const isForReading = given === undefined && operationality.forReading === true;
    this.isForReading = isForReading;
    const most = isForReading ? MOST_READ.forReading : MOST_READ.otherwise;
    this.isReadable = line.literals.length <= most && reached <= 4 * most;
    this.isLong = !this.isReadable || line.literals.length > SHORT_RULE;
    this.isLongReading = isForReading && this.isReadable && this.isLong;
    this.perGoal = isForReading ? Math.max(SHORT_GOAL, SHORT_RULE - line.literals.length) : Infinity;
    this.limit = given ?? Math.max(SMALLEST_LIMIT, LITERALS_PER_NODE * reached);
    this.uncounted = given !== undefined || isForReading ? undefined : explanation.root;
  }

  /** The limit, or some lesser one that is enough: measuring the whole proof takes a walk through it. */
  upTo(wanted: number): number {
    if (wanted > this.limit && this.uncounted !== undefined) {
      this.limit = Math.max(this.limit, LITERALS_PER_NODE * countNodes(this.uncounted));
      this.uncounted = undefined;
    }
    return this.limit;
  }
}

/**
 * The number of nodes in a proof. The uses of a tabled answer share their children, which count once. An aggregate's
 * solutions are not decoded, since they can take far longer than all the rest.
 */
function countNodes(root: ExplanationNode): number {
  const seen = new Set<Proof["children"]>();
  const proofs = [proofOf(root)];
  let aggregates = 0;
  for (const proof of proofs) {
    if (proof.kind === "aggregate") aggregates++;
    else if (proof.children.length > 0 && !seen.has(proof.children)) {
      seen.add(proof.children);
      for (const child of proof.children) proofs.push(child);
    }
  }
  return proofs.length + NODES_PER_AGGREGATE * aggregates;
}
