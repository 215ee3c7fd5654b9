import { FailureSteps } from "./failure-steps.ts";
import { Failures } from "./failures.ts";
import type { Inquiry } from "./inquiry.ts";
import { ProofSteps } from "./proof-steps.ts";
import { type Opened, openedTo, type Step } from "./step.ts";

/** Finds the children of any step, whether it holds or fails. */
export class Steps {
  readonly inquiry: Inquiry;
  readonly failures: Failures;
  readonly ofProofs: ProofSteps;
  readonly ofFailures: FailureSteps;

  constructor(inquiry: Inquiry) {
    this.inquiry = inquiry;
    this.failures = new Failures(inquiry);
    this.ofProofs = new ProofSteps(inquiry);
    this.ofFailures = new FailureSteps(inquiry, this.ofProofs);
  }

  canOpen(step: Step): boolean {
    return step.unproved === undefined ? this.ofProofs.canOpen(step) : this.failures.canOpen(step.unproved);
  }

  /** All the children, but of an aggregate's solutions only the first `most`. */
  open(step: Step, most: number, showsAll = true): Opened {
    const { kind, unproved } = step;
    if (unproved !== undefined)
      return openedTo(this.ofFailures.childrenOf(unproved, this.failures.open(unproved), showsAll));
    return kind === "aggregate"
      ? this.ofProofs.solutionsOf(step, Math.max(0, most), true)
      : openedTo(this.ofProofs.childrenOf(step));
  }
}
