import type { Term } from "@ebl/logic";
import {
  type Budget,
  isBudgetError,
  isPrologError,
  type Proof,
  type Solution,
  type Theory,
} from "@ebl/prover";
import { volatileCount } from "@ebl/prover/internal";

export interface Run {
  readonly solutions: Solution[];
  readonly inferences: number;
  /** The error that ended the search, or its spent budget. */
  readonly error?: Error;
  /** It drew a random number or read the clock, so another run may go otherwise. */
  readonly isVolatile: boolean;
}

interface RunOptions {
  /** How many answers to ask for. One by default. */
  readonly answers?: number;
  readonly steps?: number;
  readonly proofs?: boolean;
  /** Sees each answer, and ends the search by returning true. */
  readonly until?: (answer: Term) => boolean;
}

/** About as many inferences as run in the time that it takes to start a search. */
const START_COST = 30;

/** Runs goals under the user's budget, and counts all the work that tuning does. */
export class Runner {
  /** In inferences. */
  spent = 0;
  allowance = Number.POSITIVE_INFINITY;
  /** No call that a goal made is followed for more inferences than this. */
  callSteps = 0;
  readonly #budget: Budget;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  get exhausted(): boolean {
    return this.spent > this.allowance;
  }

  run(theory: Theory, goal: Term, { answers = 1, steps, proofs, until }: RunOptions = {}): Run {
    const budget = { ...this.#budget, steps: steps ?? this.#budget.steps };
    const search = theory.solve(goal, { proofs, budget });
    const draws = volatileCount(theory);
    const solutions: Solution[] = [];
    let error: Error | undefined;
    try {
      for (const solution of search) {
        const count = solutions.push(solution);
        if (until?.(solution.goal) || count === answers) break;
      }
    } catch (thrown) {
      if (!isBudgetError(thrown) && !isPrologError(thrown)) throw thrown;
      error = thrown;
    } finally {
      this.spent += search.inferences + START_COST;
    }
    return { solutions, inferences: search.inferences, error, isVolatile: volatileCount(theory) > draws };
  }

  /** The inferences to answer every goal once; infinite if that passes `limit`. */
  cost(theory: Theory, goals: readonly Term[], limit: number): number {
    let total = 0;
    for (const goal of goals) {
      const { inferences, error } = this.run(theory, goal, { steps: limit - total + 1 });
      total += inferences;
      if (error || total > limit) return Number.POSITIVE_INFINITY;
    }
    return total;
  }
}

/** The steps of some solutions' proofs, in level order. Undefined if there are more than `most`. */
export function stepsOf(solutions: readonly Solution[], most: number): Set<Proof> | undefined {
  try {
    // A proof is not decoded if its clauses alone are too many.
    if (solutions.reduce((sum, { clauses }) => sum + (clauses?.length ?? 0), 0) > most) return undefined;
    const steps = new Set(solutions.map(({ proof }) => proof));
    for (const { children } of steps) {
      for (const child of children) if (steps.add(child).size > most) return undefined;
    }
    return steps;
  } catch (error) {
    // It does not even fit in memory.
    if (isPrologError(error)) return undefined;
    throw error;
  }
}
