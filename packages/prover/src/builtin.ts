import type { Term, Var } from "@ebl/logic";
import type { Theory } from "./theory.ts";

/** What a built-in may ask of the running search. */
export interface Context {
  readonly theory: Theory;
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
  /** Has `return` called on these answers if the search stops before they end, so that a cursor is released. */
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

/**
 * - `pure`: the answers follow from the arguments. It is run again when a proof is decoded.
 * - `meta`: so too, but it looks at how far they are instantiated, as `var/1`, `==/2` and `sort/2` do.
 * - `reads`: it depends on something else, such as the clock or a host's data. Proofs keep its answer.
 * - `writes`: it has a side effect. Proofs keep its answer.
 */
export type Purity = "pure" | "meta" | "reads" | "writes";

/** A predicate written in TypeScript. */
export interface Builtin {
  /** The arguments come dereferenced. */
  run(context: Context, ...args: Term[]): boolean | Answers | Aggregate;
  readonly purity: Purity;
  /** A theory's own clauses may replace it. */
  readonly library?: boolean;
}

/** Predicates by indicator, such as `"succ/2"`. */
export type Builtins = Readonly<Record<string, Builtin>>;
