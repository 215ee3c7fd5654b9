import { EblError } from "@ebl/logic";
import { type Analysis, analysisOf } from "./analysis/analysis.ts";
import type { TheoryApi } from "./builtin.ts";
import { Cache } from "./cache.ts";
import { keyOf } from "./indicator.ts";
import { nearest } from "./nearest.ts";

/** A service gives the same predicates for each case. */
const makeMeanings = (): WeakMap<Analysis, Cache<string | undefined>> => new WeakMap();

/** For a predicate that has no clauses and no declaration. Throws if no rule calls it, but one is nearly the same. */
export function refuseNearMiss(theory: TheoryApi, name: string, arity: number): void {
  // The layers of cases come and go, so their analysis would be made anew each time.
  let rules = theory;
  while (rules.origin === "case" && rules.base !== undefined) rules = rules.base;
  const analysis = analysisOf(rules);
  if (analysis.callersOf({ name, arity }).length > 0) return;
  const predicate = keyOf({ name, arity });
  const meanings = theory.state(makeMeanings).getOrInsertComputed(analysis, () => new Cache());
  const meant = meanings.remembered(predicate, () => {
    const known = rules.predicates().filter((each) => each.dynamic || each.hasRules || each.name === name);
    const called = analysis.calledPredicates.filter((each) => analysis.propertiesOf(each) === undefined);
    return nearest([...called, ...known].map(keyOf), name, arity);
  });
  if (meant === undefined || analysisOf(theory).callersOf({ name, arity }).length > 0) return;
  throw new EblError(
    "near-miss",
    `no rule uses ${predicate}: did you mean ${meant}? If it is a new predicate, declare it dynamic first`,
    { predicate, meant },
  );
}
