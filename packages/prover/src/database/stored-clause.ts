import { argAt, isCompound, isVar, type Term } from "@ebl/logic";
import type { Page } from "../compile/code.ts";
import type { Outline } from "../compile/outline.ts";
import type { Clause, Origin, Place } from "../types.ts";

/** In place of the generation in which a clause died. */
export const ALIVE = -1;
export const UNNUMBERED = -1;

export interface StoredClause extends Clause {
  /** Undefined for a ground fact, which is data: its head is matched as it stands. */
  code: Page | undefined;
  /** With `code`, these make an `EntryPoint`. */
  start: number;
  size: number;
  /** A call sees the clauses that were alive in the generation in which it began: the logical update view. */
  born: number;
  died: number;
  /** Whether its head can rule a call out at a glance: one of the first three arguments is not a variable. */
  readonly selective: boolean;
  /** Its number in proof logs. Clauses that come and go have none, so that they can be collected. */
  id: number;
  /** Made when a proof first uses the clause. */
  outline: Outline | undefined;
  /** The same with the body as one term, made when `clause/2` or `retract/1` first looks at it. */
  whole: Outline | undefined;
}

export const isVisible = ({ born, died }: StoredClause, generation: number): boolean =>
  born <= generation && (died === ALIVE || generation < died);

const isBound = (head: Term, index: number): boolean =>
  isCompound(head) && index < head.arity && !isVar(argAt(head, index));

/** A literal and no class, since the runtime learns to make a literal's long-lived objects where it need not move them. */
export const storedClause = (
  head: Term,
  body: Term,
  origin: Origin,
  { file, line, source }: Place,
): StoredClause => ({
  code: undefined,
  start: 0,
  size: 0,
  born: 0,
  died: ALIVE,
  selective: isBound(head, 0) || isBound(head, 1) || isBound(head, 2),
  head,
  id: UNNUMBERED,
  body,
  origin,
  file,
  line,
  source,
  outline: undefined,
  whole: undefined,
});
