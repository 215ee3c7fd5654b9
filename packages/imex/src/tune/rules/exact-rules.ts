import { argumentsOf, type Callable, copyTerm, list, nameOf, someSubterm, struct } from "@ebl/logic";
import { volatileCount } from "@ebl/prover/internal";
import type { OriginalTheory } from "../original.ts";
import type { LearnedRule, Usage } from "../plan.ts";
import type { Runner } from "../runner.ts";
import { argumentsIn } from "../workload.ts";
import { PathCondition } from "./path-condition.ts";
import type { Generalizer } from "./rule-learner.ts";
import { SymbolicSearch } from "./symbolic-search.ts";

/** A rule fits inputs of one shape, and a large shape hardly ever comes again. */
const MOST_SUBTERMS = 100;
/** An inference is several goals, and supposed branches add to the real ones. */
const GOALS_PER_INFERENCE = 40;
const MOST_GOALS = 2_000_000;

/** Learns rules that say what the original clauses do first: fail, give their only answer, or give one of several. */
export function exactRules(original: OriginalTheory, runner: Runner): Generalizer {
  return (goal: Callable, { mode }: Usage, cost: number): LearnedRule | undefined => {
    let size = 0;
    if (someSubterm(list(argumentsIn(goal, mode, "+")), () => ++size > MOST_SUBTERMS)) return undefined;
    const condition = new PathCondition();
    const args = argumentsOf(copyTerm(goal) as Callable).map((argument, index) =>
      mode[index] === "+" ? condition.abstract(argument) : { pattern: argument, term: argument },
    );
    const limit = Math.min(MOST_GOALS, GOALS_PER_INFERENCE * (cost + 25));
    const search = new SymbolicSearch(original, runner, condition, limit);
    const draws = volatileCount(original.theory);
    const explained = search.explain(struct(nameOf(goal), ...args.map(({ term }) => term)));
    runner.spent += search.steps.real + search.steps.supposed;
    if (explained === undefined || volatileCount(original.theory) > draws) return undefined;
    const answers = argumentsOf(explained.answer as Callable);
    const head = struct(
      nameOf(goal),
      ...args.map(({ pattern }, index) => (mode[index] === "+" ? pattern : answers[index])),
    );
    return { head, body: condition.literals, outcome: explained.outcome };
  };
}
