import { type Term, variant } from "@ebl/logic";
import { Effect } from "../analysis/effects.ts";
import { isBudgetError, isPrologError } from "../errors.ts";
import type { Theory } from "../theory.ts";
import type { Clause } from "../types.ts";
import type { Body, Literal } from "./body.ts";
import type { Found } from "./found.ts";
import { type Inquiry, lazily, type State, UNKNOWN_STATE } from "./inquiry.ts";
import { appended, NONE } from "./lists.ts";
import { type Call, Walk } from "./walk.ts";

/** How many different failures of one condition are kept. */
const KEPT = 3;
const CALLS_PER_LOOK = 16;
const STOP = Symbol("stop");

/** What a walk has seen of a literal, as bits. */
const ARRIVED = 1;
const PASSED = 2;

/** The calls of one condition that had no answer. */
interface Stops {
  readonly literal: Literal;
  readonly calls: Call[];
  /** How many more there were. */
  more: number;
}

/** Finds the furthest conditions of one body: those that were called, and that no path got past. */
class Furthest extends Walk {
  /** In the order in which they first failed. */
  stops: readonly Stops[] = NONE;
  private readonly seen: number[];
  private readonly trial: Trial;

  constructor(trial: Trial, body: Body, clause: Clause | undefined) {
    super(trial.inquiry, trial.database, body, clause);
    this.trial = trial;
    this.seen = body.unseen.slice();
  }

  /** Whether no path got past a condition, nor past a construct around it. */
  isBlockedAt({ index, exits }: Literal): boolean {
    for (const exit of exits) if (this.seen[exit.index] & ARRIVED) return false;
    return !(this.seen[index] & PASSED);
  }

  protected override answer(call: Call): Found | undefined {
    return this.trial.answer(call);
  }

  protected override answered(call: Call): void {
    this.seen[call.literal.index] |= PASSED;
    if (this.inquiry.writes) this.trial.answered(call);
  }

  protected override reached(literal: Literal | undefined): boolean {
    if (literal !== undefined) this.seen[literal.index] |= ARRIVED;
    return literal === undefined;
  }

  protected override failed(call: Call): void {
    const { literal, goal } = call;
    if (this.seen[literal.index] & PASSED) return;
    const stops = this.stops.length === 0 ? undefined : this.stops.find((each) => each.literal === literal);
    if (stops === undefined) this.stops = appended(this.stops, { literal, calls: [call], more: 0 });
    else if (stops.calls.some((other) => variant(other.goal, goal))) return;
    else if (stops.calls.length < KEPT) stops.calls.push(call);
    else stops.more++;
  }
}

/** What to run: the clauses of a goal, or the goal itself as a body. */
export interface Question {
  readonly goal: Term;
  readonly state: State;
  readonly body: Body | undefined;
}

/** Runs a goal that is known to fail, trying each of its clauses in turn. */
export class Trial {
  tried: readonly Furthest[] = NONE;
  /** The matching clauses that a cut ruled out. */
  cutOff: readonly Clause[] = NONE;
  /** "unsafe" if it came to a goal that must not be run again. */
  end: "failed" | "succeeded" | "stopped" | "unsafe" = "failed";
  private calls = 0;
  /** For each call, the first one since which the database had not changed. */
  private since: readonly number[] = NONE;
  private version = 0;
  private states: Map<number, State> | undefined = undefined;
  readonly inquiry: Inquiry;
  private readonly question: Question;
  readonly database: Theory;
  private readonly lastCall: number;

  /** It ends early when the time is up, or just before the call numbered `lastCall`. */
  constructor(inquiry: Inquiry, question: Question, database: Theory, lastCall = -1) {
    this.inquiry = inquiry;
    this.question = question;
    this.database = database;
    this.lastCall = lastCall;
    try {
      this.run();
    } catch (error) {
      if (error !== STOP && !isBudgetError(error) && !isPrologError(error)) throw error;
      // The first run raised no error here, so this one has gone another way.
      if (this.end === "failed") this.end = isPrologError(error) ? "succeeded" : "stopped";
    }
  }

  /** The state in which a call was made. If the database had changed by then, the trial is run again that far. */
  stateOf({ number, answered, found }: Call): State {
    const { inquiry, question, since } = this;
    if (!inquiry.writes) return question.state;
    // The database changed between the call and an answer that it gave on backtracking.
    if (found !== undefined && since[number] !== since[answered]) return UNKNOWN_STATE;
    const first = since[number] ?? 0;
    return first === 0 ? question.state : this.stateAt(first);
  }

  private stateAt(first: number): State {
    const { inquiry, question } = this;
    this.states ??= new Map();
    return this.states.getOrInsertComputed(first, () =>
      lazily(() => {
        const database = question.state()?.layer();
        return database && new Trial(inquiry, question, database, first).calls === first
          ? database
          : undefined;
      }),
    );
  }

  private run(): void {
    const { inquiry, database } = this;
    const { goal, body } = this.question;
    const clauses = body ? [undefined] : inquiry.clausesFor(database, goal);
    let isCut = false;
    for (const clause of clauses) {
      const own = body ?? inquiry.catalog.bodyOf(clause as Clause);
      const values = inquiry.workspace.enter(own, goal);
      if (values === undefined) continue;
      if (isCut) {
        this.cutOff = appended(this.cutOff, clause as Clause);
        continue;
      }
      const walk = new Furthest(this, own, clause);
      this.tried = appended(this.tried, walk);
      if (walk.run(own.first, values, undefined)) {
        this.end = "succeeded";
        return;
      }
      isCut = walk.cut;
    }
  }

  private count(): number {
    const { inquiry, database, calls } = this;
    if (calls === this.lastCall || (calls % CALLS_PER_LOOK === CALLS_PER_LOOK - 1 && inquiry.spent))
      throw STOP;
    if (inquiry.writes) {
      const isSame =
        calls > 0 && database.version === this.version && !(inquiry.effects & Effect.CHANGES_GLOBALS);
      this.since = appended(this.since, isSame ? this.since[calls - 1] : calls);
      this.version = database.version;
    }
    return this.calls++;
  }

  answered(call: Call): void {
    call.answered = this.calls - 1 === call.number ? call.number : this.count();
  }

  answer(call: Call): Found | undefined {
    const { inquiry } = this;
    const { literal, goal } = call;
    call.number = this.count();
    // The whole goal fails, so a rule that ends its body does too. Not running it keeps a long recursion linear.
    const isDoomed = literal.next === undefined && !inquiry.writes && !inquiry.isVolatile;
    const entry = inquiry.catalog.entry(goal);
    if (isDoomed && entry.hasRules) return undefined;
    if (inquiry.mustNotRun(goal)) {
      this.end = "unsafe";
      throw STOP;
    }
    return inquiry.answer(this.database, goal, undefined, entry);
  }
}
