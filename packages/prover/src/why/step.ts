import { struct, type Term, type Var } from "@ebl/logic";
import type { Proof } from "../proof.ts";
import type { Clause } from "../types.ts";
import { unwrapped } from "./goals.ts";
import type { State } from "./inquiry.ts";
import type { ReasonKind } from "./report.ts";

/** A reason before it is worded. Its children are worked out only if it is opened. */
export interface Step {
  readonly kind: ReasonKind;
  readonly goal: Term;
  readonly state: State;
  /** The goal as its clause has it, for the names of its variables. */
  readonly source?: Term | undefined;
  readonly clause?: Clause | undefined;
  readonly proof?: Proof | undefined;
  readonly note?: string | undefined;
  /** Opens it, unless it is a leaf or has `unproved`. Children past the first `most` may be only counted. */
  readonly open?: ((most: number) => Opened) | undefined;
  /** A goal without a proof. What blocks that goal are this step's children. */
  readonly unproved?: Term | undefined;
  /** How many conditions of its clause were met before this one failed. */
  readonly met?: number | undefined;
  /** The conditions that led to an explicit `fail`. */
  readonly guards?: (() => readonly Step[]) | undefined;
  /** A fact, a test or the like: it is shown only once the rules around it have their lines. */
  readonly detail?: boolean | undefined;
  /** How long its children wait for lines: until the rest is shown, or until a depth is asked for. */
  readonly opens?: "last" | "on request" | undefined;
}

/** Where a goal stands in its clause. */
export interface Site {
  readonly state: State;
  readonly source?: Term | undefined;
  /** The clause's variables that are bound when the goal is called. */
  readonly bound: ReadonlySet<Var>;
}

/** The step that says that a goal has no proof, and that this is as it should be. */
export function negationStep(goal: Term, state: State, source?: Term): Step {
  return {
    kind: "negation",
    goal: struct("\\+", goal),
    state,
    source: source === undefined ? undefined : struct("\\+", source),
    unproved: unwrapped(goal),
    opens: "last",
  };
}

export const holds = ({ kind }: Step): boolean => kind !== "failure" && kind !== "attempt" && kind !== "cut";

/** What opening a step gave. */
export interface Opened {
  children(): readonly Step[];
  /** The conditions that block it. They cost less to get than the children, which also show how they were reached. */
  readonly failures: readonly Step[];
  readonly note?: string | undefined;
  /** How many more children there are, which were not made. */
  readonly unmade?: number;
  /** The effort ran out, so there may be more. */
  readonly partial?: boolean;
}

export function openedTo(children: readonly Step[], note?: string): Opened {
  return { children: () => children, failures: children.filter(({ kind }) => kind === "failure"), note };
}
