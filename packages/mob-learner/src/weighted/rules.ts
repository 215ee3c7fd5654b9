import type { Rules, Surroundings } from "../method.ts";
import { Alignments } from "./align-known.ts";
import { derive } from "./explain/derive.ts";
import { Witnesses } from "./explain/witnesses.ts";
import { fromOne } from "./inventory.ts";
import { type Ranked, rank, samePhones } from "./ranking.ts";
import { Search } from "./search.ts";
import type { StoredRules } from "./stored.ts";

/** The weighted method's rules, ready to apply. */
export function openWeighted(stored: StoredRules, surroundings: Surroundings): Rules {
  const search = new Search(stored);
  const { inventory } = search;
  const { calibration } = stored;
  let witnesses: Witnesses | undefined;

  /** Where a pronunciation stands among the word's guesses, if any path gives it. */
  const locate = (letters: number[], phones: number[]): Ranked | undefined => {
    const isIt = (ranked: Ranked): boolean => samePhones(ranked.phones, phones);
    search.begin(letters);
    const { contenders } = search.run(1);
    const guessed = rank(inventory, calibration, { contenders, others: [] }).find(isIt);
    if (guessed) return guessed;
    const forced = search.force(new Alignments(inventory, letters, phones).filter);
    return forced && rank(inventory, calibration, { contenders, others: [forced] }).find(isIt);
  };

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
    score: (letters, phones) => locate(fromOne(letters), fromOne(phones))?.logProbability ?? -Infinity,
    explain(letters, phones) {
      const path = locate(fromOne(letters), fromOne(phones))?.path;
      witnesses ??= new Witnesses(search, surroundings.examples(""));
      return path && derive(search, calibration.votes, witnesses, path);
    },
  };
}
