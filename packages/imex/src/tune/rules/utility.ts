import type { LearnedRule } from "../plan.ts";

/** What happened when a rule was tried on a call. */
export interface Trial {
  readonly applies: boolean;
  readonly cost: number;
}

export interface Candidate {
  readonly rule: LearnedRule;
  /** One for each call. */
  readonly trials: readonly Trial[];
  /** How often each call was made by the goals that this rule was not learned from. */
  readonly weights: readonly number[];
}

/**
 * Keeps the rules that pay, in the order to try them. The next rule is the one that saves most for
 * its cost on the calls that are still unanswered, so a rule that an earlier one subsumes saves
 * nothing and is dropped. `costs` has what each call costs without rules.
 */
export function keepUseful(candidates: readonly Candidate[], costs: readonly number[]): LearnedRule[] {
  const kept: LearnedRule[] = [];
  let unanswered = [...costs.keys()];
  let waiting = candidates;
  for (;;) {
    const measured = waiting
      .map((candidate) => {
        const utility = { tried: 0, applied: 0, saved: 0, wasted: 0 };
        let spent = 0;
        for (const call of unanswered) {
          const { applies, cost } = candidate.trials[call];
          const weight = candidate.weights[call];
          utility.tried += weight;
          spent += weight * cost;
          if (applies) {
            utility.applied += weight;
            utility.saved += weight * (costs[call] - cost);
          } else {
            utility.wasted += weight * cost;
          }
        }
        return { candidate, utility, yield: utility.saved / spent };
      })
      .filter(({ utility }) => utility.applied > 0);
    const [best] = measured
      .filter(({ utility }) => utility.saved > utility.wasted)
      .sort((a, b) => b.yield - a.yield);
    if (best === undefined) return kept;
    kept.push({ ...best.candidate.rule, utility: best.utility });
    unanswered = unanswered.filter((call) => !best.candidate.trials[call].applies);
    waiting = measured.map(({ candidate }) => candidate);
  }
}
