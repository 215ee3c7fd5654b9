import { argsOf, compound, deref, isCompound, isGround, struct, type Term, type Var, variable, variantKey } from "@ebl/logic";
import type { LoopAnalysis } from "../database/call-graph.ts";
import type { Definition } from "../database/procedure.ts";
import { AnswerSet, consume } from "./answers.ts";
import { resolve } from "./interpreter.ts";
import { FAILED, fail, type Machine, PROVED, type Status } from "./machine.ts";

/** Below this depth, subterms are compared by identity, so that a call costs the same whatever its size. */
const COMPARED_DEPTH = 5;

/** A call that may be an ancestor. Its two variables are flags that backtracking clears. */
class Activation extends AnswerSet {
  readonly entered: Var = variable();
  readonly exited: Var = variable();
  /** A descendant has repeated it. Only from then on are its answers kept. */
  repeated = false;
  answered = false;

  constructor(
    readonly definition: Definition,
    readonly args: Term[],
    readonly goal: Term,
    readonly logStart: number,
    /** The call before it with the same key. */
    readonly previous: Activation | undefined,
  ) {
    super();
  }
}

/**
 * Depth-first search, except that a variant of an ancestor takes the answers which that ancestor has given so far.
 * An ancestor that finds more after that runs again, so none is lost.
 */
export class LoopCutter {
  private readonly latest = new Map<string, Activation>();
  private readonly identities = new Map<Term, number>();

  constructor(private readonly analysis: LoopAnalysis) {}

  watches(definition: Definition): boolean {
    return definition.kind === "user" && this.analysis.mayLoop(definition.procedure);
  }

  call(machine: Machine, depth: number, definition: Definition, args: Term[]): Status {
    const goal = struct(definition.procedure.name, ...args);
    const deepParts: Term[] = [];
    const key = variantKey(this.prune(goal, COMPARED_DEPTH, deepParts));
    let latest = this.latest.get(key);
    while (latest !== undefined && latest.entered.ref === undefined) latest = latest.previous;
    if (latest !== undefined && latest.exited.ref === undefined && deepParts.every(isGround)) {
      // A proof of a ground goal never needs that goal inside it.
      if (isGround(goal)) return FAILED;
      latest.missed ||= latest.answered && !latest.repeated;
      latest.repeated = true;
      return consume(machine, depth, latest, args, 0);
    }
    const activation = new Activation(definition, args, goal, machine.logTop, latest);
    this.latest.set(key, activation);
    machine.bind(activation.entered, "true");
    return runRound(machine, depth, activation);
  }

  private prune(source: Term, depth: number, deepParts: Term[]): Term {
    const term = deref(source);
    if (!isCompound(term)) return term;
    if (depth > 0) {
      const args = argsOf(term).map((arg) => this.prune(arg, depth - 1, deepParts));
      return compound(term.name, args);
    }
    deepParts.push(term);
    if (!this.identities.has(term)) this.identities.set(term, this.identities.size);
    return compound("", [this.identities.get(term) as number]);
  }
}

function runRound(machine: Machine, depth: number, activation: Activation): Status {
  const { boundary, trailTop, logTop } = machine;
  const age = ++machine.clock;
  machine.boundary = age;
  const status = resolve(machine, depth, activation.definition, activation.args);
  machine.boundary = boundary;
  if (status === PROVED && !activation.repeated) return exit(machine, depth, activation);
  if (status === FAILED && !activation.missed) return FAILED;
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
  if (!activation.missed) return FAILED;
  activation.missed = activation.drained = false;
  return runRound(machine, depth, activation);
}
