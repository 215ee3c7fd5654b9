import { EblError } from "@ebl/logic";
import { analysisOf } from "./analysis/analysis.ts";
import { keyOf } from "./analysis/calls.ts";
import type { TheoryApi } from "./builtin.ts";
import { nearest } from "./nearest.ts";

/** For a predicate that has no clauses and no declaration. Throws if no rule calls it, but one is nearly the same. */
export function refuseNearMiss(theory: TheoryApi, name: string, arity: number): void {
  // The layers of cases come and go, so their analysis would be made anew each time.
  let rules = theory;
  while (rules.origin === "case" && rules.base !== undefined) rules = rules.base;
  if (analysisOf(rules).callersOf({ name, arity }).length > 0) return;
  const analysis = analysisOf(theory);
  if (analysis.callersOf({ name, arity }).length > 0) return;
  const known = theory.predicates().filter((each) => each.dynamic || each.hasRules || each.name === name);
  const called = analysis.calledPredicates.filter((each) => analysis.propertiesOf(each) === undefined);
  const meant = nearest([...called, ...known].map(keyOf), name, arity);
  if (meant === undefined) return;
  const predicate = keyOf({ name, arity });
  throw new EblError(
    "near-miss",
    `no rule uses ${predicate}: did you mean ${meant}? If it is a new predicate, declare it dynamic first`,
    { predicate, meant },
  );
}
