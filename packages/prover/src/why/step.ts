import type { Term } from "@ebl/logic";
import { compoundOf } from "@ebl/logic/internal";
import type { Proof } from "../proof.ts";
import type { Clause } from "../types.ts";
import { END } from "./as-at.ts";
import type { Entry } from "./catalog.ts";
import { Unproved } from "./failures.ts";
import type { Inquiry, State } from "./inquiry.ts";
import { NONE } from "./lists.ts";
import type { Reason, ReasonKind } from "./report.ts";
import type { Timeline } from "./timeline.ts";

/** Where a goal stands. */
export interface Site {
  /** The clause whose body has it. */
  readonly within: Clause | undefined;
  /** The database that it ran in, unless the timeline knows better. */
  readonly state: State;
  readonly timeline: Timeline | undefined;
}

/** A number that a step works out. */
export interface StepFigure {
  readonly name: string;
  readonly value: Term;
  /** What stands for it in the head of the step's clause. */
  readonly written: Term;
  formula: Term | undefined;
}

/** The weight of what the default view never shows. */
export const NEVER = 1000;

/** A reason before it is worded. Its children are worked out only if it is opened. */
export class Step {
  proof: Proof | undefined = undefined;
  /** When it ended. Its goal is shown without the values that came later. */
  end: number = END;
  /** A goal without a proof. What blocks that goal are this step's children. */
  unproved: Unproved | undefined = undefined;
  /** Its children, if they are known from the start. */
  parts: readonly Step[] | undefined = undefined;
  note: string | undefined = undefined;
  sentence: string | undefined = undefined;
  leftOut: Term | undefined = undefined;

  figure: StepFigure | undefined = undefined;
  /** The rules below it that only hand its figure up. */
  via: readonly Step[] | undefined = undefined;
  /** In the default view, lines go to the lightest steps first. These add to its parent's weight. -1 until it is set. */
  weight = -1;
  weightToOpen = 0;
  /** It is inside an aggregate that has no line of its own. */
  isAggregated = false;
  /** Its arithmetic is part of a figure's formula. */
  isAbsorbed = false;
  /** It counts each time that it occurs, as the items of a sum do. */
  mayRepeat = false;

  /* What the view has made of it. */
  rank = 0;
  depth = 0;
  reason: Reason | undefined = undefined;
  opened: Opened | undefined = undefined;
  sameAs: Step | undefined = undefined;
  /** Why its children are left out, if they are. */
  folded: Reason["folded"] = undefined;
  /** It would only repeat another line. */
  isRepeat = false;
  /** The first step that has the same line. */
  alike: Step | undefined = undefined;
  /** In that first one: which of them was opened. */
  opener: Step | undefined = undefined;
  parent: Step | undefined = undefined;
  /** The step after it in the queue where it waits. */
  next: Step | undefined = undefined;
  /** Where its reason stands in the report. Until that is known, where it stands among its parent's children. */
  index = -1;

  readonly kind: ReasonKind;
  readonly holds: boolean;
  readonly goal: Term;
  readonly entry: Entry;
  /** The goal as its clause has it. */
  readonly source: Term | undefined;
  readonly site: Site;

  constructor(kind: ReasonKind, goal: Term, entry: Entry, source: Term | undefined, site: Site) {
    this.kind = kind;
    this.holds = kind !== "failure" && kind !== "attempt" && kind !== "cut";
    this.goal = goal;
    this.entry = entry;
    this.source = source;
    this.site = site;
  }

  get hasLine(): boolean {
    if (this.reason === undefined || this.isRepeat) return false;
    // An attempt says nothing by itself.
    const isEmpty =
      this.kind === "attempt" &&
      this.folded === "size" &&
      !this.opened?.children.some((child) => child.hasLine);
    return !isEmpty;
  }

  /** When it began. */
  get start(): number {
    return this.proof?.time ?? END;
  }

  weighing(weight: number, toOpen: number): this {
    this.weight = weight;
    this.weightToOpen = toOpen;
    return this;
  }
}

/** What opening a step gave. */
export interface Opened {
  children: readonly Step[];
  /** How many more children there are, which were not made. */
  unmade: number;
  /** The aggregates whose left-out candidates are more children. Those cost a search, and so wait until there is room. */
  aggregates: readonly Step[];
}

export const openedTo = (children: readonly Step[]): Opened => ({ children, unmade: 0, aggregates: NONE });

export const stateAt = ({ state, timeline }: Site, proof: Proof, atEntry = false): State =>
  timeline === undefined ? state : timeline.stateOf(proof, atEntry);

export const siteOf = (within: Clause | undefined, state: State): Site => ({
  within,
  state,
  timeline: undefined,
});

const negationOf = (goal: Term): Term => compoundOf("\\+", 1, goal, 0, 0, undefined);

/** The step that says that a goal has no proof, and that this is as it should be. */
export function negationStep(
  inquiry: Inquiry,
  goal: Term,
  source: Term | undefined,
  within: Clause | undefined,
  state: State,
): Step {
  const denial = negationOf(goal);
  const written = source === undefined ? undefined : negationOf(source);
  const step = new Step("negation", denial, inquiry.catalog.entry(denial), written, siteOf(within, state));
  step.unproved = new Unproved(inquiry, goal, source, within, state, false);
  return step;
}

export function failureStep(unproved: Unproved): Step {
  const { goal, entry, source, clause, state, more } = unproved;
  const step = new Step("failure", goal, entry, source, siteOf(clause, state));
  step.unproved = unproved;
  if (more > 0) step.note = `and so for ${more} more`;
  return step;
}
