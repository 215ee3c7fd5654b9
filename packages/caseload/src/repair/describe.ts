import { conjunction, isCompound, type Term } from "@ebl/logic";
import type { Clause, Theory } from "@ebl/prover";
import { analysisOf, keyOf } from "@ebl/prover/internal";
import { clauseExcerpt, goalText } from "../clauses.ts";
import type { EditDescription, Suspect } from "./result.ts";
import { type Edit, goalsOf, predicateOf, type Revision } from "./revision.ts";
import type { Candidate } from "./round.ts";
import { conjunctionsIn, type Path, partAt } from "./terms.ts";

const MOST_SUSPECTS = 10;

/** The innermost goal, or the head, that has a part. */
function goalAround(theory: Theory, clause: Clause, path: Path): Term {
  const goals = new Set(conjunctionsIn(analysisOf(theory), clause).flatMap((each) => each.goals));
  const outwards = path.map((_, index) => partAt(clause, path.slice(0, path.length - index)));
  return outwards.find((part) => isCompound(part) && goals.has(part)) ?? clause.head;
}

/** The clause of the source that an edit changes or, for a new clause, that it stands beside. */
function placeOf(revision: Revision, edit: Edit): Clause {
  const written = revision.upTo(0).clausesOf(predicateOf(edit));
  const clause = edit.before ?? edit.next;
  const origin = clause && revision.originOf(clause);
  return origin?.line === undefined ? (written.at(-1) as Clause) : origin;
}

function conditionOf(theory: Theory, edit: Edit): string | undefined {
  const { kind, before, figures = [] } = edit;
  if (kind === "figure") return goalText(theory, goalAround(theory, before as Clause, figures[0]));
  return goalsOf(edit).length > 0 && kind !== "add-clause"
    ? goalText(theory, conjunction(goalsOf(edit)))
    : undefined;
}

/** An edit as the result gives it. */
export function describeEdit(theory: Theory, revision: Revision, edit: Edit): EditDescription {
  const { kind, figures = [], ranges = [] } = edit;
  const [before, after] = [edit.before, edit.after].map(
    (clause) => clause && clauseExcerpt(theory, clause).text,
  );
  const predicate = keyOf(predicateOf(edit));
  const condition = conditionOf(theory, edit);
  const figure = (clause: Clause | undefined): string =>
    goalText(theory, partAt(clause as Clause, figures[0]));
  const line = (clause: string | undefined): string | undefined =>
    clause?.replace(/\n\s*/g, " ").slice(0, -1);
  const summaries = {
    figure: () => `Change ${figure(edit.before)} to ${figure(edit.after)} in ${condition}`,
    comparison: () =>
      `Change ${condition} to ${goalText(theory, partAt(edit.after as Clause, edit.changed ?? []))}`,
    "drop-condition": () => `Drop the condition ${condition} from ${predicate}`,
    "add-condition": () => `Add the condition ${condition} to ${predicate}`,
    "drop-clause": () => `Drop the clause ${line(before)}`,
    "add-clause": () => `Add the clause ${line(after)}`,
  };
  return {
    kind,
    summary: summaries[kind](),
    predicate,
    line: placeOf(revision, edit).line,
    before,
    after,
    ranges,
  };
}

/**
 * Ranks clauses by the Ochiai coefficient of the best change tried there: how alike the cases that it changes are to the
 * wrong ones. The edits that were kept come first. `wrong` is how many cases were wrong when a change was tried.
 */
export function rank(
  theory: Theory,
  revision: Revision,
  tried: readonly (Candidate & { wrong: number; isKept?: boolean })[],
): Suspect[] {
  const scored = tried
    .filter(({ mends }) => mends > 0)
    .map((each) => ({
      ...each,
      score: Math.min(1, each.mends / Math.sqrt(each.wrong * (each.mends + each.breaks))),
    }));
  const weight = ({ score, edit, isKept }: (typeof scored)[0]): number =>
    (isKept ? 2 : 0) + score - 0.01 * edit.size;
  const suspects = new Map<Clause | string, Suspect>();
  for (const { edit, score } of scored.sort((a, b) => weight(b) - weight(a))) {
    const place = placeOf(revision, edit);
    const missing = edit.kind === "add-clause" || revision.originOf(edit.before as Clause).line === undefined;
    const predicate = keyOf(predicateOf(edit));
    const condition = edit.kind === "add-condition" ? undefined : conditionOf(theory, edit);
    suspects.getOrInsertComputed(missing ? predicate : place, () => ({
      ...clauseExcerpt(theory, place),
      predicate,
      condition,
      missing,
      score,
    }));
    if (suspects.size === MOST_SUSPECTS) break;
  }
  return [...suspects.values()];
}
