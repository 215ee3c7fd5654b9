import { compound, isVar, list, struct, type Term } from "@ebl/logic";
import type { Builtins } from "../builtin.ts";
import { unqualified } from "../builtins/check.ts";
import { CONSTRUCTS } from "../compile/constructs.ts";
import type { Site } from "../compile/goal.ts";
import { isoError, prologError } from "../errors.ts";
import { LEFT, RIGHT } from "../runtime/log.ts";
import { FAILED, PROVED, type Status } from "../runtime/status.ts";
import { type Aggregated, keepSolution, newAggregated, type Outcome } from "./builtin-call.ts";
import { callTerm } from "./call.ts";
import { execute } from "./interpreter.ts";
import { type Choice, type Entry, type Frame, fail, type Machine } from "./machine.ts";
import { slotsFor } from "./terms.ts";

const MAX_CALL_ARITY = 11;

function callConstruct(machine: Machine, depth: number, goal: Term): Status {
  const { names, calledGoals } = machine.layer.program;
  const values: Term[] = [];
  const { code, start, size } = calledGoals.compile(names, goal, machine.site, values);
  const slots = slotsFor(size, values, values.length);
  slots[values.length] = machine.boundary;
  return execute(machine, depth, code, start, slots);
}

function construct(name: string): Entry {
  return (machine, depth, args) => callConstruct(machine, depth, struct(name, ...args));
}

const callWith: Entry = (machine, depth, args) => callTerm(machine, depth, unqualified(args[0]), args);
const callSecond: Entry = (machine, depth, args) => callTerm(machine, depth, args[1]);

/** A running `catch/3`. The choice point of this age holds the state that it goes back to. */
interface Catcher {
  readonly args: readonly Term[];
  readonly site: Site | undefined;
  readonly age: number;
}

function callCatch(machine: Machine, _depth: number, args: Term[]): Status {
  const { site, trailTop, logTop } = machine;
  const catcher: Catcher = { args, site, age: ++machine.clock };
  if (machine.recording) machine.record(LEFT);
  machine.andThen(callTerm, args[0]);
  machine.andThen(leaveCatch, catcher);
  return machine.orElse(catcher.age, trailTop, logTop, fail);
}

/** A `catch/3` is active while this frame is in the continuation. */
function leaveCatch(machine: Machine, _depth: number, catcher: Catcher): Status {
  if (machine.boundary === catcher.age) machine.cut(machine.stacks.choice?.previous?.age ?? 0);
  return PROVED;
}

/** Finds the `catch/3` that takes a ball, goes back to its state, and returns the continuation of its recovery. */
export function recover(machine: Machine, continuation: Frame | undefined, ball: Term): Frame | undefined {
  for (let frame = continuation; frame !== undefined; frame = frame.next) {
    if (frame.step !== leaveCatch) continue;
    const { args, site, age } = frame.a as Catcher;
    machine.cut(age);
    const { trailTop, logTop, previous } = machine.stacks.choice as Choice;
    machine.undo(trailTop);
    if (!machine.unifiable(args[1], ball)) continue;
    machine.cut(previous?.age ?? 0);
    machine.tabling.abandonSince(age);
    machine.logTop = logTop;
    if (machine.recording) {
      machine.record(RIGHT);
      machine.note(machine.copy(ball));
    }
    machine.site = site;
    machine.unify(args[1], ball);
    machine.andThen(callTerm, args[2]);
    return machine.settle(frame.next);
  }
  return undefined;
}

/** Without proofs this is two negations. With them, it keeps the first proof of the action for each solution. */
function callForall(machine: Machine, depth: number, [condition, action]: Term[]): Status {
  const forall = compound("forall", [condition, action]);
  if (!machine.recording) return callConstruct(machine, depth, forall);
  const aggregated = newAggregated(machine, compound(",", [condition, action]));
  machine.andThen(callTerm, condition);
  machine.andThen(checkAction, action, aggregated, machine.logTop, machine.boundary, machine.site);
  return machine.orElseFromHere(finishForall, forall, aggregated);
}

function checkAction(
  machine: Machine,
  _: number,
  action: Term,
  kept: Aggregated,
  start: number,
  barrier: number,
  site: Site | undefined,
): Status {
  machine.site = site;
  machine.andThen(callTerm, action);
  machine.andThen(keepAction, kept, start, machine.boundary);
  return machine.orElseFromHere(cutAndFail, barrier);
}

function keepAction(
  machine: Machine,
  depth: number,
  kept: Aggregated,
  start: number,
  barrier: number,
): Status {
  keepSolution(machine, kept, start);
  return cutAndFail(machine, depth, barrier);
}

/** The size of the proofs that a frame of `forall/2` keeps; 0 for any other frame. */
export function bytesKeptByForall({ step, a, b }: Frame): number {
  return step === checkAction || step === keepAction
    ? ((step === keepAction ? a : b) as Aggregated).bytes
    : 0;
}

function cutAndFail(machine: Machine, _depth: number, barrier: number): Status {
  machine.cut(barrier);
  return FAILED;
}

function finishForall(machine: Machine, _depth: number, forall: Term, aggregated: Aggregated): Status {
  const outcome: Outcome = { answer: machine.copy(forall), aggregated };
  machine.note(outcome);
  return PROVED;
}

export const controls: Readonly<Record<string, Entry>> = {
  ...Object.fromEntries([...CONSTRUCTS].map(([name, arity]) => [`${name}/${arity}`, construct(name)])),
  ...Object.fromEntries(
    Array.from({ length: MAX_CALL_ARITY }, (_, extra) => [`call/${extra + 1}`, callWith]),
  ),
  "true/0": () => PROVED,
  "^/2": callSecond,
  ":/2": callSecond,
  "catch/3": callCatch,
  "forall/2": callForall,
  "tnot/1": (machine, depth, [goal]) => machine.tabling.negate(machine, depth, goal),
};

export const controlBuiltins: Builtins = {
  "throw/1": {
    purity: "pure",
    throws: true,
    modes: ["@ is semidet"],
    run(_context, ball) {
      throw isVar(ball) ? isoError("instantiation_error") : prologError(ball);
    },
  },
  "findall/3": {
    purity: "meta",
    goals: "?,0,-",
    modes: ["@,@,? is semidet"],
    run(context, template, goal, results) {
      const found: Term[] = [];
      return {
        goal,
        kept: found,
        each: () => found.push(context.copy(template)),
        finish: () => context.unify(results, list(found)),
      };
    },
  },
};
