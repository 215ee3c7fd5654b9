import { arityOf, compound, someSubterm, type Term } from "@ebl/logic";
import type { Theory } from "@ebl/prover";
import type { OriginalTheory } from "../original.ts";
import { argumentsIn, timesMade, type Workload } from "../workload.ts";

/* Work that rules add, and that counts as no inferences. Each cost is in inferences that take about as long. */

const SUBTERMS_PER_INFERENCE = 8;
const FACTS_PER_INFERENCE = 2;
const COUNT = "$tune_count";

/** What it costs to test that the inputs of all these calls are ground, which comes before any rule is tried. */
export function costOfModeTests({ calls, mode }: Pick<Workload, "calls" | "mode">): number {
  let subterms = 0;
  for (const call of calls) {
    const times = timesMade(call);
    const count = (): boolean => {
      subterms += times;
      return false;
    };
    for (const input of argumentsIn(call.goal, mode, "+")) someSubterm(input, count);
  }
  return subterms / SUBTERMS_PER_INFERENCE;
}

/** Counts the facts that a rule's look-ups go through. Each rule that is tried goes through them again. */
export class FactCounter {
  private facts = 0;
  private readonly original: OriginalTheory;

  constructor(original: OriginalTheory, theory: Theory) {
    this.original = original;
    theory.define({ [`${COUNT}/0`]: { purity: "writes", run: (): boolean => ++this.facts > 0 } });
  }

  /** The same body, with a count after each look-up. */
  counting(body: Term): Term {
    return this.original.analysis.mapCalls(body, ({ callee }, goal) =>
      this.original.isLookUp(goal) && arityOf(goal) === callee?.arity ? compound(",", [goal, COUNT]) : goal,
    );
  }

  /** The cost since it was last taken, beyond the one fact that each inference pays for. */
  take(inferences: number): number {
    const unpaid = Math.max(0, this.facts - inferences);
    this.facts = 0;
    return unpaid / FACTS_PER_INFERENCE;
  }
}
