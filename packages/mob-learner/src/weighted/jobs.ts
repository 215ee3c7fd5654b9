import type { Outcome } from "./calibrate.ts";
import { countNeighbours } from "./count.ts";
import type { Draft } from "./draft.ts";
import { fitTables } from "./fit.ts";
import { Inventory, type StoredInventory } from "./inventory.ts";
import { type Paths, reversed, select } from "./paths.ts";
import { phonesOf, samePhones, signsOfDoubt } from "./ranking.ts";
import { PASSES, regress } from "./regress.ts";
import { Search } from "./search.ts";
import type { StoredDirection } from "./stored.ts";
import { Templates } from "./templates.ts";

/** What all the jobs of one training share. */
export interface Material {
  inventory: StoredInventory;
  paths: Paths;
  chains: string[];
  groups: number[][];
  directions: number;
  /** The bytes that the tables of rules may take. */
  budget: number;
}

/** A piece of training that depends on no other. `cost` is roughly in tests of a letter. */
export type Job = { cost: number } & (
  | { kind: "regress"; backwards: boolean; group: number[] }
  | { kind: "count"; backwards: boolean }
  | Trial
);

/** Trains a model on some examples, and tries it on other words, each given as the list of its examples. */
interface Trial {
  kind: "trial";
  taught: number[];
  held: number[][];
}

export type JobResult = Draft | Outcome[];

/** For each direction, a job for each group and then one that counts. */
export function ruleJobs({ inventory, paths, groups, directions }: Material): Job[] {
  const occurrences = new Float64Array(inventory.letters.length);
  for (const { letter, count } of inventory.mappings) occurrences[letter] += count;
  return [true, false].slice(0, directions).flatMap((backwards): Job[] => [
    ...groups.map((group): Job => {
      const cost = PASSES * group.reduce((sum, letter) => sum + occurrences[letter], 0);
      return { kind: "regress", backwards, group, cost };
    }),
    { kind: "count", backwards, cost: Math.ceil(paths.mappings.length / 4) },
  ]);
}

/** Sorts out the results of `ruleJobs`. */
export function arrange({ groups, directions }: Material, results: JobResult[]): StoredDirection<Draft>[] {
  return Array.from({ length: directions }, (_, direction) => {
    const drafts = results.slice(direction * (groups.length + 1)) as Draft[];
    return { regressed: drafts.slice(0, groups.length), counted: drafts[groups.length] };
  });
}

/** Does a job. `advance` is called often, with the cost of the work done since the last call. */
export function work(material: Material, job: Job, advance: (cost: number) => void): JobResult {
  if (job.kind === "trial") return trial(material, job, advance);
  const paths = job.backwards ? reversed(material.paths) : material.paths;
  if (job.kind === "count") return countNeighbours(paths, material.inventory.mappings.length);
  const inventory = new Inventory(material.inventory);
  return regress(inventory, new Templates(material.chains), paths, job.backwards, job.group, advance);
}

function trial(material: Material, { taught, held }: Trial, advance: (cost: number) => void): Outcome[] {
  const paths = select(material.paths, taught);
  // A mapping that only the held words use must be all but unknown.
  const mappings = material.inventory.mappings.map((mapping) => ({ ...mapping, count: 1e-6 }));
  for (const mapping of paths.mappings) mappings[mapping].count++;
  const lesson = { ...material, inventory: { ...material.inventory, mappings }, paths };
  const drafts = ruleJobs(lesson).map((job) => work(lesson, job, advance));
  const budget = (material.budget * paths.mappings.length) / material.paths.mappings.length;
  const search = new Search({ ...lesson, directions: fitTables(arrange(lesson, drafts), budget) });
  const { inventory } = search;
  const { starts, mappings: all } = material.paths;
  return held.map((examples) => {
    const readings = examples.map((example) => all.subarray(starts[example], starts[example + 1]));
    const references = readings.map((path) => phonesOf(inventory, path));
    search.begin(Array.from(readings[0], (mapping) => inventory.letterOf[mapping]));
    const { contenders } = search.run(1);
    const right = contenders.map(({ path }) => {
      const phones = phonesOf(inventory, path);
      return references.some((reference) => samePhones(reference, phones));
    });
    return { scores: contenders.map(({ scores }) => scores), signs: signsOfDoubt(contenders[0]), right };
  });
}
