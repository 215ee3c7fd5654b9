import type { Compound, Term } from "@ebl/logic";
import type { Clause } from "./clause.ts";
import type { Proof } from "./proof.ts";
import type { Properties, Purity } from "./properties.ts";

export type { Clause, Origin, Place } from "./clause.ts";

/** What a directive can say of a predicate. */
export type Declaration = "dynamic" | "multifile" | "discontiguous" | "tabled";

/** The name and the arity of a predicate. */
export interface PredicateName {
  readonly name: string;
  readonly arity: number;
}

/** What a theory knows of a predicate. */
export interface Predicate extends Readonly<Record<Declaration, boolean>> {
  readonly name: string;
  readonly arity: number;
  /** "control" is for the constructs that the machine runs itself, such as `;` and `call/N`. */
  readonly kind: "user" | "control" | "builtin" | "library" | "host";
  /** The head in its `table` directive if that has modes, such as `path(_, _, min)`. */
  readonly tableModes?: Compound | undefined;
  /** Set for a predicate written in TypeScript. */
  readonly purity: Purity | undefined;
  /** What a predicate written in TypeScript declares about itself. */
  readonly properties: Properties | undefined;
  /** It may differ from case to case: it has case clauses or none at all, or is dynamic or multifile. */
  readonly isCase: boolean;
  /** Some clause of it has a body. */
  readonly hasRules: boolean;
}

/** Limits on one search. Only memory has one by default. */
export interface Budget {
  /** Inferences: calls of predicates that have clauses, and answers of tables and of built-ins that have many. */
  readonly steps?: number | undefined;
  readonly milliseconds?: number | undefined;
  /** 1,024 by default. */
  readonly megabytes?: number | undefined;
}

/** The options of a search. */
export interface SolveOptions {
  /** Record a proof of each answer. */
  readonly proofs?: boolean | undefined;
  readonly budget?: Budget | undefined;
  /**
   * In pure, positive recursion, a call that repeats one of its ancestors uses that ancestor's answers
   * instead of looping. No answer is lost, and earlier clauses still come first.
   */
  readonly cutLoops?: boolean | undefined;
  /** What a call of an unknown predicate does. An error by default. */
  readonly unknown?: "error" | "fail" | undefined;
}

/** One answer of `Theory.solve`. */
export interface Solution {
  /** A copy of the goal with the answer's values. Like the others it is a getter, so spreading a solution loses it. */
  readonly goal: Term;
  /** Decoded when first read. Reading it is an error unless the search was given `proofs`. */
  readonly proof: Proof;
  /**
   * The proof's `clause` steps in preorder, without those inside aggregates. It needs `proofs` too, but no decoding.
   * Undefined if the proof uses a stored answer, as tables and `cutLoops` give.
   */
  readonly clauses: readonly Clause[] | undefined;
}

/** Why a search ended: it has no more answers, its user left it, it threw, or it spent a budget. */
export type Stop = "exhausted" | "closed" | "error" | "steps" | "time" | "memory";

/** A lazy search. Any number of them can be open on one theory. A spent budget is thrown, as an error is. */
export interface Search<Answer = Solution> extends IterableIterator<Answer> {
  /** The next answer, if there is one; the search is then closed. */
  first(): Answer | undefined;
  readonly inferences: number;
  /** Undefined while there may be more answers. */
  readonly stopped: Stop | undefined;
}
