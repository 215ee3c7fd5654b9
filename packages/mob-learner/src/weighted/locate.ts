import { samePhones } from "../spelling.ts";
import { pathsGiving } from "./paths-giving.ts";
import { type Ranked, rank } from "./ranking.ts";
import type { Search } from "./search.ts";
import type { Calibration } from "./stored.ts";

/** A word's best guess, and where a given pronunciation stands among the guesses, if any path gives it. */
export function locate(
  search: Search,
  calibration: Calibration,
  letters: number[],
  phones: number[],
): { best: Ranked; given: Ranked | undefined } {
  const { inventory } = search;
  const isGiven = (ranked: Ranked): boolean => samePhones(ranked.phones, phones);
  search.begin(letters);
  const { contenders } = search.run(1);
  const guesses = rank(inventory, calibration, { contenders, others: [] });
  const [best] = guesses;
  if (guesses.some(isGiven)) return { best, given: guesses.find(isGiven) };
  const forced = search.force(pathsGiving(inventory, letters, phones));
  return {
    best,
    given: forced && rank(inventory, calibration, { contenders, others: [forced] }).find(isGiven),
  };
}
