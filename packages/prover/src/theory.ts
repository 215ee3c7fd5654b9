import type { Term } from "@ebl/logic";
import type { Builtins } from "./builtin.ts";
import type { LoadOptions, TheoryOptions } from "./load/index.ts";
import type { Clause, Declaration, Place, Predicate, Search, SolveOptions } from "./types.ts";

export declare class Theory {
  constructor(options?: TheoryOptions);
  readonly options: TheoryOptions;
  /** The theory that this one is laid over. */
  readonly base: Theory | undefined;
  load(text: string, options?: LoadOptions): this;
  add(clause: Term, place?: Place): Clause;
  declare(name: string, arity: number, declaration: Declaration): void;
  wipe(name: string, arity: number): void;
  define(predicates: Builtins): this;
  layer(origin?: "case" | "theory"): Theory;
  predicate(name: string, arity: number): Predicate | undefined;
  /** The user's predicates: those with clauses or declarations. */
  predicates(): Predicate[];
  clauses(name: string, arity: number): readonly Clause[];
  solve(goal: Term, options?: SolveOptions): Search;
  state<State>(make: () => State): State;
}
