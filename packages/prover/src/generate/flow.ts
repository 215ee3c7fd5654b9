import type { CompiledClause } from "../compile/body.ts";
import {
  BEGIN_AGGREGATE,
  BRANCH,
  CHOICE,
  COLLECT,
  CUT,
  FAIL,
  FINISH_AGGREGATE,
  FORALL,
  type Goal,
  UNLESS_SOFTENED,
} from "../compile/goal.ts";
import { DEEP, FIRST, SLOT, subtermsOf, type Template } from "../compile/template.ts";

/** A larger clause stays with the interpreter: the engine would not optimize its function. */
const MAX_GOALS = 100;
const MAX_SUBTERMS = 600;
/** After a construct, this many goals are repeated in each branch; more get a function of their own. */
const SHORT_TAIL = 3;

const templatesOf = (goal: Goal): Template[] =>
  subtermsOf([goal, ...goal.tests].flatMap((each) => each.args));

/** How control and values flow through one clause's body. */
export class Flow {
  /** Every goal that can run, with the number of ways into it. */
  readonly entrances = new Map<Goal, number>();
  private readonly live = new Map<Goal, readonly number[]>();
  readonly code: CompiledClause;
  private readonly recording: boolean;

  constructor(code: CompiledClause, recording: boolean) {
    this.code = code;
    this.recording = recording;
    if (code.body !== undefined) this.entrances.set(code.body, 1);
    for (const goal of this.entrances.keys()) {
      for (const next of this.successors(goal)) this.entrances.set(next, (this.entrances.get(next) ?? 0) + 1);
    }
  }

  get canBeGenerated(): boolean {
    const goals = [...this.entrances.keys()];
    if (goals.length > MAX_GOALS || goals.some((goal) => goal.kind === UNLESS_SOFTENED)) return false;
    const subterms = [...subtermsOf(this.code.head), ...goals.flatMap(templatesOf)];
    return subterms.length <= MAX_SUBTERMS && subterms.every((template) => template.kind !== DEEP);
  }

  /** Whether several branches lead here, with too much left to write out in each. */
  isJoin(goal: Goal): boolean {
    if (this.entrances.get(goal) === 1) return false;
    let length = 0;
    for (let next: Goal | undefined = goal; next !== undefined; next = next.next) {
      if (next.left !== undefined || next.right !== undefined || ++length > SHORT_TAIL) return true;
    }
    return false;
  }

  /** The slots that are filled before a goal and read from it on. */
  liveAt(goal: Goal | undefined): readonly number[] {
    if (goal === undefined) return [];
    const known = this.live.get(goal);
    if (known !== undefined) return known;
    const templates = templatesOf(goal);
    const slots = new Set(this.successors(goal).flatMap((next) => this.liveAt(next)));
    for (const { kind, slot } of templates) if (kind === SLOT) slots.add(slot);
    for (const { kind, slot } of templates) if (kind === FIRST) slots.delete(slot);
    if (goal.kind === CUT || goal.kind === COLLECT || goal.kind === FINISH_AGGREGATE) slots.add(goal.slot);
    if (goal.tests[0]?.kind === BEGIN_AGGREGATE) slots.delete(goal.tests[0].slot);
    if (goal.kind === CHOICE) for (const slot of [goal.slot, goal.slot + 1]) slots.delete(slot);
    this.live.set(goal, [...slots]);
    return [...slots];
  }

  private successors(goal: Goal): Goal[] {
    if (goal.kind === FAIL) return [];
    if (goal.kind === CHOICE || goal.kind === BRANCH)
      return [goal.left, goal.right].filter((next) => next !== undefined);
    const next = goal.kind === FORALL && !this.recording ? goal.left : goal.next;
    return next === undefined ? [] : [next];
  }
}
