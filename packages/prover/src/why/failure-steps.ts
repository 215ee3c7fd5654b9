import { argumentsOf, type Callable, type Compound, isVar, type Term } from "@ebl/logic";
import { negated } from "@ebl/logic/internal";
import { ranked } from "./conditions.ts";
import { comparedAsDates, hasDays } from "./dates.ts";
import type { Attempt, Failure, Unproved } from "./failures.ts";
import { isTrivial } from "./figures.ts";
import type { Found } from "./found.ts";
import { isAssignment } from "./goals.ts";
import type { Inquiry } from "./inquiry.ts";
import { appended, NONE } from "./lists.ts";
import { evaluated } from "./near.ts";
import type { ProofSteps } from "./proof-steps.ts";
import { joinNotes } from "./report.ts";
import { failureStep, NEVER, negationStep, Step, siteOf } from "./step.ts";
import { rejects } from "./waive.ts";
import type { Call } from "./walk.ts";

/** Weights in the default view. See `Step.weight`. */
const WEIGHT = { nearest: 0, matters: 1, other: 2, cut: 3, hopeless: 5, toOpenMet: 4, toOpenUtility: 6 };

/** Whether the condition is `=` or `is` on a variable of its clause's head, and so states the clause's result. */
export function statesResult({ call, attempt }: Unproved): boolean {
  const source = call?.literal.source;
  if (source === undefined || !isAssignment(source)) return false;
  const body = attempt?.body;
  return (
    isVar(source.arg0) && body?.isClause === true && argumentsOf(body.head as Callable).includes(source.arg0)
  );
}

/** Turns failures into steps. */
export class FailureSteps {
  private readonly inquiry: Inquiry;
  private readonly proofs: ProofSteps;

  constructor(inquiry: Inquiry, proofs: ProofSteps) {
    this.inquiry = inquiry;
    this.proofs = proofs;
  }

  childrenOf(
    { goal, entry, source, clause, state }: Unproved,
    failure: Failure,
    showsAll: boolean,
  ): readonly Step[] {
    const { attempts, cutOff, defeat } = failure;
    if (defeat !== undefined) {
      const steps = this.proofs.of(
        defeat.proof,
        negated(goal) as Term,
        source && negated(source),
        clause,
        state,
      );
      return steps.map((step) => step.weighing(WEIGHT.matters, 1));
    }
    if (attempts.length === 1 && cutOff.length === 0) return this.stepsOf(attempts[0], showsAll);
    // In the account of a goal that holds, no attempt is nearer than another.
    const nearest = this.inquiry.solution === undefined ? ranked(failure)[0] : undefined;
    const steps: Step[] = [];
    for (const attempt of attempts) {
      const weight = attempt === nearest ? WEIGHT.nearest : attempt.hopeless ? WEIGHT.hopeless : WEIGHT.other;
      const parts = this.stepsOf(attempt, showsAll);
      if (attempts.length === 1) steps.push(...parts);
      else if (parts.length === 1) steps.push(parts[0].weighing(weight, parts[0].weightToOpen));
      else {
        const step = new Step("attempt", goal, entry, undefined, siteOf(attempt.clause, state));
        step.parts = parts;
        steps.push(step.weighing(weight, 0));
      }
    }
    for (const clause of cutOff)
      steps.push(
        new Step("cut", clause.head, entry, undefined, siteOf(clause, state)).weighing(WEIGHT.cut, 0),
      );
    return steps;
  }

  /** The step for a failing condition. */
  failing(unproved: Unproved): Step {
    const step = failureStep(unproved);
    const { inquiry } = this;
    if (unproved.reason !== undefined) step.sentence = unproved.reason.sentence;
    else if (statesResult(unproved)) {
      const { name, arg0, arg1 } = step.goal as Compound;
      const given = name === "is" ? evaluated(inquiry, arg1) : arg1;
      step.sentence = `the rule gives ${inquiry.wording.show(given)}, not ${inquiry.wording.show(arg0)}`;
    } else if (inquiry.wording.sentences && step.entry.isComparison) {
      const giving = this.giving(unproved);
      if (giving.some(({ found }) => hasDays((found as Found).goal))) {
        const earlier = giving.map(({ found, literal }) => ({
          goal: (found as Found).goal,
          source: literal.source,
        }));
        step.sentence = comparedAsDates(step, earlier);
      }
    }
    return step.weighing(WEIGHT.nearest, inquiry.isUtility(step.goal, step.entry) ? WEIGHT.toOpenUtility : 0);
  }

  /** The earlier calls that gave a failing condition its values. */
  giving({ call }: Unproved): readonly Call[] {
    let calls: readonly Call[] = NONE;
    for (let met = call?.before; met !== undefined; met = met.before)
      if (met.feeds(call as Call)) calls = appended(calls, met);
    return calls.length > 1 ? (calls as Call[]).reverse() : calls;
  }

  /** The steps for a call that held, or for a test that went to its else. */
  met(call: Call, { clause, run }: Attempt): Step[] {
    const { goal, found, literal } = call;
    if (found !== undefined)
      return this.proofs.of(found.proof, goal, literal.source, clause, run.stateOf(call));
    return literal.hasElse
      ? [negationStep(this.inquiry, goal, literal.source, clause, run.stateOf(call))]
      : [];
  }

  /** Of the conditions that an attempt met, the default view has those that gave a failing one a value, or that led to it. */
  private stepsOf(attempt: Attempt, showsAll: boolean): readonly Step[] {
    const { calls, failing, committed } = attempt;
    const guards = committed ? calls.findLastIndex(({ goal }) => goal === "!") : 0;
    const isRuledOut = rejects(failing[0].goal) || statesResult(failing[0]);
    let steps: readonly Step[] = NONE;
    let next = 0;
    let isBare = false;
    for (let index = 0; index < calls.length; index++) {
      const call = calls[index];
      if (call === failing[next]?.call) {
        const step = this.failing(failing[next++]);
        // The line that would have said where its value is from is left out.
        if (isBare && step.entry.isComparison)
          step.note = joinNotes(`as written, ${this.inquiry.wording.show(call.literal.source)}`, step.note);
        steps = appended(steps, step);
        continue;
      }
      const matters = (isRuledOut && next === 0) || index < guards || feedsAny(call, failing);
      if (!showsAll && (!matters || this.inquiry.isOnDates(call.goal))) continue;
      const toOpen = this.inquiry.isUtility(call.goal) ? NEVER : WEIGHT.toOpenMet;
      for (const step of this.met(call, attempt)) {
        if (showsAll || !isTrivial(step)) steps = appended(steps, step.weighing(WEIGHT.matters, toOpen));
        else isBare = true;
      }
    }
    return steps;
  }
}

function feedsAny(met: Call, failing: readonly Unproved[]): boolean {
  for (const { call } of failing) if (met.feeds(call as Call)) return true;
  return false;
}
