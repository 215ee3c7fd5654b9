import {
  argAt,
  copyTerm,
  deref,
  hasFunctor,
  isCompound,
  struct,
  type Term,
  termVariables,
  unifiable,
  variantKey,
} from "@ebl/logic";
import { isBudgetError } from "../errors.ts";
import type { Theory } from "../theory.ts";
import type { Clause } from "../types.ts";
import { Attempt, type Condition, type Met, type Run, type Stop } from "./attempt.ts";
import { calledBy, isBody, negated, unwrapped } from "./goals.ts";
import { type Inquiry, lazily, type State } from "./inquiry.ts";
import type { ProofSteps } from "./proof-steps.ts";
import { negationStep, type Step } from "./step.ts";

/** What opening a step gave. */
export interface Opened {
  readonly children: readonly Step[];
  readonly note?: string | undefined;
  /** The time ran out, so there may be more. */
  readonly partial?: boolean;
}

interface Tried {
  readonly clause: Clause | undefined;
  readonly attempt: Attempt;
}

interface Outcome {
  readonly tried: Tried[];
  /** The matching clauses that a cut ruled out. */
  readonly cutOff: Clause[];
  end: "failed" | "succeeded" | "stopped";
  /** How many calls were made before the database changed. */
  unchangedCalls: number;
}

const STOP = Symbol("stop");
const CHANGED: Opened = { children: [], note: "not opened, as what it depends on has changed since" };

/** The conditions that were met, in order. */
function pathTo(latest: Met | undefined): Met[] {
  const path: Met[] = [];
  for (let met = latest; met !== undefined; met = met.before) path.push(met);
  return path.reverse();
}

/** Works out what blocks a goal, one level at a time. */
export class FailureSteps {
  private readonly known = new Map<State, Map<string, Opened>>();

  constructor(
    private readonly inquiry: Inquiry,
    private readonly proofs: ProofSteps,
  ) {}

  /** The step for a call that has no solution. */
  failure(call: Term, state: State, clause?: Clause, source?: Term): Step {
    const goal = unwrapped(call);
    const opens = this.inquiry.isUtility(goal) ? "last" : undefined;
    return { kind: "failure", goal, state, clause, source, unproved: goal, opens };
  }

  /** Whether the goal has anything inside it to blame. */
  canOpen(goal: Term): boolean {
    const predicate = this.inquiry.predicateOf(goal);
    if (predicate?.kind === "user") return predicate.hasRules;
    return isBody(goal) || hasFunctor(goal, "forall", 2) || (negated(goal) ?? calledBy(goal)) !== undefined;
  }

  /** A goal that fails twice in one state gives the same object, which is how repeats and circles are seen. */
  open(step: Step, goal: Term): Opened {
    if (this.inquiry.predicateOf(goal)?.kind !== "user") return this.openAfresh(step, goal);
    const known = this.known.get(step.state) ?? new Map<string, Opened>();
    const key = variantKey(goal);
    const opened = known.get(key) ?? this.openAfresh(step, goal);
    this.known.set(step.state, known.set(key, opened));
    return opened;
  }

  private openAfresh(step: Step, goal: Term): Opened {
    const { inquiry } = this;
    const { state, clause } = step;
    if (inquiry.mustNotRun(goal))
      return { children: [], note: "not opened, as that could repeat a side effect" };
    // A proof's negations are opened after the fact, when the goal may no longer fail.
    if (step.kind === "negation" && inquiry.probe(state, goal) !== "fails") return CHANGED;
    if (isBody(goal) || inquiry.predicateOf(goal)?.kind === "user") return this.attempts(goal, state, clause);
    const denied = negated(goal);
    const witness = hasFunctor(goal, "forall", 2) ? struct(",", goal.arg0, struct("\\+", goal.arg1)) : denied;
    if (witness !== undefined) {
      const solution = inquiry.probe(state, witness);
      if (typeof solution === "string") return CHANGED;
      const proved = this.proofs.of(solution.proof, { state, source: witness, bound: new Set() });
      const counterexample = denied === undefined ? proved.pop()?.unproved : undefined;
      const children = proved.map((part) => ({ ...part, detail: false }));
      if (counterexample === undefined) return { children };
      return { children: [...children, this.failure(counterexample, state, clause)] };
    }
    const inner = calledBy(goal);
    const toBlame =
      inner !== undefined && !hasFunctor(goal, "findall", 3) && inquiry.probe(state, inner) === "fails";
    return { children: toBlame ? [this.failure(inner, state, clause)] : [] };
  }

  /** Tries the clauses of a goal in turn, or a body by itself, up to the call numbered `limit`. */
  private tryAll(goal: Term, database: Theory, limit: number): Outcome {
    const { inquiry } = this;
    const outcome: Outcome = { tried: [], cutOff: [], end: "failed", unchangedCalls: 0 };
    const { version } = database;
    let calls = 0;
    const nextCall = (): number => {
      if (calls === limit || inquiry.spent) throw STOP;
      if (database.version === version && !inquiry.setsGlobals) outcome.unchangedCalls++;
      return calls++;
    };
    const run: Run = { inquiry, database, doomed: !inquiry.writes, nextCall };
    const clauses = isBody(goal) ? [undefined] : database.candidates(goal);
    try {
      for (const clause of clauses) {
        if (clause && !unifiable(copyTerm(clause.head), goal)) continue;
        if (clause && outcome.tried.at(-1)?.attempt.clauseScope.cut) {
          outcome.cutOff.push(clause);
          continue;
        }
        const attempt = new Attempt(run, clause?.body ?? goal);
        if (clause) attempt.matches(clause.head, goal);
        outcome.tried.push({ clause, attempt });
        if (attempt.succeeds()) return { ...outcome, end: "succeeded" };
      }
    } catch (error) {
      if (error !== STOP && !isBudgetError(error)) throw error;
      outcome.end = "stopped";
    }
    return outcome;
  }

  private attempts(goal: Term, state: State, within: Clause | undefined): Opened {
    const database = this.inquiry.writes ? state().layer() : state();
    const { tried, cutOff, end, unchangedCalls } = this.tryAll(goal, database, Number.POSITIVE_INFINITY);
    if (end === "succeeded") return CHANGED;
    if (tried.length === 0) return { children: [], note: "no clause matches" };
    // Where the database changes, the state at a call is got by running the search again up to that call.
    const stateAt = (call: number): State => {
      if (call === 0 || call < unchangedCalls) return state;
      return lazily(() => {
        const replayed = state().layer();
        this.tryAll(goal, replayed, call);
        return replayed;
      });
    };
    const groups = tried.flatMap(({ clause = within, attempt }) => {
      const blocking = attempt.blocking();
      return blocking.flatMap((condition) =>
        condition.stops.map((stop) => {
          const committed = attempt.clauseScope.cut && cutOff.length > 0;
          return this.stepsTo(stop, condition, { clause, blocking, committed, stateAt });
        }),
      );
    });
    const children = groups.flatMap((steps): Step[] => {
      if (groups.length === 1 || steps.length === 1) return steps;
      const { clause, met } = steps[steps.length - 1];
      return [{ kind: "attempt", goal, state, clause, met, parts: () => steps }];
    });
    for (const clause of cutOff) children.push({ kind: "cut", goal: clause.head, state, clause });
    return { children, partial: end === "stopped" };
  }

  /** The conditions that an attempt met, and then the one that stopped it. */
  private stepsTo(
    stop: Stop,
    condition: Condition,
    context: {
      clause: Clause | undefined;
      blocking: Condition[];
      committed: boolean;
      stateAt(call: number): State;
    },
  ): Step[] {
    const { clause, blocking, committed, stateAt } = context;
    const path = pathTo(stop.met);
    const rejects = stop.goal === "fail" || stop.goal === "false";
    const guarded = committed ? path.findLastIndex((met) => met.condition.form === "cut") : 0;
    const needed = new Set(termVariables(condition.source));
    const steps = path.flatMap(
      ({ condition: { source, passed }, call, binds, solution, refuted }, index): Step[] => {
        if (refuted !== undefined) {
          const blamedToo =
            !passed && blocking.some((other) => other !== condition && isWithin(other.source, source));
          return blamedToo && !rejects
            ? []
            : [{ ...negationStep(refuted, stateAt(call), source), detail: !rejects }];
        }
        if (solution === undefined) return [];
        const matters = rejects || index < guarded || binds.some((variable) => needed.has(variable));
        const bound = new Set(termVariables(source).filter((variable) => !binds.includes(variable)));
        return this.proofs.of(solution.proof, { state: stateAt(call), source, bound }).map((step) => ({
          ...step,
          detail: !matters,
          opens: matters ? (step.opens ?? "last") : "on request",
        }));
      },
    );
    const isLastKept = stop === condition.stops.at(-1);
    const failure: Step = {
      ...this.failure(stop.goal, stateAt(stop.call), clause, condition.source),
      met: path.filter((met) => met.solution).length,
      guards: rejects ? steps : undefined,
      note: isLastKept && condition.more > 0 ? `and so for ${condition.more} more` : undefined,
    };
    return [...steps, failure];
  }
}

/** Whether the part is the very goal, or one of those that the construct is made of. */
function isWithin(part: Term, whole: Term): boolean {
  const term = deref(whole);
  return (
    part === term ||
    (isBody(term) && isCompound(term) && [0, 1].some((index) => isWithin(part, argAt(term, index))))
  );
}
