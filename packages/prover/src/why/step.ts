import { struct, type Term } from "@ebl/logic";
import type { Proof } from "../proof.ts";
import type { Clause } from "../types.ts";
import { END } from "./as-at.ts";
import { Unproved } from "./failures.ts";
import type { State } from "./inquiry.ts";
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
  via: Step[] | undefined = undefined;
  /** In the default view, lines go to the lightest steps first. These add to its parent's weight. -1 until it is set. */
  weight = -1;
  weightToOpen = 0;
  /** It is inside an aggregate that has no line of its own. */
  isAggregated = false;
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
  index = -1;

  readonly kind: ReasonKind;
  readonly goal: Term;
  /** The goal as its clause has it. */
  readonly source: Term | undefined;
  readonly site: Site;

  constructor(kind: ReasonKind, goal: Term, source: Term | undefined, site: Site) {
    this.kind = kind;
    this.goal = goal;
    this.source = source;
    this.site = site;
  }

  get holds(): boolean {
    return this.kind !== "failure" && this.kind !== "attempt" && this.kind !== "cut";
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
  /** More children, which cost a search, and so wait until there is room for them. */
  later: (() => readonly Step[]) | undefined;
}

export const openedTo = (children: readonly Step[]): Opened => ({ children, unmade: 0, later: undefined });

export const stateAt = ({ state, timeline }: Site, proof: Proof, atEntry = false): State =>
  timeline === undefined ? state : timeline.stateOf(proof, atEntry);

/** The step that says that a goal has no proof, and that this is as it should be. */
export function negationStep(
  goal: Term,
  source: Term | undefined,
  within: Clause | undefined,
  state: State,
): Step {
  const written = source === undefined ? undefined : struct("\\+", source);
  const step = new Step("negation", struct("\\+", goal), written, { within, state, timeline: undefined });
  step.unproved = new Unproved(goal, source, within, state, false);
  return step;
}

export function failureStep(unproved: Unproved): Step {
  const { goal, source, clause, state, more } = unproved;
  const step = new Step("failure", goal, source, { within: clause, state, timeline: undefined });
  step.unproved = unproved;
  if (more > 0) step.note = `and so for ${more} more`;
  return step;
}
