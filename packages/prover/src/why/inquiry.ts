import { argumentsOf, type Callable, deref, isGround, resolve, type Term } from "@ebl/logic";
import { negated } from "@ebl/logic/internal";
import { analysisOf } from "../analysis/analysis.ts";
import { CHANGES_STATE, Effect } from "../analysis/effects.ts";
import { volatileCount } from "../builtins/numbers/evaluate.ts";
import { SHORT } from "../database/clause-list.ts";
import { isTable, select } from "../database/layer.ts";
import { ALIVE } from "../database/stored-clause.ts";
import { isBudgetError, isPrologError } from "../errors.ts";
import { runBuiltin } from "../machine/builtin-call.ts";
import { scratchLayer } from "../scratch-layer.ts";
import type { Theory } from "../theory.ts";
import type { Budget, Clause, Search, Solution } from "../types.ts";
import { type Catalog, catalogOf, type Entry, READS_FACTS } from "./catalog.ts";
import { hasDays } from "./dates.ts";
import { Found } from "./found.ts";
import { TimeLimit } from "./time-limit.ts";
import { Wording } from "./wording.ts";
import { Workspace } from "./workspace.ts";

/** The database as it stood at some point of a search, if that can be told. It is only ever layered over. */
export type State = () => Theory | undefined;

export const UNKNOWN_STATE: State = () => undefined;

export function lazily<Value>(make: () => Value): () => Value {
  let made: { value: Value } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}

/** What every explanation takes. */
export interface InquiryOptions {
  /** Limits the search that decides the goal. A spent budget is thrown, never reported as a failure. */
  readonly budget?: Budget | undefined;
  /** Milliseconds for the searches that explain the verdict, 5,000 by default. Past it the report is not `complete`. */
  readonly effort?: number | undefined;
  /** False leaves the theory's sentence templates unused. */
  readonly sentences?: boolean | undefined;
}

/** A search of so many steps takes a few hundredths of a second. */
export const SHORT_SEARCH = 200_000;
const NEEDS_SEARCH = Symbol("needs a search");
const LEAVES_TRACES = CHANGES_STATE | Effect.PRINTS | Effect.UNKNOWN_GOAL;

/** The verdict on one goal, and what the parts of its explanation share. */
export class Inquiry {
  readonly theory: Theory;
  readonly goal: Term;
  readonly catalog: Catalog;
  readonly wording: Wording;
  readonly limit: TimeLimit;
  readonly workspace: Workspace;
  /** The first answer. It has a proof unless none was asked for. */
  readonly solution: Solution | undefined;
  /** The database before the goal ran, made silent. */
  readonly start: State;
  /** What the goal may do, as bits of `Effect`. */
  readonly effects: number;
  /** Deciding the goal changed the database, so the order of its calls matters. */
  readonly writes: boolean;
  /** A goal that is run again may come out otherwise. */
  readonly isVolatile: boolean;
  /** Cleared when a limit cuts any part short. */
  complete = true;
  /** The effects of goals that would see something else if they were run again. */
  private readonly unrepeatable: number;
  readonly mayLoop: boolean;
  /** The verdict took few steps, and so will any part of it that is run again. */
  private readonly isQuick: boolean;
  private readonly megabytes: number | undefined;

  constructor(theory: Theory, goal: Term, options: InquiryOptions, longestGoal?: number, proofs = true) {
    const { budget, effort = 5000, sentences = true } = options;
    this.theory = theory;
    this.goal = goal;
    this.catalog = catalogOf(theory);
    this.wording = new Wording(theory, { sentences, longestGoal }, this.catalog);
    this.limit = new TimeLimit(effort);
    this.workspace = new Workspace(theory);
    this.megabytes = budget?.megabytes;
    this.effects = this.effectsOf(goal);
    this.mayLoop = this.catalog.entry(goal).mayLoop;
    const database = this.effects & LEAVES_TRACES ? theory.layer() : theory;
    const [version, draws] = [database.version, volatileCount(theory)];
    const search = database.solve(goal, { proofs, cutLoops: this.mayLoop, budget });
    this.solution = search.first();
    // A table may hold the work of an earlier search.
    this.isQuick =
      search.inferences < SHORT_SEARCH / 100 && !(this.effects & (Effect.READS_HOST | Effect.TABLED));
    // Unlike a change of clauses, the setting of a global variable cannot be seen afterwards.
    this.writes = database.version !== version || (this.effects & Effect.CHANGES_GLOBALS) !== 0;
    this.isVolatile = (this.effects & Effect.VOLATILE) !== 0 || volatileCount(theory) !== draws;
    this.start = database === theory ? () => theory : lazily(() => scratchLayer(theory));
    const setsInSearch =
      this.effects & Effect.CHANGES_GLOBALS &&
      this.catalog.analysis.reachable(goal).some(({ name }) => name === "b_setval");
    this.unrepeatable =
      (this.effects & Effect.ACTS ? Effect.ACTS | Effect.READS_HOST : 0) |
      (setsInSearch ? Effect.READS_GLOBALS : 0);
  }

  /** Whether the time is up. Whoever asks stops if it is. */
  get spent(): boolean {
    const { isSpent } = this.limit;
    if (isSpent) this.complete = false;
    return isSpent;
  }

  effectsOf(goal: Term): number {
    const entry = this.catalog.entry(goal);
    const isSeen = (entry.hasRules || entry.isFacts) && !(entry.effects & Effect.UNKNOWN_GOAL);
    return isSeen ? entry.effects : analysisOf(this.theory).effectsOf(goal);
  }

  /** Whether the goal has any of these effects. That is quick to tell if the whole question has none. */
  may(effects: number, goal: Term): boolean {
    return (this.effects & effects) !== 0 && (this.effectsOf(goal) & effects) !== 0;
  }

  /** Whether running the goal again could repeat an action of the host, or read what has changed for good. */
  mustNotRun(goal: Term): boolean {
    return this.may(this.unrepeatable, goal);
  }

  /** Whether the goal is a mere calculation, such as a comparison of dates, that the theory does not cite. */
  isUtility(goal: Term, entry: Entry = this.catalog.entry(goal)): boolean {
    if (!entry.hasRules) return false;
    // Where the whole question is a calculation, its parts are what there is to show.
    const calculates =
      (this.effects & READS_FACTS) !== 0 && !(entry.effects & READS_FACTS) && !entry.isFormula;
    return (calculates || this.wording.isProcedural(goal)) && this.wording.citation(goal) === undefined;
  }

  /** Whether the goal is a utility on dates. Inside it there are only time stamps. */
  isOnDates(goal: Term, entry?: Entry): boolean {
    return goal !== this.goal && this.isUtility(goal, entry) && hasDays(goal);
  }

  /** A database in which the goal can run and leave that of the state as it is. */
  open(state: State): Theory | undefined {
    return this.effects & LEAVES_TRACES ? state()?.layer() : state();
  }

  search(database: Theory, goal: Term, steps?: number, proofs = true): Search {
    // Watching the clock makes a short search twice as slow.
    const budget =
      this.isQuick && (steps ?? 0) <= SHORT_SEARCH
        ? { steps: steps ?? SHORT_SEARCH, megabytes: this.megabytes, milliseconds: undefined }
        : { steps, megabytes: this.megabytes, milliseconds: Math.max(1, this.limit.timeLeft) };
    const cutLoops = this.mayLoop && this.catalog.entry(goal).mayLoop;
    return database.solve(goal, { proofs, cutLoops, budget });
  }

  /** The clauses that may match a goal that has rules. */
  clausesFor(database: Theory, goal: Term): readonly Clause[] {
    return (this.writes ? undefined : this.catalog.entry(goal).fewClauses) ?? database.candidates(goal);
  }

  /** A goal's first answer, which leads to the others. Facts and tests, which most goals are, need no search. */
  answer(
    database: Theory,
    goal: Term,
    steps?: number,
    entry: Entry = this.catalog.entry(goal),
  ): Found | undefined {
    const direct = this.direct(database, goal, entry);
    if (direct !== NEEDS_SEARCH) return direct;
    if (this.writes || this.isVolatile) return Found.from(this.search(database, goal, steps));
    const denied = negated(goal);
    if (denied !== undefined)
      return this.first(database, denied, steps, false) ? undefined : new Found(goal, "negation");
    // More answers of a goal without variables would only repeat the first.
    if (!isGround(goal) || entry.isFacts) return Found.from(this.search(database, goal, steps));
    const solution = this.search(database, goal, steps).first();
    return solution && new Found(goal, solution);
  }

  private direct(
    database: Theory,
    goal: Term,
    { builtin, isFacts, procedure }: Entry,
  ): Found | undefined | typeof NEEDS_SEARCH {
    const { workspace } = this;
    if (builtin !== undefined) {
      try {
        const result = runBuiltin(workspace, builtin, argumentsOf(goal as Callable));
        if (result === true) return new Found(workspace.trailTop > 0 ? resolve(goal) : goal, "builtin");
        return result === false ? undefined : NEEDS_SEARCH;
      } finally {
        workspace.undo(0);
      }
    }
    const facts = isFacts ? database.stored.resolve(procedure) : undefined;
    if (facts === undefined || facts.tabled) return NEEDS_SEARCH;
    const isShort = facts.size <= SHORT && isTable(facts);
    let first: Found | undefined;
    let last: Found | undefined;
    let cell = isShort ? facts.first : select(facts, argumentsOf(goal as Callable).map(deref));
    for (; cell !== undefined; cell = cell.next) {
      const { clause } = cell;
      // Only a ground fact has no code.
      if (clause.code !== undefined) return NEEDS_SEARCH;
      if (clause.died !== ALIVE || !workspace.unifiable(goal, clause.head)) continue;
      const found = new Found(clause.head, clause);
      if (last === undefined) first = found;
      else last.rest = found;
      last = found;
    }
    return first;
  }

  private first(
    database: Theory,
    goal: Term,
    steps: number | undefined,
    proofs = true,
  ): Found | Solution | undefined {
    const direct = this.direct(database, goal, this.catalog.entry(goal));
    return direct === NEEDS_SEARCH ? this.search(database, goal, steps, proofs).first() : direct;
  }

  /** Runs a goal that the prover itself never ran in this form, so that an error in it is nobody's fault. */
  probe(state: State, goal: Term, steps?: number): Found | Solution | "fails" | "unknown" {
    const database = this.mustNotRun(goal) ? undefined : this.open(state);
    if (database === undefined) return "unknown";
    try {
      return this.limit.timed(() => this.first(database, goal, steps)) ?? "fails";
    } catch (error) {
      if (isPrologError(error)) return "unknown";
      if (!isBudgetError(error)) throw error;
      if (error.spent !== "steps") this.complete = false;
      return "unknown";
    }
  }
}
