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
import type { Clause } from "../types.ts";
import { asAt, END } from "./as-at.ts";
import { type Body, Literal } from "./body.ts";
import { ByGoal } from "./by-goal.ts";
import { isModed } from "./catalog.ts";
import { calledBy, unwrapped } from "./goals.ts";
import { type Found, type Inquiry, type State, UNKNOWN_STATE } from "./inquiry.ts";
import type { Reason } from "./report.ts";
import { Trial } from "./trial.ts";
import { rejects, Waiver } from "./waive.ts";
import { Call } from "./walk.ts";

/** Goals are filed by how they begin, which costs the same for any size. Of those that begin alike, only the latest are compared. */
const KEY_LENGTH = 120;
const SAME_KEY = 16;
const COUNTEREXAMPLES = 3;
const NONE: readonly never[] = [];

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
  /** The goal as its clause has it. */
  readonly source: Term | undefined;
  readonly clause: Clause | undefined;
  readonly state: State;
  /** Whether its attempts run on past their first failing condition. */
  readonly waives: boolean;

  constructor(
    goal: Term,
    source: Term | undefined,
    clause: Clause | undefined,
    state: State,
    waives: boolean,
  ) {
    this.goal = unwrapped(goal);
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
  readonly failing: Unproved[];
  /** How many conditions it met before the first failing one. */
  readonly met: number;
  /** How many conditions after that one could not be run. */
  readonly unchecked: number;
  /** It ends in `fail` or `throw`, so that meeting its conditions would not help. */
  readonly hopeless: boolean;
  /** A cut in it ruled out other clauses. */
  readonly committed: boolean;
  stateOf(call: Call): State;
}

/** Why a goal has no proof, one level deep. */
export class Failure {
  attempts: readonly Attempt[] = NONE;
  /** The matching clauses that a cut ruled out. */
  cutOff: readonly Clause[] = NONE;
  /** For `\+ G`, the answer of G. */
  defeat: Found | undefined = undefined;
  /** The time ran out, so there may be more. */
  partial = false;
  note: string | undefined;

  constructor(note?: string) {
    this.note = note;
  }
}

/** Works out what blocks a goal, one level at a time. */
export class Failures {
  private readonly known = new ByGoal<Unproved>(({ goal }) =>
    this.inquiry.wording.writer.keyOf(goal, KEY_LENGTH),
  );
  private readonly inquiry: Inquiry;

  constructor(inquiry: Inquiry) {
    this.inquiry = inquiry;
  }

  /** Whether the goal has anything inside it to blame. */
  canOpen(unproved: Unproved): boolean {
    const { goal } = unproved;
    if (this.isRule(unproved)) return true;
    const { isFacts, builtin } = this.inquiry.catalog.entry(goal);
    if (isFacts || builtin !== undefined) return false;
    return (
      isConnective(goal) ||
      hasFunctor(goal, "forall", 2) ||
      (negated(goal) ?? calledBy(goal, this.inquiry.theory)) !== undefined
    );
  }

  /** A goal that fails twice in one state gives the same object, which is how repeats and circles are seen. */
  open(unproved: Unproved): Failure {
    unproved.failure ??= this.recall(unproved) ?? this.inquiry.limit.timed(() => this.withinTime(unproved));
    return unproved.failure;
  }

  private isRule({ goal, state }: Unproved): boolean {
    const { hasRules, isFacts, name, arity } = this.inquiry.catalog.entry(goal);
    const { writes, effects } = this.inquiry;
    const mayHaveGained = isFacts && writes && (effects & Effect.UNKNOWN_GOAL) !== 0;
    return hasRules || (mayHaveGained && state()?.predicate(name, arity)?.hasRules === true);
  }

  /** Whether a table with modes has another answer in the goal's place. Its clauses may well prove the goal too. */
  private isBeaten({ goal, state }: Unproved): boolean {
    const modes = this.inquiry.catalog.entry(goal).predicate?.tableModes;
    if (modes === undefined || !isCompound(goal)) return false;
    const open = argsOf(goal).map((arg, index) => (isModed(modes, index) ? variable() : arg));
    return this.inquiry.probe(state, struct(goal.name, ...open)) !== "fails";
  }

  private recall(unproved: Unproved): Failure | undefined {
    const { goal, state, waives } = unproved;
    if (!this.inquiry.catalog.entry(goal).hasRules) return undefined;
    const alike = this.known.add(unproved);
    for (let index = alike.length - 2; index >= 0 && index >= alike.length - SAME_KEY; index--) {
      const other = alike[index];
      if (other.state === state && other.waives === waives && variant(other.goal, goal)) return other.failure;
    }
    return undefined;
  }

  private withinTime(unproved: Unproved): Failure {
    let failure = new Failure();
    try {
      if (this.inquiry.spent) failure.partial = true;
      else failure = this.afresh(unproved);
    } catch (error) {
      if (isPrologError(error)) return new Failure(NOTES.changed);
      if (!isBudgetError(error)) throw error;
      failure.partial = true;
    }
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
    const stateOf = (call: Call): State =>
      call.found !== undefined && trial.isStale(call) ? UNKNOWN_STATE : trial.stateAt(call.number);
    const attempts: Attempt[] = [];
    for (const walk of end === "unsafe" ? tried.slice(0, -1) : tried) {
      const clause = walk.clause ?? unproved.clause;
      for (const { calls, more } of walk.blocking) {
        for (const first of calls) {
          const goesOn = waives && first.literal.next !== undefined && !rejects(first.goal);
          const there = goesOn && !inquiry.may(CHANGES_STATE, first.goal) ? stateOf(first)() : undefined;
          const waiver = there && new Waiver(inquiry, there, walk.body, clause, first);
          const path = (waiver?.last ?? first).path;
          const attempt: Attempt = {
            clause,
            body: walk.body,
            calls: path,
            failing: [],
            met: metBefore(first),
            unchecked: waiver?.unchecked ?? 0,
            hopeless: waiver?.hopeless ?? false,
            committed: walk.cut && cutOff.length > 0,
            stateOf,
          };
          for (const call of waiver?.failing ?? [first]) addFailing(attempt, call, waives);
          if (first === calls.at(-1)) attempt.failing[0].more = more;
          attempts.push(attempt);
        }
      }
    }
    const failure = new Failure(end === "unsafe" ? NOTES.unsafe : undefined);
    failure.attempts = attempts;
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
      (part) => new Literal(deref(part), 0, [0], unproved.call?.literal.line),
    );
    const writes = inquiry.writes && inquiry.may(CHANGES_STATE, goal);
    const calls: Call[] = [];
    const witness = struct(",", struct("call", goal.arg0), struct("\\+", goal.arg1));
    const search = inquiry.search(database, witness);
    try {
      for (const { proof } of Iterator.from(search).take(waives && !writes ? COUNTEREXAMPLES : 1)) {
        const [held, denied] = proof.children;
        const met = new Call(condition, deref(goal.arg0), [variable()], undefined);
        met.found = { goal: asAt(END, (held.goal as Compound).arg0), proof: held };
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
      failing: [],
      met: 0,
      unchecked: 0,
      hopeless: false,
      committed: false,
      stateOf,
    };
    for (const call of calls) if (call.found === undefined) addFailing(attempt, call, waives);
    return Object.assign(new Failure(), { attempts: [attempt] });
  }
}

function addFailing(attempt: Attempt, call: Call, waives: boolean): void {
  const unproved = new Unproved(
    call.goal,
    call.literal.source,
    attempt.clause,
    attempt.stateOf(call),
    waives,
  );
  unproved.attempt = attempt;
  unproved.call = call;
  attempt.failing.push(unproved);
}

function metBefore(call: Call): number {
  let count = 0;
  for (let met = call.before; met !== undefined; met = met.before) if (met.found !== undefined) count++;
  return count;
}
