import {
  argAt,
  arityOf,
  type Compound,
  compound,
  deref,
  isCallable,
  isVar,
  nameOf,
  type Term,
} from "@ebl/logic";
import type { Builtin } from "../builtin.ts";
import type { Goal } from "../compile/goal.ts";
import * as kinds from "../compile/goal.ts";
import { type Cell, type ClauseList, candidate, SHORT } from "../database/clause-list.ts";
import { indicatorTerm, select, tableOf } from "../database/layer.ts";
import type { Definition, Procedure } from "../database/procedure.ts";
import { ALIVE, type StoredClause, UNNUMBERED } from "../database/stored-clause.ts";
import { isoError } from "../errors.ts";
import { callBuiltin, runBuiltin } from "./builtin-call.ts";
import { orderOf } from "./integers.ts";
import { LEFT, RIGHT } from "./log.ts";
import { FAILED, MAX_DEPTH, type Machine, PROVED, type Status, SUSPENDED } from "./machine.ts";
import { build, buildAll, evaluate, match, matchAll, type Slots, unifyArguments } from "./terms.ts";

/** Calls a predicate. The arguments are dereferenced. */
export function call(machine: Machine, depth: number, procedure: Procedure, args: Term[]): Status {
  const definition = machine.layer.resolve(procedure);
  if (definition === undefined) return callUnknown(machine, procedure);
  if (definition.builtin !== undefined) return callBuiltin(machine, definition, args);
  if (depth > MAX_DEPTH || machine.fuel === 0) return postponeCall(machine, procedure, args);
  if (definition.control !== undefined) return definition.control(machine, depth + 1, args);
  if (machine.loops === undefined) {
    const { program } = machine.layer;
    const generated = program.generatedFor(definition, machine.recording);
    if (generated !== undefined) return generated.enter(machine, depth + 1, args);
    if (++definition.procedure.heat >= program.hotCalls)
      program.system.generate(machine.layer, definition, machine.recording);
  }
  machine.fuel--;
  if (definition.tabled) return machine.tabling.call(machine, definition, args);
  if (machine.loops?.watches(definition)) return machine.loops.call(machine, depth + 1, definition, args);
  return resolve(machine, depth + 1, definition, args);
}

export function postponeCall(machine: Machine, procedure: Procedure, args: Term[]): Status {
  machine.running = procedure;
  return machine.postpone(call, procedure, args);
}

function callUnknown(machine: Machine, procedure: Procedure): Status {
  if (machine.unknownFails) return FAILED;
  machine.running = procedure;
  throw isoError(compound("existence_error", ["procedure", indicatorTerm(procedure)]));
}

/** Calls a term, adding the items of `more` after its first as arguments. A cut inside it is local. */
export function callTerm(machine: Machine, depth: number, source: Term, more?: readonly Term[]): Status {
  const goal = deref(source);
  if (!isCallable(goal)) {
    machine.running = undefined;
    throw isoError(isVar(goal) ? "instantiation_error" : compound("type_error", ["callable", goal]));
  }
  const arity = arityOf(goal);
  const args = new Array<Term>(more === undefined ? arity : arity + more.length - 1);
  for (let index = 0; index < args.length; index++) {
    args[index] = deref(index < arity ? argAt(goal as Compound, index) : (more as Term[])[index - arity + 1]);
  }
  return call(machine, depth, machine.layer.program.names.procedure(nameOf(goal), args.length), args);
}

/** Tries the clauses of a predicate in turn. */
export function resolve(machine: Machine, depth: number, definition: Definition, args: Term[]): Status {
  const { generation } = machine.layer.program;
  const first = candidate(select(definition, args), args, generation);
  return first === undefined ? FAILED : tryClauses(machine, depth, first, args, generation);
}

function tryClauses(machine: Machine, depth: number, first: Cell, args: Term[], generation: number): Status {
  const { boundary, trailTop, logTop } = machine;
  for (let cell = first; ; ) {
    const next = candidate(cell.next, args, generation);
    if (next === undefined) return tryClause(machine, depth, cell.clause, args, boundary);
    const age = ++machine.clock;
    machine.boundary = age;
    const status = tryClause(machine, depth, cell.clause, args, boundary);
    if (machine.boundary !== age) return status;
    machine.boundary = boundary;
    if (status !== FAILED) return machine.orElse(age, trailTop, logTop, tryClauses, next, args, generation);
    machine.undo(trailTop);
    machine.logTop = logTop;
    cell = next;
  }
}

function tryClause(
  machine: Machine,
  depth: number,
  clause: StoredClause,
  args: Term[],
  barrier: number,
): Status {
  const { code } = clause;
  if (code === undefined) {
    if (!unifyArguments(machine, clause.head, args)) return FAILED;
    if (machine.recording) recordClause(machine, clause);
    return PROVED;
  }
  const slots = new Array<Term>(code.size);
  if (!matchAll(machine, code.head, args, slots)) return FAILED;
  if (machine.recording) recordClause(machine, clause);
  slots[0] = barrier;
  return runBody(machine, depth, code.body, slots);
}

export function recordClause(machine: Machine, clause: StoredClause): void {
  if (clause.id === UNNUMBERED) machine.note(clause);
  else machine.record(clause.id);
}

function callLiteral(machine: Machine, depth: number, goal: Goal, slots: Slots): Status {
  const procedure = goal.procedure as Procedure;
  const table = goal.input < 0 || machine.fuel === 0 ? undefined : tableOf(machine.layer, procedure);
  const status = table === undefined ? undefined : lookUp(machine, goal, table, slots);
  if (status !== undefined) return status;
  if (goal.site !== undefined) machine.site = goal.site;
  return call(machine, depth, procedure, buildAll(machine, goal.args, slots, 0));
}

/** Most calls of a table of facts have one answer at most, and need no arguments built. Undefined for the others. */
function lookUp(
  machine: Machine,
  { args, input }: Goal,
  table: ClauseList,
  slots: Slots,
): Status | undefined {
  const key = deref(build(machine, args[input], slots));
  if (typeof key === "object") return undefined;
  const list = table.size > SHORT ? table.narrow(key, input + 1, 1) : table;
  if (list.size > SHORT) return undefined;
  let found: StoredClause | undefined;
  for (let cell = list.first; cell !== undefined; cell = cell.next) {
    const { clause } = cell;
    if (argAt(clause.head as Compound, input) !== key || clause.died !== ALIVE) continue;
    if (found !== undefined) return undefined;
    found = clause;
  }
  machine.fuel--;
  if (found === undefined) return FAILED;
  for (let index = 0; index < args.length; index++) {
    if (index !== input && !match(machine, args[index], argAt(found.head as Compound, index), slots))
      return FAILED;
  }
  if (machine.recording) recordClause(machine, found);
  return PROVED;
}

/** Runs a body from one of its goals to its end. */
export function runBody(machine: Machine, depth: number, first: Goal | undefined, slots: Slots): Status {
  let goal = first;
  while (goal !== undefined) {
    switch (goal.kind) {
      case kinds.FORALL:
      case kinds.CALL: {
        if (goal.kind === kinds.FORALL && !machine.recording) {
          goal = goal.left;
          continue;
        }
        const status = callLiteral(machine, depth, goal, slots);
        if (status === PROVED) break;
        return status === SUSPENDED && goal.next !== undefined
          ? machine.andThen(resumeBody, goal.next, slots)
          : status;
      }
      case kinds.UNIFY:
        if (!match(machine, goal.args[1], build(machine, goal.args[0], slots), slots)) return FAILED;
        break;
      case kinds.IS: {
        const value = evaluate(goal.args[1], slots);
        const holds = Number.isNaN(value)
          ? runOnce(machine, goal, slots)
          : match(machine, goal.args[0], value, slots);
        if (!holds) return FAILED;
        break;
      }
      case kinds.COMPARE:
      case kinds.TEST:
        if (!test(machine, goal, slots)) return FAILED;
        break;
      case kinds.CUT:
        machine.cut(slots[goal.slot] as number);
        break;
      case kinds.FRESH:
        for (const variable of goal.args) build(machine, variable, slots);
        break;
      case kinds.CHOICE:
        return choose(machine, depth + 1, goal, slots);
      case kinds.BRANCH:
        goal = branch(machine, goal, slots);
        continue;
      case kinds.SOFTEN:
        slots[goal.slot + 2] = slots[goal.slot + 1];
        if (machine.boundary === slots[goal.slot + 1]) machine.cut(slots[goal.slot] as number);
        break;
      case kinds.UNLESS_SOFTENED:
        if (slots[goal.slot + 2] !== 0) return FAILED;
        break;
      default:
        return FAILED;
    }
    goal = goal.next;
  }
  return PROVED;
}

/** A clause that is called once but backtracked into again and again is hot too. */
export function resumeBody(machine: Machine, depth: number, goal: Goal, slots: Slots): Status {
  if (goal.site !== undefined) goal.site.owner.heat++;
  return runBody(machine, depth, goal, slots);
}

function choose(machine: Machine, depth: number, goal: Goal, slots: Slots): Status {
  if (depth > MAX_DEPTH) return machine.andThen(choose, goal, slots);
  const { boundary, trailTop, logTop } = machine;
  const age = ++machine.clock;
  machine.boundary = age;
  slots[goal.slot] = boundary;
  slots[goal.slot + 1] = age;
  slots[goal.slot + 2] = 0;
  if (machine.recording && goal.logged) machine.record(LEFT);
  const status = runBody(machine, depth, goal.left, slots);
  if (machine.boundary !== age) return status;
  machine.boundary = boundary;
  if (status !== FAILED) return machine.orElse(age, trailTop, logTop, runRight, goal, slots);
  machine.undo(trailTop);
  machine.logTop = logTop;
  return runRight(machine, depth, goal, slots);
}

function runRight(machine: Machine, depth: number, goal: Goal, slots: Slots): Status {
  if (machine.recording && goal.logged) machine.record(RIGHT);
  return runBody(machine, depth, goal.right, slots);
}

function branch(machine: Machine, goal: Goal, slots: Slots): Goal | undefined {
  const { logTop } = machine;
  const logged = machine.recording && goal.logged;
  if (logged) machine.record(LEFT);
  for (const condition of goal.tests) {
    if (test(machine, condition, slots)) continue;
    machine.logTop = logTop;
    if (logged) machine.record(RIGHT);
    return goal.right;
  }
  return goal.left;
}

function test(machine: Machine, goal: Goal, slots: Slots): boolean {
  if (goal.kind === kinds.COMPARE) {
    const left = evaluate(goal.args[0], slots);
    const right = evaluate(goal.args[1], slots);
    if (!Number.isNaN(left + right)) return (orderOf(left, right) & goal.orders) !== 0;
  }
  return runOnce(machine, goal, slots);
}

const runOnce = (machine: Machine, goal: Goal, slots: Slots): boolean =>
  runDeterministic(machine, goal, buildAll(machine, goal.args, slots, 0));

/** Runs a goal's built-in, which is pure and has one answer at most. */
export function runDeterministic(machine: Machine, goal: Goal, args: readonly Term[]): boolean {
  const procedure = goal.procedure as Procedure;
  if (goal.site !== undefined) machine.site = goal.site;
  machine.running = procedure;
  return runBuiltin(machine, machine.layer.resolve(procedure)?.builtin as Builtin, args) === true;
}
