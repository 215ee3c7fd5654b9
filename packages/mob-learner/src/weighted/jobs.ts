import { countNeighbours } from "./count.ts";
import type { Draft } from "./draft.ts";
import { Inventory, type StoredInventory, VOWEL } from "./inventory.ts";
import { firstEntries, type Paths, reversed } from "./paths.ts";
import { PASSES, regress } from "./regress.ts";
import { Templates } from "./templates.ts";

const MOST_GROUPS = 8;
/** A lexicon with fewer letters than this is learned as one group. */
const FEW_LETTERS = 250_000;

/** What all the jobs of one training share. The entries from `taught` on are held out. */
export interface Material {
  inventory: StoredInventory;
  paths: Paths;
  taught: number;
  chains: string[];
}

/** A piece of training that depends on no other. `cost` is roughly in tests of a letter. */
export interface Job {
  backwards: boolean;
  /** The letters to regress rules for. A job with none counts neighbours. */
  group?: number[];
  cost: number;
}

/** The rules before and after the held-out entries were learned. */
export interface JobResult {
  trial: Draft;
  final: Draft;
}

/**
 * Letters of one group are learned together, and share the rules that do not name the letter.
 * Smaller groups fit the cache better, and can go to different threads.
 */
export function planGroups({ letterKinds, totals }: Inventory, chains: string[]): number[][] {
  const letters = [...letterKinds.keys()].slice(1);
  if (totals.reduce((a, b) => a + b) < FEW_LETTERS) return [letters];

  const shareRules = chains.some((chain) => chain.split(" ")[1] !== "letter");
  const together = letters.filter((letter) => shareRules && letterKinds[letter] === VOWEL);
  const apart = letters.filter((letter) => !together.includes(letter));
  const groups = Array.from({ length: MOST_GROUPS }, () => ({ letters: [] as number[], size: 0 }));
  for (const letter of apart.sort((a, b) => totals[b] - totals[a])) {
    const smallest = groups.reduce((a, b) => (b.size < a.size ? b : a));
    smallest.letters.push(letter);
    smallest.size += totals[letter];
  }
  return [together, ...groups.map((group) => group.letters)].filter((group) => group.length > 0);
}

/** The jobs of one direction: one for each group, and then one that counts. */
export function planJobs({ totals }: Inventory, groups: number[][], backwards: boolean): Job[] {
  const sizes = groups.map((group) => group.reduce((sum, letter) => sum + totals[letter], 0));
  return [
    ...groups.map((group, i) => ({ backwards, group, cost: PASSES * sizes[i] })),
    { backwards, cost: Math.ceil(sizes.reduce((a, b) => a + b) / 4) },
  ];
}

/** Does a job. `advance` is called often, with the cost of the work done since the last call. */
export function work(material: Material, { backwards, group }: Job, advance: (cost: number) => void): JobResult {
  const { inventory, chains, taught } = material;
  const paths = backwards ? reversed(material.paths) : material.paths;
  if (group) {
    return regress({ inventory: new Inventory(inventory), templates: new Templates(chains), paths, taught, backwards, group }, advance);
  }
  const trial = countNeighbours(firstEntries(paths, taught), inventory.mappings.length);
  advance(0);
  return { trial, final: countNeighbours(paths, inventory.mappings.length) };
}
