import type { Term } from "@ebl/logic";
import { type GeneralizedRule, proofOf } from "@ebl/operationality";
import { BoundaryRule } from "@ebl/operationality/internal";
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
  constructor(...read: ConstructorParameters<typeof BoundaryRule>) {
    super(...read);
    Object.defineProperty(this, "justification", COPIED);
  }

  get justification(): Term {
    return justify(this.parts[0].clause, this.boundary);
  }

  get proof(): Proof {
    return proofOf(this.boundary.explanation.root);
  }
}

const COPIED = {
  ...Object.getOwnPropertyDescriptor(JustifiedRule.prototype, "justification"),
  enumerable: true,
};
