import { distance } from "fastest-levenshtein";
import { predicateOf, withoutModule } from "./indicator.ts";

/** `workHours` and `Work Hours` are spellings of `work_hours`. */
const spelling = (name: string): string => withoutModule(name).toLowerCase().replace(/[-_ ]/g, "");

/** Two letters that have changed places are one slip. */
function isSwapped(left: string, right: string): boolean {
  const at = left.split("").findIndex((letter, index) => letter !== right[index]);
  return right === left.slice(0, at) + left[at + 1] + left[at] + left.slice(at + 2);
}

/**
 * The predicate most likely meant, of some given as `name/arity`: the same name with another arity or in another
 * module, or a name within a few typos.
 */
export function nearest(candidates: readonly string[], name: string, arity: number): string | undefined {
  let best: string | undefined;
  let bestCost = Math.max(1, Math.floor((withoutModule(name).length + 2) / 4)) + 1;
  for (const candidate of candidates) {
    const known = predicateOf(candidate);
    const other = spelling(known.name);
    const wanted = spelling(name);
    const apart = distance(wanted, other);
    const cost = (apart === 2 && isSwapped(wanted, other) ? 1 : apart) + (known.arity === arity ? 0 : 0.5);
    if (cost < bestCost && !candidate.startsWith("$")) [best, bestCost] = [candidate, cost];
  }
  return best;
}
