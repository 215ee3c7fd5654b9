import type { Term } from "@ebl/logic";
import type { Theory } from "@ebl/prover";
import { Assembly } from "./file/assemble.ts";
import type { OriginalTheory } from "./original.ts";
import type { Lesson, Plan } from "./plan.ts";
import { redefine } from "./redefine.ts";
import type { Runner } from "./runner.ts";

/** A lesson must save this share of the final cost, since its tests of the mode take time and no inferences. */
const LEAST_SHARE = 0.04;

const makeInstalled = (): WeakMap<Plan, Theory> => new WeakMap();

/** A new layer in which to run goals under a plan. A plan may hold a large table, so its clauses are added once. */
export function install(original: OriginalTheory, plan: Plan): Theory {
  const make = (): Theory => redefine(original.theory, new Assembly(original, plan).definitions);
  return original.theory.state(makeInstalled).getOrInsertComputed(plan, make).layer();
}

/** Keeps the lessons that make held-out goals cheaper, measured on the whole theory. */
export class Selection {
  plan: Plan = [];
  cost: number;
  private readonly original: OriginalTheory;
  private readonly heldOut: readonly Term[];
  private readonly runner: Runner;

  constructor(original: OriginalTheory, heldOut: readonly Term[], runner: Runner, cost: number) {
    this.original = original;
    this.heldOut = heldOut;
    this.runner = runner;
    this.cost = cost;
  }

  offer(lesson: Lesson, whateverItCosts = false): void {
    this.adoptWithin([...this.plan, lesson], whateverItCosts ? Number.MAX_SAFE_INTEGER - 1 : this.cost - 1);
  }

  /** A lesson that paid when it came may be idle once a later one answers its callers. */
  prune(): void {
    for (const lesson of this.plan) {
      const others = this.plan.filter((other) => other !== lesson);
      this.adoptWithin(others, Math.floor(this.cost * (1 + LEAST_SHARE)));
    }
  }

  private adoptWithin(plan: Plan, limit: number): void {
    const cost = this.runner.cost(install(this.original, plan), this.heldOut, limit);
    if (cost <= limit) [this.plan, this.cost] = [plan, cost];
  }
}
