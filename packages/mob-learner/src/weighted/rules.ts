import type { Fixed, Rules, Surroundings } from "../method.ts";
import { Account } from "./explain/account.ts";
import { fixing } from "./fixed.ts";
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
  let account: Account | undefined;

  const best = (letters: number[], count: number, fixed: Fixed | undefined): Ranked[] => {
    const fix = fixed && fixing(inventory, letters, fixed);
    search.begin(letters);
    let ranked: Ranked[] = [];
    // Several paths may give the same phones, and then more are needed.
    for (let paths = count; ranked.length < count && paths <= count * 4; paths *= 2) {
      ranked = rank(inventory, calibration, search.run(paths, fix?.filter), fix?.say);
    }
    return ranked.length > count ? ranked.slice(0, count) : ranked;
  };
  const located = (letters: number[], phones: number[]): Ranked | undefined =>
    locate(search, calibration, fromOne(letters), fromOne(phones)).given;

  return {
    guess: (letters, count, fixed) =>
      best(fromOne(letters), count, fixed).map(({ phones, logProbability }) => ({
        phones: phones.map((phone) => phone - 1),
        probability: Math.exp(logProbability),
      })),
    score: (letters, phones) => located(letters, phones)?.logProbability ?? -Infinity,
    explain(letters, phones, fixed) {
      const path = (fixed ? best(fromOne(letters), 1, fixed)[0] : located(letters, phones))?.path;
      account ??= new Account(search, calibration.votes, surroundings.examples());
      return path && account.derive(path, fixed && fixing(inventory, fromOne(letters), fixed).filter);
    },
  };
}
