import type { Term } from "@ebl/logic";
import type { Clause } from "./clause.ts";

/**
 * A `clause` step has one child for each conjunct of its clause's body. A control construct has one for each
 * conjunct that it ran: for `then`, the condition's and the branch's. An `aggregate` has a `solution` for each
 * solution, and a `library` predicate a `call` for each goal that it called. The others have none.
 */
export type ProofKind =
  | "clause"
  | "builtin"
  | "library"
  | "left"
  | "right"
  | "then"
  | "else"
  | "negation"
  | "call"
  | "recovery"
  | "aggregate"
  | "solution";

/** A step of a proof. A tabled answer is a `clause` step, and all uses of a ground one share its children. */
export interface Proof {
  readonly kind: ProofKind;
  /** The goal with its values at the end of the proof; for a negation, at its call. Its arguments may be bound variables. */
  readonly goal: Term;
  readonly clause?: Clause | undefined;
  readonly children: readonly Proof[];
  /** @internal When the goal was called. A bound variable of the proof had its value by then if its `age` is less. */
  readonly time?: number;
  /** @internal For an aggregate whose `children` are decoded only when they are read: a way to read just some. */
  readonly solutions?: { readonly count: number; first(most: number): readonly Proof[] };
}
