import type { Term } from "@ebl/logic";
import type { Proof } from "@ebl/prover";

/** What the theory says of a literal's predicate. */
export interface PredicateInfo {
  readonly name: string;
  readonly arity: number;
  /** As `name/arity`. */
  readonly indicator: string;
  /** It is run and never opened: a built-in, a library or host predicate, or one that `procedural/1` names. */
  readonly procedural: boolean;
  /** It may differ from case to case. */
  readonly isCase: boolean;
  readonly hasRules: boolean;
  /** It has rules, and they reach only built-ins. */
  readonly isUtility: boolean;
}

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
  /**
   * What `operational` says of every literal of a predicate, if that is always the same. It lets a rule be learned
   * without the example's values, which is several times faster. Default: it depends on the literal.
   */
  always?(predicate: PredicateInfo): boolean | undefined;
  /**
   * Whether a whole conjunction may. `needy` are those of its literals that are not operational alone; there is
   * at least one.
   */
  together?(literals: readonly Literal[], needy: readonly Literal[]): Verdict;
  /** Whether the literal could matter to `together`. Saying no prunes the search. Default: it could. */
  candidate?(literal: Literal): boolean;
  /** Ranks boundaries, by its sum over their literals, unless the user supplies a cost. Default: 1. */
  cost?(literal: Literal): number;
  /** A local theory judges each literal by itself, so it has one boundary. Default: true without `together`. */
  readonly local?: boolean;
}

/** Gives a theory its `always`, which a copy such as `{ ...theory, operational }` must not inherit. */
export const withAlways = (theory: Operationality, always: Operationality["always"]): Operationality =>
  Object.defineProperty(theory, "always", { value: always });

/** Whether a theory judges each literal by itself. */
export const isLocal = (theory: Operationality): boolean => theory.local ?? theory.together === undefined;
