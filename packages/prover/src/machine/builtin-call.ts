import { deref, isCompound, isGround, struct, type Term } from "@ebl/logic";
import { compoundOf } from "@ebl/logic/internal";
import type { Aggregate, Answers, Builtin, Context } from "../builtin.ts";
import type { Site } from "../compile/goal.ts";
import type { Definition, Procedure } from "../database/procedure.ts";
import { NOTE, type Trace } from "../runtime/log.ts";
import { FAILED, PROVED, type Status } from "../runtime/status.ts";
import { type Entry, type Machine, negative } from "./machine.ts";

/** What the log keeps of a built-in that cannot be run again, or of an aggregate. */
export interface Outcome {
  readonly answer: Term;
  /** The arguments that the built-in left as they were. The answer has no value for them. */
  readonly unchanged: readonly boolean[] | undefined;
  readonly aggregated: Aggregated | undefined;
}

export interface Aggregated {
  /** A copy of the goal as it was called. Undefined if that is the second argument. */
  readonly goal: Term | undefined;
  readonly solutions: Trace[];
}

const TRACE_BYTES = 100;
/** Up to these, solutions are not worth sharing events among. */
const LONG_SOLUTION = 256;
const FEW_SOLUTIONS = 8;

export function keepSolution(machine: Machine, aggregated: Aggregated, start: number): void {
  const { solutions } = aggregated;
  let copied = machine.logTop - start;
  if (copied <= LONG_SOLUTION || solutions.length < FEW_SOLUTIONS) solutions.push(machine.traceFrom(start));
  else [solutions[solutions.length], copied] = machine.sharedTraceFrom(start);
  machine.keptBytes += TRACE_BYTES + Int32Array.BYTES_PER_ELEMENT * copied;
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
  machine.builtinCalls++;
  // What is written into a term, as by `format(atom(A), ...)`, changes nothing.
  if (!isRepeatable(builtin) && !(builtin.writesToSink && isCompound(deref(args[0])))) machine.noteEffect();
  const result = runBuiltin(machine, builtin, args);
  if (result === false) return FAILED;
  return result === true && !machine.recording
    ? PROVED
    : conclude(machine, definition, args, result, undefined);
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
  return nextAnswer(machine, 0, {
    definition,
    args,
    aggregated,
    answers: result,
    asked: 0,
    unchanged: undefined,
  });
}

const isReplayed = (definition: Definition, aggregated: Aggregated | undefined): boolean =>
  aggregated === undefined && isRepeatable(definition.builtin as Builtin);

function noteOutcome(
  machine: Machine,
  { procedure }: Definition,
  args: Term[],
  aggregated: Aggregated | undefined,
  unchanged?: readonly boolean[],
): void {
  const values = unchanged ? args.map((arg, index) => (unchanged[index] ? 0 : arg)) : args;
  const outcome: Outcome = { answer: machine.copy(struct(procedure.name, ...values)), unchanged, aggregated };
  machine.note(outcome);
}

/** A replay counts its way to an early answer. A later one is cheaper to keep. */
const EARLY_ANSWERS = 64;

function recordAnswer(
  machine: Machine,
  { definition, args, aggregated, asked, unchanged }: Enumeration,
): void {
  if (asked <= EARLY_ANSWERS && isReplayed(definition, aggregated)) machine.record(NOTE - asked);
  else noteOutcome(machine, definition, args, aggregated, unchanged);
}

interface Enumeration {
  readonly definition: Definition;
  readonly args: Term[];
  readonly aggregated: Aggregated | undefined;
  readonly answers: Answers;
  asked: number;
  /** The ground arguments, once the answers are many: copying a long list for each would take quadratic time. */
  unchanged: readonly boolean[] | undefined;
}

function nextAnswer(machine: Machine, _depth: number, enumeration: Enumeration): Status {
  const { definition, answers } = enumeration;
  const { boundary, trailTop, logTop } = machine;
  machine.running = definition.procedure;
  if (!isRepeatable(definition.builtin as Builtin)) machine.noteEffect();
  for (;;) {
    if (machine.fuel === 0) return machine.postpone(nextAnswer, enumeration);
    machine.fuel--;
    if (++enumeration.asked === EARLY_ANSWERS && machine.recording)
      enumeration.unchanged = enumeration.args.map(isGround);
    const age = ++machine.clock;
    machine.boundary = age;
    const { done, value } = answers.next();
    machine.boundary = boundary;
    if (done && machine.unfinished?.at(-1)?.answers === answers) machine.unfinished.pop();
    if (value === true) {
      if (machine.recording) recordAnswer(machine, enumeration);
      return done ? PROVED : machine.orElse(age, trailTop, logTop, nextAnswer, enumeration);
    }
    if (done) return FAILED;
    machine.undo(trailTop);
  }
}

/** A running aggregate. */
export interface Aggregation {
  readonly definition: Definition;
  readonly args: Term[];
  readonly aggregate: Aggregate;
  readonly aggregated: Aggregated | undefined;
  readonly site: Site | undefined;
  readonly logTop: number;
  readonly keptBytes: number;
}

function aggregation(
  machine: Machine,
  definition: Definition,
  args: Term[],
  aggregate: Aggregate,
  goal: Term | undefined,
): Aggregation {
  const { site, logTop, keptBytes, recording } = machine;
  const aggregated = recording
    ? { goal: goal === undefined ? goal : machine.copy(goal), solutions: [] }
    : undefined;
  return { definition, args, aggregate, aggregated, site, logTop, keptBytes };
}

function startAggregate(
  machine: Machine,
  definition: Definition,
  args: Term[],
  aggregate: Aggregate,
): Status {
  const running = aggregation(machine, definition, args, aggregate, aggregate.goal);
  machine.andThen(machine.program.system.controls["call/1"] as Entry, [aggregate.goal]);
  machine.andThen(collect, running);
  return machine.orElseFromHere(finishAggregate, running);
}

/** The list that an aggregate ends by making takes this much for each solution. */
const CELL_BYTES = 80;

export function collect(machine: Machine, _depth: number, running: Aggregation): Status {
  const { aggregate, aggregated } = running;
  reenter(machine, running);
  aggregate.each();
  if (aggregate.kept !== undefined) machine.keptBytes += CELL_BYTES;
  if (aggregated !== undefined) keepSolution(machine, aggregated, running.logTop);
  return FAILED;
}

function reenter(machine: Machine, { definition, site }: Aggregation): void {
  machine.running = definition.procedure;
  machine.site = site;
  if (!isRepeatable(definition.builtin as Builtin)) machine.noteEffect();
}

function finish(machine: Machine, running: Aggregation): boolean | Answers {
  reenter(machine, running);
  machine.keptBytes = running.keptBytes;
  return running.aggregate.finish();
}

const finishAggregate = negative(
  (machine: Machine, _depth: number, running: Aggregation): Status =>
    conclude(machine, running.definition, running.args, finish(machine, running), running.aggregated),
);

/** Starts an aggregate whose goal was compiled with its clause. Undefined if the theory has a predicate of that name. */
export function beginInline(
  machine: Machine,
  procedure: Procedure,
  site: Site | undefined,
  template: Term,
  result: Term,
): Aggregation | undefined {
  const definition = machine.layer.resolve(procedure);
  if (definition?.builtin === undefined || definition.layer !== undefined) return undefined;
  machine.site = site;
  machine.running = procedure;
  machine.builtinCalls++;
  const aggregate = definition.builtin.run(machine, template, "true", result) as Aggregate;
  return aggregation(machine, definition, [result], aggregate, undefined);
}

const ALL_BUT_THE_RESULT = [true, true, false];

export function finishInline(machine: Machine, running: Aggregation): boolean {
  if (!finish(machine, running)) return false;
  const { definition, args, aggregated } = running;
  if (aggregated === undefined) return true;
  const answer = compoundOf(definition.procedure.name, 3, 0, 0, machine.copy(deref(args[0])), undefined);
  const outcome: Outcome = { answer, unchanged: ALL_BUT_THE_RESULT, aggregated };
  machine.note(outcome);
  return true;
}
