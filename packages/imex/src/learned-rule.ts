import type { Term } from "@ebl/logic";
import { type Boundary, proofOf, type Rule } from "@ebl/operationality";
import type { Proof } from "@ebl/prover";
import { justify } from "./justification.ts";

/** A rule, with how it was derived. */
export interface LearnedRule extends Rule {
  /** A fact that records the rule's derivation. Loaded with the rule, it lets IMEX expand it with no search. */
  readonly justification: Term;
  /** The proof that the rule was read from, with its expansions. */
  readonly proof: Proof;
}

/** Most callers read only the rule, so the rest is made on demand. */
export class JustifiedRule implements LearnedRule {
  readonly head: Term;
  readonly body: readonly Term[];
  readonly clause: Term;
  readonly mode: string;
  readonly comments: readonly string[];
  readonly #rule: Rule;
  readonly #boundary: () => Boundary;

  constructor(rule: Rule, boundary: () => Boundary) {
    this.head = rule.head;
    this.body = rule.body;
    this.clause = rule.clause;
    this.mode = rule.mode;
    this.comments = rule.comments;
    this.#rule = rule;
    this.#boundary = boundary;
  }

  get origins(): Rule["origins"] {
    return this.#rule.origins;
  }

  get justification(): Term {
    return justify(this.clause, this.#boundary());
  }

  get proof(): Proof {
    return proofOf(this.#boundary().explanation.root);
  }
}
