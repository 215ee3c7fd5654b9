import type { Outcome } from "./calibrate.ts";
import { CHAINS } from "./chains.ts";
import { countNeighbours } from "./count.ts";
import { type Draft, prune } from "./draft.ts";
import { Inventory, type StoredInventory } from "./inventory.ts";
import { type Paths, reversed, select } from "./paths.ts";
import { phonesOf, samePhones } from "./ranking.ts";
import { regress } from "./regress.ts";
import { Search } from "./search.ts";
import { Templates } from "./templates.ts";

/** What all the jobs of one training share. */
export interface Material {
  inventory: StoredInventory;
  paths: Paths;
  groups: number[][];
  directions: number;
}

/** A piece of training that depends on no other, so any thread may do it. `cost` is roughly in tests of a letter. */
export type Job = { cost: number } & (
  | { kind: "regress"; direction: number; group: number; passes: number }
  | { kind: "count"; direction: number }
  | { kind: "trial"; passes: number; taught: number[]; held: number[][] }
);

export type JobResult = Draft | Outcome[];

/** Does a job. `advance` is called often, with the cost of the work done since the last call. */
export function work(material: Material, job: Job, advance: (cost: number) => void): JobResult {
  if (job.kind === "trial") return trial(material, job, advance);
  const inventory = new Inventory(material.inventory);
  const backwards = job.direction === 0;
  const paths = backwards ? reversed(material.paths) : material.paths;
  if (job.kind === "count") return countNeighbours(paths, inventory.mappings.length);
  return regress(
    inventory,
    new Templates(CHAINS),
    paths,
    backwards,
    material.groups[job.group],
    job.passes,
    advance,
  );
}

/** Trains a model on some entries, and tries it on words that it has not seen, each with all its readings. */
function trial(
  material: Material,
  { taught, held, passes }: Job & { kind: "trial" },
  advance: (cost: number) => void,
): Outcome[] {
  const paths = select(material.paths, taught);
  // A mapping that only the held words use must be all but unknown.
  const mappings = material.inventory.mappings.map((mapping) => ({ ...mapping, count: 0.001 }));
  for (const mapping of paths.mappings) mappings[mapping].count++;
  const lesson = { ...material, inventory: { ...material.inventory, mappings }, paths };
  const learn = (job: Job) => prune(work(lesson, job, advance) as Draft, 0);
  const search = new Search({
    ...lesson,
    chains: CHAINS,
    directions: Array.from({ length: material.directions }, (_, direction) => ({
      regressed: material.groups.map((_, group) =>
        learn({ kind: "regress", direction, group, passes, cost: 0 }),
      ),
      counted: learn({ kind: "count", direction, cost: 0 }),
    })),
  });
  const { inventory } = search;
  const { starts, mappings: all } = material.paths;
  return held.map((entries) => {
    const readings = entries.map((entry) => all.subarray(starts[entry], starts[entry + 1]));
    const references = readings.map((path) => phonesOf(inventory, path));
    search.begin(Array.from(readings[0], (mapping) => inventory.letterOf[mapping]));
    const candidates = search.run(1);
    const right = candidates.map(({ path }) => {
      const phones = phonesOf(inventory, path);
      return references.some((reference) => samePhones(reference, phones));
    });
    return { candidates, right };
  });
}
