import type { Explanation } from "@ebl/operationality";
import type { LearnedRule } from "./learned-rule.ts";
import { BoundarySet } from "./steps/boundary-set.ts";
import { expansionsOf } from "./steps/expand.ts";
import { type ImexSetting, Splicer } from "./steps/splicer.ts";
import { straddlingSteps } from "./steps/straddling.ts";

/** What IMEX made of one proof. */
export interface ImexResult {
  /** One for each boundary; none if no rule is operational. */
  readonly rules: readonly LearnedRule[];
  readonly splicer: Splicer;
}

/** The four steps of IMEX, as section 2.3 of the paper has them. */
export function imex(explanation: Explanation, setting: ImexSetting): ImexResult {
  // 1. Find the boundary of operationality in the explanation.
  const splicer = new Splicer(BoundarySet.of(explanation, setting.boundaries), setting);
  // 2. Locate a rule that straddles the boundary.
  for (const step of straddlingSteps(splicer, setting.stages)) {
    // 3. Expand it, splice the expansion in, and draw the new boundary. Then go back to step 2.
    const isExpanded = expansionsOf(step, setting.knowledge).some((expansion) =>
      splicer.offer(step, expansion),
    );
    if (!isExpanded) splicer.giveUp(step);
  }
  // 4. Retract what lies under the boundary, and read off the rule.
  return { rules: splicer.boundaries.finalRules(), splicer };
}
