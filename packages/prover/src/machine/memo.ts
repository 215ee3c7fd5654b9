import { compound, deref, isGround, isVar, resolve, type Term, type Var } from "@ebl/logic";
import { roomAfter } from "@ebl/logic/internal";
import { type Definition, FIRST_CREDIT } from "../database/procedure.ts";
import { type CallNode, type CallResult, CallTable } from "../runtime/call-table.ts";
import { FAILED, PROVED, type Status } from "../runtime/status.ts";
import type { Frame, Machine } from "./machine.ts";

/*
 * Memoization. Rule bases ask the same question again and again within one decision, so a search remembers each
 * call that failed, or that succeeded and left no choice. A repeated call then takes that result, its proof and its
 * count of steps, so only the time differs. A search forgets all at any effect, and after each answer.
 *
 * A predicate earns credit by the work that it saves, and spends it on each look-up. With none, it is just called.
 */

/** Costs are in steps of generated code, roughly. A look-up walks the call's parts, and a miss makes a node for each. */
const hitCost = (parts: number): number => 2 + (parts >> 1);
const missCost = (parts: number): number => 6 + 2 * parts;
const BUILTIN_COST = 16;
const MAX_CREDIT = 6144;
const MAX_CALLS = 20_000;
/** An answer with more compounds is not kept. */
const MAX_COMPOUNDS = 64;

type Run = (machine: Machine, depth: number, definition: Definition, args: Term[]) => Status;

/** The first call of its kind, while it runs. */
interface Attempt {
  readonly node: CallNode;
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
  if (machine.calls === undefined || machine.calls.size === MAX_CALLS) machine.calls = new CallTable();
  const { calls } = machine;
  const node = calls.find(definition, args, definition.arity);
  const result = node?.result;
  // Near a limit on steps, the call must run, so as to stop where it would have.
  if (result !== undefined && machine.issued + result.steps <= machine.stepLimit) {
    reward(definition, result.work - hitCost(calls.parts));
    return reuse(machine, result, calls.variables);
  }
  reward(definition, -missCost(calls.parts));
  if (!definition.repeats) machine.trials--;
  if (node?.isKnown) return run(machine, depth, definition, args);
  calls.size++;
  if (node === undefined) return run(machine, depth, definition, args);
  node.isKnown = true;
  const { boundary, trailTop, logTop, inferences, builtinCalls } = machine;
  const age = ++machine.clock;
  const variables = calls.variables.slice(0, calls.variableCount);
  const attempt: Attempt = { node, variables, age, logTop, inferences, builtinCalls, hasAnswered: false };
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
    if (!attempt.hasAnswered) noteSuccess(machine, attempt);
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
    if (!attempt.hasAnswered) keep(machine, attempt, undefined, undefined);
    return FAILED;
  },
  { onlyFails: true },
);

/** An answer that has new variables is not kept. */
function noteSuccess(machine: Machine, attempt: Attempt): Status {
  const { variables, logTop } = attempt;
  if (variables === undefined || !areSmall(variables)) return PROVED;
  const values: (Term | [number])[] = [];
  for (let index = 0; index < variables.length; index++) {
    const value = deref(variables[index]);
    if (isVar(value) ? !variables.includes(value) : !isGround(value)) return PROVED;
    values.push(isVar(value) ? [variables.indexOf(value)] : resolve(value));
  }
  const trace = machine.recording ? machine.traceFrom(logTop) : undefined;
  if (trace !== undefined) {
    // So the call around this one copies a single event for it.
    machine.logTop = logTop;
    machine.note(trace);
  }
  keep(machine, attempt, values, trace);
  return PROVED;
}

function keep(
  machine: Machine,
  attempt: Attempt,
  values: CallResult["values"],
  trace: CallResult["trace"],
): void {
  const steps = machine.inferences - attempt.inferences;
  const work = steps + BUILTIN_COST * (machine.builtinCalls - attempt.builtinCalls);
  attempt.node.result = { values, trace, steps, work };
}
