import { copyTerm, type Term, unifiable } from "@ebl/logic";
import { isBudgetError } from "../errors.ts";
import type { Theory } from "../theory.ts";
import type { Clause } from "../types.ts";
import { Attempt, type Run } from "./attempt.ts";
import { isBody } from "./goals.ts";
import { type Inquiry, lazily, type State } from "./inquiry.ts";

/** What came of trying each clause of a goal in turn, or a body by itself. */
interface Trial {
  readonly tried: { readonly clause: Clause | undefined; readonly attempt: Attempt }[];
  /** The matching clauses that a cut ruled out. */
  readonly cutOff: Clause[];
  end: "failed" | "succeeded" | "stopped";
  /** How many calls were made before the database changed. */
  unchangedCalls: number;
}

const STOP = Symbol("stop");

/** Ends early when the time is up, or just before the call numbered `limit`. */
function run(inquiry: Inquiry, goal: Term, database: Theory, limit: number): Trial {
  const trial: Trial = { tried: [], cutOff: [], end: "failed", unchangedCalls: 0 };
  const { version } = database;
  let calls = 0;
  const nextCall = (): number => {
    if (calls === limit || inquiry.spent) throw STOP;
    if (database.version === version && !inquiry.setsGlobals) trial.unchangedCalls++;
    return calls++;
  };
  const shared: Run = { inquiry, database, nextCall };
  try {
    for (const clause of isBody(goal) ? [undefined] : database.candidates(goal)) {
      if (clause && trial.tried.at(-1)?.attempt.clauseScope.cut) {
        if (unifiable(copyTerm(clause.head), goal)) trial.cutOff.push(clause);
        continue;
      }
      const attempt = new Attempt(shared, clause?.body ?? goal);
      if (clause && !attempt.matches(clause.head, goal)) continue;
      trial.tried.push({ clause, attempt });
      if (attempt.succeeds()) return { ...trial, end: "succeeded" };
    }
  } catch (error) {
    if (error !== STOP && !isBudgetError(error)) throw error;
    trial.end = "stopped";
  }
  return trial;
}

/** Runs a goal that is known to fail. */
export function tryGoal(inquiry: Inquiry, goal: Term, state: State): Trial {
  return run(inquiry, goal, inquiry.writes ? state().layer() : state(), Number.POSITIVE_INFINITY);
}

/** The state in which a trial made a call. If the database had changed by then, the trial is run again that far. */
export function stateAtCall(inquiry: Inquiry, goal: Term, state: State, trial: Trial, call: number): State {
  if (call === 0 || call < trial.unchangedCalls) return state;
  return lazily(() => {
    const replayed = state().layer();
    run(inquiry, goal, replayed, call);
    return replayed;
  });
}
