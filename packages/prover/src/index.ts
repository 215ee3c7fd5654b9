export type { Aggregate, Answers, Builtin, Builtins, Context, TheoryApi } from "./builtin.ts";
export { childGoals } from "./child-goals.ts";
export { type BudgetError, isBudgetError, isPrologError, type PrologError, prologError } from "./errors.ts";
export type { FactOptions } from "./facts.ts";
export { hostFunction, hostRelation } from "./host.ts";
export { readGoal, readGoals } from "./load/index.ts";
export { haltStatus } from "./load/locate.ts";
export { type Directive, directivesOf, isLoaded, lineOf } from "./load/record.ts";
export type { LoadOptions, SourceFile, TheoryOptions, Warning } from "./options.ts";
export type { Proof, ProofKind } from "./proof.ts";
export type { EffectName, Properties, Purity } from "./properties.ts";
export type { Answer } from "./query.ts";
export { operatorsOf } from "./settings.ts";
export { Theory } from "./theory.ts";
export type {
  Budget,
  Clause,
  Declaration,
  Origin,
  Place,
  Predicate,
  Search,
  Solution,
  SolveOptions,
  Stop,
} from "./types.ts";
export type { Input, Value } from "./values.ts";
