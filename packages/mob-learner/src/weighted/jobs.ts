import { collectStems } from "./collect-stems.ts";
import { countNeighbours } from "./count.ts";
import type { Draft } from "./draft.ts";
import { Inventory, type StoredInventory } from "./inventory.ts";
import { firstEntries, type Paths, reversed, thinned } from "./paths.ts";
import { regress } from "./regress.ts";
import type { Schedule } from "./schedule.ts";
import type { Group, Tables, Voter } from "./stored.ts";
import { Templates } from "./templates.ts";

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
  cost: number;
}

/** The rules before the held-out entries were learned, if there are any, and after. */
export interface JobResult {
  trial?: Draft;
  final: Draft;
}

/** A job for each table of each voter. */
export function planJobs(
  { totals }: Inventory,
  groups: Group[],
  voters: readonly Voter[],
  { passes }: Schedule,
): Job[] {
  const lettersIn = ({ letters }: Group): number => letters.reduce((sum, letter) => sum + totals[letter], 0);
  return voters.flatMap((voter): Job[] =>
    voter === "counted" || voter === "stems"
      ? [{ voter, cost: totals.reduce((a, b) => a + b) }]
      : groups.map((group) => ({ voter, group, cost: lettersIn(group) * passes })),
  );
}

/** Sorts the drafts that some jobs gave by voter. */
export function byVoter(jobs: readonly Job[], drafts: readonly Draft[]): Tables<Draft> {
  const tables: Tables<Draft> = { backward: [], counted: [], forward: [], stems: [] };
  for (const [i, { voter }] of jobs.entries()) tables[voter].push(drafts[i]);
  return tables;
}

/** Does a job. `advance` is called often, with the cost of the work done since the last call. */
export function work(
  material: Material,
  { voter, group, cost }: Job,
  advance: (cost: number) => void,
): JobResult {
  const { taught, leastWorth, schedule } = material;
  const inventory = new Inventory(material.inventory);
  const backwards = voter === "backward" || voter === "counted";
  const paths = backwards ? reversed(material.paths) : material.paths;
  if (group) {
    const templates = new Templates(group.chains);
    return regress(
      { inventory, templates, paths, taught, leastWorth, schedule, backwards, group: group.letters },
      advance,
    );
  }
  const learn = voter === "counted" ? countNeighbours : collectStems;
  const trial =
    taught < paths.starts.length - 1 ? learn(inventory, thinned(firstEntries(paths, taught))) : undefined;
  advance(Math.floor(cost / 2));
  return { trial, final: learn(inventory, thinned(paths)) };
}
