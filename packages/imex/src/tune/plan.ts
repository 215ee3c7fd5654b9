import type { Callable, Term } from "@ebl/logic";
import { keyOf } from "@ebl/prover/internal";

/** A predicate as it is called: `mode` has `+` for each ground argument and `-` for each fresh variable. */
export interface Usage {
  readonly name: string;
  readonly arity: number;
  readonly mode: string;
}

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

/** A `table` has a macro for every call in its mode that has an answer, so any other call fails. */
export interface MacroSet extends Usage {
  readonly kind: "macros" | "table";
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

/** What the original clauses do: fail, give the rule's answer and no other, or give it first and then search on. */
export type Outcome = "none" | "one" | "more";

export interface LearnedRule {
  readonly head: Term;
  readonly body: readonly Term[];
  /** An exact rule has one. A rule learned by IMEX gives any of the answers, and has a justification instead. */
  readonly outcome?: Outcome;
  readonly justification?: Term;
  readonly utility?: Utility;
}

export interface RuleSet extends Usage {
  readonly kind: "rules";
  readonly rules: readonly LearnedRule[];
}

export type Lesson = MacroSet | RuleSet;

/** All that tuning adds to a theory. */
export type Plan = readonly Lesson[];

export const usageKey = (usage: Usage): string => `${keyOf(usage)}${usage.mode}`;

/** Whether a lesson can change the order of answers. */
export const reorders = (lesson: Lesson): boolean =>
  lesson.kind === "rules" && lesson.rules.some(({ outcome }) => outcome === undefined);
