import {
  arityOf,
  type Callable,
  deref,
  indicator,
  isCallable,
  isNumber,
  nameOf,
  someSubterm,
  type Term,
} from "@ebl/logic";
import { isPrologError } from "../errors.ts";
import type { Theory } from "../theory.ts";
import type { Budget, Predicate, Search, Solution } from "../types.ts";
import { Copier } from "./copier.ts";
import { Effort } from "./effort.ts";
import { isArithmetic } from "./goals.ts";
import { Reach } from "./reach.ts";
import { Wording, type WordingOptions } from "./wording.ts";

/** The database as it stood at some point of a search. It is made on first use and only ever layered over. */
export type State = () => Theory;

export function lazily<Value>(make: () => Value): () => Value {
  let made: { value: Value } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}

interface Limits extends WordingOptions {
  readonly effort: number;
  readonly budget: Budget | undefined;
}

/** What the parts of one explanation share: the theory, its wording, and the effort that is left. */
export class Inquiry {
  readonly reach: Reach;
  readonly wording: Wording;
  readonly effort: Effort;
  readonly copier = new Copier();
  /** The goal may set global variables. Unlike a change of clauses, that cannot be seen afterwards. */
  readonly setsGlobals: boolean;
  /** Deciding the goal may have changed the database, so the order of its calls matters. */
  readonly writes: boolean;
  /** Cleared when a limit cuts any part short. */
  complete = true;
  private readonly foldsUtilities: boolean;
  private readonly acts: boolean;
  private readonly formulas = new Map<string, boolean>();
  readonly theory: Theory;
  private readonly limits: Limits;

  constructor(theory: Theory, goal: Term, changedClauses: boolean, limits: Limits) {
    this.theory = theory;
    this.limits = limits;
    this.reach = new Reach(theory);
    this.wording = new Wording(theory, limits);
    this.effort = new Effort(limits.effort);
    const reached = this.reach.ofGoal(goal);
    this.acts = reached.acts;
    this.setsGlobals = reached.setsGlobals;
    this.writes = changedClauses || reached.setsGlobals;
    // Where the whole question is a calculation, its parts are what there is to show.
    this.foldsUtilities = reached.readsFacts;
  }

  /** Whether the effort is spent. Whoever asks stops if it is. */
  get spent(): boolean {
    const { isSpent } = this.effort;
    if (isSpent) this.complete = false;
    return isSpent;
  }

  predicateOf(goal: Term): Predicate | undefined {
    const term = deref(goal);
    return isCallable(term) ? this.theory.predicate(nameOf(term), arityOf(term)) : undefined;
  }

  /** Whether the goal is a mere calculation, such as a comparison of dates, that the theory does not cite. */
  isUtility(goal: Term): boolean {
    const predicate = this.predicateOf(goal);
    if (predicate?.kind !== "user" || !predicate.hasRules) return false;
    const calculates = this.foldsUtilities && !this.reach.ofPredicate(predicate).readsFacts;
    return (calculates || this.wording.isProcedural(goal)) && this.wording.citation(goal) === undefined;
  }

  /** Whether a utility is arithmetic with figures of its own, such as tax brackets. Those are reasons too. */
  isFormula(goal: Callable): boolean {
    const key = indicator(goal);
    if (!this.formulas.has(key)) {
      const bodies = this.theory.clauses(nameOf(goal), arityOf(goal)).map(({ body }) => body);
      this.formulas.set(
        key,
        bodies.every(isArithmetic) && bodies.some((body) => someSubterm(body, isNumber)),
      );
    }
    return this.formulas.get(key) === true && !this.wording.isProcedural(goal);
  }

  /** Whether running the goal again could repeat an action of the host, such as sending mail. */
  mustNotRun(goal: Term): boolean {
    return this.acts && this.reach.ofGoal(goal).acts;
  }

  /** Searches a database that the caller has layered for the purpose. */
  search(database: Theory, goal: Term): Search {
    const milliseconds = Math.max(1, this.effort.timeLeft);
    const budget = { megabytes: this.limits.budget?.megabytes, milliseconds };
    return database.solve(goal, { proofs: true, cutLoops: true, budget });
  }

  /** Runs a goal that the prover itself never ran in this form, so that an error in it is nobody's fault. */
  probe(state: State, goal: Term): Solution | "fails" | "unknown" {
    if (this.mustNotRun(goal)) return "unknown";
    try {
      return this.effort.timed(() => this.search(state().layer(), goal).first()) ?? "fails";
    } catch (error) {
      if (isPrologError(error)) return "unknown";
      throw error;
    }
  }
}
