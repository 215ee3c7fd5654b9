import type { Proof } from "../proof.ts";
import { describe } from "./describe.ts";
import type { Opener } from "./opener.ts";
import { joinNotes, present, type Reason, type Statement } from "./report.ts";
import { sameProof } from "./same-proof.ts";
import { holds, type Opened, type Step } from "./step.ts";

/** The default view: about three screens, and narrow enough to read. */
const SUMMARY = { reasons: 120, depth: 24, children: 40, solutions: 8, lastTurn: 3 };
/** Any other view ends here. A goal counts as one more reason for each hundred of its characters. */
const MOST_REASONS = 200_000;
const CHARACTERS_PER_REASON = 100;

/** A step that has a line. */
interface Shown {
  readonly step: Step;
  readonly statement: Statement;
  readonly depth: number;
  /** Lines go to low turns first: rules, then facts and tests, then the insides of negations. */
  readonly turn: number;
  /** Its position among its parent's children. */
  readonly position: number;
  readonly children: Shown[];
  opened?: Opened;
  sameAs?: Shown;
  folded?: Reason["folded"];
}

/** Chooses which steps get a line. With a `depth`, all of them down to it; without, the most telling that fit. */
class Folder {
  private room: number;
  private readonly turns: (() => void)[][] = [];
  private readonly firstProved = new Map<string, Shown>();
  private readonly sizes = new Map<Proof, number>();
  private readonly firstBlocked = new Map<Opened, Shown>();
  private readonly opener: Opener;
  private readonly depth: number | undefined;

  constructor(opener: Opener, depth: number | undefined) {
    this.opener = opener;
    this.depth = depth;
    this.room = depth === undefined ? SUMMARY.reasons : MOST_REASONS;
  }

  fold(root: Step): Shown {
    const shown = this.show(root, 0, 0, 0);
    // Tasks join the turn that is running, which makes each turn breadth first.
    for (const tasks of this.turns) for (const task of tasks ?? []) task();
    return shown;
  }

  private schedule(turn: number, task: () => void): void {
    if (turn > SUMMARY.lastTurn) return;
    this.turns[turn] ??= [];
    this.turns[turn].push(task);
  }

  private show(step: Step, depth: number, turn: number, position: number): Shown {
    const statement = describe(this.opener.inquiry, step);
    const shown: Shown = { step, statement, depth, turn, position, children: [] };
    this.room -= this.depth === undefined ? 1 : 1 + Math.floor(statement.goal.length / CHARACTERS_PER_REASON);
    if (!this.opener.canOpen(step)) return shown;
    const opens = this.depth === undefined && depth > 0 ? step.opens : undefined;
    if (depth >= (this.depth ?? SUMMARY.depth)) shown.folded = "depth";
    else if (opens === "on request")
      shown.folded = this.opener.inquiry.isUtility(step.goal) ? "utility" : "size";
    else {
      shown.folded = "size";
      const opensAt = opens === "last" ? turn + 2 : turn;
      this.schedule(opensAt, () => this.open(shown, opensAt));
    }
    return shown;
  }

  private open(shown: Shown, turn: number): void {
    const { step, statement } = shown;
    const proved = step.unproved === undefined ? step.proof : undefined;
    const twin = proved && this.firstProved.get(statement.goal);
    if (proved && twin?.step.proof && sameProof(proved, twin.step.proof, this.sizes)) shown.sameAs = twin;
    else if (this.hasRoomFor(1)) {
      shown.opened = this.opener.open(step, this.mostChildren(step));
      shown.sameAs = this.firstBlocked.get(shown.opened);
    }
    if (shown.opened === undefined || shown.sameAs) return;
    const children = this.candidates(shown, shown.opened);
    const isDetail = ([, child]: [number, Step]): boolean =>
      this.depth === undefined && child.detail === true;
    const admit = (group: [number, Step][], at: number): void => {
      if (group.length === 0 || !this.hasRoomFor(group.length)) return;
      for (const [position, child] of group) {
        if (this.hasRoomFor(1)) shown.children.push(this.show(child, shown.depth + 1, at, position));
      }
    };
    const main = children.filter((child) => !isDetail(child));
    // Details alone would mislead where the conditions that matter did not fit.
    if (!this.hasRoomFor(main.length)) return;
    if (proved) this.firstProved.set(statement.goal, shown);
    else if (children.length > 0) this.firstBlocked.set(shown.opened, shown);
    this.schedule(turn + 1, () => admit(children.filter(isDetail), turn + 1));
    admit(main, turn);
  }

  private mostChildren({ kind }: Step): number {
    if (this.depth !== undefined) return this.room;
    return kind === "aggregate" || kind === "builtin" ? SUMMARY.solutions : SUMMARY.children;
  }

  /** The children that may be shown, with their positions. Of too many, the nearest attempts come first. */
  private candidates({ step }: Shown, { children, unmade }: Opened): [number, Step][] {
    const all = [...children().entries()];
    const most = this.mostChildren(step);
    if (all.length <= most && !unmade) return all;
    if (this.depth !== undefined) this.opener.inquiry.complete = false;
    return all.sort(([, a], [, b]) => (b.met ?? -1) - (a.met ?? -1)).slice(0, most);
  }

  private hasRoomFor(lines: number): boolean {
    if (lines > this.room && this.depth !== undefined) this.opener.inquiry.complete = false;
    return lines <= this.room;
  }
}

/** The guards that a step passed over have no proof, yet they join the learned rule as any negation does. */
function isOnBoundary({ proof, kind }: Step, boundary: ReadonlySet<Proof>): boolean {
  return proof ? boundary.has(proof) : kind === "negation";
}

function reasonOf(shown: Shown, operational: boolean): Reason {
  const { step, statement, opened, sameAs, children } = shown;
  const omitted = opened && !sameAs ? opened.children().length + (opened.unmade ?? 0) - children.length : 0;
  const unfolded = sameAs !== undefined || (opened !== undefined && omitted === 0);
  return present({
    kind: step.kind,
    holds: holds(step),
    goal: statement.goal,
    sentence: statement.sentence,
    citation: statement.citation,
    place: statement.place,
    note: joinNotes(statement.note, opened?.note),
    operational: operational || undefined,
    folded: opened?.partial ? "time" : unfolded ? undefined : shown.folded,
    omitted: omitted || undefined,
    children: [],
  });
}

/** The reasons that a view shows, in preorder. */
export function fold(
  opener: Opener,
  root: Step,
  depth: number | undefined,
  boundary: ReadonlySet<Proof> | undefined,
): Reason[] {
  const reasons: Reason[] = [];
  const indexes = new Map<Shown, number>();
  const pending: { shown: Shown; parent?: Reason; above: boolean }[] = [
    { shown: new Folder(opener, depth).fold(root), above: true },
  ];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const { shown, parent } = next;
    const operational = next.above && boundary !== undefined && isOnBoundary(shown.step, boundary);
    const above = next.above && !operational && shown.step.unproved === undefined;
    const reason = reasonOf(shown, operational);
    indexes.set(shown, reasons.length);
    parent?.children.push(reasons.length);
    reasons.push(reason);
    for (const child of shown.children.sort((a, b) => b.position - a.position))
      pending.push({ shown: child, parent: reason, above });
  }
  for (const [{ sameAs }, index] of indexes) if (sameAs) reasons[index].sameAs = indexes.get(sameAs);
  return reasons;
}
