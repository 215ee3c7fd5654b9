import type { Proof } from "../proof.ts";
import { Account } from "./account.ts";
import { ByGoal, type Likeness } from "./by-goal.ts";
import { describe, goalText } from "./describe.ts";
import { appended, NONE } from "./lists.ts";
import { joinNotes, placeOf, type Reason } from "./report.ts";
import { sameProof } from "./same-proof.ts";
import { NEVER, type Opened, type Step } from "./step.ts";
import type { Steps } from "./steps.ts";

/** The default view is narrow enough to read. */
const DEEPEST = 24;
/** What the candidates that an aggregate left out weigh at least. */
const LEFT_OUT = 2;
/** A view with a depth ends here. A goal counts as one more reason for each hundred of its characters. */
const MOST_REASONS = 200_000;
const CHARACTERS_PER_REASON = 100;

/** How much of the tree is shown: everything down to a `depth`, or else the most telling `lines`. */
export interface View {
  readonly depth: number | undefined;
  readonly lines: number;
  /** The proof steps to mark as operational. */
  readonly boundary: ReadonlySet<Proof> | undefined;
}

const SAME_LINE: Likeness<Step> = {
  keyOf: ({ reason }) => (reason as Reason).goal,
  areSame: (first, second) => (first.reason as Reason).goal === (second.reason as Reason).goal,
};

/** Chooses which steps get a line: the lightest first, and among equals the highest in the tree. */
class Folder {
  private room: number;
  /** The ends of a queue for each rank. A step waits first for its line, then to be opened, then for what its aggregates left out. */
  private readonly firsts: (Step | undefined)[] = [];
  private readonly lasts: (Step | undefined)[] = [];
  private readonly shown = new ByGoal(SAME_LINE);
  private sizes: Map<Proof, number> | undefined = undefined;
  private readonly steps: Steps;
  private readonly depth: number;
  /** Only the default view has one. */
  private readonly account: Account | undefined;

  constructor(steps: Steps, { depth, lines }: View) {
    this.steps = steps;
    this.depth = depth ?? DEEPEST;
    this.room = depth === undefined ? lines : MOST_REASONS;
    this.account = depth === undefined ? new Account(steps.inquiry, steps.ofProofs) : undefined;
  }

  fold(root: Step): void {
    const { firsts } = this;
    this.account?.name(root);
    this.show(root.weighing(0, 0));
    for (let rank = 0; rank < firsts.length; rank++) {
      for (let step = firsts[rank]; step !== undefined; step = firsts[rank]) {
        if (this.room <= 0) {
          if (this.account === undefined) this.steps.inquiry.complete = false;
          return;
        }
        firsts[rank] = step.next;
        if (step.reason === undefined) this.show(step);
        else if (step.opened === undefined) this.open(step);
        else this.addLeftOut(step, step.opened);
      }
    }
  }

  private wait(step: Step, rank: number): void {
    if (rank >= NEVER) return;
    const { firsts, lasts } = this;
    const at = this.account === undefined ? 0 : rank;
    while (firsts.length <= at) lasts[firsts.push(undefined) - 1] = undefined;
    step.next = undefined;
    if (firsts[at] === undefined) firsts[at] = step;
    else (lasts[at] as Step).next = step;
    lasts[at] = step;
  }

  private show(step: Step): void {
    const { steps, account } = this;
    const reason = step.unproved?.reason ?? describe(steps.inquiry, step, account === undefined);
    const canOpen = steps.canOpen(step);
    step.reason = reason;
    const dropsRepeats = account?.isCondensed && steps.inquiry.solution !== undefined;
    if (step.holds && step.kind !== "builtin" && (canOpen || dropsRepeats) && !steps.inquiry.writes) {
      step.alike = this.shown.add(step);
      step.isRepeat =
        dropsRepeats === true && step.alike !== undefined && step.figure === undefined && !step.mayRepeat;
      if (step.isRepeat) return;
    }
    this.room -= account === undefined ? 1 + Math.floor(reason.goal.length / CHARACTERS_PER_REASON) : 1;
    if (!canOpen) return;
    if (step.depth >= this.depth) step.folded = "depth";
    else if (
      account !== undefined &&
      step.unproved &&
      steps.inquiry.isOnDates(step.unproved.goal, step.unproved.entry)
    )
      step.folded = "utility";
    else if (account !== undefined && step.weightToOpen === NEVER)
      step.folded = steps.inquiry.isUtility(step.goal, step.entry) ? "utility" : "size";
    else {
      step.folded = "size";
      // A figure's line has its formula, which is among its children.
      if (step.figure !== undefined) this.open(step);
      else this.wait(step, account === undefined ? 0 : step.rank + step.weightToOpen);
    }
  }

  private open(step: Step): void {
    const { steps, account } = this;
    const { unproved, proof } = step;
    if (unproved !== undefined) {
      const failure = steps.failures.open(unproved);
      if (failure.attempts.length > 0) {
        failure.opener ??= step;
        if (failure.opener !== step) step.sameAs = failure.opener as Step;
      }
    } else if (proof !== undefined) {
      const first = step.alike ?? step;
      first.opener ??= step;
      if (first.opener !== step) {
        this.sizes ??= new Map();
        if (sameProof(proof, first.opener.proof as Proof, this.sizes)) step.sameAs = first.opener;
      }
    }
    if (step.sameAs !== undefined) return;
    const isProved = unproved === undefined && step.kind !== "attempt";
    const opened =
      account !== undefined && isProved
        ? account.open(step)
        : steps.open(step, this.room, account === undefined);
    step.opened = opened;
    if (account === undefined) {
      if (opened.unmade > 0) steps.inquiry.complete = false;
      this.enqueue(step, opened.children);
      this.addLeftOut(step, opened);
      return;
    }
    if (!isProved) for (const child of opened.children) if (child.weightToOpen !== NEVER) account.name(child);
    this.enqueue(step, opened.children);
    if (opened.aggregates.length > 0) this.wait(step, step.rank + step.weightToOpen + LEFT_OUT);
  }

  private addLeftOut(step: Step, opened: Opened): void {
    for (const aggregate of opened.aggregates) {
      const more =
        this.account?.leftOutBy(aggregate, aggregate !== step) ??
        this.steps.ofProofs.leftOutBy(aggregate, true);
      if (more.length > 0) opened.children = opened.children.concat(more);
      this.enqueue(step, more);
    }
  }

  private enqueue(parent: Step, children: readonly Step[]): void {
    for (const child of children) {
      child.parent = parent;
      child.depth = parent.depth + 1;
      child.rank = this.account === undefined ? 0 : parent.rank + parent.weightToOpen + child.weight;
      this.wait(child, child.rank);
    }
  }
}

/** The guards that a step passed over have no proof, yet they join the learned rule as any negation does. */
function isOnBoundary({ proof, kind, via }: Step, boundary: ReadonlySet<Proof>): boolean {
  if (proof === undefined) return kind === "negation";
  return boundary.has(proof) || via?.some((link) => boundary.has(link.proof as Proof)) === true;
}

/** Fills in what is known only once the view is chosen. */
function finish({ inquiry }: Steps, step: Step, reason: Reason, shown: number): void {
  const { opened, sameAs, figure, via, unproved } = step;
  const failure = opened || sameAs ? unproved?.failure : undefined;
  const omitted = opened ? opened.children.length + opened.unmade - shown : 0;
  if (failure?.note !== undefined) reason.note = joinNotes(reason.note, failure.note);
  if (failure?.partial) reason.folded = "time";
  else if (step.folded !== undefined && !sameAs && (!opened || omitted > 0)) reason.folded = step.folded;
  if (omitted > 0) reason.omitted = omitted;
  if (figure !== undefined) {
    const { wording } = inquiry;
    const { name, formula } = figure;
    const value = wording.show(figure.value);
    reason.figure = formula === undefined ? { name, value } : { name, value, formula: wording.show(formula) };
  }
  if (via === undefined) return;
  reason.via = via.map((link) => {
    const [goal, place] = [goalText(inquiry, link), placeOf(link.proof?.clause)];
    return place === undefined ? { goal } : { goal, place };
  });
}

/** Marks the steps that stand directly below the boundary. */
function mark(root: Step, boundary: ReadonlySet<Proof>): void {
  const pending = [root];
  for (let step = pending.pop(); step !== undefined; step = pending.pop()) {
    if (!step.hasLine || step.isAggregated) continue;
    if (isOnBoundary(step, boundary)) (step.reason as Reason).operational = true;
    else if (step.unproved === undefined)
      for (const child of step.opened?.children ?? NONE) pending.push(child);
  }
}

/** The reasons that a view shows, in preorder. */
export function fold(steps: Steps, root: Step, view: View): Reason[] {
  new Folder(steps, view).fold(root);
  if (view.boundary !== undefined) mark(root, view.boundary);
  const reasons: Reason[] = [];
  let repeated: readonly Step[] = NONE;
  root.next = undefined;
  for (let step: Step | undefined = root; step !== undefined;) {
    const reason = step.reason as Reason;
    if (step.parent !== undefined) (step.parent.reason as Reason).children[step.index] = reasons.length;
    step.index = reasons.push(reason) - 1;
    // Its children with a line go before the steps that wait, last first.
    let next: Step | undefined = step.next;
    let lines = 0;
    let repeats = 0;
    const children: readonly Step[] = step.opened?.children ?? NONE;
    for (let at = children.length - 1; at >= 0; at--) {
      const child = children[at];
      if (child.isRepeat) repeats++;
      if (!child.hasLine) continue;
      child.next = next;
      next = child;
      lines++;
    }
    if (lines > 0) reason.children = new Array<number>(lines);
    for (let child = next as Step, at = 0; at < lines; child = child.next as Step) child.index = at++;
    // A figure that comes again by conditions that were all given would read as one more item of a sum.
    if (lines === 0 && repeats > 0 && repeats === children.length && step.alike?.hasLine)
      step.sameAs = step.alike;
    if (step.sameAs !== undefined) repeated = appended(repeated, step);
    finish(steps, step, reason, lines + repeats);
    step = next;
  }
  for (const { reason, sameAs } of repeated) (reason as Reason).sameAs = (sameAs as Step).index;
  return reasons;
}
