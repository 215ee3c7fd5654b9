import {
  arityOf,
  type Callable,
  conjunction,
  conjuncts,
  hasFunctor,
  list,
  occurrences,
  struct,
  type Term,
  termVariables,
  type Var,
  variable,
} from "@ebl/logic";
import { isConnective, negated } from "@ebl/logic/internal";
import type { Clause } from "@ebl/prover";
import type { Analysis, Call } from "@ebl/prover/internal";

/** The host predicates by which instrumented clauses report. `coverage.ts` defines them. */
export const PROBES = {
  calling: "$calling",
  passed: "$passed",
  failed: "$failed",
  used: "$used",
  height: "$height",
  keep: "$keep",
} as const;

/** Whether a call is a whole goal, and inside no closure or grammar body. */
function isGoal(analysis: Analysis, call: Call): boolean {
  for (let part: Call | undefined = call; part?.parent !== undefined; part = part.parent) {
    const { callee, term } = part.parent;
    if (callee === undefined || callee.name === ">>" || callee.arity !== arityOf(term as Callable))
      return false;
    const mode = analysis.goalArguments(callee)?.[part.position];
    if (mode !== 0 && mode !== "^") return false;
  }
  return true;
}

const isTransparent = (term: Term): boolean => isConnective(term) || hasFunctor(term, "^", 2);

/**
 * The body of a clause, with the same answers, that reports how each goal fares and when the clause has been used.
 * `numberOf` gives each goal the number by which it reports. A goal or a clause with no number does not report.
 */
export function instrument(
  analysis: Analysis,
  clause: Clause,
  number: number | undefined,
  numberOf: (goal: Term) => number | undefined,
  { isTabled, tracksProof }: { isTabled: boolean; tracksProof: boolean },
): Term {
  const counts = occurrences([clause.head, clause.body]);
  /** For each negation, aggregate or the like: how many clauses were in use when it began. */
  const heights = new Map<Call, Var>();

  function watched({ term, parent }: Call, goal: Term): Term {
    if (isTransparent(term) || (parent && negated(parent.term) !== undefined)) return goal;
    const site = term === "!" || term === "true" ? undefined : numberOf(term);
    if (site === undefined) return goal;
    if (term === "fail" || term === "false") return struct(PROBES.failed, site);
    const inputs = negated(term) ? [] : termVariables(term).filter((each) => (counts.get(each) ?? 0) > 1);
    return conjunction([
      struct(PROBES.calling, site, list(inputs)),
      struct(";", struct("*->", goal, struct(PROBES.passed, site)), struct(PROBES.failed, site)),
    ]);
  }

  const body = analysis.mapCalls(clause.body, (call, rebuilt) => {
    if (!isGoal(analysis, call)) return rebuilt;
    const height = heights.get(call);
    const goal = watched(call, height ? conjunction([struct(PROBES.height, height), rebuilt]) : rebuilt);
    if (!tracksProof) return goal;
    let owner = call.parent;
    while (owner && hasFunctor(owner.term, "^", 2)) owner = owner.parent;
    if (owner === undefined || isConnective(owner.term) || hasFunctor(call.term, "^", 2)) return goal;
    // The answers of this goal are backtracked over, though they count.
    return conjunction([
      goal,
      struct(
        PROBES.keep,
        heights.getOrInsertComputed(owner, () => variable()),
      ),
    ]);
  });

  if (number === undefined) return body;
  // A clause that gets to its cut has decided something, even if it then fails.
  const goals = conjuncts(body);
  const used = goals.toSpliced(
    goals.includes("!") ? goals.indexOf("!") : goals.length,
    0,
    struct(PROBES.used, number),
  );
  if (!isTabled || !tracksProof) return conjunction(used);
  const height = variable();
  return conjunction([struct(PROBES.height, height), ...used, struct(PROBES.keep, height)]);
}
