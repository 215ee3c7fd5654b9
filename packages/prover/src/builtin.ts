import type { Compound, Term, Var } from "@ebl/logic";
import type { TheoryOptions } from "./options.ts";
import type { Properties } from "./properties.ts";
import type { Clause, Declaration, Place, Predicate, Search, SolveOptions } from "./types.ts";

/** What built-ins and the analysis use of a `Theory`. */
export interface TheoryApi {
  readonly options: TheoryOptions;
  readonly base: TheoryApi | undefined;
  readonly version: number;
  readonly origin: "theory" | "case";
  /** Adds a clause after the others of its predicate. */
  add(clause: Term, place?: Place): Clause;
  /** Does what the directive of that name does. */
  declare(name: string, arity: number, declaration: Declaration, modes?: Compound): void;
  /** Removes a predicate's clauses. */
  wipe(name: string, arity: number): void;
  /** @internal */
  rewrite(name: string, arity: number, to: string, edit: (clause: Clause) => Term): Map<Clause, Clause>;
  /** Undefined for a predicate that has no definition and no declaration. */
  predicate(name: string, arity: number): Predicate | undefined;
  /** The predicates that were given clauses, a declaration or a host function. */
  predicates(): Predicate[];
  /** Those of `predicates` that this layer has changed. */
  ownPredicates(): Predicate[];
  /** @internal Whether it only gives facts to case predicates that have no rules, so that its rules are those below it. */
  readonly givesOnlyFacts: boolean;
  /** Whether a control construct, a built-in or a library predicate has this name. */
  provides(name: string): boolean;
  /** A predicate's clauses, in the order in which they are tried. */
  clauses(name: string, arity: number): readonly Clause[];
  /** Searches for the instances of a goal. */
  solve(goal: Term, options?: SolveOptions): Search;
  /** @internal What parts of the prover keep for this layer alone. See `ownState`. */
  states: Map<unknown, unknown> | undefined;
  /** The one value that `make` gives for this theory and all its layers. */
  state<State>(make: () => State, name?: string): State;
}

/** What a built-in may ask of the running search. */
export interface Context {
  readonly theory: TheoryApi;
  /** Bindings are undone on backtracking. There is no occurs check. */
  unify(left: Term, right: Term): boolean;
  /** Whether the terms would unify. Binds nothing. */
  unifiable(left: Term, right: Term): boolean;
  /** A new unbound variable. */
  fresh(): Var;
  /** A copy with new variables, which later bindings and backtracking leave alone. */
  copy(term: Term): Term;
  /** For a pure built-in that now and then reads the world, as `is` does for `random`: proofs keep the value. */
  observe(read: () => Term): Term;
  /** Has `return` called on these answers if a cut, an exception or the end of the search drops them, so that a cursor is released. */
  closeOnStop(answers: Answers): Answers;
}

/**
 * Many answers, usually from a generator: `yield context.unify(...)` for each candidate. Its bindings are undone
 * before the next is asked for. To `return` the last one instead leaves no choice point.
 */
export type Answers = Iterator<boolean, unknown>;

/** Runs a goal through all its solutions, as `findall/3` does. Proofs keep a subproof for each. */
export interface Aggregate {
  readonly goal: Term;
  /** Called while each solution's bindings stand. Copy what must outlive them. */
  each(): void;
  /** What it has copied so far, which counts toward the budget of memory. */
  readonly kept?: readonly unknown[] | undefined;
  /** Called once they are all undone. */
  finish(): boolean | Answers;
}

/** A predicate written in TypeScript. */
export interface Builtin extends Properties {
  /** The arguments come dereferenced. */
  run(context: Context, ...args: Term[]): boolean | Answers | Aggregate;
  /** A theory's own clauses may replace it. */
  readonly library?: boolean;
}

/** Predicates by indicator, such as `"succ/2"`. */
export type Builtins = Readonly<Record<string, Builtin>>;
