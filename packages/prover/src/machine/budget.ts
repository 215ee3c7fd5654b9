import { HEAP_FULL, readHeap } from "@ebl/logic/internal";
import { type BudgetError, placeOf } from "../errors.ts";
import type { Budget } from "../types.ts";
import { checkLimits } from "./limits.ts";
import type { Frame, Machine } from "./machine.ts";
import { releaseLargeAnswer } from "./memo.ts";
import { findLoop, type Sample, sampleOf } from "./runaway.ts";

/** Fuel is counted in inferences, and a tank of it lasts from one look at the budget to the next. It shrinks if they prove slow. */
const FIRST_TANK = 512;
/** Under a limit on time, the first few may be slow. */
const FIRST_TIMED_TANK = 16;
const FULL_TANK = 2048;
const SLOW_TANK_MS = 4;
/** A search that outlasts its first tank tries memoizing this many calls, and then a few more for each tank. */
const FIRST_TRIALS = 1024;
const LATER_TRIALS = 16;
const DEFAULT_MEGABYTES = 1024;
const MEGABYTE = 2 ** 20;
const FRAME_BYTES = 200;
/** The log doubles as it grows, and an answer takes a copy. */
const EVENT_BYTES = 16;
/** Garbage counts toward the heap's growth, so that is given this much room. */
const GARBAGE_BYTES = 96 * MEGABYTE;

/** Hands out fuel, and stops a search that has spent its budget. */
export class Meter {
  /** The fuel given so far. */
  private given: number;
  private tank: number;
  private looks = 0;
  private earlier: Sample | undefined = undefined;
  private latest: Sample | undefined = undefined;
  /** Time counts only while the search runs, not while its user holds an answer. */
  private elapsed = 0;
  private lastLook = 0;
  private smallestHeap = Number.POSITIVE_INFINITY;
  private nextStackCount = FULL_TANK;
  private nextTidy = FULL_TANK;
  private readonly machine: Machine;
  private budget: Budget;

  constructor(machine: Machine, budget: Budget) {
    this.machine = machine;
    this.budget = budget;
    machine.meter = this;
    this.tank = budget.milliseconds === undefined ? FIRST_TANK : FIRST_TIMED_TANK;
    if (budget.steps !== undefined) machine.stepLimit = budget.steps;
    machine.fuel = Math.max(0, Math.ceil(Math.min(this.tank, machine.stepLimit)));
    this.given = machine.issued = machine.fuel;
  }

  /** A short search with no limit on time never reads the clock. */
  resume(): void {
    // What the user allocates between answers is not the search's doing.
    this.smallestHeap = Number.POSITIVE_INFINITY;
    this.lastLook = this.budget.milliseconds === undefined ? 0 : performance.now();
  }

  pause(): void {
    if (this.budget.milliseconds !== undefined) this.lap();
  }

  /** Grants the budget once more, so that a search which has spent it can still clean up. */
  renew(): void {
    const { steps } = this.budget;
    if (steps !== undefined) this.budget = { ...this.budget, steps: this.machine.issued + steps };
    this.elapsed = 0;
  }

  refuel(continuation: Frame | undefined): void {
    const { machine } = this;
    const { issued } = machine;
    const { steps = Infinity, milliseconds = Infinity, megabytes = DEFAULT_MEGABYTES } = this.budget;
    this.tank = this.lap() > SLOW_TANK_MS ? Math.ceil(this.tank / 2) : Math.min(2 * this.tank, FULL_TANK);
    if (issued >= steps && steps !== Infinity) throw this.spent("steps", `${steps} steps`, continuation);
    if (this.elapsed > milliseconds) throw this.spent("time", `${milliseconds} ms`, continuation);
    if (this.bytesUsed(continuation) > megabytes * MEGABYTE) {
      throw this.spent("memory", `${megabytes} MB of memory`, continuation);
    }
    if (machine.trailTop > this.nextTidy) this.nextTidy = 2 * machine.tidyTrail() + FULL_TANK;
    machine.reallocateStacks();
    machine.isOutOfFuel = false;
    machine.stepLimit = machine.limits === undefined ? steps : Math.min(steps, checkLimits(machine));
    // The looks that are sampled lie ever further apart.
    if ((this.looks & (this.looks - 1)) === 0) {
      this.earlier = this.latest;
      this.latest = sampleOf(continuation);
    }
    machine.trials = Math.min(
      machine.trials + (this.looks++ === 0 ? FIRST_TRIALS : LATER_TRIALS),
      FIRST_TRIALS,
    );
    machine.fuel = machine.stepLimit - issued < this.tank ? Math.ceil(machine.stepLimit - issued) : this.tank;
    machine.issued += machine.fuel;
    this.given += machine.fuel;
  }

  private lap(): number {
    const now = performance.now();
    const lap = this.lastLook === 0 ? 0 : now - this.lastLook;
    this.lastLook = now;
    this.elapsed += lap;
    return lap;
  }

  /** The larger of two estimates: the machine's own stacks, and the growth of the heap, which includes terms. */
  private bytesUsed(continuation: Frame | undefined): number {
    const { machine, given } = this;
    const { keptBytes } = machine;
    let bytes = keptBytes;
    if (given >= this.nextStackCount) {
      let frames = 0;
      for (let frame = continuation; frame !== undefined; frame = frame.next) {
        frames++;
        // The trail and the last look-up hold on to the answer too.
        if (!releaseLargeAnswer(frame)) continue;
        this.nextTidy = -1;
        if (machine.calls) machine.calls.variables.length = 0;
      }
      for (let choice = machine.stacks.choice; choice !== undefined; choice = choice.previous) frames++;
      this.nextStackCount = given + FULL_TANK + 2 * frames;
      bytes += frames * FRAME_BYTES;
    }
    // A search can fill tens of megabytes in a few milliseconds, so the heap is read at every look.
    const { used, limit } = readHeap();
    this.smallestHeap = Math.min(this.smallestHeap, used);
    const growth = used - this.smallestHeap;
    // Whatever the budget, an error is better than the end of the process.
    if (used + keptBytes > limit && growth + keptBytes > limit / 4) {
      throw this.spent("memory", "memory that the runtime allows", continuation, HEAP_FULL);
    }
    return Math.max(bytes, growth - GARBAGE_BYTES) + EVENT_BYTES * machine.logTop;
  }

  private spent(
    spent: BudgetError["spent"],
    amount: string,
    continuation: Frame | undefined,
    code = "budget-spent",
  ): BudgetError {
    const { machine } = this;
    const inUsersCall = machine.running && machine.layer.usersDefinition(machine.running);
    const loop = findLoop(machine, continuation, this.earlier);
    const clause = loop?.clause ?? (inUsersCall ? undefined : machine.site?.clause);
    const procedure = clause ? machine.layer.procedureOf(clause.head) : machine.running;
    // Names with a `$` are the library's helpers.
    const predicate = procedure && !procedure.name.startsWith("$") ? procedure.indicator : "the goal";
    const place = clause?.line === undefined ? undefined : placeOf(clause);
    const budget = `the search spent its budget of ${amount} in ${predicate}`;
    const advice = loop?.needsTable ? `. To end it, add ":- table ${predicate}."` : "";
    const message = loop
      ? `${place ? `${place}: ` : ""}this rule seems to loop: ${budget}${advice}`
      : `${budget}${place ? ` (${place})` : ""}`;
    const fields = {
      code,
      spent,
      predicate,
      seemsToLoop: loop !== undefined,
      file: clause?.file,
      line: clause?.line,
    };
    return Object.assign(new Error(message), { name: "BudgetError", ...fields });
  }
}
