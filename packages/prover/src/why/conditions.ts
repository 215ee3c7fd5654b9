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

/** A failure whose cost waits for those of its conditions. */
interface Visit {
  readonly failure: Failure;
  readonly waiting: Unproved[];
}

/** Finds the innermost conditions that a failing goal comes down to, and which of them are the fewest to waive. */
export class Conditions {
  /** The nearest attempt first, and each attempt's in the order of its body. */
  readonly found: Descent[] = [];
  /** How many conditions of the nearest attempt could not be run. */
  unchecked = 0;
  /** How many conditions the nearest attempt at each failure must have waived. It is infinite for a circle. */
  private readonly costs = new Map<Failure, number>();
  private readonly inquiry: Inquiry;

  constructor(inquiry: Inquiry, failures: Failures, root: Unproved) {
    this.inquiry = inquiry;
    inquiry.limit.timed(() => this.weigh(failures, root));
    this.list(root);
  }

  /** The attempts that could hold, or else all of them, the nearest first. */
  ranked({ attempts }: Failure): readonly Attempt[] {
    if (attempts.length < 2) return attempts;
    const hopeful = attempts.filter((attempt) => this.costOf(attempt) < HOPELESS);
    return (hopeful.length > 0 ? hopeful : attempts).toSorted(
      (a, b) => this.costOf(a) - this.costOf(b) || b.met - a.met,
    );
  }

  private costOf({ failing, hopeless }: Attempt): number {
    let cost = hopeless ? HOPELESS : 0;
    for (const { failure } of failing) cost += (failure && this.costs.get(failure)) ?? 1;
    return cost;
  }

  private weigh(failures: Failures, root: Unproved): void {
    const { inquiry, costs } = this;
    const path: Visit[] = [];
    let leaves = 0;
    const visit = (unproved: Unproved): void => {
      const { goal } = unproved;
      const opens = leaves < MOST_CONDITIONS && failures.canOpen(unproved) && negated(goal) === undefined;
      const failure = opens && !inquiry.isOnDates(goal) ? failures.open(unproved) : undefined;
      if (failure === undefined || failure.attempts.length === 0) leaves++;
      else if (!costs.has(failure)) {
        costs.set(failure, Number.POSITIVE_INFINITY);
        const { attempts } = failure;
        const waiting: Unproved[] = [];
        for (const { failing } of attempts.length > 1 ? attempts.toSorted((a, b) => b.met - a.met) : attempts)
          waiting.push(...failing);
        path.push({ failure, waiting: waiting.reverse() });
      }
    };
    for (visit(root); path.length > 0; ) {
      const { failure, waiting } = path[path.length - 1];
      const next = waiting.pop();
      if (next !== undefined) visit(next);
      else {
        let least = Number.POSITIVE_INFINITY;
        for (const attempt of failure.attempts) least = Math.min(least, this.costOf(attempt));
        costs.set(failure, least);
        path.pop();
      }
    }
  }

  private list(root: Unproved): void {
    const { found } = this;
    const listed = new Map<Failure, Descent>();
    let circle: Descent | undefined;
    const pending = [descent(root, undefined, true, 0, 0, false, undefined)];
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      const { unproved, nearest, branched } = next;
      const { failure } = unproved;
      const first = failure && listed.get(failure);
      if (failure === undefined || !this.costs.has(failure)) found.push(next);
      else if (first !== undefined && (first.nearest || !nearest)) {
        if (!first.branched || !Number.isFinite(this.costs.get(failure))) circle ??= next;
        else if (first.attempt !== next.attempt) found.push({ ...next, note: "as above" });
      } else {
        listed.set(failure, next);
        const attempts = this.ranked(failure);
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
