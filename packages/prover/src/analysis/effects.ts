import type { EffectName, Properties } from "../properties.ts";

/** What running a goal may do or meet, as bits. */
export const Effect = {
  /** It calls a case predicate, or one that is not defined. */
  CASE: 1,
  /** It calls a predicate of the theory that has only facts. */
  FACTS: 2,
  /** It calls a tabled predicate, whose order of answers depends on the call. */
  TABLED: 4,
  /** What is bound at the call can change the answers, as with a cut, a negation or `var/1`. */
  NONLOGICAL: 8,
  PRINTS: 16,
  /** It calls a host predicate that changes something outside the theory. */
  ACTS: 32,
  READS_HOST: 64,
  /** It draws a random number or reads the clock. */
  VOLATILE: 128,
  READS_CLAUSES: 256,
  CHANGES_CLAUSES: 512,
  /** Globals are the global variables, the flags and the operators. */
  READS_GLOBALS: 1024,
  CHANGES_GLOBALS: 2048,
  /** It raises an exception on purpose, as `throw/1` and `must_be/2` do. */
  THROWS: 4096,
  /** It calls a goal, or asserts a rule, that is not known until run time. */
  UNKNOWN_GOAL: 8192,
  /** It evaluates arithmetic that has a variable in it. */
  EVALUATES: 16384,
} as const;

export const ALL_EFFECTS: number = 2 * Effect.EVALUATES - 1;
/** A change that a later goal can see. */
export const CHANGES_STATE: number = Effect.CHANGES_CLAUSES | Effect.CHANGES_GLOBALS | Effect.ACTS;
export const SIDE_EFFECTS: number = CHANGES_STATE | Effect.PRINTS;
/** Two calls of one goal may differ, though the theory and the case are the same. */
export const READS_WORLD: number =
  Effect.READS_HOST | Effect.VOLATILE | Effect.READS_CLAUSES | Effect.READS_GLOBALS;

export const EFFECT_BITS: Readonly<Record<EffectName, number>> = {
  prints: Effect.PRINTS,
  acts: Effect.ACTS,
  "reads-host": Effect.READS_HOST,
  volatile: Effect.VOLATILE,
  "reads-clauses": Effect.READS_CLAUSES,
  "changes-clauses": Effect.CHANGES_CLAUSES,
  "reads-globals": Effect.READS_GLOBALS,
  "changes-globals": Effect.CHANGES_GLOBALS,
  "calls-any": Effect.UNKNOWN_GOAL | Effect.CASE,
  evaluates: Effect.EVALUATES,
};

/** What a predicate's declaration says that it does, whatever its arguments. */
export function declaredEffects({ purity, effects, logical, throws }: Properties, isHost: boolean): number {
  let bits = (logical ? 0 : Effect.NONLOGICAL) | ((throws ?? isHost) ? Effect.THROWS : 0);
  for (const name of effects ?? []) bits |= EFFECT_BITS[name];
  if (effects !== undefined || purity === "pure" || purity === "meta") return bits;
  return bits | Effect.READS_HOST | (purity === "writes" ? Effect.ACTS : 0);
}
