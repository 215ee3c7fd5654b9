import { type Term, type Var, variable } from "@ebl/logic";
import type { Answers, Builtin, Builtins } from "../builtin.ts";
import { asNatural } from "../builtins/check.ts";
import { evaluate } from "../builtins/numbers/evaluate.ts";
import { toDouble } from "../builtins/numbers/operations.ts";
import { prologError } from "../errors.ts";
import type { Machine } from "./machine.ts";

/* What `call_with_inference_limit/3` and `call_with_time_limit/2` need of the machine. The library has the rest. */

interface Limit {
  readonly steps: number;
  /** In inferences, and by `performance.now`. One of them is infinite. */
  lastStep: number;
  readonly lastMoment: number;
  /** The newest choice when the goal began. */
  readonly boundary: number;
  readonly outer: Limit | undefined;
}

/** The innermost limit from some point on. It stands while `witness` is bound, so backtracking takes it back. */
interface Change {
  readonly limit: Limit | undefined;
  readonly witness: Var;
}

function standing(machine: Machine): Change[] {
  machine.limits ??= [];
  const changes = machine.limits as Change[];
  while (changes.length > 0 && changes[changes.length - 1].witness.ref === undefined) changes.pop();
  return changes;
}

/** Gives back the fuel, so that the next inference looks at the limits. */
function dropFuel(machine: Machine): void {
  machine.issued -= machine.fuel;
  machine.fuel = 0;
}

function change(machine: Machine, limit: Limit | undefined): true {
  const witness = variable();
  standing(machine).push({ limit, witness });
  dropFuel(machine);
  return machine.bind(witness, "true");
}

function begin(machine: Machine, steps: number, seconds: number): true {
  const { boundary, inferences } = machine;
  const outer = standing(machine).at(-1)?.limit;
  const lastMoment = performance.now() + 1000 * seconds;
  return change(machine, { steps, lastStep: inferences + steps, lastMoment, boundary, outer });
}

/** The result is `!` if the goal left no choice. Otherwise each further answer gets the limit anew. */
function end(machine: Machine, result: Term): boolean | Answers {
  const changes = standing(machine);
  let start = changes.length - 1;
  const limit = changes[start].limit as Limit;
  if (machine.boundary === limit.boundary) {
    while (start > 0 && changes[start - 1].limit !== limit.outer) start--;
    changes.length = start;
    dropFuel(machine);
    return machine.unify(result, "!");
  }
  return (function* (): Answers {
    yield change(machine, limit.outer) && machine.unify(result, "true");
    limit.lastStep = machine.inferences + limit.steps;
    dropFuel(machine);
    return false;
  })();
}

/** Throws the exception of a limit that is spent. Returns the number of inferences at which the next one is. */
export function checkLimits(machine: Machine): number {
  let lastStep = Number.POSITIVE_INFINITY;
  for (let limit = standing(machine).at(-1)?.limit; limit !== undefined; limit = limit.outer) {
    if (machine.inferences >= limit.lastStep) throw prologError("inference_limit_exceeded");
    if (performance.now() > limit.lastMoment) throw prologError("time_limit_exceeded");
    lastStep = Math.min(lastStep, limit.lastStep);
  }
  return lastStep;
}

/** Does some work that no limit may interrupt. */
export function withoutLimits(machine: Machine, work: () => void): void {
  const { limits } = machine;
  machine.limits = undefined;
  try {
    work();
  } finally {
    machine.limits = limits;
    if (limits !== undefined) dropFuel(machine);
  }
}

const volatile = (run: (machine: Machine, argument: Term) => boolean | Answers): Builtin => ({
  purity: "reads",
  effects: ["volatile"],
  run: run as Builtin["run"],
});

export const limitBuiltins: Builtins = {
  "$limit_steps/1": volatile((machine, steps) => begin(machine, asNatural(steps), Infinity)),
  "$limit_time/1": volatile((machine, seconds) =>
    begin(machine, Infinity, toDouble(evaluate(machine, seconds))),
  ),
  "$end_limit/1": volatile(end),
};
