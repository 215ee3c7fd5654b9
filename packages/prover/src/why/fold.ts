import type { Proof } from "../proof.ts";
import { Account } from "./account.ts";
import { ByGoal } from "./by-goal.ts";
import { describe, goalText } from "./describe.ts";
import type { Failure } from "./failures.ts";
import { joinNotes, placeOf, type Reason } from "./report.ts";
import { sameProof } from "./same-proof.ts";
import { NEVER, type Opened, type Step } from "./step.ts";
import type { Steps } from "./steps.ts";

/** The default view is narrow enough to read. */
const DEEPEST = 24;
/** What the candidates that an aggregate left out weigh at least. */
const LATER = 2;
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

/** Chooses which steps get a line: the lightest first, and among equals the highest in the tree. */
class Folder {
  private room: number;
  /** By rank. A step waits here first for its line, then to be opened, then for its later children. */
  private readonly waiting: (Step[] | undefined)[] = [];
  private readonly shown = new ByGoal<Step>(({ reason }) => reason?.goal ?? "");
  /** All the steps that have a step's text, if it is not the first. */
  private readonly alike = new Map<Step, readonly Step[]>();
  private readonly firstBlocked = new Map<Failure, Step>();
  private readonly sizes = new Map<Proof, number>();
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
    const { waiting } = this;
    this.account?.name(root);
    this.show(root.weighing(0, 0));
    for (let rank = 0; rank < waiting.length; rank++) {
      const steps = waiting[rank];
      for (let index = 0; steps !== undefined && index < steps.length; index++) {
        const step = steps[index];
        if (this.room <= 0) {
          if (this.account === undefined) this.steps.inquiry.complete = false;
          return;
        }
        if (step.reason === undefined) this.show(step);
        else if (step.opened === undefined) this.open(step);
        else this.addLater(step, step.opened);
      }
    }
  }

  private wait(step: Step, rank: number): void {
    if (rank >= NEVER) return;
    const at = this.account === undefined ? 0 : rank;
    while (this.waiting.length <= at) this.waiting.push(undefined);
    this.waiting[at] ??= [];
    this.waiting[at].push(step);
  }

  private show(step: Step): void {
    const { steps, account } = this;
    const reason = step.unproved?.reason ?? describe(steps.inquiry, step, account === undefined);
    const canOpen = steps.canOpen(step);
    step.reason = reason;
    const dropsRepeats = account?.isCondensed && steps.inquiry.solution !== undefined;
    if (step.holds && step.kind !== "builtin" && (canOpen || dropsRepeats) && !steps.inquiry.writes) {
      const alike = this.shown.add(step);
      if (alike.length > 1) this.alike.set(step, alike);
      step.isRepeat =
        dropsRepeats === true && alike.length > 1 && step.figure === undefined && !step.mayRepeat;
      if (step.isRepeat) return;
    }
    this.room -= account === undefined ? 1 + Math.floor(reason.goal.length / CHARACTERS_PER_REASON) : 1;
    if (!canOpen) return;
    if (step.depth >= this.depth) step.folded = "depth";
    else if (account !== undefined && step.unproved && steps.inquiry.isOnDates(step.unproved.goal))
      step.folded = "utility";
    else if (account !== undefined && step.weightToOpen === NEVER)
      step.folded = steps.inquiry.isUtility(step.goal) ? "utility" : "size";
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
      const first = failure.attempts.length > 0 ? this.firstBlocked.getOrInsert(failure, step) : step;
      if (first !== step) step.sameAs = first;
    } else if (proof !== undefined) {
      const first = this.alike.get(step)?.find(({ opened }) => opened !== undefined);
      if (first?.proof !== undefined && sameProof(proof, first.proof, this.sizes)) step.sameAs = first;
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
      if (opened.later !== undefined) this.addLater(step, opened);
      return;
    }
    if (!isProved) for (const child of opened.children) if (child.weightToOpen !== NEVER) account.name(child);
    this.enqueue(step, opened.children);
    if (opened.later !== undefined) this.wait(step, step.rank + step.weightToOpen + LATER);
  }

  private addLater(step: Step, opened: Opened): void {
    const more = opened.later?.() ?? [];
    opened.later = undefined;
    opened.children = opened.children.concat(more);
    this.enqueue(step, more);
  }

  private enqueue(parent: Step, children: readonly Step[]): void {
    for (const child of children) {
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
    reason.figure = { name: figure.name, value: wording.show(figure.value) };
    if (figure.formula !== undefined) reason.figure.formula = wording.show(figure.formula);
  }
  if (via === undefined) return;
  reason.via = via.map((link) => {
    const [goal, place] = [goalText(inquiry, link), placeOf(link.proof?.clause)];
    return place === undefined ? { goal } : { goal, place };
  });
}

/** The reasons that a view shows, in preorder. */
export function fold(steps: Steps, root: Step, view: View): Reason[] {
  const { boundary } = view;
  new Folder(steps, view).fold(root);
  const order: Step[] = [];
  const pending = [root];
  const above = new Set<Step>(boundary && pending);
  for (let step = pending.pop(); step !== undefined; step = pending.pop()) {
    step.index = order.length;
    order.push(step);
    const isAbove = boundary !== undefined && above.has(step) && !step.isAggregated;
    const operational = isAbove && isOnBoundary(step, boundary);
    if (operational) (step.reason as Reason).operational = true;
    const children = step.opened?.children;
    for (let index = (children?.length ?? 0) - 1; children !== undefined && index >= 0; index--) {
      if (!children[index].hasLine) continue;
      pending.push(children[index]);
      if (isAbove && !operational && step.unproved === undefined) above.add(children[index]);
    }
  }
  return order.map((step) => {
    const reason = step.reason as Reason;
    let repeats = 0;
    if (step.opened !== undefined) {
      for (const child of step.opened.children) {
        if (child.hasLine) reason.children.push(child.index);
        else if (child.isRepeat) repeats++;
      }
    }
    if (step.sameAs !== undefined) reason.sameAs = step.sameAs.index;
    finish(steps, step, reason, reason.children.length + repeats);
    return reason;
  });
}
