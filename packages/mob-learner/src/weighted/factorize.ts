import { Conditions, type StoredFactors } from "./factored.ts";
import { Factorizer, type Factors } from "./factorizer.ts";
import type { Inventory } from "./inventory.ts";
import { type Lesson, runPasses, type Stages } from "./passes.ts";
import type { Schedule } from "./schedule.ts";

const LARGEST_VALUE = 127;

/** Which factored rules a group of letters is to have. */
export interface Factoring {
  features: string[];
  /** So many machines, each of so many factors, are trained apart and then averaged. They err less than one large one. */
  machines: number;
  rank: number;
  schedule: Schedule;
  /** Their part in the weighted mean of these rules and the regressed ones. */
  share: number;
}

/** Learns factored rules. */
export function factorize(lesson: Lesson, factoring: Factoring): Stages<StoredFactors> {
  const { features, machines, rank, schedule, share } = factoring;
  const { inventory, letters } = lesson;
  const conditions = new Conditions(inventory, features);
  const learned = Array.from({ length: machines }, (_, machine) => {
    const factorizer = new Factorizer(inventory, conditions, rank, schedule, machine + 1);
    return runPasses(lesson, schedule, factorizer, () => factorizer.factors());
  });
  const store = (all: Factors[]): StoredFactors => {
    const ofConditions = sideBySide(
      all.map((own) => own.conditions),
      rank,
    );
    const ofMappings = sideBySide(
      all.map((own) => centred(inventory, letters, own.mappings, rank)),
      rank,
    );
    return {
      features,
      rank: rank * machines,
      conditions: ofConditions.values,
      mappings: ofMappings.values,
      scale: (ofConditions.unit ** 2 * ofMappings.unit * share) / machines,
      regressedShare: 1 - share,
    };
  };
  const trials = learned.flatMap(({ trial }) => trial ?? []);
  return {
    trial: trials.length > 0 ? store(trials) : undefined,
    final: store(learned.map(({ final }) => final)),
  };
}

/**
 * The rows of the letters' usual mappings, less the mean of each letter's. The softmax takes no notice, and a
 * rule's weight then shows how much it favours one mapping over the others.
 */
function centred(
  { firstMapping, usualEnd }: Inventory,
  letters: readonly number[],
  rows: Float32Array,
  rank: number,
): Float32Array {
  const result = new Float32Array(rows.length);
  for (const letter of letters) {
    const [first, end] = [firstMapping[letter] * rank, usualEnd[letter] * rank];
    const means = new Float64Array(rank);
    for (let i = first; i < end; i++) means[i % rank] += (rows[i] * rank) / (end - first);
    for (let i = first; i < end; i++) result[i] = rows[i] - means[i % rank];
  }
  return result;
}

/** Tables with rows of `rank` values as one with longer rows, in whole numbers of some unit. */
function sideBySide(tables: Float32Array[], rank: number): { values: Int8Array; unit: number } {
  let largest = 0;
  for (const table of tables) for (const value of table) largest = Math.max(largest, Math.abs(value));
  const unit = largest / LARGEST_VALUE || 1;
  const values = new Int8Array(tables.length * tables[0].length);
  tables.forEach((table, nth) => {
    for (let i = 0; i < table.length; i++)
      values[(Math.floor(i / rank) * tables.length + nth) * rank + (i % rank)] = Math.round(table[i] / unit);
  });
  return { values, unit };
}
