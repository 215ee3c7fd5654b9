import type { Inventory } from "./inventory.ts";
import type { Candidate } from "./search.ts";
import type { Calibration } from "./stored.ts";

/** One pronunciation, with the best of the paths that give it. */
export interface Ranked {
  phones: number[];
  path: Int32Array;
  logProbability: number;
}

export function dot(a: readonly number[], b: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

export function logSum(a: number, b: number): number {
  return a === -Infinity ? b : Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b)));
}

export function phonesOf({ mappings }: Inventory, path: Int32Array): number[] {
  const phones: number[] = [];
  for (let i = 0; i < path.length; i++) for (const phone of mappings[path[i]].phones) phones.push(phone);
  return phones;
}

export function samePhones(a: readonly number[], b: readonly number[]): boolean {
  return a.length === b.length && a.every((phone, i) => phone === b[i]);
}

/** What tells that a word is unlike those trained on: how sure the rules are, and how usual its mappings. */
export function signsOfDoubt({ scores, path }: Candidate): number[] {
  return [1, Math.log(0.1 - scores[0]), scores[1] / (path.length + 1), Math.log(path.length)];
}

/**
 * The distinct pronunciations, likeliest first. Those of the beam share the chance that it holds the right
 * one, by a softmax of their votes. The spare ones follow, with part of what is left.
 */
export function rank(
  inventory: Inventory,
  { votes, doubts }: Calibration,
  candidates: Candidate[],
): Ranked[] {
  const scored = candidates
    .map((candidate) => ({ candidate, score: dot(candidate.scores, votes) }))
    .sort((a, b) => Number(a.candidate.spare) - Number(b.candidate.spare) || b.score - a.score);
  const kept: Ranked[] = [];
  const spare: Ranked[] = [];
  let total = -Infinity;
  for (const { candidate, score } of scored) {
    const phones = phonesOf(inventory, candidate.path);
    const same = (other: Ranked): boolean => samePhones(other.phones, phones);
    const known = kept.find(same);
    const ranked = { phones, path: candidate.path, logProbability: score };
    if (candidate.spare) {
      if (!known && !spare.some(same)) spare.push(ranked);
      continue;
    }
    total = logSum(total, score);
    if (known) known.logProbability = logSum(known.logProbability, score);
    else kept.push(ranked);
  }
  kept.sort((a, b) => b.logProbability - a.logProbability);

  const odds = dot(signsOfDoubt(scored[0].candidate), doubts);
  const found = -logSum(0, -odds);
  for (const ranked of kept) ranked.logProbability += found - total;
  let left = -logSum(0, odds);
  let ceiling = kept[kept.length - 1].logProbability;
  for (const ranked of spare) {
    left -= Math.LN2;
    ceiling = Math.min(ranked.logProbability + found - total, left, ceiling);
    ranked.logProbability = ceiling;
  }
  return kept.concat(spare);
}
