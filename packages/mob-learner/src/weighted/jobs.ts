import { collectStems } from "./collect-stems.ts";
import { countNeighbours } from "./count.ts";
import type { Draft } from "./draft.ts";
import { Inventory, type StoredInventory, VOWEL } from "./inventory.ts";
import { firstEntries, type Paths, reversed } from "./paths.ts";
import { PASSES, regress } from "./regress.ts";
import type { Voter } from "./stored.ts";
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
  voter: Voter;
  /** The letters to learn rules for. */
  group: number[];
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

/** A job for each of the voter's tables. */
export function planJobs({ totals }: Inventory, groups: number[][], voter: Voter): Job[] {
  const isRegressed = voter === "backward" || voter === "forward";
  return (isRegressed ? groups : [groups.flat()]).map((group) => {
    const letters = group.reduce((sum, letter) => sum + totals[letter], 0);
    return { voter, group, cost: Math.ceil(letters * (isRegressed ? PASSES : 0.5)) };
  });
}

/** Does a job. `advance` is called often, with the cost of the work done since the last call. */
export function work(
  material: Material,
  { voter, group, cost }: Job,
  advance: (cost: number) => void,
): JobResult {
  const { chains, taught } = material;
  const inventory = new Inventory(material.inventory);
  const backwards = voter === "backward" || voter === "counted";
  const paths = backwards ? reversed(material.paths) : material.paths;
  if (voter === "backward" || voter === "forward") {
    return regress({ inventory, templates: new Templates(chains), paths, taught, backwards, group }, advance);
  }
  const learn = voter === "counted" ? countNeighbours : collectStems;
  const trial = learn(inventory, firstEntries(paths, taught));
  advance(Math.floor(cost / 2));
  return { trial, final: learn(inventory, paths) };
}
