import { type Callable, deref, hasFunctor, indicator, isNumber } from "@ebl/logic";
import { negated } from "@ebl/logic/internal";
import type { Conditions, Descent } from "./conditions.ts";
import { describe, NOT_ON_RECORD } from "./describe.ts";
import { statesResult } from "./failure-steps.ts";
import type { Attempt, Unproved } from "./failures.ts";
import { appended, NONE } from "./lists.ts";
import { type Blocker, joinNotes, placeText, type Reason } from "./report.ts";
import type { Step } from "./step.ts";
import type { Steps } from "./steps.ts";
import { denialOf, wordsOf } from "./text.ts";
import { rejects } from "./waive.ts";
import type { Call } from "./walk.ts";
import { ANY_VALUE } from "./wording.ts";

const NAMED_CONDITIONS = 4;
const LONGEST_CONDITION = 200;
/** How many rules above a blocker are looked at for a citation. */
const FURTHEST = 200;

/** Puts the failing conditions into words. */
class Blockers {
  private readonly steps: Steps;

  constructor(steps: Steps) {
    this.steps = steps;
  }

  at(descent: Descent): Blocker {
    const { inquiry, ofFailures } = this.steps;
    const { unproved, met, nearest, attempt, requirement, source } = descent;
    const step = ofFailures.failing(unproved);
    const reason = describe(inquiry, step);
    unproved.reason = reason;
    const { goal, sentence, place, missing, found } = reason;
    const note = joinNotes(reason.note, descent.note ?? unproved.failure?.note);
    const condition = source === undefined ? goal : this.written(unproved.call as Call);
    let message = this.messageOf(step, reason, note);
    if (sentence === undefined && step.entry.builtin !== undefined) message = this.leadOf(descent) + message;
    let { citation } = reason;
    let utility: Unproved | undefined;
    for (
      let above = descent.above, count = 0;
      above !== undefined && count++ < FURTHEST;
      above = above.above
    ) {
      citation ??= inquiry.wording.citation(above.goal);
      // The values of the outermost utility mean more to a reader than those inside it.
      if (above.above !== undefined && inquiry.isUtility(above.goal, above.unproved.entry))
        utility = above.unproved;
    }
    if (utility !== undefined) {
      const outer = ofFailures.failing(utility);
      const described = describe(inquiry, outer);
      message += `; so ${this.messageOf(outer, described, described.note)}`;
    }
    const blocker: Blocker = { goal, message, condition, met, nearest, attempt };
    if (sentence !== undefined) blocker.sentence = sentence;
    if (citation !== undefined) blocker.citation = citation;
    if (place !== undefined) blocker.place = place;
    if (note !== undefined) blocker.note = note;
    if (missing) blocker.missing = true;
    if (found !== undefined) blocker.found = found;
    if (unproved.clause !== undefined) blocker.within = withinOf(step);
    if (requirement !== undefined) blocker.requirement = this.requirementOf(requirement);
    let given: readonly string[] = NONE;
    for (const call of ofFailures.giving(unproved)) {
      const isCopy = hasFunctor(call.goal, "is", 2) && isNumber(call.goal.arg1);
      if (given.length < NAMED_CONDITIONS && !isCopy && !inquiry.isOnDates(call.goal))
        given = appended(given, this.answerOf(call));
    }
    if (given.length > 0) blocker.given = given as string[];
    return blocker;
  }

  /** A bare test says little, so it follows the theory's words for the one way that it blocks. */
  private leadOf({ above, requirement }: Descent): string {
    if (above?.above === undefined || above.unproved === requirement) return "";
    const denial =
      above.unproved.failure?.attempts.length === 1 ? this.steps.inquiry.wording.deny(above.goal) : undefined;
    return denial === undefined || denial.includes(ANY_VALUE) ? "" : `${denial}, as `;
  }

  private written({ literal }: Call): string {
    literal.text ??= this.steps.inquiry.wording.writer.show(literal.source, undefined, LONGEST_CONDITION);
    return literal.text;
  }

  private answerOf({ found, literal }: Call): string {
    const { wording } = this.steps.inquiry;
    const goal = deref(found?.goal ?? literal.source);
    return wording.affirm(goal) ?? wording.writer.show(goal, literal.source, LONGEST_CONDITION);
  }

  private requirementOf(unproved: Unproved): string {
    const { inquiry, ofFailures } = this.steps;
    unproved.reason ??= describe(inquiry, ofFailures.failing(unproved));
    return denialOf(unproved.reason);
  }

  private wordsFor(calls: readonly Call[], { attempt }: Unproved): string[] {
    return this.words(calls.flatMap((call) => this.steps.ofFailures.met(call, attempt as Attempt)));
  }

  private words(steps: readonly Step[]): string[] {
    return steps.slice(0, NAMED_CONDITIONS + 1).map((step) => wordsOf(describe(this.steps.inquiry, step)));
  }

  private messageOf(step: Step, reason: Reason, note: string | undefined): string {
    const { place } = reason;
    const where =
      step.site.within === undefined ? "" : `, in ${withinOf(step)}${place ? ` at ${placeText(place)}` : ""}`;
    const unproved = step.unproved as Unproved;
    if (statesResult(unproved)) return this.otherResult(unproved, denialOf(reason)) + where;
    return `${this.claim(step, reason)}${note === undefined ? "" : ` (${note})`}${where}`;
  }

  private otherResult(unproved: Unproved, sentence: string): string {
    const tests = this.wordsFor(
      (unproved.call as Call).path.filter(({ literal }) => literal.chooses),
      unproved,
    );
    return `${sentence}${tests.length > 0 ? ` (as ${listed(tests)})` : ""}`;
  }

  private claim(step: Step, reason: Reason): string {
    const unproved = step.unproved as Unproved;
    if (negated(step.goal) !== undefined) return this.defeat(step, reason);
    const guards =
      rejects(step.goal) && unproved.call ? this.wordsFor(unproved.call.path, unproved) : undefined;
    if (guards?.length) return `ruled out because ${listed(guards)}`;
    const isUnsaid = reason.missing && reason.sentence?.startsWith(NOT_ON_RECORD) === false;
    return isUnsaid ? `${reason.sentence} (${NOT_ON_RECORD})` : denialOf(reason);
  }

  /** What defeats a negation, with the values of its proof and the conditions that it rests on. */
  private defeat(step: Step, reason: Reason): string {
    const { steps } = this;
    const proved = steps.open(step, NAMED_CONDITIONS).children;
    if (proved.length === 0) return `${reason.goal.replace(/^\\\+ ?/, "")} holds`;
    if (proved.length > 1) return `${listed(this.words(proved))} hold`;
    const { sentence, goal } = describe(steps.inquiry, proved[0]);
    const conditions = proved[0].kind === "rule" ? this.words(steps.ofProofs.childrenOf(proved[0])) : [];
    return (sentence ?? `${goal} holds`) + (conditions.length > 0 ? ` (as ${listed(conditions)})` : "");
  }
}

const withinOf = ({ site }: Step): string => indicator(deref(site.within?.head ?? "") as Callable);

const listed = (words: readonly string[]): string =>
  (words.length > NAMED_CONDITIONS ? [...words.slice(0, NAMED_CONDITIONS), "more"] : words).join(" and ");

/** The first `most` different blockers, with all the nearest among them, and how many others there are. */
export function blockersIn(
  steps: Steps,
  { found }: Conditions,
  most: number,
): { blockers: Blocker[]; more: number } {
  const wording = new Blockers(steps);
  let spare = most - found.reduce((count, { nearest }) => count + Number(nearest), 0);
  const chosen =
    found.length <= most ? found : found.filter(({ nearest }) => nearest || spare-- > 0).slice(0, most);
  const all = chosen.map((descent) => wording.at(descent));
  const more = found.length - chosen.length;
  if (all.length === 1) return { blockers: all, more };
  const isRepeat = (blocker: Blocker, index: number): boolean =>
    all.some(
      (other, at) =>
        at !== index &&
        other.attempt === blocker.attempt &&
        other.goal === blocker.goal &&
        other.message === blocker.message &&
        (other.nearest === blocker.nearest ? at < index : other.nearest),
    );
  return {
    blockers: all.filter((blocker, index) => !isRepeat(blocker, index)),
    more,
  };
}
