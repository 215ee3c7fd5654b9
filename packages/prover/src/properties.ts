/**
 * - `pure`: the answers follow from the arguments. It is run again when a proof is decoded.
 * - `meta`: so too, but it looks at how far they are instantiated, as `var/1`, `==/2` and `sort/2` do.
 * - `reads`: it depends on something else, such as the clock or a host's data. Proofs keep its answer.
 * - `writes`: it has a side effect. Proofs keep its answer.
 */
export type Purity = "pure" | "meta" | "reads" | "writes";

/**
 * - `prints`: it writes output.
 * - `acts`: it changes something outside the theory.
 * - `reads-host`: it reads something outside the theory.
 * - `volatile`: it draws a random number or reads the clock.
 * - `reads-clauses`, `changes-clauses`: it does what `clause/2` or `assertz/1` does.
 * - `reads-globals`, `changes-globals`: it reads or sets a global variable, a flag or an operator.
 * - `calls-any`: it may run any goal, and not just the arguments that `goals` marks.
 * - `evaluates`: it evaluates an argument as arithmetic, so it is volatile if that argument is.
 */
export type EffectName =
  | "prints"
  | "acts"
  | "reads-host"
  | "volatile"
  | "reads-clauses"
  | "changes-clauses"
  | "reads-globals"
  | "changes-globals"
  | "calls-any"
  | "evaluates";

/** What a predicate that is not written in the theory declares about itself, for `why`, learning and tuning. */
export interface Properties {
  readonly purity: Purity;
  /** What it reads and changes. By default, `reads` means `reads-host`, and `writes` means that and `acts`. */
  readonly effects?: readonly EffectName[] | undefined;
  /**
   * What is known of a call, such as `"+,+,- is semidet"`. A mode holds for each call whose `+` arguments are
   * ground. Success leaves a `-` argument ground, leaves an `@` one as it was, and may bind a `?` one to anything.
   * The last mark stands for any further arguments. `is semidet` and `is det` promise one answer at most.
   */
  readonly modes?: readonly string[] | undefined;
  /** Binding a variable before the call gives the same answers as binding it afterwards, errors aside. */
  readonly logical?: boolean | undefined;
  /** Whether it raises exceptions on purpose, and not only for bad arguments. A host predicate is taken to. */
  readonly throws?: boolean | undefined;
  /** If it runs some of its arguments as goals, its `meta_predicate` marks, such as `"?,0,-"`. */
  readonly goals?: string | undefined;
  /** It prints nothing when its first argument is `atom(A)` or the like. */
  readonly writesToSink?: boolean | undefined;
}

/**
 * What a predicate does with an argument. A number: calls it with that many more arguments. `^`: calls it without
 * its `Var^`. `//`: parses with it, as the body of a grammar rule. Undefined: it is data.
 */
export type ArgumentMode = number | "^" | "//" | undefined;
