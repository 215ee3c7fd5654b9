import { resolve, type Term } from "@ebl/logic";
import type { Proof } from "../proof.ts";
import { goalOf } from "../query.ts";
import type { Theory } from "../theory.ts";
import type { Input } from "../values.ts";
import { blockersIn } from "./blockers.ts";
import { Changeable } from "./change/changeable.ts";
import { changesFor } from "./change/changes.ts";
import { Conditions, type FailingCondition } from "./conditions.ts";
import { Failures, Unproved } from "./failures.ts";
import { fold } from "./fold.ts";
import { Inquiry, type InquiryOptions } from "./inquiry.ts";
import type { Blocker, Report } from "./report.ts";
import { type Step, siteOf } from "./step.ts";
import { Steps } from "./steps.ts";
import { linesAboveTree } from "./text.ts";

/** How many characters of a goal are shown. */
const LONGEST = { folded: 200, opened: 1000, answer: 100_000 };
/** The default view's text has at most this many lines, of which these may be its legend. */
const LINES = { all: 40, legend: 3, leastOfTree: 8 };
const MOST_BLOCKERS = 100;

/** The options of `blockersOf`. */
export interface BlockerOptions extends InquiryOptions {
  /** Values for some of the goal's variables, as `Theory.query` takes them. They are never pasted into its text. */
  readonly values?: Readonly<Record<string, Input>> | undefined;
}

/** The options of `why`. */
export interface WhyOptions extends BlockerOptions {
  /** Show everything down to this level, or `Infinity`. By default the tree is an account that fits 40 lines. */
  readonly depth?: number | undefined;
  /**
   * Predicates, such as `"savings/2"`, whose facts may change to make a failing goal hold, beside those that the theory
   * calls `changeable`. False looks for no changes at all.
   */
  readonly change?: readonly string[] | false | undefined;
  /** Picks the steps of the proof that stand directly below the boundary of operationality, to have them marked. */
  readonly boundary?: ((proof: Proof, goal: Term) => Iterable<Proof> | undefined) | undefined;
}

const questionOf = (theory: Theory, goal: Term | string, { values }: BlockerOptions): Term =>
  typeof goal === "string" ? goalOf(theory, goal, values) : resolve(goalOf(theory, goal, values));

const unprovedGoal = (inquiry: Inquiry): Unproved =>
  new Unproved(inquiry, inquiry.goal, undefined, undefined, inquiry.start, true);

/** Says why a goal holds, by the proof of its first answer, or what blocks it. The theory's clauses stay as they are. */
export function why(theory: Theory, goal: Term | string, options: WhyOptions = {}): Report {
  const { depth, change = [] } = options;
  const asked = questionOf(theory, goal, options);
  const inquiry = new Inquiry(theory, asked, options, depth === undefined ? LONGEST.folded : LONGEST.opened);
  const mayChange =
    change !== false && (change.length > 0 || theory.predicate("changeable", 1) !== undefined);
  const changeable = mayChange ? new Changeable(inquiry, change) : undefined;
  const steps = new Steps(inquiry);
  const proof = inquiry.solution?.proof;
  const answer = inquiry.wording.writer.show(proof?.goal ?? asked, asked, LONGEST.answer);
  const report: Report = {
    goal: answer,
    holds: proof !== undefined,
    complete: true,
    blockers: [],
    reasons: [],
  };
  const marked = proof && options.boundary?.(proof, asked);
  let root: Step;
  if (proof !== undefined) {
    const { start } = inquiry;
    const parts = steps.ofProofs.of(proof, asked, asked, undefined, start);
    root = steps.ofProofs.joined(parts, proof.goal, asked, siteOf(undefined, start));
  } else {
    const unproved = unprovedGoal(inquiry);
    const conditions = new Conditions(inquiry, steps.failures, unproved);
    root = steps.ofFailures.failing(unproved);
    const { blockers, more } = blockersIn(steps, conditions, MOST_BLOCKERS);
    report.blockers = blockers;
    if (more > 0) report.moreBlockers = more;
    if (conditions.unchecked > 0) report.unchecked = conditions.unchecked;
    if (changeable?.predicates.size) Object.assign(report, changesFor(inquiry, changeable));
  }
  const lines = Math.max(LINES.leastOfTree, LINES.all - LINES.legend - linesAboveTree(report));
  report.reasons = fold(steps, root, { depth, lines, boundary: marked && new Set(marked) });
  const [{ found, note }] = report.reasons;
  if (found !== undefined && root.entry.hasRules) report.instead = note?.replace(/; .*/s, "");
  report.complete = inquiry.complete;
  return report;
}

/** The `blockers` of `why`, without the work of the tree. There are none if the goal holds. */
export function blockersOf(theory: Theory, goal: Term | string, options: BlockerOptions = {}): Blocker[] {
  const inquiry = new Inquiry(theory, questionOf(theory, goal, options), options, LONGEST.folded, false);
  if (inquiry.solution !== undefined) return [];
  const steps = new Steps(inquiry);
  return blockersIn(steps, new Conditions(inquiry, steps.failures, unprovedGoal(inquiry)), MOST_BLOCKERS)
    .blockers;
}

/** The same as terms, for a program that works on the rules. */
export function failingConditions(
  theory: Theory,
  goal: Term | string,
  options: BlockerOptions = {},
): FailingCondition[] {
  const inquiry = new Inquiry(theory, questionOf(theory, goal, options), options, undefined, false);
  return inquiry.solution ? [] : new Conditions(inquiry, new Failures(inquiry), unprovedGoal(inquiry)).found;
}
