import {
  argAt,
  argumentsOf,
  deref,
  hasFunctor,
  isCompound,
  isNumber,
  isVar,
  struct,
  type Term,
  variable,
} from "@ebl/logic";
import { isBudgetError } from "../errors.ts";
import { lineOf } from "../load/record.ts";
import { freed, isAggregate, isComparison } from "./goals.ts";
import type { Inquiry, State } from "./inquiry.ts";
import { joinNotes, placeOf, type Statement } from "./report.ts";
import { holds, type Step } from "./step.ts";
import { type Names, namesIn, type Wording } from "./wording.ts";

const NEAR_FACTS = 3;
const LONGEST_AGGREGATED = 100;

/** A step in words. */
export function describe(inquiry: Inquiry, step: Step): Statement {
  const { wording } = inquiry;
  const { goal } = step;
  const names = namesIn(goal, step.source);
  const line =
    step.kind === "failure" && step.clause && step.source ? lineOf(inquiry.theory, step.source) : undefined;
  const aboutGoal = step.kind !== "attempt" && step.kind !== "cut";
  const sentence = (): string | undefined => (holds(step) ? wording.affirm(goal) : wording.deny(goal));
  return {
    goal: step.kind === "aggregate" ? showAggregate(wording, goal, names) : wording.show(goal, names),
    sentence: aboutGoal ? sentence() : undefined,
    citation: aboutGoal ? wording.citation(goal) : undefined,
    place: placeOf(line === undefined ? step.clause : { file: step.clause?.file, line }),
    note: joinNotes(valuesOf(inquiry, step), step.note),
  };
}

/** A long inner goal would push the result off the line, and its parts are the children anyway. */
function showAggregate(wording: Wording, goal: Term, names: Names): string {
  if (!isCompound(goal) || !isAggregate(goal) || wording.show(goal.arg1, names).length <= LONGEST_AGGREGATED)
    return wording.show(goal, names);
  return wording.show(struct(goal.name, ...argumentsOf(goal).with(1, "...")), names);
}

/** The values that the goal's text does not show. */
function valuesOf(inquiry: Inquiry, { goal, unproved, state, kind, source }: Step): string | undefined {
  const subject = deref(unproved ?? goal);
  if (!isCompound(subject) || (unproved === undefined && kind !== "builtin") || inquiry.spent)
    return undefined;
  const show = (term: Term): string => inquiry.wording.show(term);
  try {
    if (isComparison(subject)) {
      const sides = [deref(subject.arg0), deref(subject.arg1)];
      if (sides.every(isNumber)) return undefined;
      const values = sides.map((side) => evaluated(inquiry, state, side));
      return `that is, ${show(struct(subject.name, ...values))}`;
    }
    if (unproved === undefined) return undefined;
    if (kind === "failure" && source !== undefined && hasFunctor(source, "=", 2)) {
      const written = deref(source.arg0);
      return isVar(written) && written.name ? `${written.name} is ${show(subject.arg0)}` : undefined;
    }
    if (subject.arity === 2 && subject.name === "is") {
      return `the value is ${show(evaluated(inquiry, state, subject.arg1))}`;
    }
    if (isAggregate(subject) || (subject.name === "length" && subject.arity === 2)) {
      const result = Math.min(2, subject.arity - 1);
      const actual = inquiry.probe(
        state,
        freed(subject, (index) => index === result),
      );
      const answer = typeof actual === "string" ? actual : deref(actual.goal);
      return isCompound(answer) ? `the result is ${show(argAt(answer, result))}` : undefined;
    }
    return inquiry.effort.timed(() => nearFacts(inquiry, state, subject));
  } catch (error) {
    if (!isBudgetError(error)) throw error;
    inquiry.complete = false;
    return undefined;
  }
}

function evaluated(inquiry: Inquiry, state: State, expression: Term): Term {
  const outcome = inquiry.probe(state, struct("is", variable(), expression));
  const answer = typeof outcome === "string" ? outcome : deref(outcome.goal);
  return isCompound(answer) ? answer.arg0 : expression;
}

/** Facts that differ from a missing one in a single argument. Never in the first: that is someone else's case. */
function nearFacts(inquiry: Inquiry, state: State, goal: Term): string | undefined {
  const predicate = inquiry.predicateOf(goal);
  if (!isCompound(goal) || predicate?.kind !== "user" || predicate.hasRules) return undefined;
  if (isVar(deref(goal.arg0))) return undefined;
  const { wording } = inquiry;
  for (let differing = goal.arity - 1; differing > 0; differing--) {
    if (isVar(deref(argAt(goal, differing)))) continue;
    const near: string[] = [];
    for (const { goal: fact } of inquiry.search(
      state(),
      freed(goal, (index) => index === differing),
    )) {
      if (near.length === NEAR_FACTS) return `known: ${near.join("; ")}; and more`;
      near.push(wording.affirm(fact) ?? wording.show(fact));
    }
    if (near.length > 0) return `known: ${near.join("; ")}`;
  }
  return undefined;
}
