import { compound, deref, isGround, isVar, resolve, type Term, type Var } from "@ebl/logic";
import { roomAfter } from "@ebl/logic/internal";
import { analysisOf } from "../analysis/analysis.ts";
import { CHANGES_STATE, Effect } from "../analysis/effects.ts";
import { type Definition, FIRST_CREDIT } from "../database/procedure.ts";
import { type CallNode, type CallResult, CallTable } from "../runtime/call-table.ts";
import { FAILED, PROVED, type Status } from "../runtime/status.ts";
import type { Frame, Machine } from "./machine.ts";

/*
 * Memoization. Rule bases ask the same question again and again within one decision, so a search remembers each
 * call that failed, or that succeeded and left no choice. A repeated call then takes that result, its proof and its
 * count of steps, so only the time differs. A search forgets all at any effect, and after each answer.
 *
 * A call that left a choice and then ran out of answers is run to its end when it next comes, and all its answers are
 * kept. That is done only where nothing can change between two of them.
 *
 * A predicate earns credit by the work that it saves, and spends it on each look-up. With none, it is just called.
 */

/** Costs are in steps of generated code, roughly. A look-up walks the call's parts, and a miss makes a node for each. */
const hitCost = (parts: number): number => 2 + (parts >> 1);
const missCost = (parts: number): number => 6 + 2 * parts;
const BUILTIN_COST = 16;
/** Beside a call that searches this long, a look-up costs next to nothing, and so is paid back. */
const DEAR_CALL = 1000;
const MAX_CREDIT = 6144;
const MAX_CALLS = 20_000;
/** An answer with more compounds is not kept. */
const MAX_COMPOUNDS = 64;
const MAX_ANSWERS = 500;
const MAY_CHANGE = CHANGES_STATE | Effect.READS_HOST | Effect.TABLED;

type Run = (machine: Machine, depth: number, definition: Definition, args: Term[]) => Status;

/** The first call of its kind, while it runs. */
interface Attempt {
  readonly node: CallNode;
  readonly definition: Definition;
  /** Undefined once the answer is known to be too large. */
  variables: readonly Var[] | undefined;
  readonly age: number;
  readonly logTop: number;
  readonly inferences: number;
  readonly builtinCalls: number;
  hasAnswered: boolean;
}

export function recall(
  machine: Machine,
  depth: number,
  definition: Definition,
  args: Term[],
  run: Run,
): Status {
  if (machine.calls === undefined || machine.calls.size >= MAX_CALLS) machine.calls = new CallTable();
  const { calls } = machine;
  const node = calls.find(definition, args, definition.arity);
  const result = node?.result;
  // Near a limit on steps, the call must run, so as to stop where it would have.
  const fits = machine.issued + (node?.stepsInAll ?? result?.steps ?? 0) <= machine.stepLimit;
  if (result !== undefined && fits) {
    reward(definition, result.work - hitCost(calls.parts));
    if (result.next === undefined) return reuse(machine, result, calls.variables);
    return reuseEach(machine, depth, result, calls.variables.slice(0, calls.variableCount));
  }
  if (node?.stepsInAll !== undefined && fits && isUnchanging(machine))
    return gather(machine, node, definition, args, run);
  reward(definition, -missCost(calls.parts));
  if (!definition.repeats) machine.trials--;
  if (node?.isKnown) return run(machine, depth, definition, args);
  calls.size++;
  if (node === undefined) return run(machine, depth, definition, args);
  node.isKnown = true;
  const { boundary, trailTop, logTop, inferences, builtinCalls } = machine;
  const age = ++machine.clock;
  const variables = calls.variables.slice(0, calls.variableCount);
  const attempt: Attempt = {
    node,
    definition,
    variables,
    age,
    logTop,
    inferences,
    builtinCalls,
    hasAnswered: false,
  };
  machine.boundary = age;
  const status = run(machine, depth + 1, definition, args);
  if (machine.boundary !== age) return status;
  machine.boundary = boundary;
  if (status === FAILED) return noteFailure(machine, depth, attempt);
  if (status === PROVED) return noteSuccess(machine, attempt);
  machine.andThen(exit, attempt);
  return machine.orElse(age, trailTop, logTop, noteFailure, attempt);
}

function reward(definition: Definition, amount: number): void {
  const credit = Math.min(definition.credit + amount, MAX_CREDIT) | 0;
  definition.credit = credit;
  if (credit > FIRST_CREDIT) definition.repeats = true;
}

function reuse(machine: Machine, { values, trace, steps }: CallResult, variables: readonly Var[]): Status {
  machine.fuel--;
  machine.issued += steps - 1;
  if (values === undefined) return FAILED;
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (!Array.isArray(value)) machine.bind(variables[index], value);
    else if (value[0] !== index) machine.bind(variables[index], variables[value[0]]);
  }
  if (trace !== undefined) machine.note(trace);
  return PROVED;
}

function exit(machine: Machine, _depth: number, attempt: Attempt): Status {
  if (machine.boundary === attempt.age) {
    machine.dropChoice();
    if (attempt.hasAnswered) noteFailure(machine, 0, attempt);
    else noteSuccess(machine, attempt);
  }
  attempt.hasAnswered = true;
  return PROVED;
}

const areSmall = (variables: readonly Var[]): boolean =>
  roomAfter(compound("", variables), MAX_COMPOUNDS) >= 0;

/** If the frame ends a memoized call, lets go of a large answer: its caller may not want to keep it either. */
export function releaseLargeAnswer({ step, a }: Frame): boolean {
  const attempt = a as Attempt;
  if (step !== exit || attempt.variables === undefined || areSmall(attempt.variables)) return false;
  attempt.variables = undefined;
  return true;
}

const noteFailure = Object.assign(
  (machine: Machine, _depth: number, attempt: Attempt): Status => {
    const result = resultOf(machine, attempt, undefined, undefined);
    if (attempt.hasAnswered) attempt.node.stepsInAll = result.steps;
    else attempt.node.result = result;
    if (result.work > DEAR_CALL) reward(attempt.definition, missCost(attempt.definition.arity));
    return FAILED;
  },
  { onlyFails: true },
);

/** Undefined for an answer that is not kept, as it is large or has new variables. */
function valuesOf(variables: readonly Var[] | undefined): CallResult["values"] {
  if (variables === undefined || !areSmall(variables)) return undefined;
  const values: (Term | [number])[] = [];
  for (let index = 0; index < variables.length; index++) {
    const value = deref(variables[index]);
    if (isVar(value) ? !variables.includes(value) : !isGround(value)) return undefined;
    values.push(isVar(value) ? [variables.indexOf(value)] : resolve(value));
  }
  return values;
}

function noteSuccess(machine: Machine, attempt: Attempt): Status {
  const { variables, logTop } = attempt;
  const values = valuesOf(variables);
  if (values === undefined) return PROVED;
  const trace = machine.recording ? machine.traceFrom(logTop) : undefined;
  if (trace !== undefined) {
    // So the call around this one copies a single event for it.
    machine.logTop = logTop;
    machine.note(trace);
  }
  attempt.node.result = resultOf(machine, attempt, values, trace);
  return PROVED;
}

function resultOf(
  machine: Machine,
  since: Pick<Attempt, "inferences" | "builtinCalls">,
  values: CallResult["values"],
  trace: CallResult["trace"],
): CallResult {
  const steps = machine.inferences - since.inferences;
  const work = steps + BUILTIN_COST * (machine.builtinCalls - since.builtinCalls);
  return { values, trace, steps, work, next: undefined };
}

function isUnchanging(machine: Machine): boolean {
  const { askedOnce, theory } = machine;
  machine.isUnchanging ??=
    askedOnce !== undefined && analysisOf(theory).effectsOf(askedOnce, MAY_CHANGE) === 0;
  return machine.isUnchanging;
}

/** A call that is being run to its end. */
interface Gathering {
  readonly node: CallNode;
  readonly calls: CallTable;
  readonly variables: readonly Var[];
  readonly age: number;
  readonly logTop: number;
  readonly results: CallResult[];
  /** The counts at its last answer. */
  inferences: number;
  builtinCalls: number;
  /** Its last answer left no choice. */
  hasEnded: boolean;
  isKept: boolean;
}

function gather(machine: Machine, node: CallNode, definition: Definition, args: Term[], run: Run): Status {
  const { logTop, inferences, builtinCalls } = machine;
  const calls = machine.calls as CallTable;
  const gathering: Gathering = {
    node,
    calls,
    variables: calls.variables.slice(0, calls.variableCount),
    age: machine.clock + 1,
    logTop,
    results: [],
    inferences,
    builtinCalls,
    hasEnded: false,
    isKept: true,
  };
  node.stepsInAll = undefined;
  machine.andThen(runFueled, run, definition, args.slice());
  machine.andThen(gatherAnswer, gathering);
  return machine.orElseFromHere(endGathering, gathering, run, definition, args);
}

function runFueled(machine: Machine, depth: number, run: Run, definition: Definition, args: Term[]): Status {
  return machine.fuel === 0
    ? machine.postpone(runFueled, run, definition, args)
    : run(machine, depth, definition, args);
}

function gatherAnswer(machine: Machine, _depth: number, gathering: Gathering): Status {
  const values = valuesOf(gathering.variables);
  const trace = machine.recording ? machine.traceFrom(gathering.logTop) : undefined;
  const count = gathering.results.push(resultOf(machine, gathering, values, trace));
  gathering.inferences = machine.inferences;
  gathering.builtinCalls = machine.builtinCalls;
  gathering.hasEnded = machine.boundary === gathering.age;
  gathering.isKept = values !== undefined && count < MAX_ANSWERS;
  if (!gathering.isKept) machine.cut(gathering.age);
  return FAILED;
}

function endGathering(
  machine: Machine,
  depth: number,
  gathering: Gathering,
  run: Run,
  definition: Definition,
  args: Term[],
): Status {
  const { node, calls, results, variables } = gathering;
  if (!gathering.hasEnded) results.push(resultOf(machine, gathering, undefined, undefined));
  // The steps count as each answer is used.
  for (const { steps } of results) machine.issued -= steps;
  if (!gathering.isKept || machine.calls !== calls) return runFueled(machine, depth, run, definition, args);
  const work = results.reduce((sum, each) => sum + each.work, 0);
  for (let index = 1; index < results.length; index++) results[index - 1].next = results[index];
  node.result = { ...results[0], work };
  node.stepsInAll = results.reduce((sum, each) => sum + each.steps, 0);
  calls.size += results.length >> 2;
  return reuseEach(machine, depth, node.result, variables);
}

function reuseEach(machine: Machine, _depth: number, result: CallResult, variables: readonly Var[]): Status {
  if (machine.fuel === 0) return machine.postpone(reuseEach, result, variables);
  if (result.next === undefined) return reuse(machine, result, variables);
  const { boundary, trailTop, logTop } = machine;
  const age = ++machine.clock;
  machine.boundary = age;
  reuse(machine, result, variables);
  machine.boundary = boundary;
  return machine.orElse(age, trailTop, logTop, reuseEach, result.next, variables);
}
