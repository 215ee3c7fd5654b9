import {
  argsOf,
  argumentsOf,
  type Callable,
  deref,
  hasFunctor,
  isCompound,
  isGround,
  isVar,
  someSubterm,
  type Term,
  termVariables,
  text,
  type Var,
} from "@ebl/logic";
import { CHANGES_STATE } from "../analysis/effects.ts";
import { isBudgetError } from "../errors.ts";
import type { Theory } from "../theory.ts";
import type { Clause } from "../types.ts";
import type { Body, Literal, Values } from "./body.ts";
import type { Found } from "./found.ts";
import { isAggregate, isGrouping, isNegative } from "./goals.ts";
import { type Inquiry, SHORT_SEARCH } from "./inquiry.ts";
import { appended } from "./lists.ts";
import { type Call, Walk } from "./walk.ts";

/** Stands for a value that only a waived condition could have given. */
const UNKNOWN: Term = text("unknown");
const MOST_CALLS = 2000;
const SKIP = Symbol("skip");

export const rejects = (goal: Term): boolean => goal === "fail" || goal === "false";

/** The variables that a call would have given a value. */
function outputsOf({ goal }: Call): Var[] {
  if (isNegative(goal)) return [];
  return termVariables(isAggregate(goal) && !isGrouping(goal) ? goal.arg2 : goal);
}

/** Runs on past a failing condition as if it had held, to find the others that fail too. */
export class Waiver extends Walk {
  /** In order, from the first one on. */
  failing: readonly Call[];
  /** How many conditions could not be run, for want of a value or because that is not safe. */
  unchecked = 0;
  /** The body goes on to `fail` or `throw`, so it would not hold even so. */
  hopeless = false;
  /** The end of the furthest path. */
  last: Call | undefined = undefined;
  private furthest: Call | undefined = undefined;
  private latest: Call | undefined = undefined;
  private calls = 0;

  constructor(inquiry: Inquiry, database: Theory, body: Body, clause: Clause | undefined, first: Call) {
    super(inquiry, database, body, clause);
    this.failing = [first];
    this.last = first;
    for (let from: Call | undefined = first; from?.literal.next !== undefined;) from = this.goOnFrom(from);
  }

  /** Gives the next call to go on from, unless the end has been reached. */
  private goOnFrom(from: Call): Call | undefined {
    const met = this.failing.includes(from) ? from : from.before;
    this.last = met;
    this.furthest = undefined;
    try {
      if (this.run(from.literal.next, this.without(from), met, false)) return undefined;
    } catch (error) {
      if (isBudgetError(error) && this.inquiry.spent) this.calls = MOST_CALLS + 1;
      // Whatever was thrown, the prover itself would never have made this call.
      const skipped = this.latest as Call;
      this.hopeless = hasFunctor(skipped.goal, "throw", 1);
      this.last = skipped.before;
      this.unchecked++;
      // What follows a change of state would be judged in the wrong one.
      const ends = this.calls > MOST_CALLS || this.inquiry.may(CHANGES_STATE, skipped.goal);
      for (let rest = skipped.literal.next; ends && rest !== undefined; rest = rest.next) this.unchecked++;
      return ends || this.hopeless ? undefined : skipped;
    }
    const furthest = this.furthest as Call | undefined;
    this.hopeless = furthest === undefined || rejects(furthest.goal);
    if (this.hopeless) return undefined;
    this.last = furthest;
    this.failing = appended(this.failing, furthest as Call);
    return furthest;
  }

  /** The values after a call that is waived or skipped. */
  private without(call: Call): Values {
    if (isGround(call.goal)) return call.values;
    const outputs = outputsOf(call);
    const isOutput = (term: Term): boolean => isVar(term) && outputs.includes(term);
    return call.values.map((value) =>
      typeof value === "object" && someSubterm(value, isOutput) ? UNKNOWN : value,
    );
  }

  protected override answer(call: Call): Found | undefined {
    const { inquiry } = this;
    const { literal, values, goal } = call;
    this.latest = call;
    call.number = this.failing[0].number;
    call.answered = call.number;
    if (this.calls % 16 === 15 && inquiry.spent) this.calls = MOST_CALLS;
    if (++this.calls > MOST_CALLS) throw SKIP;
    for (const slot of literal.slots) if (values[slot] === UNKNOWN) throw SKIP;
    if (inquiry.may(CHANGES_STATE, goal) || inquiry.mustNotRun(goal) || this.mayNotEnd(call)) throw SKIP;
    // The rules never promised that a goal ends once its guard is waived.
    return inquiry.answer(this.database, goal, SHORT_SEARCH);
  }

  /** A recursive call has lost its guard, unless it is on a part of one of the head's arguments. */
  private mayNotEnd({ goal, literal: { source } }: Call): boolean {
    const { catalog } = this.inquiry;
    const entry = catalog.entry(goal);
    if (this.clause === undefined || !entry.isRecursive) return false;
    const own = catalog.entry(deref(this.clause.head));
    if (catalog.analysis.componentOf(entry) !== catalog.analysis.componentOf(own)) return false;
    const parts: Term[] = termVariables(
      argumentsOf(this.body.head as Callable)
        .map(deref)
        .filter(isCompound),
    );
    return !isCompound(source) || !argsOf(source).some((arg) => parts.includes(deref(arg)));
  }

  protected override answered(call: Call): void {
    call.answered = call.number;
  }

  protected override reached(literal: Literal | undefined, met: Call | undefined): boolean {
    if (literal === undefined) this.last = met;
    return literal === undefined;
  }

  protected override failed(call: Call): void {
    // Literals are numbered from the end of the body.
    if (this.furthest === undefined || call.literal.index < this.furthest.literal.index) this.furthest = call;
  }
}
