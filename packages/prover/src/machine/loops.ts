import {
  argsOf,
  compound,
  deref,
  isCompound,
  isGround,
  struct,
  type Term,
  type Var,
  variable,
  variantKey,
} from "@ebl/logic";
import type { Analysis } from "../analysis/analysis.ts";
import type { Definition } from "../database/procedure.ts";
import { FAILED, PROVED, type Status } from "../runtime/status.ts";
import { AnswerSet, consume } from "./answers.ts";
import { resolve } from "./call.ts";
import { fail, type Machine } from "./machine.ts";

/** Below this depth, subterms are compared by identity, so that a call costs the same whatever its size. */
const COMPARED_DEPTH = 5;

/** After this many repeats under one call, its cycle is tabled: lazy search can take exponential time. */
const MAX_REPEATS = 300;

/** The search's view of a set of predicates that call each other. */
interface Cycle {
  outermost: Activation | undefined;
  repeats: number;
  tabled: boolean;
}

/** A call that may be an ancestor. Its two variables are flags that backtracking clears. */
class Activation extends AnswerSet {
  readonly entered: Var = variable();
  readonly exited: Var = variable();
  /** A descendant has repeated it. Only from then on are its answers kept. */
  repeated = false;
  answered = false;
  /** It is to start again, with tables. */
  abandoned = false;
  /** The age of the choice that starts its next round. */
  age = 0;
  readonly definition: Definition;
  readonly args: Term[];
  readonly goal: Term;
  readonly logStart: number;
  /** The call before it with the same key. */
  readonly previous: Activation | undefined;

  constructor(
    definition: Definition,
    args: Term[],
    goal: Term,
    logStart: number,
    previous: Activation | undefined,
  ) {
    super();
    this.definition = definition;
    this.args = args;
    this.goal = goal;
    this.logStart = logStart;
    this.previous = previous;
  }

  get isAncestor(): boolean {
    return this.entered.ref !== undefined && this.exited.ref === undefined;
  }
}

/**
 * Depth-first search, except that a variant of an ancestor takes the answers which that ancestor has given so far.
 * An ancestor that finds more after that runs again, so none is lost.
 */
export class LoopCutter {
  private readonly latest = new Map<string, Activation>();
  private readonly identities = new Map<Term, number>();
  private readonly cycles = new Map<object | undefined, Cycle>();
  private readonly analysis: Analysis;

  constructor(analysis: Analysis) {
    this.analysis = analysis;
  }

  watches(definition: Definition): boolean {
    return definition.kind === "user" && this.analysis.cuttableCycleOf(definition.procedure) !== undefined;
  }

  call(machine: Machine, depth: number, definition: Definition, args: Term[]): Status {
    const cycle = this.cycleOf(definition);
    if (cycle.tabled) return machine.tabling.call(machine, definition, args);
    const goal = struct(definition.procedure.name, ...args);
    const deepParts: Term[] = [];
    const key = variantKey(this.prune(goal, COMPARED_DEPTH, deepParts));
    let latest = this.latest.get(key);
    while (latest !== undefined && latest.entered.ref === undefined) latest = latest.previous;
    if (latest?.isAncestor && deepParts.every(isGround)) return repeat(machine, cycle, latest, goal, args);
    const activation = new Activation(definition, args, goal, machine.logTop, latest);
    this.latest.set(key, activation);
    machine.bind(activation.entered, "true");
    if (!cycle.outermost?.isAncestor) Object.assign(cycle, { outermost: activation, repeats: 0 });
    return runRound(machine, depth, activation);
  }

  private cycleOf({ procedure }: Definition): Cycle {
    const members = this.analysis.cuttableCycleOf(procedure);
    return this.cycles.getOrInsert(members, { outermost: undefined, repeats: 0, tabled: false });
  }

  private prune(source: Term, depth: number, deepParts: Term[]): Term {
    const term = deref(source);
    if (!isCompound(term)) return term;
    if (depth > 0) {
      const args = argsOf(term).map((arg) => this.prune(arg, depth - 1, deepParts));
      return compound(term.name, args);
    }
    deepParts.push(term);
    return compound("", [this.identities.getOrInsert(term, this.identities.size)]);
  }
}

function repeat(machine: Machine, cycle: Cycle, ancestor: Activation, goal: Term, args: Term[]): Status {
  const { outermost } = cycle;
  // The calls that are under way now depend on their ancestors.
  machine.calls = undefined;
  if (++cycle.repeats > MAX_REPEATS && outermost?.isAncestor) {
    cycle.tabled = outermost.abandoned = true;
    machine.tabling.abandonSince(outermost.age);
    machine.cut(outermost.age);
    return FAILED;
  }
  // A proof of a ground goal never needs that goal inside it.
  if (isGround(goal)) return FAILED;
  ancestor.missed ||= ancestor.answered && !ancestor.repeated;
  ancestor.repeated = true;
  return consume(machine, 0, ancestor, args, 0);
}

function runRound(machine: Machine, depth: number, activation: Activation): Status {
  const { boundary, trailTop, logTop } = machine;
  const age = ++machine.clock;
  machine.boundary = activation.age = age;
  const status = resolve(machine, depth, activation.definition, activation.args);
  if (machine.boundary !== age) return status;
  machine.boundary = boundary;
  if (status === PROVED && !activation.repeated) return exit(machine, depth, activation);
  if (status === FAILED && !activation.missed && !activation.abandoned) return FAILED;
  machine.andThen(status === FAILED ? fail : exit, activation);
  return machine.orElse(age, trailTop, logTop, nextRound, activation);
}

function exit(machine: Machine, _depth: number, activation: Activation): Status {
  if (activation.repeated && !activation.add(machine, activation.goal, activation.logStart)) return FAILED;
  activation.answered = true;
  machine.bind(activation.exited, "true");
  return PROVED;
}

function nextRound(machine: Machine, depth: number, activation: Activation): Status {
  if (activation.abandoned) return machine.tabling.call(machine, activation.definition, activation.args);
  if (!activation.missed) return FAILED;
  activation.missed = activation.drained = false;
  return runRound(machine, depth, activation);
}
