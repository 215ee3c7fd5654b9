import { hashOf } from "./contexts.ts";
import { folded } from "./sentence.ts";
import type { HomographReading } from "./types.ts";

/**
 * A homograph, as rules know it. A rule speaks for a trait. In the word's own rules that is a reading's position,
 * and in the rules that all homographs share it is a tag's number.
 */
export interface Homograph {
  readings: HomographReading[];
  /** Makes a context this word's own. */
  hash: number;
  /** For each reading, the traits of its tags. */
  tags: number[][];
}

/** The homographs by their folded spellings, and how many traits there are. */
export function inventoryOf(readings: readonly HomographReading[]): {
  homographs: Map<string, Homograph>;
  traitCount: number;
} {
  const byWord = Map.groupBy(readings, ({ word }) => folded(word));
  const mostReadings = byWord.values().reduce((most, { length }) => Math.max(most, length), 0);
  const traits = new Map<string, number>();
  const traitOf = (tag: string): number => traits.getOrInsert(tag, mostReadings + traits.size);
  const homographs = new Map<string, Homograph>();
  for (const [word, readings] of byWord) {
    homographs.set(word, {
      readings,
      hash: hashOf(word),
      tags: readings.map(({ tags = [] }) => tags.map(traitOf)),
    });
  }
  return { homographs, traitCount: mostReadings + traits.size };
}

/** Each reading's chance, given the sum of the weights for each trait (softmax). */
export function probabilitiesOf({ tags }: Homograph, sums: Float64Array): number[] {
  const scores = tags.map((traits, reading) =>
    traits.reduce((sum, trait) => sum + sums[trait], sums[reading]),
  );
  const best = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - best));
  const total = odds.reduce((a, b) => a + b);
  return odds.map((value) => value / total);
}
