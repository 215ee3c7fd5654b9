import {
  argAt,
  argsOf,
  type Compound,
  compound,
  copyTerm,
  deref,
  EblError,
  isCompound,
  type Term,
} from "@ebl/logic";
import { setArg } from "@ebl/logic/internal";
import { decode } from "./decode.ts";
import { isBudgetError, isPrologError } from "./errors.ts";
import { Meter } from "./machine/budget.ts";
import { callTerm } from "./machine/call.ts";
import type { Frame, Machine } from "./machine/machine.ts";
import { run } from "./machine/trampoline.ts";
import { describeError } from "./messages.ts";
import type { Proof } from "./proof.ts";
import { clausesIn, eachChoiceIn, type Recording } from "./recording.ts";
import type { Budget, Clause, Search, Solution, Stop } from "./types.ts";

class FoundSolution implements Solution {
  readonly #recording: Recording | undefined;
  #goal: Term | (() => Term);
  #proof: Proof | undefined;

  constructor(goal: Term | (() => Term), recording: Recording | undefined) {
    this.#goal = goal;
    this.#recording = recording;
  }

  get goal(): Term {
    if (typeof this.#goal === "function") this.#goal = this.#goal();
    return this.#goal;
  }

  get proof(): Proof {
    this.#proof ??= decode(required(this.#recording));
    return this.#proof;
  }

  get clauses(): Solution["clauses"] {
    return clausesIn(required(this.#recording));
  }

  eachChoice(visit: (choice: Clause | boolean) => void): void {
    eachChoiceIn(required(this.#recording), visit);
  }
}

/** Visits the clauses and branches that a solution of `solve` chose. They tell proofs apart with no decoding. */
export function eachChoice(solution: Solution, visit: (choice: Clause | boolean) => void): void {
  (solution as FoundSolution).eachChoice(visit);
}

function required(recording: Recording | undefined): Recording {
  if (recording === undefined)
    throw new EblError("no-proofs", "this search recorded no proofs: pass { proofs: true }", {
      option: "proofs",
    });
  return recording;
}

/** Another copy of a goal. An argument that the first copy shares with the original is ground, and needs no walk. */
function copyAgain(copy: Term, original: Term): Term {
  if (copy === original) return copy;
  if (!isCompound(copy)) return copyTerm(copy);
  const source = deref(original) as Compound;
  const isShared = (index: number): boolean => argAt(copy, index) === argAt(source, index);
  const again = copyTerm(
    compound(
      copy.name,
      argsOf(copy).map((arg, index) => (isShared(index) ? 0 : arg)),
    ),
  ) as Compound;
  for (let index = 0; index < copy.arity; index++)
    if (isShared(index)) setArg(again, index, argAt(copy, index));
  return again;
}

/** A machine behind an iterator. `present` turns each solution into what the iterator gives. */
export class MachineSearch<Answer> implements Search<Answer> {
  stopped: Stop | undefined = undefined;
  private readonly meter: Meter;
  private readonly goal: Term;
  /** The goal as it was asked, for replays. */
  private readonly question: Term;
  private start: Frame | undefined;
  private readonly machine: Machine;
  private readonly present: (solution: Solution) => Answer;

  constructor(machine: Machine, goal: Term, budget: Budget, present: (solution: Solution) => Answer) {
    this.machine = machine;
    this.present = present;
    this.meter = new Meter(machine, budget);
    this.goal = copyTerm(goal);
    this.question = machine.recording ? copyAgain(this.goal, goal) : goal;
    machine.andThen(callTerm, this.goal);
    this.start = machine.settle(undefined);
  }

  get inferences(): number {
    return this.machine.inferences;
  }

  [Symbol.iterator](): this {
    return this;
  }

  next(): IteratorResult<Answer, undefined> {
    if (this.stopped === undefined && this.advance())
      return { done: false, value: this.present(this.solution(copyTerm(this.goal))) };
    return { done: true, value: undefined };
  }

  return(): IteratorResult<Answer, undefined> {
    this.stop("closed");
    return { done: true, value: undefined };
  }

  first(): Answer | undefined {
    const { goal } = this;
    let solution: Solution | undefined;
    if (this.start !== undefined) this.machine.askedOnce = this.question;
    // Only a cleanup could still change the bindings, so the answer need not be copied until it is read.
    if (this.stopped === undefined && this.advance())
      solution = this.solution(this.machine.unfinished?.length ? copyTerm(goal) : () => copyTerm(goal));
    this.stop("closed");
    return solution && this.present(solution);
  }

  private advance(): boolean {
    const { machine, meter, start } = this;
    this.start = undefined;
    // The theory may have changed since the last answer.
    machine.calls = undefined;
    meter.resume();
    try {
      if (!run(machine, start)) this.stop("exhausted");
    } catch (error) {
      throw this.abort(error);
    }
    meter.pause();
    return this.stopped === undefined;
  }

  private stop(reason: Stop): void {
    const { machine, meter } = this;
    if (machine.unfinished?.length) {
      meter.resume();
      try {
        machine.cut(0);
      } catch (error) {
        throw this.abort(error);
      }
    }
    this.stopped ??= reason;
    machine.stop();
  }

  /** Ends the search for an error, and returns that. */
  private abort(error: unknown): unknown {
    const { machine, meter } = this;
    this.stopped ??= isBudgetError(error) ? error.spent : "error";
    if (isPrologError(error)) describeError(machine, error);
    meter.renew();
    machine.unwind(0);
    machine.stop();
    return error;
  }

  private solution(goal: Term | (() => Term)): Solution {
    const { machine, question } = this;
    const { theory, layer } = machine;
    const recording = machine.recording
      ? { theory, layer, question, trace: machine.traceFrom(0) }
      : undefined;
    return new FoundSolution(goal, recording);
  }
}
