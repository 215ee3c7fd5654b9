import type { Term } from "@ebl/logic";
import type { PredicateName } from "../analysis/calls.ts";
import type { Clause } from "../types.ts";
import type { Template } from "./template.ts";

/** Calls `procedure` with `args`. The next four do so too, outside their common cases. */
export const CALL = 0;
export const UNIFY = 1;
export const IS = 2;
export const COMPARE = 3;
/** A built-in that binds nothing and has one answer at most. */
export const TEST = 4;
/** Drops the choices made since the barrier in `slot`. */
export const CUT = 5;
export const FAIL = 6;
/** Makes the variables in `args`, which the next construct shares with what follows it. */
export const FRESH = 7;
/**
 * Runs `left`, and `right` on backtracking. The barrier from before the choice goes in `slot`, and the one from
 * after it in `slot + 1`. If-then-else and negation are this, with a cut to `slot` after the condition.
 */
export const CHOICE = 8;
/** Runs `left` if all `tests` hold, and otherwise `right`. */
export const BRANCH = 9;
/** Ends the condition of a soft cut, by marking `slot + 2`. */
export const SOFTEN = 10;
/** Starts the else branch of a soft cut: fails if `slot + 2` is marked. */
export const UNLESS_SOFTENED = 11;
/** Runs `left` when no proof is wanted, and otherwise makes its call. */
export const FORALL = 12;

/** The only test of a BRANCH: starts the aggregate `procedure`, in `slot`. `args` are its template and its result. */
export const BEGIN_AGGREGATE = 13;
/** Gives the aggregate in `slot` a solution. */
export const COLLECT = 14;
export const FINISH_AGGREGATE = 15;

const NONE: readonly never[] = [];

/** A literal in a user's clause, for errors to point at. */
export interface Site {
  readonly owner: PredicateName;
  readonly clause: Clause;
  readonly literal: Term;
}

/** A step of a body. Each branch of a construct runs on into the construct's `next`. */
export class Goal {
  next: Goal | undefined = undefined;
  procedure: PredicateName | undefined = undefined;
  args: readonly Template[] = NONE;
  /** A bit for each argument that has no new variable, and so can be looked at before the call. */
  inputs = 0;
  /** The orders in which a comparison holds. */
  orders = 0;
  slot = 0;
  left: Goal | undefined = undefined;
  right: Goal | undefined = undefined;
  tests: readonly Goal[] = NONE;
  /** Whether a proof needs to know which branch ran. */
  logged = false;
  /** Whether `right` draws a conclusion from the failure of `left`. */
  isNegative = false;
  readonly kind: number;
  /** Only a literal has one. A library clause has none, and so leaves the blame for an error with its caller. */
  readonly site: Site | undefined;

  constructor(kind: number, site: Site | undefined) {
    this.kind = kind;
    this.site = site;
  }
}
