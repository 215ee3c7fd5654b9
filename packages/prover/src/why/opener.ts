import { isBudgetError } from "../errors.ts";
import { FailureSteps, type Opened } from "./failure-steps.ts";
import type { Inquiry } from "./inquiry.ts";
import { ProofSteps } from "./proof-steps.ts";
import type { Step } from "./step.ts";

/** Finds the children of any step, whether it holds or fails. */
export class Opener {
  readonly proofs: ProofSteps;
  readonly failures: FailureSteps;
  private readonly opened = new Map<Step, Opened>();

  constructor(readonly inquiry: Inquiry) {
    this.proofs = new ProofSteps(inquiry);
    this.failures = new FailureSteps(inquiry, this.proofs);
  }

  canOpen({ parts, unproved }: Step): boolean {
    return unproved === undefined ? parts !== undefined : this.failures.canOpen(unproved);
  }

  open(step: Step): Opened {
    const opened = this.opened.get(step) ?? this.withinTime(step);
    if (opened.partial) this.inquiry.complete = false;
    this.opened.set(step, opened);
    return opened;
  }

  private withinTime(step: Step): Opened {
    try {
      if (step.unproved === undefined) return { children: step.parts?.() ?? [] };
      if (!this.inquiry.spent) return this.failures.open(step, step.unproved);
    } catch (error) {
      if (!isBudgetError(error)) throw error;
    }
    return { children: [], partial: true };
  }
}
