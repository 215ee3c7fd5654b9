export type { Aggregate, Answers, Builtin, Builtins, Context, Purity } from "./builtin.ts";
export { conjuncts } from "./conjuncts.ts";
export { type BudgetError, isBudgetError, isPrologError, type PrologError, prologError } from "./errors.ts";
export type { LoadOptions, TheoryOptions } from "./load/index.ts";
export type { Proof, ProofKind } from "./proof.ts";
export { Theory } from "./theory.ts";
export type {
  Budget,
  Clause,
  Origin,
  Place,
  Predicate,
  Search,
  Solution,
  SolveOptions,
  Stop,
} from "./types.ts";
