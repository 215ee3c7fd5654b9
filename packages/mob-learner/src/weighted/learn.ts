import { Encoder } from "cbor-x/encode";
import type { Corpus, Learned, LearnOptions } from "../method.ts";
import { align } from "./align.ts";
import { calibrate } from "./calibrate.ts";
import { chainsFor, FEW_EXAMPLES, SMALL_EXAMPLES } from "./chains.ts";
import { findClasses } from "./classes.ts";
import { factoringFor } from "./factoring.ts";
import { fitTables } from "./fit.ts";
import { planGroups } from "./groups.ts";
import { holdOut, tryHeldOut } from "./held-out.ts";
import { Inventory } from "./inventory.ts";
import { byVoter, type Job, type JobResult, type Material, planJobs, work } from "./jobs.ts";
import { beamFor, scheduleFor, THOROUGH_SCHEDULE } from "./schedule.ts";
import { Search } from "./search.ts";
import type { StoredRules } from "./stored.ts";
import { COMPACT_VOTES, votersOf, votesFor } from "./votes.ts";

/** With fewer bytes than this for each letter of the lexicon, they are better spent on the rules read from the right. */
const BYTES_FOR_ALL_VOTERS = 5;
/** The first cut for a compact model with a byte for each letter. It leaves about half the room to counted rules. */
const COMPACT_WORTH = 0.08;
const COMPACT_STEEPNESS = 1.35;
/** Room for the calibration, and for the names of the fields. */
const SMALL_PARTS = 256;

/** Training, cut into jobs that can be done in any order and on any thread. */
export interface Plan {
  material: Material;
  jobs: Job[];
  /** Reports that a job has done `cost` more of its work. Throws if training has been cancelled. */
  advance(job: Job, cost: number): void;
  /** Takes the jobs' results, in the order of the jobs. */
  finish(results: JobResult[]): Learned<StoredRules>;
}

/** Explains the examples, and plans the rest of training. */
export function planWeighted(corpus: Corpus, options: LearnOptions): Plan {
  const { budget = Infinity, report } = options;
  const { inventory, paths } = align(corpus, options);
  const classes = corpus.size < FEW_EXAMPLES && findClasses(new Inventory(inventory), paths);
  if (classes) inventory.classes = classes;
  const opened = new Inventory(inventory);
  const bytesPerLetter = budget / paths.mappings.length;
  const isCompact = bytesPerLetter < BYTES_FOR_ALL_VOTERS;
  const factoring = isCompact ? undefined : factoringFor(opened, corpus.size, budget);
  const chains = chainsFor(opened, corpus.size, factoring !== undefined);
  const groups = planGroups(opened, chains);
  const leastWorth = isCompact ? COMPACT_WORTH / Math.max(bytesPerLetter, 0.1) ** COMPACT_STEEPNESS : 0;
  // A compact model needs passes after its cuts.
  const schedule = isCompact ? THOROUGH_SCHEDULE : scheduleFor(corpus.size);
  const material = { inventory, leastWorth, schedule, ...holdOut(opened, paths) };
  const votes = isCompact ? COMPACT_VOTES : votesFor(opened, corpus.size, factoring !== undefined);
  // In a small lexicon, steady letters gain too little from factored rules to spend the time.
  const jobs = planJobs(opened, groups, votersOf(votes), schedule, (group) =>
    group.chains === chains || corpus.size >= SMALL_EXAMPLES ? factoring : undefined,
  );

  const total = jobs.reduce((sum, { cost }) => sum + cost, 0);
  const left = jobs.map(({ cost }) => cost);
  return {
    material,
    jobs,
    advance(job, cost) {
      const at = jobs.indexOf(job);
      left[at] = Math.max(left[at] - cost, 0);
      report({ stage: "Learning rules", done: total - left.reduce((a, b) => a + b), total });
    },
    finish(results) {
      const rulesAt = (stage: "trial" | "final"): Omit<StoredRules, "calibration"> => {
        const factors = ["backward", "forward"].map((voter) =>
          results
            .filter((_, i) => jobs[i].voter === voter)
            .map(({ factors }) => factors?.[stage] ?? factors?.final ?? null),
        );
        const untabled = { inventory, groups, ...(factors.flat().some(Boolean) && { factors }) };
        const fixedBytes = new Encoder({ useRecords: false }).encode(untabled).length + SMALL_PARTS;
        const drafts = byVoter(
          jobs,
          results.map((result) => result[stage] ?? result.final),
        );
        return {
          ...untabled,
          beam: beamFor(corpus.size, isCompact),
          tables: fitTables(drafts, paths.mappings.length, budget - fixedBytes),
        };
      };
      const outcomes = tryHeldOut(new Search(rulesAt("trial")), material.paths, material.taught);
      return {
        stored: {
          ...rulesAt("final"),
          calibration: calibrate(outcomes, votes),
        },
        skipped: [],
      };
    },
  };
}

/** Learns weighted rules on this thread. */
export function learnWeighted(corpus: Corpus, options: LearnOptions): Learned<StoredRules> {
  return workThrough(planWeighted(corpus, options));
}

export function workThrough({ material, jobs, advance, finish }: Plan): Learned<StoredRules> {
  const results = jobs.map((job) => {
    const result = work(material, job, (cost) => advance(job, cost));
    advance(job, job.cost);
    return result;
  });
  return finish(results);
}
