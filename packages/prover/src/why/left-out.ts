import { isGround, match, someSubterm, type Term, variantKey } from "@ebl/logic";
import { CHANGES_STATE, Effect } from "../analysis/effects.ts";
import { isBudgetError, isPrologError } from "../errors.ts";
import type { Theory } from "../theory.ts";
import type { Clause, Search } from "../types.ts";
import type { Body, Literal } from "./body.ts";
import { Unproved } from "./failures.ts";
import { isNegative } from "./goals.ts";
import type { Found, Inquiry, State } from "./inquiry.ts";
import { rejects } from "./waive.ts";
import { type Call, Walk } from "./walk.ts";

/** How many rules deep the candidates are looked for. */
const DEEPEST = 3;
const PARTS_PER_CALL = 64;
const STOP = Symbol("stop");

/** Something that an aggregate considered and did not count. */
export interface LeftOut {
  readonly candidate: Term;
  readonly because: Unproved;
}

const generates = ({ found, goal }: Call): boolean =>
  found !== undefined && !isGround(goal) && !isNegative(goal);
/** A fact is one object wherever it is used. */
const keyOf = ({ goal, proof }: Found): unknown => (proof.clause?.head === goal ? goal : variantKey(goal));

/** Follows every path through the goal of an aggregate, and through the rules in it that give it values. */
class Candidates extends Walk {
  private readonly search: CandidateSearch;
  private readonly depth: number;

  constructor(search: CandidateSearch, body: Body, clause: Clause | undefined, depth: number) {
    super(search.inquiry, search.database, body, clause);
    this.search = search;
    this.depth = depth;
  }

  follow(goal: Term, isClause: boolean): void {
    const values = this.enter(goal, isClause);
    if (values !== undefined) this.run(this.body.first, values, undefined);
  }

  protected override answers({ goal, literal }: Call): readonly Found[] | Search {
    const { inquiry, database, search, depth } = this;
    // Each answer of a search is a copy, so a goal with a long list in it costs that much more.
    if (search.callsLeft < 0 || (search.failures.length + search.successes.length > 100 && inquiry.spent))
      throw STOP;
    search.callsLeft -= search.cost;
    const { hasRules, isRecursive } = inquiry.catalog.entry(goal);
    if (
      hasRules &&
      !isRecursive &&
      !literal.commits &&
      depth < DEEPEST &&
      !isGround(goal) &&
      !inquiry.isUtility(goal)
    ) {
      for (const clause of database.candidates(goal)) {
        const walk = new Candidates(search, inquiry.catalog.bodyOf(clause), clause, depth + 1);
        walk.follow(goal, true);
        if (walk.cut) break;
      }
    }
    return inquiry.answers(database, goal);
  }

  protected override reached(literal: Literal | undefined, met: Call | undefined): boolean {
    if (literal === undefined && met !== undefined) this.search.successes.push(met);
    return false;
  }

  protected override failed(call: Call): void {
    // A goal that was to give a value rejects nothing: there was just nothing more to consider.
    const isTest = isGround(call.goal) ? !rejects(call.goal) : isNegative(call.goal);
    if (isTest && !call.literal.hasElse && call.before !== undefined)
      this.search.failures.push([call, this.clause]);
  }
}

interface CandidateSearch {
  readonly inquiry: Inquiry;
  readonly database: Theory;
  readonly successes: Call[];
  readonly failures: [Call, Clause | undefined][];
  callsLeft: number;
  /** How many calls each one counts as. */
  readonly cost: number;
}

/** The candidates that a condition in an aggregate's goal rejected. None are given if that takes over `mostCalls`. */
export function leftOutOf(
  inquiry: Inquiry,
  { goal, source, clause, state }: Unproved,
  mostCalls: number,
): LeftOut[] {
  const { isFacts, hasRules, predicate } = inquiry.catalog.entry(goal);
  if (isFacts || !(hasRules || predicate?.kind === "control")) return [];
  if (inquiry.may(CHANGES_STATE | Effect.VOLATILE, goal) || inquiry.mustNotRun(goal)) return [];
  const database = state();
  if (database === undefined) return [];
  let parts = 0;
  someSubterm(goal, () => ++parts < 0);
  const cost = Math.ceil(parts / PARTS_PER_CALL);
  const search: CandidateSearch = {
    inquiry,
    database,
    successes: [],
    failures: [],
    callsLeft: mostCalls,
    cost,
  };
  const isWritten = source !== undefined && match(source, goal);
  const body = inquiry.catalog.bodyOfGoal(isWritten ? source : goal, isWritten);
  try {
    inquiry.limit.timed(() => new Candidates(search, body, clause, 0).follow(goal, false));
  } catch (error) {
    if (error !== STOP && !isPrologError(error) && !isBudgetError(error)) throw error;
    return [];
  }
  return search.failures.length === 0 ? [] : uncounted(search, state);
}

/** A candidate is the first answer on a failing path that no other path went on to count. */
function uncounted({ successes, failures }: CandidateSearch, state: State): LeftOut[] {
  const counted = new Set<unknown>();
  for (const last of successes) {
    for (let call: Call | undefined = last; call !== undefined; call = call.before)
      if (generates(call)) counted.add(keyOf(call.found as Found));
  }
  const listed = new Set<unknown>();
  return failures.flatMap(([call, clause]) => {
    const found = call.path.find(
      (each) => generates(each) && !counted.has(keyOf(each.found as Found)),
    )?.found;
    if (found === undefined || listed.size === listed.add(keyOf(found)).size) return [];
    const because = new Unproved(call.goal, call.literal.source, clause, state, false);
    because.call = call;
    return { candidate: found.goal, because };
  });
}
