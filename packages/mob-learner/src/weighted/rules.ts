import type { Rules, Surroundings } from "../method.ts";
import { derive } from "./explain/derive.ts";
import { Witnesses } from "./explain/witnesses.ts";
import { fromOne } from "./inventory.ts";
import { locate } from "./locate.ts";
import { type Ranked, rank } from "./ranking.ts";
import { Search } from "./search.ts";
import type { StoredRules } from "./stored.ts";

/** The weighted method's rules, ready to apply. */
export function openWeighted(stored: StoredRules, surroundings: Surroundings): Rules {
  const search = new Search(stored);
  const { inventory } = search;
  const { calibration } = stored;
  let witnesses: Witnesses | undefined;

  const located = (letters: number[], phones: number[]): Ranked | undefined =>
    locate(search, calibration, fromOne(letters), fromOne(phones)).given;

  return {
    guess(letters, count) {
      search.begin(fromOne(letters));
      let ranked: Ranked[] = [];
      // Several paths may give the same phones, and then more are needed.
      for (let paths = count; ranked.length < count && paths <= count * 4; paths *= 2) {
        ranked = rank(inventory, calibration, search.run(paths));
      }
      return ranked.slice(0, count).map(({ phones, logProbability }) => ({
        phones: phones.map((phone) => phone - 1),
        probability: Math.exp(logProbability),
      }));
    },
    score: (letters, phones) => located(letters, phones)?.logProbability ?? -Infinity,
    explain(letters, phones) {
      const path = located(letters, phones)?.path;
      witnesses ??= new Witnesses(search, surroundings.examples());
      return path && derive(search, calibration.votes, witnesses, path);
    },
  };
}
