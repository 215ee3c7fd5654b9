import type { Callable, Term } from "@ebl/logic";
import type { Usage } from "./workload.ts";

/** Every answer, in order, to a call that depends on the theory's fixed clauses alone. */
export interface Macro {
  readonly call: Callable;
  readonly answers: readonly Term[];
  /** Its justification: the lines of the clauses that gave its answers, and the macros that they used. */
  readonly lines: readonly string[];
  readonly builtFrom: readonly Macro[];
  /** 1 if it is built from the theory alone; otherwise one above the highest macro that it uses. */
  readonly level: number;
}

export interface MacroSet extends Usage {
  readonly kind: "macros";
  readonly macros: readonly Macro[];
}

/** A rule's use, on calls made by goals that it was not learned from, after the rules before it. */
export interface Utility {
  readonly tried: number;
  readonly applied: number;
  /** In inferences, over all those calls. */
  readonly saved: number;
  readonly wasted: number;
}

export interface LearnedRule {
  readonly head: Term;
  readonly body: readonly Term[];
  readonly justification: Term;
  readonly utility?: Utility;
}

export interface RuleSet extends Usage {
  readonly kind: "rules";
  readonly rules: readonly LearnedRule[];
}

export type Lesson = MacroSet | RuleSet;

/** All that tuning adds to a theory. */
export type Plan = readonly Lesson[];
