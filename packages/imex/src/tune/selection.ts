import type { Term } from "@ebl/logic";
import type { Theory } from "@ebl/prover";
import { Assembly } from "./assemble.ts";
import type { CallGraph } from "./call-graph.ts";
import type { Meter } from "./meter.ts";
import type { Lesson, Plan } from "./plan.ts";
import { redefine } from "./redefine.ts";

/** A lesson must save this share of the final cost, since its tests of the mode take time and no inferences. */
const LEAST_SHARE = 0.04;

export const install = (graph: CallGraph, plan: Plan): Theory =>
  redefine(graph.theory, new Assembly(graph, plan).definitions);

/** Keeps the lessons that make held-out goals cheaper, measured on the whole theory. */
export class Selection {
  plan: Plan = [];
  cost: number;
  private readonly graph: CallGraph;
  private readonly heldOut: readonly Term[];
  private readonly meter: Meter;

  constructor(graph: CallGraph, heldOut: readonly Term[], meter: Meter, cost: number) {
    this.graph = graph;
    this.heldOut = heldOut;
    this.meter = meter;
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
    const cost = this.meter.cost(install(this.graph, plan), this.heldOut, limit);
    if (cost <= limit) [this.plan, this.cost] = [plan, cost];
  }
}
