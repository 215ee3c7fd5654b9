import type { OperationalityOptions } from "@ebl/operationality";
import type { Clause } from "@ebl/prover";
import { Additions } from "./additions.ts";
import { Figure, figureEdits } from "./figures.ts";
import { simpleEdits } from "./removals.ts";
import type { Range } from "./result.ts";
import type { Edit, Revision } from "./revision.ts";
import { type Candidate, meritOf, Round } from "./round.ts";
import { type Sample, spread, type Tester } from "./tester.ts";

/** An edit that has been run on every case of the search, held out or not. */
export interface Tested extends Candidate {
  readonly wrong: readonly Sample[];
  readonly heldOut: { readonly mends: number; readonly breaks: number };
}

/** What one round found. */
export interface Finding {
  /** How many cases were wrong. */
  readonly wrong: number;
  /** The edit to keep, if any passed, and others that leave the same cases wrong. */
  readonly best: Tested | undefined;
  readonly ties: readonly Tested[];
  /** All that was tried, with counts as for all the cases. */
  readonly tried: readonly Candidate[];
}

/** Edits race on more and more right cases, and this many go on from each heat. */
const HEATS = [
  { rights: 32, kept: 24 },
  { rights: 160, kept: 6 },
];
/** A simple edit that mends this many cases and leaves none wrong is no accident, and no larger one could do better. */
const CONVINCING = 20;
/** A new condition or clause can fit almost any few cases, so it must mend this share of the wrong ones. */
const LEAST_SHARE = 0.2;

const merit = ({ mends, breaks, edit }: Candidate): number => meritOf(mends, breaks, edit.size);
const byMerit = <Item extends Candidate>(all: readonly Item[]): Item[] =>
  all.toSorted((a, b) => merit(b) - merit(a));

/** Moves each figure of an edit to where it leaves the fewest cases wrong. */
function fitted(
  tester: Tester,
  revise: (edit: Edit) => Revision,
  start: Edit,
  samples: readonly Sample[],
): { edit: Edit; wrong: readonly Sample[] } {
  let best = { edit: start, wrong: tester.wrongIn(revise(start), samples) as readonly Sample[] };
  for (const path of best.wrong.length > 0 ? (start.figures ?? []) : []) {
    const figure = new Figure(tester, revise, best.edit, path);
    const { value, wrong } = figure.climb(samples, best.wrong);
    best = { edit: figure.editAt(value), wrong };
  }
  return best;
}

/** Fits an edit's figures to all the cases, rounds them, and gives each its range. */
export function rounded(
  tester: Tester,
  revise: (edit: Edit) => Revision,
  start: Edit,
  samples: readonly Sample[],
): Edit {
  if (!start.figures?.length) return start;
  let { edit, wrong } = fitted(tester, revise, start, samples);
  const right = [...new Set(samples).difference(new Set(wrong))];
  const ranges: Range[] = [];
  for (const path of start.figures) {
    const figure = new Figure(tester, revise, edit, path);
    const chosen = figure.roundest(figure.start, right);
    edit = chosen.edit;
    ranges.push(chosen.range);
  }
  return { ...edit, ranges };
}

/** Looks for the best next edit. Every third wrong case and every third right one is held out, to test it. */
export function findEdit(
  tester: Tester,
  revision: Revision,
  samples: readonly Sample[],
  isEditable: (clause: Clause) => boolean,
  options: OperationalityOptions,
): Finding {
  const wrong = new Set(tester.wrongIn(revision, samples));
  const [wrongs, rights] = [[...wrong], samples.filter((sample) => !wrong.has(sample))].map((some) =>
    Object.groupBy(some, (_, index) => (index % 3 === 1 ? "heldOut" : "searched")),
  );
  const heldOut = [...(wrongs.heldOut ?? []), ...(rights.heldOut ?? [])];
  // Records often come sorted, and a search that stops early must have seen some from all along the file.
  const right = (rights.searched ?? []).toSorted(
    (a, b) => Math.imul(a.number, 0x9e3779b1) - Math.imul(b.number, 0x9e3779b1),
  );
  const round = new Round(tester, revision, { wrong: wrongs.searched ?? [], right }, isEditable);
  const searched = [...round.wrong, ...right];
  const revise = (edit: Edit): Revision => revision.with(edit);
  const scale = wrong.size / round.wrong.length;
  const tried = new Map<Edit, Candidate>();
  const note = ({ edit, mends, breaks }: Candidate): unknown =>
    tried.set(edit, { edit, mends: mends * scale, breaks: breaks * scale });

  function test({ edit: start }: Candidate): Tested {
    const { edit, wrong: left } = fitted(tester, revise, start, searched);
    const leftOut = tester.wrongIn(revise(edit), heldOut);
    const effect = (before: number, after: readonly Sample[]): { mends: number; breaks: number } => {
      const breaks = after.filter((sample) => !wrong.has(sample)).length;
      return { mends: before - (after.length - breaks), breaks };
    };
    const all = [...left, ...leftOut];
    const result = {
      edit,
      wrong: all,
      ...effect(wrong.size, all),
      heldOut: effect(wrongs.heldOut?.length ?? 0, leftOut),
    };
    tried.set(start, result);
    return result;
  }

  function race(edits: readonly Edit[]): Tested[] {
    let running = edits;
    let results: Candidate[] = [];
    for (const { rights, kept } of HEATS) {
      results = byMerit(running.map((edit) => round.estimate(edit, rights)).filter(({ mends }) => mends > 0));
      results.forEach(note);
      results = results
        .filter(({ mends, breaks }) => mends > breaks / 2 && mends >= merit(results[0]) / 2)
        .slice(0, kept);
      running = results.map(({ edit }) => edit);
    }
    return results.map(test);
  }

  const tested = race([...figureEdits(round), ...simpleEdits(round)]);
  if (!tested.some((each) => each.wrong.length === 0 && each.mends >= CONVINCING)) {
    const additions = new Additions(round, options);
    tested.push(...race(additions.edits()));
    additions.suspects.forEach(note);
  }
  // Among wrongly recorded cases, some edit will mend two or three by chance.
  const least = ({ size, before, added }: Edit): number =>
    Math.max(Math.min(wrong.size, Math.round(2 + size)), added || !before ? LEAST_SHARE * wrong.size : 0);
  const [best, ...others] = byMerit(
    tested.filter(
      (each) =>
        each.heldOut.mends > each.heldOut.breaks &&
        each.mends - each.breaks >= least(each.edit) &&
        each.mends > 2 * each.breaks,
    ),
  );
  const isTie = (other: Tested): boolean =>
    other.wrong.length === best.wrong.length && new Set(other.wrong).isSubsetOf(new Set(best.wrong));
  return { wrong: wrong.size, best, ties: others.filter(isTie), tried: [...tried.values()] };
}

/** With more cases than these, the search uses some, and only its result is run on all. */
const MOST_SEARCHED = { wrong: 1000, right: 3000 };

export function searchedAmong(samples: readonly Sample[], wrong: readonly Sample[]): Sample[] {
  const right = [...new Set(samples).difference(new Set(wrong))];
  return [...spread(wrong, MOST_SEARCHED.wrong), ...spread(right, MOST_SEARCHED.right)];
}
