import type { Term } from "@ebl/logic";
import { type Boundary, type GeneralizedRule, proofOf } from "@ebl/operationality";
import type { Proof } from "@ebl/prover";
import { justify } from "./justification.ts";

/** A rule, with how it was derived. */
export interface LearnedRule extends GeneralizedRule {
  /** A fact that records the rule's derivation. Loaded with the rule, it lets IMEX expand it with no search. */
  readonly justification: Term;
  /** The proof that the rule was read from, with its expansions. */
  readonly proof: Proof;
}

/** Most callers read only the rule, so the rest is made on demand. */
export const justified = (rule: GeneralizedRule, boundary: Boundary): LearnedRule => ({
  ...rule,
  get justification() {
    return justify(rule.parts[0].clause, boundary);
  },
  get proof() {
    return proofOf(boundary.explanation.root);
  },
});
