import type { Term } from "@ebl/logic";
import { type Boundary, type GeneralizedRule, proofOf } from "@ebl/operationality";
import { BoundaryRule, type readBelow } from "@ebl/operationality/internal";
import type { Proof } from "@ebl/prover";
import { justify } from "./justification.ts";

/** A rule, with how it was derived. */
export interface LearnedRule extends GeneralizedRule {
  /** A fact that records the rule's derivation. Loaded with the rule, it lets IMEX expand it with no search. */
  readonly justification: Term;
  /** The proof that the rule was read from, with its expansions. */
  readonly proof: Proof;
}

/** A rule that is read off a boundary. Its derivation too is made on demand. */
export class JustifiedRule extends BoundaryRule implements LearnedRule {
  declare readonly justification: Term;
  readonly #boundary: Boundary;

  constructor(read: ReturnType<typeof readBelow>) {
    super(read);
    this.#boundary = read.boundary;
    this.lazily("justification", () => justify(this.parts[0].clause, read.boundary));
  }

  get proof(): Proof {
    return proofOf(this.#boundary.explanation.root);
  }
}
