import { argAt, arityOf, type Compound, compound, deref, isCallable, nameOf, type Term } from "@ebl/logic";
import { typeError } from "../builtins/check.ts";
import { type Cell, candidate, SHORT } from "../database/clause-list.ts";
import { below, indicatorTerm, select } from "../database/layer.ts";
import type { Definition, Procedure } from "../database/procedure.ts";
import { type StoredClause, UNNUMBERED } from "../database/stored-clause.ts";
import { isoError } from "../errors.ts";
import { FAILED, MAX_DEPTH, PROVED, type Status } from "../runtime/status.ts";
import { failsOnUnknown } from "../settings.ts";
import { callBuiltin } from "./builtin-call.ts";
import { execute } from "./interpreter.ts";
import type { Entry, Frame, Machine } from "./machine.ts";
import { recall } from "./memo.ts";
import { newSlots, slotsFor, unifyArguments } from "./terms.ts";

/** Calls a predicate. The arguments are dereferenced. */
export function call(machine: Machine, depth: number, procedure: Procedure, args: Term[]): Status {
  const definition = machine.layer.resolve(procedure);
  if (definition !== undefined) return enter(machine, depth, definition, args);
  if (machine.unknown === undefined ? failsOnUnknown(machine.theory) : machine.unknown === "fail")
    return FAILED;
  machine.running = procedure;
  throw isoError(compound("existence_error", ["procedure", indicatorTerm(procedure)]));
}

/** The array may have the definition's `room`, and then becomes the slots of each clause that is tried. */
export function enter(machine: Machine, depth: number, definition: Definition, args: Term[]): Status {
  if (definition.builtin !== undefined) return callBuiltin(machine, definition, args);
  if (depth > MAX_DEPTH || machine.fuel === 0) return postponeCall(machine, definition.procedure, args);
  if (definition.control !== undefined) return (definition.control as Entry)(machine, depth + 1, args);
  if (definition.credit > 0 && (definition.repeats || machine.trials > 0))
    return recall(machine, depth, definition, args, runDefinition);
  return runDefinition(machine, depth, definition, args);
}

function runDefinition(machine: Machine, depth: number, definition: Definition, args: Term[]): Status {
  const { loops } = machine;
  if (loops === undefined) {
    const generated = machine.recording ? definition.generatedRecording : definition.generated;
    if (generated !== undefined && generated.epoch === machine.program.epoch)
      return (generated.enter as Entry)(machine, depth + 1, args);
    if (++definition.heat >= machine.generator.hotCalls)
      machine.generator.generate(machine.layer, definition, machine.recording);
  }
  machine.fuel--;
  if (definition.tabled) return machine.tabling.call(machine, definition, onlyArguments(definition, args));
  if (loops?.watches(definition))
    return loops.call(machine, depth + 1, definition, onlyArguments(definition, args));
  if (definition.extends || definition.waiting !== undefined || definition.size > SHORT)
    return resolve(machine, depth + 1, definition, args);
  const { generation } = machine.program;
  const first = candidate(definition.first, args, generation);
  return first === undefined
    ? FAILED
    : tryClauses(machine, depth + 1, first, args, generation, definition.arity);
}

const onlyArguments = ({ arity }: Definition, args: Term[]): Term[] => args.slice(0, arity);

export function postponeCall(machine: Machine, procedure: Procedure, args: Term[]): Status {
  machine.running = procedure;
  return machine.postpone(call, procedure, args);
}

/** Calls a term, adding the items of `more` after its first as arguments. A cut inside it is local. */
export function callTerm(machine: Machine, depth: number, source: Term, more?: readonly Term[]): Status {
  const goal = deref(source);
  if (!isCallable(goal)) {
    machine.running = undefined;
    throw typeError("callable", goal);
  }
  const arity = arityOf(goal);
  const args = newSlots(more === undefined ? arity : arity + more.length - 1);
  for (let index = 0; index < args.length; index++) {
    args[index] = deref(index < arity ? argAt(goal as Compound, index) : (more as Term[])[index - arity + 1]);
  }
  return call(machine, depth, machine.program.names.procedure(nameOf(goal), args.length), args);
}

/** Tries the clauses of a predicate in turn. */
export function resolve(machine: Machine, depth: number, definition: Definition, args: Term[]): Status {
  const { program } = machine;
  for (let each: Definition | undefined = definition; each !== undefined; each = below(each)) {
    if (each.waiting !== undefined) program.prepare(each);
  }
  const { generation } = program;
  const first = candidate(select(definition, args), args, generation);
  return first === undefined ? FAILED : tryClauses(machine, depth, first, args, generation, definition.arity);
}

function tryClauses(
  machine: Machine,
  depth: number,
  first: Cell,
  args: Term[],
  generation: number,
  arity: number,
  _tried?: StoredClause,
): Status {
  const { boundary, trailTop, logTop } = machine;
  let slots = args;
  for (let cell = first; ;) {
    const { clause } = cell;
    const { code } = clause;
    const next = cell.next === undefined ? undefined : candidate(cell.next, slots, generation);
    const age = next === undefined ? -1 : ++machine.clock;
    if (next !== undefined) machine.boundary = age;
    let status: Status = FAILED;
    if (code !== undefined) {
      if (slots.length < clause.size) slots = slotsFor(clause.size, slots, arity);
      slots[arity] = boundary;
      if (machine.recording) recordClause(machine, clause);
      status = execute(machine, depth, code, clause.start, slots);
    } else if (unifyArguments(machine, clause.head, slots, arity)) {
      if (machine.recording) recordClause(machine, clause);
      status = PROVED;
    }
    if (next === undefined || machine.boundary !== age) return status;
    machine.boundary = boundary;
    if (status !== FAILED)
      return machine.orElse(age, trailTop, logTop, tryClauses, next, slots, generation, arity, clause);
    if (machine.trailTop !== trailTop) machine.undo(trailTop);
    machine.logTop = logTop;
    cell = next;
  }
}

/** For the choice of a predicate's later clauses, the clause that is being tried. */
export const clauseBefore = ({ step, e }: Frame): StoredClause | undefined =>
  step === tryClauses ? (e as StoredClause) : undefined;

export function recordClause(machine: Machine, clause: StoredClause): void {
  if (clause.id === UNNUMBERED) machine.note(clause);
  else machine.record(clause.id);
}
