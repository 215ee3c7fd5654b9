import { conjunction, type Term } from "@ebl/logic";
import { mostGeneral } from "@ebl/logic/internal";
import { Effect, keyOf, READS_WORLD, SIDE_EFFECTS } from "@ebl/prover/internal";
import type { OriginalTheory } from "./original.ts";
import type { Plan } from "./plan.ts";

const REASONS: readonly [effects: number, reason: string][] = [
  [Effect.VOLATILE, "it may draw a random number or read the clock"],
  [SIDE_EFFECTS, "it has side effects"],
  [READS_WORLD, "it reads global state, clauses or a host predicate"],
  [Effect.UNKNOWN_GOAL, "it calls a goal that is known only at run time"],
  [Effect.TABLED, "it uses a table, whose order of answers differs between Prologs"],
];

/** Why nothing learned could stand in for a predicate. Undefined if something could. */
function obstacleTo(original: OriginalTheory, key: string, anyOrder: boolean): string | undefined {
  const predicate = original.predicate(key);
  if (predicate.isCase) return "its clauses may differ from case to case, or while the theory loads";
  const effects = original.analysis.effectsOfPredicate(predicate);
  const isFree = original.mayReorder(key) && !original.metaCaller;
  if (anyOrder && isFree) return undefined;
  const reason = REASONS.find(([bits]) => effects & bits)?.[1];
  if (reason || !(effects & Effect.CASE)) return reason;
  const cases = original.analysis
    .reachable(mostGeneral(predicate))
    .filter((each) => original.predicate(keyOf(each))?.isCase ?? true);
  const reads = `it reads the case, as in ${keyOf(cases[0] ?? predicate)}`;
  if (effects & Effect.THROWS) return `${reads}, and raises errors on purpose that a shortcut could miss`;
  const remedy = isFree ? "; the `anyOrder` option allows that" : "";
  return `${reads}, where a shortcut could change the order of answers${remedy}`;
}

/** Sentences on why the predicates that the sample asks for were left as they are. */
export function obstaclesTo(
  original: OriginalTheory,
  sample: readonly Term[],
  plan: Plan,
  anyOrder: boolean,
): string[] {
  const { inspector } = original;
  if (inspector) return [`${keyOf(inspector)} reads the theory's clauses, so it would see any change.`];
  const tuned = new Set(plan.map(keyOf));
  const isTuned = (key: string): boolean =>
    tuned.has(key) ||
    original.clauses(key).some((clause) => original.partsIn(clause).some((part) => tuned.has(keyOf(part))));
  const asked = original.analysis
    .callsIn(conjunction(sample))
    .flatMap(({ callee }) => (callee ? keyOf(callee) : []));
  return [...new Set(asked)]
    .filter((key) => original.predicates.get(key)?.hasRules && !isTuned(key))
    .flatMap((key) => {
      const obstacle = obstacleTo(original, key, anyOrder);
      return obstacle ? `${key} is left alone: ${obstacle}.` : [];
    });
}
