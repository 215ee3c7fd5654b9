import { deref, struct, type Term } from "@ebl/logic";
import type { Aggregate, Answers, Builtin, Context } from "../builtin.ts";
import type { Definition } from "../database/procedure.ts";
import { NOTE, type Trace } from "../runtime/log.ts";
import { FAILED, PROVED, type Status } from "../runtime/status.ts";
import type { Entry, Frame, Machine } from "./machine.ts";
/** What the log keeps of a built-in that cannot be run again, or of an aggregate. */
export interface Outcome {
  readonly answer: Term;
  readonly aggregated: Aggregated | undefined;
}

export interface Aggregated {
  /** A copy of the goal as it was called. */
  readonly goal: Term;
  readonly solutions: Trace[];
  /** The size of those solutions, for the memory budget. */
  bytes: number;
}

export function newAggregated(machine: Machine, goal: Term): Aggregated {
  return { goal: machine.copy(goal), solutions: [], bytes: 0 };
}

export function keepSolution(machine: Machine, aggregated: Aggregated, start: number): void {
  aggregated.solutions.push(machine.traceFrom(start));
  aggregated.bytes += Int32Array.BYTES_PER_ELEMENT * (machine.logTop - start);
}

export const isRepeatable = ({ purity }: Builtin): boolean => purity === "pure" || purity === "meta";

export function runBuiltin(
  context: Context,
  builtin: Builtin,
  args: readonly Term[],
): ReturnType<Builtin["run"]> {
  switch (args.length) {
    case 1:
      return builtin.run(context, deref(args[0]));
    case 2:
      return builtin.run(context, deref(args[0]), deref(args[1]));
    case 3:
      return builtin.run(context, deref(args[0]), deref(args[1]), deref(args[2]));
    default:
      return builtin.run(context, ...args.map(deref));
  }
}

export function callBuiltin(machine: Machine, definition: Definition, args: Term[]): Status {
  const builtin = definition.builtin as Builtin;
  machine.running = definition.procedure;
  if (!isRepeatable(builtin)) machine.tabling.distrust();
  return conclude(machine, definition, args, runBuiltin(machine, builtin, args), undefined);
}

/** Goes on from what a built-in returned. */
export function conclude(
  machine: Machine,
  definition: Definition,
  args: Term[],
  result: ReturnType<Builtin["run"]>,
  aggregated: Aggregated | undefined,
): Status {
  if (result === false) return FAILED;
  if (result === true) {
    if (machine.recording && !isReplayed(definition, aggregated))
      noteOutcome(machine, definition, args, aggregated);
    return PROVED;
  }
  if ("finish" in result) return startAggregate(machine, definition, args, result);
  return nextAnswer(machine, 0, { definition, args, aggregated, answers: result, asked: 0 });
}

const isReplayed = (definition: Definition, aggregated: Aggregated | undefined): boolean =>
  aggregated === undefined && isRepeatable(definition.builtin as Builtin);

function noteOutcome(machine: Machine, definition: Definition, args: Term[], aggregated?: Aggregated): void {
  const outcome: Outcome = { answer: machine.copy(struct(definition.procedure.name, ...args)), aggregated };
  machine.note(outcome);
}

/** A replay counts its way to an early answer. A later one is cheaper to keep. */
const EARLY_ANSWERS = 64;

function recordAnswer(machine: Machine, { definition, args, aggregated, asked }: Enumeration): void {
  if (asked <= EARLY_ANSWERS && isReplayed(definition, aggregated)) machine.record(NOTE - asked);
  else noteOutcome(machine, definition, args, aggregated);
}

interface Enumeration {
  readonly definition: Definition;
  readonly args: Term[];
  readonly aggregated: Aggregated | undefined;
  readonly answers: Answers;
  asked: number;
}

function nextAnswer(machine: Machine, _depth: number, enumeration: Enumeration): Status {
  const { definition, answers } = enumeration;
  const { boundary, trailTop, logTop } = machine;
  machine.running = definition.procedure;
  for (;;) {
    if (machine.fuel === 0) return machine.postpone(nextAnswer, enumeration);
    machine.fuel--;
    enumeration.asked++;
    const age = ++machine.clock;
    machine.boundary = age;
    const { done, value } = answers.next();
    machine.boundary = boundary;
    if (done) machine.unfinished?.delete(answers);
    if (value === true) {
      if (machine.recording) recordAnswer(machine, enumeration);
      return done ? PROVED : machine.orElse(age, trailTop, logTop, nextAnswer, enumeration);
    }
    if (done) return FAILED;
    machine.undo(trailTop);
  }
}

function startAggregate(
  machine: Machine,
  definition: Definition,
  args: Term[],
  aggregate: Aggregate,
): Status {
  const aggregated = machine.recording ? newAggregated(machine, aggregate.goal) : undefined;
  machine.andThen(machine.layer.program.system.controls["call/1"] as Entry, [aggregate.goal]);
  machine.andThen(collect, aggregate, aggregated, machine.logTop);
  return machine.orElseFromHere(finishAggregate, definition, args, aggregate, aggregated);
}

function collect(
  machine: Machine,
  _: number,
  aggregate: Aggregate,
  kept: Aggregated | undefined,
  start: number,
): Status {
  aggregate.each();
  if (kept !== undefined) keepSolution(machine, kept, start);
  return FAILED;
}

/** The list that an aggregate ends by making takes this much for each solution. */
const CELL_BYTES = 80;

/** What the aggregate that a frame serves, if any, holds or will need. The heap's growth shows neither in time. */
export function bytesKeptByAggregate({ step, a, b }: Frame): number {
  if (step !== collect) return 0;
  return CELL_BYTES * ((a as Aggregate).kept?.length ?? 0) + ((b as Aggregated | undefined)?.bytes ?? 0);
}

function finishAggregate(
  machine: Machine,
  _depth: number,
  definition: Definition,
  args: Term[],
  aggregate: Aggregate,
  aggregated: Aggregated | undefined,
): Status {
  machine.running = definition.procedure;
  return conclude(machine, definition, args, aggregate.finish(), aggregated);
}
