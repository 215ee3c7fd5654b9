import type { Term } from "@ebl/logic";
import type { Proof } from "@ebl/prover";
import { badOperationality } from "../errors.ts";
import type { PredicateInfo } from "../program/program.ts";
import { quoted } from "../terms.ts";

/** A goal that might stand in a rule. */
export interface Literal {
  /** With the example's values. Under a negation or an aggregate it has variables instead. */
  readonly goal: Term;
  readonly predicate: PredicateInfo;
  /** For each argument, whether it is bound at the call. */
  readonly bound: readonly boolean[];
  /** How the example proved it. Undefined under a negation or an aggregate. */
  readonly proof: Proof | undefined;
}

/** "Yes, provided that": what must join a rule for its literals to be operational. */
export interface Condition {
  /** For each literal that was asked about, a term of which it must be an instance, if any. */
  readonly patterns: readonly (Term | undefined)[];
  /** Goals to add to the rule. They share variables with the patterns, and hold in the example. */
  readonly requires?: readonly Term[];
}

/** Yes, no, or yes on a condition. */
export type Verdict = boolean | Condition;

/** An operationality theory: it says what may stand in a learned rule. Procedural literals always may. */
export interface Operationality {
  /** Whether the literal may stand in a rule, whatever else is there. */
  operational(literal: Literal): Verdict;
  /** What `operational` says of every literal of a predicate, if that is always the same. It is an error if they disagree. */
  always?(predicate: PredicateInfo): boolean | undefined;
  /**
   * Whether a whole conjunction may. `nonOperational` are those of its literals that are not operational alone; there is
   * at least one.
   */
  together?(literals: readonly Literal[], nonOperational: readonly Literal[]): Verdict;
  /** Whether the literal could matter to `together`. Saying no prunes the search. Default: it could. */
  candidate?(literal: Literal): boolean;
  /** Ranks boundaries, by its sum over their literals, unless the user supplies a cost. Default: 1. */
  cost?(literal: Literal): number;
  /** A local theory judges each literal by itself, so it has one boundary. Default: true without `together`. */
  readonly local?: boolean;
  /**
   * The rule is for people to read beside the theory, so a long goal under a negation or an aggregate stays by name,
   * operational or not. Default: false.
   */
  readonly forReading?: boolean;
}

/** What a theory's method returned, once it is known to be a verdict. */
export function checkedVerdict(verdict: Verdict, method: string, { goal }: Literal): Verdict {
  if (typeof verdict === "boolean" || Array.isArray(verdict?.patterns)) return verdict;
  throw badOperationality(
    `An operationality theory's method ${method} returned ${String(verdict)} for ${quoted(goal)}. It must return true, false or { patterns, requires }.`,
    { method },
  );
}

/** A theory's verdict on a literal alone. */
export function verdictOf(theory: Operationality, literal: Literal): Verdict {
  const verdict = checkedVerdict(theory.operational(literal), "operational", literal);
  const always = theory.always?.(literal.predicate) ?? verdict;
  if (always === verdict) return verdict;
  throw badOperationality(
    `An operationality theory contradicts itself: its method always returned ${always} for ${literal.predicate.indicator}, but operational did not for ${quoted(literal.goal)}.`,
    { method: "always" },
  );
}

/** Whether a theory judges each literal by itself. */
export const isLocal = (theory: Operationality): boolean => theory.local ?? theory.together === undefined;
