import type { Rules, Surroundings } from "../method.ts";
import type { Inventory } from "./inventory.ts";
import { type Ranked, rank, samePhones } from "./ranking.ts";
import { type Filter, Search } from "./search.ts";
import type { StoredRules } from "./stored.ts";

// Inside this method 0 stands for the edge of the word, so letters and phones are numbered from 1.
const fromOne = (symbols: number[]): number[] => symbols.map((symbol) => symbol + 1);

/** The weighted method's rules, ready to apply. */
export function openWeighted(stored: StoredRules, _surroundings: Surroundings): Rules {
  const search = new Search(stored);
  const { inventory } = search;

  /** Where a pronunciation stands among the word's guesses, if any path gives it. */
  const locate = (letters: number[], phones: number[]): Ranked | undefined => {
    const isIt = (ranked: Ranked): boolean => samePhones(ranked.phones, phones);
    search.begin(letters);
    const candidates = search.run(1);
    const guessed = rank(inventory, stored.calibration, candidates).find(isIt);
    if (guessed) return guessed;
    const forced = search
      .run(1, leadingTo(inventory, letters, phones))
      .map((found) => ({ ...found, spare: true }));
    return rank(inventory, stored.calibration, candidates.concat(forced)).find(isIt);
  };

  return {
    guess(letters, count) {
      search.begin(fromOne(letters));
      // Two paths may give the same phones, so one more is asked for.
      return rank(inventory, stored.calibration, search.run(count > 1 ? count + 1 : 1))
        .slice(0, count)
        .map(({ phones, logProbability }) => ({
          phones: phones.map((phone) => phone - 1),
          probability: Math.exp(logProbability),
        }));
    },
    score: (letters, phones) => locate(fromOne(letters), fromOne(phones))?.logProbability ?? -Infinity,
    explain: () => undefined,
  };
}

/** Lets through only the mappings that lie on some path to `phones`. */
function leadingTo({ mappings, firstMapping }: Inventory, letters: number[], phones: number[]): Filter {
  // For each number of letters from the left, the numbers of phones that they can give.
  const reachable = [new Set([0])];
  const fits = (mapping: number, start: number): boolean =>
    mappings[mapping].phones.every((phone, i) => phones[start + i] === phone);
  for (const [at, letter] of letters.entries()) {
    const ends = new Set<number>();
    for (const start of reachable[at]) {
      for (let mapping = firstMapping[letter]; mapping < firstMapping[letter + 1]; mapping++) {
        if (fits(mapping, start)) ends.add(start + mappings[mapping].phones.length);
      }
    }
    reachable.push(ends);
  }
  return (at, said, mapping) => {
    const start = phones.length - said - mappings[mapping].phones.length;
    return reachable[at].has(start) && fits(mapping, start);
  };
}
