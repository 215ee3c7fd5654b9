import type { Clause, Predicate } from "@ebl/prover";
import { type Analysis, analysisOf, keyOf } from "@ebl/prover/internal";
import { reachedBy } from "../clauses.ts";
import type { Edit, Revision } from "./revision.ts";
import { type Judge, type Sample, spread, type Tester } from "./tester.ts";

/** An edit, with how many of the search's cases it is thought to mend and to break. */
export interface Candidate {
  readonly edit: Edit;
  readonly mends: number;
  readonly breaks: number;
}

/** The right edit breaks no case but one that was recorded wrongly, so a broken case weighs more than a mended one. */
const BREAK_WEIGHT = 2;
export const meritOf = (mends: number, breaks: number, size: number): number =>
  mends - BREAK_WEIGHT * breaks - size;

/** Each edit is first tried on this many wrong cases. */
const FEW = 24;
/** In a longer table, only the rows that a wrong case uses are edited. */
const MOST_ROWS = 100;

/** The search for one edit: the theory so far, and the cases that are not held out. */
export class Round {
  readonly tester: Tester;
  readonly revision: Revision;
  readonly analysis: Analysis;
  readonly wrong: readonly Sample[];
  readonly right: readonly Sample[];
  readonly few: readonly Sample[];
  /** The predicates that may get a clause. */
  readonly predicates: readonly Predicate[];
  /** The clauses that may change. */
  readonly clauses: readonly Clause[];
  readonly reached: ReadonlySet<string>;

  constructor(
    tester: Tester,
    revision: Revision,
    cases: { wrong: readonly Sample[]; right: readonly Sample[] },
    isEditable: (clause: Clause) => boolean,
  ) {
    this.tester = tester;
    this.revision = revision;
    this.analysis = analysisOf(revision.theory);
    this.wrong = cases.wrong;
    this.right = cases.right;
    this.few = spread(cases.wrong, FEW);
    const reached = reachedBy(revision.theory, tester.mapping.goal);
    this.reached = new Set(reached.map(keyOf));
    this.predicates = reached.filter((each) => revision.clausesOf(each).some(isEditable));
    let used: Set<Clause> | undefined;
    this.clauses = this.predicates.flatMap((predicate) => {
      const clauses = revision.clausesOf(predicate).filter(isEditable);
      if (clauses.length <= MOST_ROWS) return clauses;
      used ??= new Set(this.few.flatMap((sample) => tester.clausesUsed(sample)));
      return spread(
        clauses.filter((clause) => used?.has(revision.originOf(clause))),
        MOST_ROWS,
      );
    });
  }

  judgeOf(edit: Edit): Judge {
    return this.tester.judgeOf(this.revision.with(edit).theory);
  }

  /** Tries an edit on a few wrong cases and, if it mends one, on this many right ones. */
  estimate(edit: Edit, rights: number): Candidate {
    const judge = this.judgeOf(edit);
    const share = (samples: readonly Sample[]): number =>
      samples.filter((sample) => judge(sample) === "right").length / samples.length;
    const mends = share(this.few) * this.wrong.length;
    const isTried = mends > 0 && this.right.length > 0;
    return { edit, mends, breaks: isTried ? (1 - share(spread(this.right, rights))) * this.right.length : 0 };
  }
}
