import { isGround, type Term, variantKey } from "@ebl/logic";
import type { Trace } from "../runtime/log.ts";
import { FAILED, PROVED, type Status } from "../runtime/status.ts";
import { fail, type Machine } from "./machine.ts";
import { unifyArguments } from "./terms.ts";

export interface StoredAnswer {
  readonly goal: Term;
  readonly ground: boolean;
  /** How it was first found, from the choice of a clause on. */
  readonly trace: Trace | undefined;
  /** A table with modes has since found a better one. */
  isReplaced: boolean;
}

/** The distinct answers of one call, in the order found. Calls may read them while more are coming. */
export class AnswerSet {
  readonly answers: StoredAnswer[] = [];
  private keys: Set<string> | undefined = undefined;
  complete = false;
  /** Some reader has come to the end of an incomplete set. */
  drained = false;
  /** An answer came after that, so the reader must run again. */
  missed = false;

  /** Adds the goal as it now stands, whose proof starts at `logStart`. Returns whether it is new. */
  add(machine: Machine, goal: Term, logStart: number): boolean {
    if (!this.isNew(goal)) return false;
    this.push(this.answerOf(machine, goal, logStart));
    return true;
  }

  /** True only once for each variant. */
  isNew(goal: Term): boolean {
    this.keys ??= new Set();
    return this.keys.size < this.keys.add(variantKey(goal)).size;
  }

  answerOf(machine: Machine, goal: Term, logStart: number): StoredAnswer {
    const copy = machine.copy(goal);
    const trace = machine.recording ? machine.traceFrom(logStart) : undefined;
    return { goal: copy, ground: isGround(copy), trace, isReplaced: false };
  }

  push(answer: StoredAnswer): void {
    this.answers.push(answer);
    this.missed ||= this.drained;
  }

  finish(): void {
    this.complete = true;
    this.keys = undefined;
  }
}

/** Gives a call the answers of its variant, from the one numbered `from` on. */
export function consume(
  machine: Machine,
  _depth: number,
  set: AnswerSet,
  args: Term[],
  from: number,
): Status {
  let index = from;
  while (index < set.answers.length && set.answers[index].isReplaced) index++;
  if (index === set.answers.length) {
    set.drained = true;
    return FAILED;
  }
  if (machine.fuel === 0) return machine.postpone(consume, set, args, index);
  machine.fuel--;
  const answer = set.answers[index];
  const { boundary, trailTop, logTop } = machine;
  const isLast = set.complete && index + 1 === set.answers.length;
  const age = ++machine.clock;
  if (!isLast) machine.boundary = age;
  // Only an argument with a mode can differ.
  const fits = unifyArguments(
    machine,
    answer.ground ? answer.goal : machine.copy(answer.goal),
    args,
    args.length,
  );
  if (machine.recording) machine.note(answer);
  machine.boundary = boundary;
  if (isLast) return fits ? PROVED : FAILED;
  if (!fits) machine.andThen(fail);
  return machine.orElse(age, trailTop, logTop, consume, set, args, index + 1);
}
