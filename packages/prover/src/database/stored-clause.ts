import { argAt, isCompound, isVar, type Term } from "@ebl/logic";
import type { Page } from "../compile/code.ts";
import type { Outline } from "../compile/outline.ts";
import type { Clause, Origin, Place } from "../types.ts";

export const ALIVE = 2 ** 30 - 1;
export const UNNUMBERED = -1;

export class StoredClause implements Clause {
  /** Undefined for a ground fact, which is data: its head is matched as it stands. */
  code: Page | undefined = undefined;
  /** With `code`, these make an `Entrance`. */
  start = 0;
  size = 0;
  /** A call sees the clauses that were alive in the generation in which it began: the logical update view. */
  born = 0;
  died = ALIVE;
  /** Whether its head can rule a call out at a glance: one of the first three arguments is not a variable. */
  readonly selective: boolean;
  readonly file: string | undefined;
  readonly line: number | undefined;
  readonly source: string | undefined;
  /** Made when a proof first uses the clause. */
  outline: Outline | undefined = undefined;
  /** The same with the body as one term, made when `clause/2` or `retract/1` first looks at it. */
  whole: Outline | undefined = undefined;
  /** Its number in proof logs. Clauses that come and go have none, so that they can be collected. */
  id = UNNUMBERED;

  constructor(
    readonly head: Term,
    readonly body: Term,
    readonly origin: Origin,
    place: Place,
  ) {
    const isBound = (index: number): boolean =>
      isCompound(head) && index < head.arity && !isVar(argAt(head, index));
    this.selective = isBound(0) || isBound(1) || isBound(2);
    this.file = place.file;
    this.line = place.line;
    this.source = place.source;
  }
}
