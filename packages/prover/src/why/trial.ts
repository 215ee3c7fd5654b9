import { type Term, variant } from "@ebl/logic";
import { Effect } from "../analysis/effects.ts";
import { isBudgetError, isPrologError } from "../errors.ts";
import type { Theory } from "../theory.ts";
import type { Clause, Search } from "../types.ts";
import type { Body, Literal } from "./body.ts";
import { type Found, type Inquiry, lazily, type State } from "./inquiry.ts";
import { type Call, type Values, Walk } from "./walk.ts";

/** How many different failures of one condition are kept. */
const KEPT = 3;
const CALLS_PER_LOOK = 16;
const STOP = Symbol("stop");
const NONE: readonly never[] = [];

/** The calls of one condition that had no answer. */
interface Stops {
  readonly calls: Call[];
  /** How many more there were. */
  more: number;
}

/** Finds the furthest conditions of one body: those that were called, and that no path got past. */
export class Furthest extends Walk {
  private readonly stops: (Stops | undefined)[] = [];
  private readonly order: Literal[] = [];
  private readonly passed: boolean[] = [];
  private readonly arrived: boolean[] = [];
  private readonly source: (call: Call) => readonly Found[] | Search;
  private readonly onAnswer: ((call: Call) => void) | undefined;

  constructor(
    inquiry: Inquiry,
    database: Theory,
    body: Body,
    clause: Clause | undefined,
    source: (call: Call) => readonly Found[] | Search,
    onAnswer?: (call: Call) => void,
  ) {
    super(inquiry, database, body, clause);
    this.source = source;
    this.onAnswer = onAnswer;
  }

  succeeds(values: Values): boolean {
    return this.run(this.body.first, values, undefined);
  }

  /** The conditions that no path got past, nor past a construct around them. */
  get blocking(): Stops[] {
    const { arrived, passed } = this;
    const blocking: Stops[] = [];
    for (const { index, exits } of this.order)
      if (!passed[index] && !exits.some((exit) => arrived[exit.index]))
        blocking.push(this.stops[index] as Stops);
    return blocking;
  }

  protected override answers(call: Call): readonly Found[] | Search {
    return this.source(call);
  }

  protected override answered(call: Call): void {
    this.passed[call.literal.index] = true;
    this.onAnswer?.(call);
  }

  protected override reached(literal: Literal | undefined): boolean {
    if (literal !== undefined) this.arrived[literal.index] = true;
    return literal === undefined;
  }

  protected override failed(call: Call): void {
    const { literal, goal } = call;
    const stops = this.stops[literal.index];
    if (stops === undefined) {
      this.stops[literal.index] = { calls: [call], more: 0 };
      this.order.push(literal);
    } else if (!this.passed[literal.index] && !stops.calls.some((other) => variant(other.goal, goal))) {
      if (stops.calls.length < KEPT) stops.calls.push(call);
      else stops.more++;
    }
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
  readonly tried: Furthest[] = [];
  /** The matching clauses that a cut ruled out. */
  readonly cutOff: Clause[] = [];
  /** "unsafe" if it came to a goal that must not be run again. */
  end: "failed" | "succeeded" | "stopped" | "unsafe" = "failed";
  private calls = 0;
  /** For each call, the first one since which the database had not changed. */
  private readonly since: number[] = [];
  private version = 0;
  private states: Map<number, State> | undefined = undefined;
  private readonly inquiry: Inquiry;
  private readonly question: Question;
  private readonly database: Theory;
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
  stateAt(number: number): State {
    const { inquiry, question } = this;
    const first = this.since[number] ?? 0;
    if (first === 0) return question.state;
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

  /** Whether the database changed between a call and the answer that it gave on backtracking. */
  isStale({ number, answered }: Call): boolean {
    return this.since[number] !== this.since[answered];
  }

  private run(): void {
    const { inquiry, database, tried } = this;
    const { goal, body } = this.question;
    const answers = (call: Call): readonly Found[] | Search => this.answers(call);
    const answered = (call: Call): void => {
      call.answered = this.calls - 1 === call.number ? call.number : this.count();
    };
    for (const clause of body ? [undefined] : database.candidates(goal)) {
      const own = body ?? inquiry.catalog.bodyOf(clause as Clause);
      const walk = new Furthest(
        inquiry,
        database,
        own,
        clause,
        answers,
        inquiry.writes ? answered : undefined,
      );
      const values = walk.enter(goal, body === undefined);
      if (values === undefined) continue;
      if (tried.at(-1)?.cut) {
        this.cutOff.push(clause as Clause);
        continue;
      }
      tried.push(walk);
      if (!walk.succeeds(values)) continue;
      this.end = "succeeded";
      return;
    }
  }

  private count(): number {
    const { inquiry, database, calls } = this;
    if (calls === this.lastCall || (calls % CALLS_PER_LOOK === CALLS_PER_LOOK - 1 && inquiry.spent))
      throw STOP;
    if (inquiry.writes) {
      const isSame =
        calls > 0 && database.version === this.version && !(inquiry.effects & Effect.CHANGES_GLOBALS);
      this.since.push(isSame ? this.since[calls - 1] : calls);
      this.version = database.version;
    }
    return this.calls++;
  }

  private answers(call: Call): readonly Found[] | Search {
    const { inquiry } = this;
    const { literal, goal } = call;
    call.number = this.count();
    // The whole goal fails, so a rule that ends its body does too. Not running it keeps a long recursion linear.
    const isDoomed = literal.next === undefined && !inquiry.writes && !inquiry.isVolatile;
    if (isDoomed && inquiry.catalog.entry(goal).hasRules) return NONE;
    if (inquiry.mustNotRun(goal)) {
      this.end = "unsafe";
      throw STOP;
    }
    return inquiry.answers(this.database, goal);
  }
}
