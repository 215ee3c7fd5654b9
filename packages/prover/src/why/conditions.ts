import type { Term } from "@ebl/logic";
import { negated } from "@ebl/logic/internal";
import type { Clause } from "../types.ts";
import type { Attempt, Failure, Failures, Unproved } from "./failures.ts";
import type { Inquiry } from "./inquiry.ts";

/** Once this many conditions have been found, a failing goal is itself taken for one, and not opened. */
const MOST_CONDITIONS = 300;
/** What an attempt costs that could not hold whatever were waived. */
const HOPELESS = 1e9;

/** A condition that fails, as terms. */
export interface FailingCondition {
  /** With the values that it was called with. */
  readonly goal: Term;
  /** The part of the clause's body that it is an instance of. */
  readonly source: Term | undefined;
  readonly clause: Clause | undefined;
  /** It is among the fewest conditions that would have to be waived for the goal to hold. */
  readonly nearest: boolean;
  /** Which way to prove the goal it blocks, from 0 for the nearest. */
  readonly attempt: number;
  /** The failing call of the rule that it is in. */
  readonly above: FailingCondition | undefined;
}

/** A failing goal, and the way down to it. */
export interface Descent extends FailingCondition {
  readonly unproved: Unproved;
  readonly above: Descent | undefined;
  /** How many conditions were met on the way. */
  readonly met: number;
  /** The goal has been seen to branch, into attempts or into several failing conditions. */
  readonly branched: boolean;
  /** Below that point, the outermost goal that has several attempts. */
  readonly requirement: Unproved | undefined;
  /** It is no innermost condition, but a goal that has been listed already. */
  readonly note?: string;
}

/** A failure whose cost waits for those of its conditions, and which of those is next. */
interface Visit {
  readonly failure: Failure;
  readonly attempts: readonly Attempt[];
  attempt: number;
  condition: number;
  readonly above: Visit | undefined;
}

const isWeighed = (failure: Failure | undefined): failure is Failure & { cost: number } =>
  failure !== undefined && failure.cost >= 0;

const furthestFirst = (a: Attempt, b: Attempt): number => b.met - a.met;

function costOf({ failing, hopeless }: Attempt): number {
  let cost = hopeless ? HOPELESS : 0;
  for (const { failure } of failing) cost += isWeighed(failure) ? failure.cost : 1;
  return cost;
}

/** The attempts that could hold, or else all of them, the nearest first. */
export function ranked(failure: Failure): readonly Attempt[] {
  const { attempts } = failure;
  if (attempts.length < 2) return attempts;
  if (failure.ranked === undefined) {
    const hopeful = attempts.filter((attempt) => costOf(attempt) < HOPELESS);
    const best = hopeful.length > 0 ? hopeful : attempts;
    failure.ranked = best.toSorted((a, b) => costOf(a) - costOf(b) || furthestFirst(a, b));
  }
  return failure.ranked;
}

/** Finds the innermost conditions that a failing goal comes down to, and which of them are the fewest to waive. */
export class Conditions {
  /** The nearest attempt first, and each attempt's in the order of its body. */
  readonly found: Descent[] = [];
  /** How many conditions of the nearest attempt could not be run. */
  unchecked = 0;
  private readonly inquiry: Inquiry;

  constructor(inquiry: Inquiry, failures: Failures, root: Unproved) {
    this.inquiry = inquiry;
    inquiry.limit.timed(() => this.weigh(failures, root));
    this.list(root);
  }

  private weigh(failures: Failures, root: Unproved): void {
    const { inquiry } = this;
    let visit: Visit | undefined;
    let leaves = 0;
    for (let next: Unproved | undefined = root; next !== undefined;) {
      const { goal, entry } = next;
      const opens: boolean =
        leaves < MOST_CONDITIONS && failures.canOpen(next) && negated(goal) === undefined;
      const failure: Failure | undefined =
        opens && !inquiry.isOnDates(goal, entry) ? failures.open(next) : undefined;
      if (failure === undefined || failure.attempts.length === 0) leaves++;
      else if (failure.cost < 0) {
        failure.cost = Number.POSITIVE_INFINITY;
        const attempts = failure.attempts.toSorted(furthestFirst);
        visit = { failure, attempts, attempt: 0, condition: 0, above: visit };
      }
      for (next = undefined; next === undefined && visit !== undefined;) {
        const { attempts } = visit;
        if (visit.attempt === attempts.length) {
          let least = Number.POSITIVE_INFINITY;
          for (const attempt of attempts) least = Math.min(least, costOf(attempt));
          visit.failure.cost = least;
          visit = visit.above;
          continue;
        }
        const { failing } = attempts[visit.attempt];
        next = failing[visit.condition++];
        if (visit.condition < failing.length) continue;
        visit.attempt++;
        visit.condition = 0;
      }
    }
  }

  private list(root: Unproved): void {
    const { found } = this;
    let circle: Descent | undefined;
    const pending = [descent(root, undefined, true, 0, 0, false, undefined)];
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      const { unproved, nearest, branched } = next;
      const { failure } = unproved;
      const first = failure?.listed;
      if (!isWeighed(failure)) found.push(next);
      else if (first !== undefined && (first.nearest || !nearest)) {
        if (!first.branched || !Number.isFinite(failure.cost)) circle ??= next;
        else if (first.attempt !== next.attempt) found.push({ ...next, note: "as above" });
      } else {
        failure.listed = next;
        const attempts = ranked(failure);
        const requirement = next.requirement ?? (branched && attempts.length > 1 ? unproved : undefined);
        if (nearest) this.unchecked += attempts[0].unchecked;
        for (let index = attempts.length - 1; index >= 0; index--) {
          const { failing, met } = attempts[index];
          const branches = branched || attempts.length > 1 || failing.length > 1;
          const way = branched ? next.attempt : index;
          for (let at = failing.length - 1; at >= 0; at--)
            pending.push(
              descent(failing[at], next, nearest && index === 0, way, next.met + met, branches, requirement),
            );
        }
      }
    }
    if (found.length === 0 && circle !== undefined)
      found.push({ ...circle, note: "it depends only on itself" });
  }
}

function descent(
  unproved: Unproved,
  above: Descent | undefined,
  nearest: boolean,
  attempt: number,
  met: number,
  branched: boolean,
  requirement: Unproved | undefined,
): Descent {
  const { goal, clause, call } = unproved;
  return {
    goal,
    source: call?.literal.source,
    clause,
    nearest,
    attempt,
    above,
    unproved,
    met,
    branched,
    requirement,
  };
}
