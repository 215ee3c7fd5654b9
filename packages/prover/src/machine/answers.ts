import { isGround, type Term, variantKey } from "@ebl/logic";
import type { Trace } from "../runtime/log.ts";
import { FAILED, PROVED, type Status } from "../runtime/status.ts";
import type { Machine } from "./machine.ts";
import { unifyArguments } from "./terms.ts";

export interface StoredAnswer {
  readonly goal: Term;
  readonly ground: boolean;
  /** How it was first found, from the choice of a clause on. */
  readonly trace: Trace | undefined;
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
    const key = variantKey(goal);
    this.keys ??= new Set();
    if (this.keys.size === this.keys.add(key).size) return false;
    const copy = machine.copy(goal);
    const trace = machine.recording ? machine.traceFrom(logStart) : undefined;
    this.answers.push({ goal: copy, ground: isGround(copy), trace });
    this.missed ||= this.drained;
    return true;
  }

  finish(): void {
    this.complete = true;
    this.keys = undefined;
  }
}

/** Gives a call the answers of its variant, from the one numbered `index` on. */
export function consume(
  machine: Machine,
  _depth: number,
  set: AnswerSet,
  args: Term[],
  index: number,
): Status {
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
  unifyArguments(machine, answer.ground ? answer.goal : machine.copy(answer.goal), args, args.length);
  if (machine.recording) machine.note(answer);
  machine.boundary = boundary;
  return isLast ? PROVED : machine.orElse(age, trailTop, logTop, consume, set, args, index + 1);
}
