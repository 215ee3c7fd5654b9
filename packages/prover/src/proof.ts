import type { Term } from "@ebl/logic";
import type { Clause } from "./types.ts";

/**
 * | Kind | Goal | Children |
 * | --- | --- | --- |
 * | `clause` | resolved with `clause` | one for each conjunct of the clause's body, cuts included |
 * | `builtin` | a built-in or host predicate, `!` or `true` | none |
 * | `library` | a library predicate | a `call` for each goal that it was given and called |
 * | `left`, `right` | `(A ; B)` | the conjuncts of that side |
 * | `then` | `(If -> Then ; Else)`, `(If -> Then)`, or the same with `*->` | the conjuncts of If, then those of Then |
 * | `else` | the same | the conjuncts of Else |
 * | `negation` | `\+ G`, `not(G)`, `tnot(G)`, with the values that it had when it was called | none |
 * | `call` | `call/N`, a variable, `once`, `ignore`, `catch`, `^`, `:`, or a query of several conjuncts | the conjuncts of the called goal; none if `ignore`'s failed |
 * | `recovery` | a `catch/3` that caught something | the conjuncts of the recovery goal |
 * | `aggregate` | `findall`, `bagof`, `setof`, `aggregate_all`, `forall` | a `solution` for each solution |
 * | `solution` | that instance of the aggregated goal; for `forall(C, A)`, of `(C, A)` | its conjuncts |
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

/** A step of a proof. A tabled answer is a `clause` step, and all uses of a ground one share that node. */
export interface Proof {
  readonly kind: ProofKind;
  /** The goal with its values at the end of the proof. Its arguments may be bound variables. */
  readonly goal: Term;
  readonly clause?: Clause | undefined;
  readonly children: readonly Proof[];
}
