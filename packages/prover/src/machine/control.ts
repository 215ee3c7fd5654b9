import { type Compound, compound, deref, hasFunctor, isVar, list, struct, type Term } from "@ebl/logic";
import type { Builtins } from "../builtin.ts";
import { CONSTRUCTS } from "../compile/constructs.ts";
import type { Site } from "../compile/goal.ts";
import { isoError, prologError } from "../errors.ts";
import { linkCall } from "../link/linker.ts";
import { LEFT, RIGHT } from "../runtime/log.ts";
import { FAILED, PROVED, type Status } from "../runtime/status.ts";
import { type Aggregated, keepSolution, type Outcome } from "./builtin-call.ts";
import { callTerm } from "./call.ts";
import { execute } from "./interpreter.ts";
import { type Choice, type Entry, type Frame, fail, type Machine, negative } from "./machine.ts";
import { slotsFor } from "./terms.ts";

const MAX_CALL_ARITY = 11;

function callConstruct(machine: Machine, depth: number, goal: Term): Status {
  const { names, calledGoals } = machine.program;
  const values: Term[] = [];
  const { code, start, size } = calledGoals.compile(names, goal, machine.site, values);
  const slots = slotsFor(size, values, values.length);
  slots[values.length] = machine.boundary;
  return execute(machine, depth, code, start, slots);
}

function construct(name: string): Entry {
  return (machine, depth, args) => callConstruct(machine, depth, struct(name, ...args));
}

const callWith: Entry = (machine, depth, args) =>
  hasFunctor(deref(args[0]), ":", 2)
    ? callTerm(machine, depth, linkCall(machine.theory, args[0], args.slice(1)))
    : callTerm(machine, depth, args[0], args);
const callInModule: Entry = (machine, depth, [module, goal]) =>
  callWith(machine, depth, [compound(":", [module, goal])]);
const callSecond: Entry = (machine, depth, args) => callTerm(machine, depth, args[1]);

/** A running `catch/3`. The choice point of this age holds the state that it goes back to. */
interface Catcher {
  readonly args: readonly Term[];
  readonly site: Site | undefined;
  readonly age: number;
  readonly keptBytes: number;
}

function callCatch(machine: Machine, _depth: number, args: Term[]): Status {
  const { site, trailTop, logTop, keptBytes } = machine;
  const catcher: Catcher = { args, site, age: ++machine.clock, keptBytes };
  if (machine.recording) machine.record(LEFT);
  machine.andThen(callTerm, args[0]);
  machine.andThen(leaveCatch, catcher);
  return machine.orElse(catcher.age, trailTop, logTop, fail);
}

/** A `catch/3` is active while this frame is in the continuation. */
function leaveCatch(machine: Machine, _depth: number, catcher: Catcher): Status {
  if (machine.boundary === catcher.age) machine.dropChoice();
  return PROVED;
}

/** Finds the `catch/3` that takes a ball, goes back to its state, and returns the continuation of its recovery. */
export function recover(machine: Machine, continuation: Frame | undefined, ball: Term): Frame | undefined {
  for (let frame = continuation; frame !== undefined; frame = frame.next) {
    if (frame.step !== leaveCatch) continue;
    const { args, site, age, keptBytes } = frame.a as Catcher;
    machine.unwind(age);
    const { trailTop, logTop, previous } = machine.stacks.choice as Choice;
    machine.undo(trailTop);
    if (!machine.unifiable(args[1], ball)) continue;
    machine.cut(previous?.age ?? 0);
    machine.tabling.abandonSince(age);
    machine.logTop = logTop;
    machine.keptBytes = keptBytes;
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

/** A `forall/2` that is being recorded. */
interface Forall {
  readonly goal: Compound;
  readonly aggregated: Aggregated;
  readonly site: Site | undefined;
  readonly logTop: number;
  readonly boundary: number;
  readonly keptBytes: number;
}

/** Without proofs this is two negations. With them, it keeps the first proof of the action for each solution. */
function callForall(machine: Machine, depth: number, [condition, action]: Term[]): Status {
  const goal = compound("forall", [condition, action]);
  if (!machine.recording) return callConstruct(machine, depth, goal);
  const { site, logTop, boundary, keptBytes } = machine;
  const aggregated = { goal: machine.copy(compound(",", [condition, action])), solutions: [] };
  const forall: Forall = { goal, aggregated, site, logTop, boundary, keptBytes };
  machine.andThen(callTerm, condition);
  machine.andThen(checkAction, forall);
  return machine.orElseFromHere(finishForall, forall);
}

function checkAction(machine: Machine, _depth: number, forall: Forall): Status {
  machine.site = forall.site;
  machine.andThen(callTerm, forall.goal.arg1);
  machine.andThen(keepAction, forall, machine.boundary);
  return machine.orElseFromHere(failForall, forall);
}

function keepAction(machine: Machine, _depth: number, forall: Forall, barrier: number): Status {
  keepSolution(machine, forall.aggregated, forall.logTop);
  machine.cut(barrier);
  return FAILED;
}

function failForall(machine: Machine, _depth: number, { boundary, keptBytes }: Forall): Status {
  machine.keptBytes = keptBytes;
  machine.cut(boundary);
  return FAILED;
}

const FORALL_OUTCOME = { answer: compound("forall", [0, 0]), unchanged: [true, true] };

const finishForall = negative(
  (machine: Machine, _depth: number, { aggregated, keptBytes }: Forall): Status => {
    const outcome: Outcome = {
      answer: FORALL_OUTCOME.answer,
      unchanged: FORALL_OUTCOME.unchanged,
      aggregated,
    };
    machine.keptBytes = keptBytes;
    machine.note(outcome);
    return PROVED;
  },
);

export const controls: Readonly<Record<string, Entry>> = {
  ...Object.fromEntries([...CONSTRUCTS].map(([name, arity]) => [`${name}/${arity}`, construct(name)])),
  ...Object.fromEntries(
    Array.from({ length: MAX_CALL_ARITY }, (_, extra) => [`call/${extra + 1}`, callWith]),
  ),
  "true/0": () => PROVED,
  "^/2": callSecond,
  ":/2": callInModule,
  "catch/3": callCatch,
  "forall/2": callForall,
  "tnot/1": construct("\\+"),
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
