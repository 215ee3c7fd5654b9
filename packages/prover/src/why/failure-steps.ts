import { hasFunctor, struct, type Term, termVariables, variant, writeTerm } from "@ebl/logic";
import type { Clause } from "../types.ts";
import type { Condition, Met, Stop } from "./attempt.ts";
import { calledBy, isBody, negated, unwrapped } from "./goals.ts";
import { type Inquiry, lazily, type State } from "./inquiry.ts";
import type { ProofSteps } from "./proof-steps.ts";
import { negationStep, type Opened, openedTo, type Step } from "./step.ts";
import { stateAtCall, tryGoal } from "./trial.ts";

/** Where an attempt stopped, and what is needed to show how it got there. */
interface Stopped {
  readonly stop: Stop;
  readonly condition: Condition;
  readonly clause: Clause | undefined;
  /** A cut on the way ruled out other clauses. */
  readonly committed: boolean;
  stateAt(call: number): State;
}

/** One attempt: the step that failed, and the steps that led to it. */
interface Blocked {
  readonly failure: Step;
  steps(): Step[];
}

type Known = readonly { readonly goal: Term; readonly opened: Opened }[];

/** Goals are filed by how they begin, which costs the same for any size. Of those that begin alike, the latest stay. */
const KEY_LENGTH = 120;
const SAME_KEY = 16;
const CHANGED = "not opened, as what it depends on has changed since";

/** The conditions that were met, in order. */
function pathTo(latest: Met | undefined): Met[] {
  const path: Met[] = [];
  for (let met = latest; met !== undefined; met = met.before) path.push(met);
  return path.reverse();
}

const rejects = ({ goal }: Stop): boolean => goal === "fail" || goal === "false";

/** Works out what blocks a goal, one level at a time. */
export class FailureSteps {
  private readonly known = new Map<State, Map<string, Known>>();
  private readonly inquiry: Inquiry;
  private readonly proofs: ProofSteps;

  constructor(inquiry: Inquiry, proofs: ProofSteps) {
    this.inquiry = inquiry;
    this.proofs = proofs;
  }

  /** The step for a call that has no solution. */
  failure(
    call: Term,
    state: State,
    more: Pick<Step, "clause" | "source" | "met" | "guards" | "note"> = {},
  ): Step {
    const goal = unwrapped(call);
    const opens = this.inquiry.isUtility(goal) ? "last" : undefined;
    return { kind: "failure", goal, state, unproved: goal, opens, ...more };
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
    const known = this.known.get(step.state) ?? new Map<string, Known>();
    const key = writeTerm(goal, { maxLength: KEY_LENGTH, variableName: () => "_" });
    const latest = known.get(key) ?? [];
    const earlier = latest.find((other) => variant(other.goal, goal));
    if (earlier) return earlier.opened;
    const opened = this.openAfresh(step, goal);
    this.known.set(step.state, known.set(key, [{ goal, opened }, ...latest.slice(0, SAME_KEY - 1)]));
    return opened;
  }

  private openAfresh({ kind, state, clause }: Step, goal: Term): Opened {
    const { inquiry } = this;
    if (inquiry.spent) return { ...openedTo([]), partial: true };
    if (inquiry.mustNotRun(goal)) return openedTo([], "not opened, as that could repeat a side effect");
    // A proof's negations are opened after the fact, when the goal may no longer fail.
    if (kind === "negation" && inquiry.probe(state, goal) !== "fails") return openedTo([], CHANGED);
    if (isBody(goal) || inquiry.predicateOf(goal)?.kind === "user") return this.attempts(goal, state, clause);
    const denied = negated(goal);
    const witness = hasFunctor(goal, "forall", 2) ? struct(",", goal.arg0, struct("\\+", goal.arg1)) : denied;
    if (witness !== undefined) {
      const solution = inquiry.probe(state, witness);
      if (typeof solution === "string") return openedTo([], CHANGED);
      const proved = this.proofs.of(solution.proof, { state, source: witness, bound: new Set() });
      const counterexample = denied === undefined ? proved.pop()?.unproved : undefined;
      const children: Step[] = proved.map((part) => ({ ...part, detail: false }));
      if (counterexample !== undefined) children.push(this.failure(counterexample, state, { clause }));
      return openedTo(children);
    }
    const inner = calledBy(goal);
    const toBlame = inner !== undefined && inquiry.probe(state, inner) === "fails";
    return openedTo(toBlame ? [this.failure(inner, state, { clause })] : []);
  }

  private attempts(goal: Term, state: State, within: Clause | undefined): Opened {
    const trial = tryGoal(this.inquiry, goal, state);
    const { tried, cutOff, end } = trial;
    if (end === "succeeded") return openedTo([], CHANGED);
    if (tried.length === 0) return openedTo([], "no clause matches");
    const stateAt = (call: number): State => stateAtCall(this.inquiry, goal, state, trial, call);
    const attempts: Blocked[] = [];
    for (const { clause = within, attempt } of tried) {
      const committed = attempt.clauseScope.cut && cutOff.length > 0;
      for (const condition of attempt.blocking()) {
        for (const stop of condition.stops)
          attempts.push(this.blocked({ stop, condition, clause, committed, stateAt }));
      }
    }
    const stepsOf = ({ failure, steps }: Blocked): Step[] => {
      const all = [...steps(), failure];
      if (attempts.length === 1 || all.length === 1) return all;
      return [
        { kind: "attempt", goal, state, clause: failure.clause, met: failure.met, open: () => openedTo(all) },
      ];
    };
    const untried = (clause: Clause): Step => ({ kind: "cut", goal: clause.head, state, clause });
    return {
      failures: attempts.map(({ failure }) => failure),
      children: lazily(() => [...attempts.flatMap(stepsOf), ...cutOff.map(untried)]),
      partial: end === "stopped",
    };
  }

  private blocked(stopped: Stopped): Blocked {
    const { stop, condition, clause, stateAt } = stopped;
    const path = pathTo(stop.met);
    const steps = lazily(() => this.stepsAlong(path, stopped));
    const hasMore = stop === condition.stops.at(-1) && condition.more > 0;
    const failure = this.failure(stop.goal, stateAt(stop.call), {
      clause,
      source: condition.source,
      met: path.filter((met) => met.solution).length,
      guards: rejects(stop) ? steps : undefined,
      note: hasMore ? `and so for ${condition.more} more` : undefined,
    });
    return { failure, steps };
  }

  /** The conditions that an attempt met. Those matter that gave its blocker a value, or committed it. */
  private stepsAlong(path: readonly Met[], { stop, condition, committed, stateAt }: Stopped): Step[] {
    const guards = committed ? path.findLastIndex((met) => met.condition.form === "cut") : 0;
    const needed = new Set(termVariables(condition.source));
    return path.flatMap(({ condition: { source }, call, binds, solution, refuted }, index): Step[] => {
      const matters = rejects(stop) || index < guards || binds.some((variable) => needed.has(variable));
      if (refuted !== undefined)
        return [{ ...negationStep(refuted, stateAt(call), source), detail: !matters }];
      if (solution === undefined) return [];
      const bound = new Set(termVariables(source).filter((variable) => !binds.includes(variable)));
      return this.proofs.of(solution.proof, { state: stateAt(call), source, bound }).map((step) => ({
        ...step,
        detail: !matters,
        opens: matters ? (step.opens ?? "last") : "on request",
      }));
    });
  }
}
