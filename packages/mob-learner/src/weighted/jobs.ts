import { collectStems } from "./collect-stems.ts";
import { countNeighbours } from "./count.ts";
import type { Draft } from "./draft.ts";
import type { StoredFactors } from "./factored.ts";
import { type Factoring, factorize } from "./factorize.ts";
import { lowestBar } from "./fit.ts";
import { Inventory, type StoredInventory } from "./inventory.ts";
import { Learner } from "./learner.ts";
import { runPasses, type Stages } from "./passes.ts";
import { firstEntries, type Paths, reversed, thinned } from "./paths.ts";
import type { Schedule } from "./schedule.ts";
import type { Group, Tables, Voter } from "./stored.ts";
import { Templates } from "./templates.ts";
import { isTier, symbolsOn } from "./tiers.ts";

/** What all the jobs of one training share. The entries from `taught` on are held out. */
export interface Material {
  inventory: StoredInventory;
  paths: Paths;
  taught: number;
  leastWorth: number;
  schedule: Schedule;
}

/** A piece of training that depends on no other. `cost` is roughly in tests of a letter. */
export interface Job {
  voter: Voter;
  /** The letters to regress rules for, if the voter's rules are regressed. */
  group?: Group;
  /** Any factored rules that those letters are to have as well. */
  factoring?: Factoring;
  cost: number;
}

/** A table's rules, and any factored rules that go with them. */
export interface JobResult extends Stages<Draft> {
  factors?: Stages<StoredFactors>;
}

/** A job for each table of each voter. */
export function planJobs(
  { totals }: Inventory,
  groups: Group[],
  voters: readonly Voter[],
  { passes }: Schedule,
  factoringFor?: (group: Group) => Factoring | undefined,
): Job[] {
  const lettersIn = ({ letters }: Group): number => letters.reduce((sum, letter) => sum + totals[letter], 0);
  return voters.flatMap((voter): Job[] =>
    voter !== "backward" && voter !== "forward"
      ? [{ voter, cost: totals.reduce((a, b) => a + b) }]
      : groups.map((group) => {
          const factoring = factoringFor?.(group);
          const more = factoring ? factoring.machines * factoring.schedule.passes : 0;
          return { voter, group, factoring, cost: lettersIn(group) * (passes + more) };
        }),
  );
}

/** Sorts the drafts that some jobs gave by voter. */
export function byVoter(jobs: readonly Job[], drafts: readonly Draft[]): Tables<Draft> {
  const tables: Tables<Draft> = { backward: [], counted: [] };
  for (const [i, { voter }] of jobs.entries()) tables[voter] = [...(tables[voter] ?? []), drafts[i]];
  return tables;
}

/** Does a job. `advance` is called often, with the cost of the work done since the last call. */
export function work(
  material: Material,
  { voter, group, factoring, cost }: Job,
  advance: (cost: number) => void,
): JobResult {
  const { taught, leastWorth, schedule } = material;
  const inventory = new Inventory(material.inventory);
  const backwards = voter !== "forward" && voter !== "stems";
  const paths = backwards ? reversed(material.paths) : material.paths;
  const bar = lowestBar(voter, paths.mappings.length);
  if (group) {
    const lesson = { inventory, paths, taught, backwards, letters: group.letters, advance };
    const learner = new Learner(inventory, new Templates(group.chains), schedule, leastWorth);
    const drafts = runPasses(lesson, schedule, learner, () => learner.draft(bar));
    return { ...drafts, factors: factoring && factorize(lesson, factoring) };
  }
  const learn = (entries: Paths): Draft => {
    if (voter === "stems") return collectStems(inventory, entries);
    if (!isTier(voter)) return countNeighbours(inventory.mappings.length, entries, bar);
    const { symbols, count } = symbolsOn(voter, inventory);
    const mappings = entries.mappings.map((mapping) => symbols[mapping]);
    return countNeighbours(count, { ...entries, mappings }, bar);
  };
  const trial = taught < paths.starts.length - 1 ? learn(thinned(firstEntries(paths, taught))) : undefined;
  advance(Math.floor(cost / 2));
  return { trial, final: learn(thinned(paths)) };
}
