import { calibrate } from "./calibrate.ts";
import { shortChainsFor } from "./chains.ts";
import { fitTables } from "./fit.ts";
import { planGroups } from "./groups.ts";
import { Inventory, type StoredInventory } from "./inventory.ts";
import { byVoter, planJobs, work } from "./jobs.ts";
import { locate } from "./locate.ts";
import { type Paths, pathOf, select } from "./paths.ts";
import { phonesOf } from "./ranking.ts";
import { FAST_SCHEDULE } from "./schedule.ts";
import { Search } from "./search.ts";
import { COMPACT_VOTES, votersOf } from "./votes.ts";

/** Explained examples in parts, each to be judged by rules learned from the others. It can be sent to a thread. */
export interface Folds {
  inventory: StoredInventory;
  paths: Paths;
  /** The part that each example is in. */
  foldOf: Int32Array;
  count: number;
  /** How many suspects are wanted. */
  top: number;
}

/** A `Suspect`, with the number of its example in place of the entry. */
export interface Finding {
  example: number;
  expected: string[];
  confidence: number;
  surprise: number;
}

/** Telling a slip from a right entry takes far less learning than making the best guess does. */
const SCHEDULE = { ...FAST_SCHEDULE, passes: 2 };
/** What a score loses for a mapping that only the judged fold uses: it is known, but nothing vouches for it. */
const UNSEEN_PENALTY = 8;
/**
 * Below this score a reading is just impossible, and what tells a slip from an odd word such as "mph" is
 * how sure the rules are of their own guess.
 */
const LOWEST_SCORE = -24;
/** Of a large fold, only this share, the worst scored, is compared with the rules' guesses. */
const GUESSED_SHARE = 0.15;

/** Finds the suspects of one fold. `report` is told what share of the work is done. */
export function judgeFold(folds: Folds, fold: number, report: (share: number) => void): Finding[] {
  const { paths, foldOf, top } = folds;
  const examples = [...foldOf.keys()];
  const others = select(
    paths,
    examples.filter((example) => foldOf[example] !== fold),
  );
  // Learning counts as the first half of the work.
  const search = learnJudge(folds.inventory, others, (share) => report(share / 2));
  const { inventory } = search;
  const seen = new Set(others.mappings);
  const lettersOf = (path: Int32Array): number[] =>
    Array.from(path, (mapping) => inventory.letterOf[mapping]);

  const scored = examples
    .filter((example) => foldOf[example] === fold)
    .map((example) => {
      const path = pathOf(paths, example);
      const doubt = UNSEEN_PENALTY * path.reduce((count, mapping) => count + Number(!seen.has(mapping)), 0);
      const [reader] = search.readers;
      reader.begin(lettersOf(path));
      const score = path.toReversed().reduce((sum, _, at, read) => sum + reader.scoreOf(read, at), -doubt);
      return { example, path, doubt, score };
    });
  const worst = scored
    .sort((a, b) => a.score - b.score)
    .slice(0, Math.max(top, GUESSED_SHARE * scored.length));

  const calibration = calibrate([], COMPACT_VOTES);
  return worst.flatMap(({ example, path, doubt }, done) => {
    report(0.5 + done / worst.length / 2);
    const { best, given } = locate(search, calibration, lettersOf(path), phonesOf(inventory, path));
    if (given === best) return [];
    const score = Math.max((given?.logProbability ?? -Infinity) - doubt, LOWEST_SCORE);
    return {
      example,
      expected: best.phones.map((phone) => inventory.stored.phones[phone]),
      confidence: Math.exp(best.logProbability),
      surprise: Math.max(0, best.logProbability - score),
    };
  });
}

function learnJudge(stored: StoredInventory, paths: Paths, report: (share: number) => void): Search {
  const inventory = new Inventory(stored);
  const groups = planGroups(inventory, shortChainsFor(inventory));
  const jobs = planJobs(inventory, groups, votersOf(COMPACT_VOTES), SCHEDULE);
  const material = {
    inventory: stored,
    paths,
    taught: paths.starts.length - 1,
    leastWorth: 0,
    schedule: SCHEDULE,
  };
  const total = jobs.reduce((sum, { cost }) => sum + cost, 0);
  let done = 0;
  const advance = (cost: number): void => {
    done += cost;
    report(done / total);
  };
  const drafts = byVoter(
    jobs,
    jobs.map((job) => work(material, job, advance).final),
  );
  return new Search({
    inventory: stored,
    groups,
    tables: fitTables(drafts, paths.mappings.length, Infinity),
  });
}
