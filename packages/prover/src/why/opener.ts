import { isBudgetError } from "../errors.ts";
import { FailureSteps } from "./failure-steps.ts";
import type { Inquiry } from "./inquiry.ts";
import { ProofSteps } from "./proof-steps.ts";
import { type Opened, openedTo, type Step } from "./step.ts";

/** Finds the children of any step, whether it holds or fails. */
export class Opener {
  readonly proofs: ProofSteps;
  readonly failures: FailureSteps;
  private readonly failed = new Map<Step, Opened>();
  readonly inquiry: Inquiry;

  constructor(inquiry: Inquiry) {
    this.inquiry = inquiry;
    this.proofs = new ProofSteps(inquiry);
    this.failures = new FailureSteps(inquiry, this.proofs);
  }

  canOpen({ open, unproved }: Step): boolean {
    return unproved === undefined ? open !== undefined : this.failures.canOpen(unproved);
  }

  open(step: Step, most = Number.POSITIVE_INFINITY): Opened {
    const opened = this.withinTime(step, most);
    if (opened.partial) this.inquiry.complete = false;
    return opened;
  }

  private withinTime(step: Step, most: number): Opened {
    const { open, unproved } = step;
    try {
      if (unproved === undefined) return open?.(most) ?? openedTo([]);
      const opened =
        this.failed.get(step) ?? this.inquiry.effort.timed(() => this.failures.open(step, unproved));
      this.failed.set(step, opened);
      return opened;
    } catch (error) {
      if (!isBudgetError(error)) throw error;
      return { ...openedTo([]), partial: true };
    }
  }
}
