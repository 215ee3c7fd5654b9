import type { Clause } from "@ebl/prover";
import type { RepairOptions } from "./result.ts";
import type { Edit, Revision } from "./revision.ts";
import { type Finding, findEdit, rounded } from "./search.ts";
import type { Sample, Tester } from "./tester.ts";

const DEFAULT_EDITS = 5;
const DEFAULT_EFFORT = 2_000_000;

/** The theory with all the edits that were kept, and how they were found. */
export interface Revised {
  readonly revision: Revision;
  /** The cases that are still wrong. */
  readonly wrong: readonly Sample[];
  /** What each round found, with one that found nothing if it was the first. */
  readonly rounds: readonly Finding[];
  /** The round of each edit. */
  readonly findings: ReadonlyMap<Edit, Finding>;
  /** No limit ended the search. */
  readonly complete: boolean;
}

/** An earlier edit was chosen while other faults hid cases from it, so it is fitted again, or dropped if it is now idle. */
function revisited(
  tester: Tester,
  start: Revision,
  samples: readonly Sample[],
  findings: Map<Edit, Finding>,
): Revision {
  let revision = start;
  for (const edit of start.edits.slice(0, -1)) {
    const [current, without] = [revision, revision.replacing(edit)];
    if (without === undefined) continue;
    const revise = (other: Edit): Revision => current.replacing(edit, other) as Revision;
    const isIdle = tester.wrongIn(without, samples).length <= tester.wrongIn(current, samples).length;
    const refitted = isIdle ? edit : rounded(tester, revise, edit, samples);
    findings.set(refitted, findings.get(edit) as Finding);
    revision = isIdle ? without : revise(refitted);
  }
  return revision;
}

/**
 * Makes one edit after another, for as long as that leaves fewer cases wrong. The search uses `samples`, and each edit
 * is then run on all the cases. `mayChange` is asked of the clauses as they were loaded.
 */
export function revise(
  tester: Tester,
  samples: readonly Sample[],
  mayChange: (clause: Clause) => boolean,
  options: RepairOptions,
): Revised {
  const {
    maxEdits = DEFAULT_EDITS,
    effort = DEFAULT_EFFORT,
    operational,
    open,
    operationality,
    budget,
  } = options;
  const findings = new Map<Edit, Finding>();
  const rounds: Finding[] = [];
  let [revision, wrong] = [tester.original, tester.wrong];
  const result = (complete: boolean): Revised => ({ revision, wrong, rounds, findings, complete });
  function isEditable(clause: Clause): boolean {
    const origin = revision.originOf(clause);
    return mayChange(origin) || revision.edits.some(({ before, after }) => !before && after === origin);
  }

  while (wrong.length > 0) {
    const current = revision;
    // The first round gives the ranking, and so is run whatever the limits are.
    if (rounds.length > 0 && (current.edits.length >= maxEdits || tester.runs >= effort))
      return result(false);
    const finding = findEdit(tester, current, samples, isEditable, {
      operational,
      open,
      operationality,
      budget,
    });
    const edit = finding.best && rounded(tester, (each) => current.with(each), finding.best.edit, samples);
    const left = edit ? tester.wrongIn(current.with(edit), tester.samples) : wrong;
    const helps = edit !== undefined && left.length < wrong.length;
    if (helps || current.edits.length === 0) rounds.push(finding);
    if (!helps) break;
    if (maxEdits === 0) return result(false);
    findings.set(edit, finding);
    revision = revisited(tester, current.with(edit), samples, findings);
    wrong = current.edits.length === 0 ? left : tester.wrongIn(revision, tester.samples);
  }
  return result(true);
}
