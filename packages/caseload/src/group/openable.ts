import { EblError, struct, type Term } from "@ebl/logic";
import { mostGeneral } from "@ebl/logic/internal";
import type { Predicate, Theory } from "@ebl/prover";
import { analysisOf, keyOf } from "@ebl/prover/internal";
import { closest } from "fastest-levenshtein";
import { reachedBy } from "../clauses.ts";

interface OpenablePredicate extends Predicate {
  /** How many clauses it has. */
  readonly clauses: number;
  /** Some rule calls it under a negation or an aggregate, in a condition or before a cut. */
  readonly isGuard: boolean;
}

/** The predicates that a boundary may pass through, by `name/arity`. */
export type Openable = ReadonlyMap<string, OpenablePredicate>;

/**
 * Those that have rules and are not `procedural`. A recursive one would give a group for each length of a list or a
 * chain, and a table of facts one for each row, so they are among them only if they are named in `open`.
 */
export function openableOf(
  theory: Theory,
  goal: Term,
  open: readonly string[],
  whole: readonly string[],
): Openable {
  const reached = new Map(reachedBy(theory, goal).map((each) => [keyOf(each), each]));
  for (const [option, names] of Object.entries({ open, operational: whole })) {
    const unknown = names.find((name) => !reached.has(name));
    if (unknown === undefined) continue;
    const message = `the \`${option}\` option names ${unknown}, which the goal does not call. Did you mean ${closest(unknown, [...reached.keys()])}?`;
    throw new EblError("unknown-predicate", message, { option });
  }
  const analysis = analysisOf(theory);
  const isProcedural = (predicate: Predicate): boolean =>
    theory.clauses("procedural", 1).length > 0 &&
    theory
      .layer()
      .solve(struct("procedural", mostGeneral(predicate)))
      .first() !== undefined;
  const openable = new Map<string, OpenablePredicate>();
  for (const [key, predicate] of reached) {
    const { name, arity, hasRules, isCase } = predicate;
    const fits = open.includes(key)
      ? hasRules || !isCase
      : hasRules && analysis.componentOf(predicate).recursiveCalls.length === 0;
    // A table with modes gives only the best answer, which no one clause accounts for.
    if (!fits || predicate.tableModes || whole.includes(key) || isProcedural(predicate)) continue;
    const isGuard = analysis.callersOf(predicate).some(({ positive, ordered }) => ordered || !positive);
    openable.set(key, { ...predicate, clauses: theory.clauses(name, arity).length, isGuard });
  }
  return openable;
}
