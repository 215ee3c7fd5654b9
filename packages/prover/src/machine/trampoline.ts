import { compound, deref, hasFunctor, isVar, type Term } from "@ebl/logic";
import { indicatorTerm } from "../database/layer.ts";
import { isPrologError, resourceError } from "../errors.ts";
import { FAILED, PROVED, type Status, SUSPENDED } from "../runtime/status.ts";
import { recover } from "./control.ts";
import type { Frame, Machine } from "./machine.ts";

/** Runs a continuation to its end, or with none backtracks into the last. Returns whether there is an answer. */
export function run(machine: Machine, start: Frame | undefined): boolean {
  let continuation = start;
  let status: Status = start === undefined ? FAILED : PROVED;
  for (;;) {
    let frame = continuation;
    if (status === FAILED) {
      const { choice } = machine.stacks;
      if (choice === undefined) return false;
      machine.undo(choice.trailTop);
      machine.logTop = choice.logTop;
      machine.clock = choice.age;
      machine.stacks.choice = choice.previous;
      machine.boundary = choice.previous === undefined ? 0 : choice.previous.age;
      frame = choice;
    }
    if (frame === undefined) return true;
    continuation = frame.next;
    try {
      status = frame.step(machine, 0, frame.a, frame.b, frame.c, frame.d, frame.e);
    } catch (error) {
      continuation = handle(machine, continuation, error);
      status = PROVED;
    }
    if (status === SUSPENDED) continuation = machine.settle(continuation);
    if (machine.isOutOfFuel) continuation = refuel(machine, continuation);
  }
}

/** A limit that the theory has set raises an exception, which it may catch. */
function refuel(machine: Machine, continuation: Frame | undefined): Frame | undefined {
  try {
    machine.meter.refuel(continuation);
    return continuation;
  } catch (error) {
    return handle(machine, continuation, error);
  }
}

/** The runtime refuses strings, integers and stacks past some size. A host's own errors pass untouched. */
function isOverflow({ layer, running }: Machine, error: unknown): error is RangeError {
  return (
    (error as Error | undefined)?.name === "RangeError" &&
    (running && layer.resolve(running))?.kind !== "host"
  );
}

function handle(machine: Machine, continuation: Frame | undefined, thrown: unknown): Frame {
  const error = isOverflow(machine, thrown)
    ? resourceError(`a text, a number or a term is too large (${thrown.message})`)
    : thrown;
  if (!isPrologError(error)) throw error;
  const ball = machine.copy(withContext(machine, error.ball));
  // `halt` ends the search whatever would catch it.
  const recovery = hasFunctor(ball, "unwind", 1) ? undefined : recover(machine, continuation, ball);
  if (recovery !== undefined) return recovery;
  error.ball = ball;
  throw error;
}

/** Names the predicate in an error that a built-in left without a context. */
function withContext({ running }: Machine, source: Term): Term {
  const ball = deref(source);
  if (!hasFunctor(ball, "error", 2) || !isVar(deref(ball.arg1)) || !running || running.name === "throw")
    return ball;
  const indicator = indicatorTerm(running);
  const formal = deref(ball.arg0);
  const isUnknown = hasFunctor(formal, "existence_error", 2) && formal.arg0 === "procedure";
  return compound("error", [formal, isUnknown ? indicator : compound("context", [indicator, ball.arg1])]);
}
