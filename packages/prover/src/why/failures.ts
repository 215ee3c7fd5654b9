import {
  argsOf,
  type Compound,
  deref,
  hasFunctor,
  isCompound,
  match,
  struct,
  type Term,
  variable,
  variant,
} from "@ebl/logic";
import { isConnective, negated } from "@ebl/logic/internal";
import { CHANGES_STATE, Effect } from "../analysis/effects.ts";
import { isBudgetError, isPrologError } from "../errors.ts";
import type { Theory } from "../theory.ts";
import type { Clause, Solution } from "../types.ts";
import { asAt, END } from "./as-at.ts";
import { type Body, Literal } from "./body.ts";
import { ByGoal, type Likeness } from "./by-goal.ts";
import { type Entry, isModed } from "./catalog.ts";
import { Found } from "./found.ts";
import { calledBy, unwrapped } from "./goals.ts";
import { type Inquiry, type State, UNKNOWN_STATE } from "./inquiry.ts";
import { appended, NONE } from "./lists.ts";
import type { Reason } from "./report.ts";
import { Trial } from "./trial.ts";
import { rejects, Waiver } from "./waive.ts";
import { Call } from "./walk.ts";

/** Goals are filed by how they begin, which costs the same for any size. */
const KEY_LENGTH = 120;
const COUNTEREXAMPLES = 3;

const NOTES = {
  unsafe: "not opened, as running it again is not safe",
  unknown: "not opened, as the state that it ran in is not known",
  changed: "not opened, as it comes out otherwise on a second run",
  volatile: "from a second run, as it depends on chance or the clock",
  beaten: "its table keeps only the best answer",
  unmatched: "no clause matches",
};

/** A goal that has no proof, and where it was called. */
export class Unproved {
  /** What blocks it, once that has been looked for. */
  failure: Failure | undefined = undefined;
  /** The attempt that it is a condition of, and the call that it was there. */
  attempt: Attempt | undefined = undefined;
  call: Call | undefined = undefined;
  /** For how many more values the same condition failed. */
  more = 0;
  /** Its line, if the list of blockers has worded it already. */
  reason: Reason | undefined = undefined;
  readonly goal: Term;
  readonly entry: Entry;
  /** The goal as its clause has it. */
  readonly source: Term | undefined;
  readonly clause: Clause | undefined;
  readonly state: State;
  /** Whether its attempts run on past their first failing condition. */
  readonly waives: boolean;

  constructor(
    { catalog }: Inquiry,
    goal: Term,
    source: Term | undefined,
    clause: Clause | undefined,
    state: State,
    waives: boolean,
  ) {
    this.goal = unwrapped(goal);
    this.entry = catalog.entry(this.goal);
    this.source = source === undefined ? undefined : unwrapped(source);
    this.clause = clause;
    this.state = state;
    this.waives = waives;
  }
}

/** One way to prove a goal, and how far it got. */
export interface Attempt {
  readonly clause: Clause | undefined;
  readonly body: Body | undefined;
  /** Its calls in order: those that held, the failing ones, its cuts, and the tests that went to an else. */
  readonly calls: readonly Call[];
  failing: readonly Unproved[];
  /** How many conditions it met before the first failing one. */
  readonly met: number;
  /** How many conditions after that one could not be run. */
  readonly unchecked: number;
  /** It ends in `fail` or `throw`, so that meeting its conditions would not help. */
  readonly hopeless: boolean;
  /** A cut in it ruled out other clauses. */
  readonly committed: boolean;
  /** Tells in which state each call was made. */
  readonly run: { stateOf(call: Call): State };
}

/** Why a goal has no proof, one level deep. */
export class Failure {
  attempts: readonly Attempt[] = NONE;
  /** The matching clauses that a cut ruled out. */
  cutOff: readonly Clause[] = NONE;
  /** For `\+ G`, the answer of G. */
  defeat: Found | Solution | undefined = undefined;
  /** The time ran out, so there may be more. */
  partial = false;
  /** How many conditions its nearest attempt must have waived. It is infinite for a circle, and -1 until it is weighed. */
  cost = -1;
  /** The attempts that could hold, or else all of them, the nearest first, once it is weighed. */
  ranked: readonly Attempt[] | undefined = undefined;
  /** Where its conditions were last listed among the blockers. */
  listed: { readonly nearest: boolean; readonly branched: boolean; readonly attempt: number } | undefined =
    undefined;
  /** The step of the tree that shows its attempts. */
  opener: unknown = undefined;
  note: string | undefined;

  constructor(note?: string) {
    this.note = note;
  }
}

/** Works out what blocks a goal, one level at a time. */
export class Failures implements Likeness<Unproved> {
  private readonly known = new ByGoal<Unproved>(this);
  private readonly inquiry: Inquiry;

  constructor(inquiry: Inquiry) {
    this.inquiry = inquiry;
  }

  keyOf({ goal }: Unproved): string {
    return this.inquiry.wording.writer.keyOf(goal, KEY_LENGTH);
  }

  areSame(first: Unproved, second: Unproved): boolean {
    return first.state === second.state && first.waives === second.waives && variant(first.goal, second.goal);
  }

  /** Whether the goal has anything inside it to blame. */
  canOpen(unproved: Unproved): boolean {
    const { goal, entry } = unproved;
    if (this.isRule(unproved)) return true;
    if (entry.isFacts || entry.builtin !== undefined) return false;
    return (
      isConnective(goal) ||
      hasFunctor(goal, "forall", 2) ||
      (negated(goal) ?? calledBy(goal, this.inquiry.theory)) !== undefined
    );
  }

  /** A goal that fails twice in one state gives the same object, which is how repeats and circles are seen. */
  open(unproved: Unproved): Failure {
    unproved.failure ??=
      (unproved.entry.hasRules ? this.known.add(unproved)?.failure : undefined) ??
      this.inquiry.limit.timed(() => this.withinTime(unproved));
    return unproved.failure;
  }

  private isRule({ entry, state }: Unproved): boolean {
    const { hasRules, isFacts, name, arity } = entry;
    const { writes, effects } = this.inquiry;
    const mayHaveGained = isFacts && writes && (effects & Effect.UNKNOWN_GOAL) !== 0;
    return hasRules || (mayHaveGained && state()?.predicate(name, arity)?.hasRules === true);
  }

  /** Whether a table with modes has another answer in the goal's place. Its clauses may well prove the goal too. */
  private isBeaten({ goal, entry, state }: Unproved): boolean {
    const modes = entry.predicate?.tableModes;
    if (modes === undefined || !isCompound(goal)) return false;
    const open = argsOf(goal).map((arg, index) => (isModed(modes, index) ? variable() : arg));
    return this.inquiry.probe(state, struct(goal.name, ...open)) !== "fails";
  }

  private withinTime(unproved: Unproved): Failure {
    let failure: Failure | undefined;
    try {
      if (!this.inquiry.spent) failure = this.afresh(unproved);
    } catch (error) {
      if (isPrologError(error)) return new Failure(NOTES.changed);
      if (!isBudgetError(error)) throw error;
    }
    failure ??= Object.assign(new Failure(), { partial: true });
    if (failure.partial) this.inquiry.complete = false;
    if (this.inquiry.may(Effect.VOLATILE, unproved.goal)) failure.note ??= NOTES.volatile;
    return failure;
  }

  private afresh(unproved: Unproved): Failure {
    const { inquiry } = this;
    const { goal, source, state } = unproved;
    const database = inquiry.open(state);
    if (database === undefined) return new Failure(NOTES.unknown);
    if (this.isBeaten(unproved)) return new Failure(NOTES.beaten);
    if (this.isRule(unproved)) return this.attempts(unproved, goal, undefined, database);
    if (isConnective(goal)) return this.attempts(unproved, goal, this.bodyOf(goal, source), database);
    if (inquiry.mustNotRun(goal)) return new Failure(NOTES.unsafe);
    if (hasFunctor(goal, "forall", 2)) return this.counterexamples(unproved, goal, database);
    const denied = negated(goal);
    const inner = denied ?? (calledBy(goal, inquiry.theory) as Term);
    const outcome = inquiry.probe(state, inner);
    if (denied === undefined) {
      const body = outcome === "fails" ? this.bodyOf(inner, source && calledBy(source)) : undefined;
      return body ? this.attempts(unproved, inner, body, database) : new Failure();
    }
    if (typeof outcome === "string") return new Failure(NOTES.changed);
    return Object.assign(new Failure(), { defeat: outcome });
  }

  private bodyOf(goal: Term, source: Term | undefined): Body {
    const isWritten = source !== undefined && isCompound(source) && match(source, goal);
    return this.inquiry.catalog.bodyOfGoal(isWritten ? source : goal, isWritten);
  }

  private attempts(unproved: Unproved, goal: Term, body: Body | undefined, database: Theory): Failure {
    const { inquiry } = this;
    const { state, waives } = unproved;
    const trial = new Trial(inquiry, { goal, state, body }, database);
    const { tried, cutOff, end } = trial;
    if (end === "succeeded") return new Failure(NOTES.changed);
    if (tried.length === 0) return new Failure(NOTES.unmatched);
    const failure = new Failure(end === "unsafe" ? NOTES.unsafe : undefined);
    for (const walk of end === "unsafe" ? tried.slice(0, -1) : tried) {
      const clause = walk.clause ?? unproved.clause;
      for (const { literal, calls, more } of walk.stops) {
        for (const first of walk.isBlockedAt(literal) ? calls : NONE) {
          const goesOn = waives && literal.next !== undefined && !rejects(first.goal);
          const there =
            goesOn && !inquiry.may(CHANGES_STATE, first.goal) ? trial.stateOf(first)() : undefined;
          const waiver = there && new Waiver(inquiry, there, walk.body, clause, first);
          const attempt: Attempt = {
            clause,
            body: walk.body,
            calls: (waiver?.last ?? first).path,
            failing: NONE,
            met: metBefore(first),
            unchecked: waiver?.unchecked ?? 0,
            hopeless: waiver?.hopeless ?? false,
            committed: walk.cut && cutOff.length > 0,
            run: trial,
          };
          if (waiver === undefined) this.addFailing(attempt, first, waives);
          else for (const call of waiver.failing) this.addFailing(attempt, call, waives);
          if (first === calls[calls.length - 1]) attempt.failing[0].more = more;
          failure.attempts = appended(failure.attempts, attempt);
        }
      }
    }
    failure.cutOff = cutOff;
    failure.partial = end === "stopped";
    return failure;
  }

  /** One attempt, which meets the condition of a `forall` and fails its action for each counterexample. */
  private counterexamples(unproved: Unproved, goal: Compound, database: Theory): Failure {
    const { inquiry } = this;
    const { source, clause, state, waives } = unproved;
    const written = source !== undefined && hasFunctor(source, "forall", 2) ? source : goal;
    // One slot stands for all the values that the condition gives the action.
    const [condition, action] = [written.arg0, written.arg1].map(
      (part) => new Literal(deref(part), 0, new Map(), unproved.call?.literal.line, [0]),
    );
    const writes = inquiry.writes && inquiry.may(CHANGES_STATE, goal);
    const calls: Call[] = [];
    const witness = struct(",", struct("call", goal.arg0), struct("\\+", goal.arg1));
    const search = inquiry.search(database, witness);
    try {
      for (const { proof } of Iterator.from(search).take(waives && !writes ? COUNTEREXAMPLES : 1)) {
        const [held, denied] = proof.children;
        const met = new Call(condition, deref(goal.arg0), [variable()], undefined);
        met.found = new Found(asAt(END, (held.goal as Compound).arg0), { proof: held });
        calls.push(met, new Call(action, negated(denied.goal) as Term, [], met));
      }
    } catch (error) {
      // The prover itself stopped at the first counterexample.
      if (calls.length === 0) throw error;
    }
    if (calls.length === 0) return new Failure(NOTES.changed);
    const stateOf = (): State => (writes ? UNKNOWN_STATE : state);
    const attempt: Attempt = {
      clause,
      body: undefined,
      calls,
      failing: NONE,
      met: 0,
      unchecked: 0,
      hopeless: false,
      committed: false,
      run: { stateOf },
    };
    for (const call of calls) if (call.found === undefined) this.addFailing(attempt, call, waives);
    return Object.assign(new Failure(), { attempts: [attempt] });
  }

  private addFailing(attempt: Attempt, call: Call, waives: boolean): void {
    const state = attempt.run.stateOf(call);
    const unproved = new Unproved(
      this.inquiry,
      call.goal,
      call.literal.source,
      attempt.clause,
      state,
      waives,
    );
    unproved.attempt = attempt;
    unproved.call = call;
    attempt.failing = appended(attempt.failing, unproved);
  }
}

function metBefore(call: Call): number {
  let count = 0;
  for (let met = call.before; met !== undefined; met = met.before) if (met.found !== undefined) count++;
  return count;
}
