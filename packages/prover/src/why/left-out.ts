import { isCompound, isGround, match, someSubterm, variantKey } from "@ebl/logic";
import { roomAfter } from "@ebl/logic/internal";
import { CHANGES_STATE, Effect } from "../analysis/effects.ts";
import { isBudgetError, isPrologError } from "../errors.ts";
import type { Theory } from "../theory.ts";
import type { Clause } from "../types.ts";
import type { Body, Literal } from "./body.ts";
import { Unproved } from "./failures.ts";
import type { Found } from "./found.ts";
import { isNegative } from "./goals.ts";
import type { Inquiry, State } from "./inquiry.ts";
import { appended, NONE } from "./lists.ts";
import { failureStep, type Step } from "./step.ts";
import { rejects } from "./waive.ts";
import { type Call, Walk } from "./walk.ts";

/** How many rules deep the candidates are looked for. */
const DEEPEST = 3;
const PARTS_PER_CALL = 64;
/** No one call may take more steps than this, times the limit on calls. */
const STEPS_PER_CALL = 10;
const STOP = Symbol("stop");

const generates = ({ found, goal }: Call): boolean =>
  found !== undefined && !isGround(goal) && !isNegative(goal);
const keyOf = ({ goal, isFact }: Found): unknown => (isFact ? goal : variantKey(goal));

/** Follows every path through the goal of an aggregate, and through the rules in it that give it values. */
class Candidates extends Walk {
  private readonly search: CandidateSearch;
  private readonly depth: number;

  constructor(search: CandidateSearch, body: Body, clause: Clause | undefined, depth: number) {
    super(search.inquiry, search.database, body, clause);
    this.search = search;
    this.depth = depth;
  }

  protected override answer({ goal, literal }: Call): Found | undefined {
    const { inquiry, database, search, depth } = this;
    this.spend();
    const entry = inquiry.catalog.entry(goal);
    if (
      entry.hasRules &&
      !entry.isRecursive &&
      !literal.commits &&
      depth < DEEPEST &&
      !isGround(goal) &&
      !inquiry.isUtility(goal, entry)
    ) {
      for (const clause of inquiry.clausesFor(database, goal)) {
        const walk = new Candidates(search, inquiry.catalog.bodyOf(clause), clause, depth + 1);
        walk.follow(goal);
        if (walk.cut) break;
      }
    }
    return inquiry.answer(database, goal, search.steps, entry);
  }

  protected override answered({ found }: Call): void {
    if (!found?.isFact && found?.rest !== undefined) this.spend();
  }

  /** Each answer of a search is a copy, so a goal with a long list in it costs that much more. */
  private spend(): void {
    const { inquiry, search } = this;
    if (search.callsLeft < 0 || (search.failures.length + search.successes.length > 100 && inquiry.spent))
      throw STOP;
    search.callsLeft -= search.cost;
  }

  protected override reached(literal: Literal | undefined, met: Call | undefined): boolean {
    if (literal === undefined && met !== undefined)
      this.search.successes = appended(this.search.successes, met);
    return false;
  }

  protected override failed(call: Call): void {
    // A goal that was to give a value rejects nothing: there was just nothing more to consider.
    const isTest = isGround(call.goal) ? !rejects(call.goal) : isNegative(call.goal);
    if (isTest && !call.literal.hasElse && call.before !== undefined)
      this.search.failures = appended(this.search.failures, { call, clause: this.clause });
  }
}

interface CandidateSearch {
  readonly inquiry: Inquiry;
  readonly database: Theory;
  successes: readonly Call[];
  failures: readonly { readonly call: Call; readonly clause: Clause | undefined }[];
  callsLeft: number;
  /** How many calls each one counts as. */
  readonly cost: number;
  /** For each call. */
  readonly steps: number;
}

/** A step for each candidate that a condition in an aggregate's goal rejected. None are given if that takes over `mostCalls`. */
export function leftOutOf(
  inquiry: Inquiry,
  { goal, entry, source, clause, state }: Unproved,
  mostCalls: number,
): readonly Step[] {
  const { isFacts, hasRules, predicate } = entry;
  if (isFacts || !(hasRules || predicate?.kind === "control")) return NONE;
  if (inquiry.may(CHANGES_STATE | Effect.VOLATILE, goal) || inquiry.mustNotRun(goal)) return NONE;
  const database = state();
  if (database === undefined) return NONE;
  let parts = 1;
  if (isCompound(goal) && roomAfter(goal, PARTS_PER_CALL / 4) < 0) someSubterm(goal, () => ++parts < 0);
  const cost = Math.ceil(parts / PARTS_PER_CALL);
  const search: CandidateSearch = {
    inquiry,
    database,
    successes: NONE,
    failures: NONE,
    callsLeft: mostCalls,
    cost,
    steps: STEPS_PER_CALL * mostCalls,
  };
  const isWritten = source !== undefined && match(source, goal);
  const body = inquiry.catalog.bodyOfGoal(isWritten ? source : goal, isWritten);
  try {
    inquiry.limit.timed(() => new Candidates(search, body, clause, 0).follow(goal));
  } catch (error) {
    if (error !== STOP && !isPrologError(error) && !isBudgetError(error)) throw error;
    return NONE;
  }
  return search.failures.length === 0 ? NONE : uncounted(search, state);
}

/** A candidate is the first answer on a failing path that no other path went on to count. */
function uncounted({ inquiry, successes, failures }: CandidateSearch, state: State): readonly Step[] {
  // A candidate that was counted is there too, as false.
  const isListed = new Map<unknown, boolean>();
  for (const last of successes) {
    for (let call: Call | undefined = last; call !== undefined; call = call.before)
      if (generates(call)) isListed.set(keyOf(call.found as Found), false);
  }
  let steps: readonly Step[] = NONE;
  for (const { call, clause } of failures) {
    let found: Found | undefined;
    for (let each = call.before; each !== undefined; each = each.before)
      if (generates(each) && isListed.get(keyOf(each.found as Found)) !== false) found = each.found;
    if (found === undefined || isListed.has(keyOf(found))) continue;
    isListed.set(keyOf(found), true);
    const because = new Unproved(inquiry, call.goal, call.literal.source, clause, state, false);
    because.call = call;
    const step = failureStep(because);
    step.leftOut = found.goal;
    steps = appended(steps, step);
  }
  return steps;
}
