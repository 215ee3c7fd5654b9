import { collectStems } from "./collect-stems.ts";
import { countNeighbours } from "./count.ts";
import type { Draft } from "./draft.ts";
import { Inventory, type StoredInventory } from "./inventory.ts";
import { firstEntries, type Paths, reversed } from "./paths.ts";
import { PASSES, regress } from "./regress.ts";
import type { Group, Voter } from "./stored.ts";
import { Templates } from "./templates.ts";

/** What all the jobs of one training share. The entries from `taught` on are held out. */
export interface Material {
  inventory: StoredInventory;
  paths: Paths;
  taught: number;
  leastWorth: number;
}

/** A piece of training that depends on no other. `cost` is roughly in tests of a letter. */
export interface Job {
  voter: Voter;
  /** The letters to regress rules for, if the voter's rules are regressed. */
  group?: Group;
  cost: number;
}

/** The rules before and after the held-out entries were learned. */
export interface JobResult {
  trial: Draft;
  final: Draft;
}

/** A job for each of the voter's tables. */
export function planJobs({ totals }: Inventory, groups: Group[], voter: Voter): Job[] {
  if (voter === "counted" || voter === "stems") return [{ voter, cost: totals.reduce((a, b) => a + b) }];
  return groups.map((group) => {
    const letters = group.letters.reduce((sum, letter) => sum + totals[letter], 0);
    return { voter, group, cost: letters * PASSES };
  });
}

/** Does a job. `advance` is called often, with the cost of the work done since the last call. */
export function work(
  material: Material,
  { voter, group, cost }: Job,
  advance: (cost: number) => void,
): JobResult {
  const { taught, leastWorth } = material;
  const inventory = new Inventory(material.inventory);
  const backwards = voter === "backward" || voter === "counted";
  const paths = backwards ? reversed(material.paths) : material.paths;
  if (group) {
    const templates = new Templates(group.chains);
    return regress(
      { inventory, templates, paths, taught, leastWorth, backwards, group: group.letters },
      advance,
    );
  }
  const learn = voter === "counted" ? countNeighbours : collectStems;
  const trial = learn(inventory, firstEntries(paths, taught));
  advance(Math.floor(cost / 2));
  return { trial, final: learn(inventory, paths) };
}
