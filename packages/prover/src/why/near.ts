import { argAt, deref, hasFunctor, isCompound, isGround, isNumber, isVar, type Term } from "@ebl/logic";
import { evaluate, hasVolatileFunction } from "../builtins/numbers/evaluate.ts";
import { isPrologError } from "../errors.ts";
import type { Unproved } from "./failures.ts";
import { isAggregate, withArgument } from "./goals.ts";
import type { Inquiry } from "./inquiry.ts";

const NEAR_FACTS = 3;
/** The rules never promised that a goal ends with its result left open. */
const STEPS = 5_000_000;

/** What holds in place of a goal that fails. */
export interface Near {
  /** Each differs from the goal in one argument. */
  readonly answers: readonly Term[];
  readonly position: number;
  readonly hasMore: boolean;
}

/** The value of an expression, or the expression itself if that cannot be told again. */
export function evaluated(inquiry: Inquiry, expression: Term): Term {
  const term = deref(expression);
  if (isNumber(term) || (inquiry.isVolatile && hasVolatileFunction(term))) return term;
  try {
    return evaluate(inquiry.workspace, term);
  } catch (error) {
    if (!isPrologError(error)) throw error;
    return term;
  }
}

/**
 * The facts that differ from a missing one in a single argument. Not in the first of several, or in one that the
 * rule was given: that is someone else's case.
 */
export function nearFacts(inquiry: Inquiry, { goal, source, clause, state }: Unproved): Near | undefined {
  if (!isCompound(goal) || isVar(deref(goal.arg0))) return undefined;
  const isStated = clause !== undefined && source !== undefined && isCompound(source) && isGround(source);
  for (let position = goal.arity - 1; position >= (goal.arity === 1 && isStated ? 0 : 1); position--) {
    if (isVar(deref(argAt(goal, position)))) continue;
    const answers: Term[] = [];
    const database = state();
    let found = database && inquiry.answer(database, withArgument(goal, position));
    for (; found !== undefined && answers.length < NEAR_FACTS; found = found.next()) answers.push(found.goal);
    found?.close();
    if (answers.length > 0) return { answers, position, hasMore: found !== undefined };
  }
  return undefined;
}

/** The answer of a rule, an aggregate or `length/2` that was asked for another result than it gives. */
export function otherResult(inquiry: Inquiry, { goal, entry, state }: Unproved): Near | undefined {
  if (!isCompound(goal)) return undefined;
  const builtIn = isAggregate(goal) ? 2 : hasFunctor(goal, "length", 2) ? 1 : -1;
  for (let position = goal.arity - 1; position >= 0; position--) {
    if (isVar(deref(argAt(goal, position)))) continue;
    if (entry.hasRules ? !entry.isResult(position) : position !== builtIn) continue;
    const outcome = inquiry.spent ? "unknown" : inquiry.probe(state, withArgument(goal, position), STEPS);
    const answer = typeof outcome === "string" ? 0 : deref(outcome.goal);
    if (isCompound(answer) && !isVar(deref(argAt(answer, position))))
      return { answers: [answer], position, hasMore: false };
  }
  return undefined;
}
