import {
  argAt,
  type Compound,
  deref,
  hasFunctor,
  isCompound,
  isGround,
  isNumber,
  isVar,
  match,
  type Substitution,
  struct,
  type Term,
  variable,
} from "@ebl/logic";
import { Effect } from "../analysis/effects.ts";
import { isBudgetError } from "../errors.ts";
import type { Place } from "../types.ts";
import { hideFrom, restore } from "./as-at.ts";
import { daysIn, orderOfDays } from "./dates.ts";
import type { Unproved } from "./failures.ts";
import { isAggregate, isGrouping, unwrapped, withArgument } from "./goals.ts";
import type { Inquiry } from "./inquiry.ts";
import { evaluated, type Near, nearFacts, otherResult } from "./near.ts";
import { joinNotes, placeOf, type Reason } from "./report.ts";
import type { Step } from "./step.ts";

/** What goes before the template of a missing fact. */
export const NOT_ON_RECORD = "not on record";
const LONGEST_AGGREGATED = 100;
/** No text shows more of a goal than this many of its parts. */
const MOST_PARTS = 1000;

/** A step's goal, with the values that it had when it ended. */
export function goalText({ wording }: Inquiry, { goal, source, end }: Step): string {
  const hidden = hideFrom(end, goal, MOST_PARTS);
  try {
    return wording.writer.show(goal, source);
  } finally {
    restore(hidden);
  }
}

/** A step in words. `isFull` is for a view that shows everything. */
export function describe(inquiry: Inquiry, step: Step, isFull = false): Reason {
  const { wording } = inquiry;
  const { kind, goal, entry, source, proof, unproved, holds } = step;
  const place = placeOfStep(inquiry, step);
  const reason: Reason =
    place === undefined
      ? { kind, holds, goal: "", children: [] }
      : { kind, holds, goal: "", children: [], place };
  let note = step.note;
  const hidden = hideFrom(step.end, goal, kind === "aggregate" ? undefined : MOST_PARTS);
  try {
    reason.goal =
      kind === "aggregate" ? showAggregate(inquiry, step) : wording.writer.show(readable(step), source);
    if (kind !== "attempt" && kind !== "cut") {
      if (unproved !== undefined)
        note = step.sentence ? note : joinNotes(inPlaceOf(inquiry, unproved, reason), note);
      else if (kind === "builtin" && entry.isComparison) note = comparedValues(inquiry, goal as Compound);
      else if (kind === "aggregate") note = groupOf(inquiry, step);
      if (hidden !== undefined && (kind === "builtin" || kind === "aggregate"))
        note = joinNotes(lateValues(step, hidden), note);
      const sentence =
        (holds ? wording.affirm(goal) : wording.deny(goal, undefined, reason.missing && NOT_ON_RECORD)) ??
        step.sentence;
      if (sentence !== undefined) reason.sentence = sentence;
      const citation = wording.citation(goal);
      if (citation !== undefined) reason.citation = citation;
    }
  } finally {
    restore(hidden);
  }
  if (step.leftOut !== undefined) {
    reason.leftOut = wording.show(step.leftOut);
    const sentence = wording.affirm(step.leftOut);
    note = joinNotes(
      note,
      sentence ? `so this is left out: ${sentence}` : `so ${reason.leftOut} is left out`,
    );
  }
  if (note !== undefined) reason.note = note;
  if (isFull && proof?.clause && entry.effects & Effect.NONLOGICAL) {
    const unbound = hideFrom(step.start, goal, MOST_PARTS);
    if (unbound !== undefined) reason.called = wording.writer.show(goal, source);
    restore(unbound);
  }
  return reason;
}

/** The clause that proves a step, or else the line that calls its goal. */
function placeOfStep({ catalog }: Inquiry, { proof, source, unproved, site }: Step): Place | undefined {
  if (proof?.clause !== undefined) return placeOf(proof.clause);
  const written = unproved === undefined ? source : unproved.source;
  const line = unproved?.call
    ? unproved.call.literal.line
    : written === undefined
      ? undefined
      : catalog.lineOf(written);
  return placeOf(site.within, line);
}

/** With its value, `X = 3` would read `3 = 3`. */
function readable({ kind, goal, source }: Step): Term {
  if (kind !== "builtin" || source === undefined || !hasFunctor(source, "=", 2) || !hasFunctor(goal, "=", 2))
    return goal;
  return isVar(source.arg0) && source.arg0.name ? struct("=", variable(source.arg0.name), goal.arg1) : goal;
}

/** An aggregate as it was called, with its result. With later values in its goal it would have other solutions. */
function showAggregate({ wording }: Inquiry, { goal, source, start }: Step): string {
  if (!isCompound(goal) || goal.arity < 3) return wording.writer.show(goal, source);
  const result = isAggregate(goal) ? 2 : goal.arity - 1;
  const shown = withArgument(goal, result, deref(argAt(goal, result)));
  const hidden = hideFrom(start, withArgument(goal, result, 0));
  const text = wording.writer.show(shown, source);
  // A long inner goal would push the result off the line, and its parts are the children anyway.
  const isShort =
    text.length <= LONGEST_AGGREGATED || wording.show(argAt(goal, result - 1)).length <= LONGEST_AGGREGATED;
  const words = isShort ? text : wording.writer.show(withArgument(shown, result - 1, "..."), source);
  restore(hidden);
  return words;
}

/** Says which group `bagof/3` or `setof/3` answered with, if it had to choose. */
function groupOf({ wording }: Inquiry, { goal, source, start }: Step): string | undefined {
  if (!isGrouping(goal)) return undefined;
  const hidden = hideFrom(start, withArgument(goal, 2, 0));
  restore(hidden);
  const written = source !== undefined && isCompound(source) ? unwrapped(source.arg1) : undefined;
  return hidden && `for ${wording.writer.show(unwrapped(goal.arg1), written)}`;
}

/** Names the variables that got their values only after a step that looks at whether they have one. */
function lateValues({ goal, entry, source }: Step, hidden: readonly Term[]): string | undefined {
  const values: Substitution = new Map();
  if (entry.predicate?.properties?.logical || source === undefined || !match(source, goal, values))
    return undefined;
  const names = [...values].flatMap(([{ name }, value]) =>
    name && name !== "_" && isVar(value) && hidden.includes(value) ? name : [],
  );
  return names.length > 0 ? `${names.join(" and ")} had no value yet` : undefined;
}

function comparedValues(inquiry: Inquiry, { name, arg0, arg1 }: Compound): string | undefined {
  if (isNumber(deref(arg0)) && isNumber(deref(arg1))) return undefined;
  const [left, right] = [evaluated(inquiry, arg0), evaluated(inquiry, arg1)];
  return isNumber(left) && isNumber(right)
    ? `that is, ${inquiry.wording.show(struct(name, left, right))}`
    : undefined;
}

/** Says what is so in place of a goal that fails. It sets `found` and `missing`. */
function inPlaceOf(inquiry: Inquiry, unproved: Unproved, reason: Reason): string | undefined {
  const { wording } = inquiry;
  const { goal, entry, source } = unproved;
  if (entry.isComparison) return comparedValues(inquiry, goal as Compound);
  if (hasFunctor(goal, "is", 2)) {
    const value = evaluated(inquiry, goal.arg1);
    return isNumber(value) ? `the value is ${wording.show(value)}` : undefined;
  }
  if (hasFunctor(goal, "=", 2)) {
    const written = !reason.holds && source !== undefined && hasFunctor(source, "=", 2) ? source.arg0 : 0;
    return isVar(written) && written.name ? `${written.name} is ${wording.show(goal.arg0)}` : undefined;
  }
  const { isFacts, hasRules, predicate } = entry;
  const days = hasRules && !reason.holds && inquiry.isUtility(goal, entry) ? daysIn(goal) : undefined;
  if (days?.length === 2) return orderOfDays(days);
  try {
    const near = isFacts
      ? nearFacts(inquiry, unproved)
      : reason.holds && hasRules
        ? undefined
        : otherResult(inquiry, unproved);
    if (near !== undefined) {
      reason.found = near.answers.map((answer) => wording.show(answer));
      return nearWords(inquiry, goal as Compound, near);
    }
    if (isFacts && !reason.holds && (predicate?.isCase !== false || !isGround(goal))) reason.missing = true;
  } catch (error) {
    if (!isBudgetError(error)) throw error;
    inquiry.complete = false;
  }
  return undefined;
}

function nearWords(
  { wording, catalog }: Inquiry,
  goal: Compound,
  { answers, position, hasMore }: Near,
): string {
  const { isFacts, hasRules } = catalog.entry(goal);
  const first = deref(answers[0]);
  const value = isCompound(first) ? wording.show(argAt(first, position)) : "";
  const contrast = `${value}, not ${wording.show(argAt(goal, position))}`;
  if (!isFacts) return hasRules ? `the rules give ${contrast}` : `the result is ${value}`;
  if (answers.length === 1 && goal.arity <= 2 && wording.affirm(first) === undefined)
    return `the ${goal.name.replace(/_+$/, "")} is ${contrast}`;
  const known = answers.map((fact) => wording.affirm(fact) ?? wording.show(fact));
  return `known: ${known.join("; ")}${hasMore ? "; and more" : ""}`;
}
