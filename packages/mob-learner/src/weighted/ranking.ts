import { samePhones } from "../spelling.ts";
import type { Inventory } from "./inventory.ts";
import type { Candidate, Found } from "./search.ts";
import type { Calibration } from "./stored.ts";

/** One pronunciation, with the best of the paths that give it. */
export interface Ranked {
  phones: number[];
  path: Int32Array;
  logProbability: number;
}

export function dot(values: readonly number[], weights: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < weights.length; i++) sum += values[i] * weights[i];
  return sum;
}

function logSum(a: number, b: number): number {
  return a === -Infinity ? b : Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b)));
}

export function phonesOf({ firstPhone, mappedPhones }: Inventory, path: Int32Array): number[] {
  const phones: number[] = [];
  for (let at = 0; at < path.length; at++) {
    for (let i = firstPhone[path[at]]; i < firstPhone[path[at] + 1]; i++) phones.push(mappedPhones[i]);
  }
  return phones;
}

/** What tells that a word is unlike those trained on: how sure the rules are, and how usual its mappings. */
export function signsOfDoubt({ scores, path }: Candidate): number[] {
  return [1, Math.log(0.1 - scores[0]), scores[1] / (path.length + 1), Math.log(path.length)];
}

/**
 * The distinct pronunciations, likeliest first. The contenders share the chance that one of them is right,
 * by a softmax of their votes. The others follow, by the search's scores, with part of what is left.
 */
export function rank(
  inventory: Inventory,
  { votes, doubts }: Calibration,
  { contenders, others }: Found,
  say: typeof phonesOf = phonesOf,
): Ranked[] {
  const voted = contenders.map(({ path, scores }) => ({
    phones: say(inventory, path),
    path,
    logProbability: dot(scores, votes),
  }));
  const ranked: Ranked[] = [];
  let total = -Infinity;
  for (const vote of voted.sort(likeliestFirst)) {
    total = logSum(total, vote.logProbability);
    const known = ranked.find(({ phones }) => samePhones(phones, vote.phones));
    if (known) known.logProbability = logSum(known.logProbability, vote.logProbability);
    else ranked.push(vote);
  }
  ranked.sort(likeliestFirst);

  const [leader] = contenders;
  const odds = dot(signsOfDoubt(leader), doubts);
  const found = -logSum(0, -odds);
  for (const answer of ranked) answer.logProbability += found - total;
  let left = found - odds;
  for (const { path, score } of others) {
    const phones = say(inventory, path);
    if (ranked.some((answer) => samePhones(answer.phones, phones))) continue;
    left -= Math.LN2;
    const byScore = ranked[0].logProbability + score - leader.score;
    ranked.push({
      phones,
      path,
      logProbability: Math.min(byScore, left, ranked[ranked.length - 1].logProbability),
    });
  }
  return ranked;
}

function likeliestFirst(a: Ranked, b: Ranked): number {
  return b.logProbability - a.logProbability;
}
