import { dot, signsOfDoubt } from "./ranking.ts";
import type { Candidate } from "./search.ts";
import type { Calibration } from "./stored.ts";

/** What a model that had not seen a word made of it. */
export interface Outcome {
  candidates: Candidate[];
  right: boolean[];
}

/** Some options described by numbers, and which of them are right. */
interface Choice {
  options: number[][];
  right: boolean[];
}

/** Where fitting starts, and what it stays near when a lexicon is too small to say otherwise. */
const USUAL_VOTES = [
  [0.7, 0.4],
  [0.35, 0.2, 0.35, 0.2],
];
const USUAL_DOUBTS = [5.5, -1, 1, 0];

export function calibrate(outcomes: Outcome[], directions: number): Calibration {
  const voters = directions * 2;
  const votes = fit(
    outcomes
      .filter(({ right }) => right.includes(true))
      .map(({ candidates, right }) => ({
        options: candidates.map(({ scores }) => scores.slice(0, voters)),
        right,
      })),
    USUAL_VOTES[directions - 1],
    30,
  );
  const searches = outcomes.map(({ candidates, right }): Choice => {
    const best = candidates.reduce((a, b) => (dot(votes, b.scores) > dot(votes, a.scores) ? b : a));
    const signs = signsOfDoubt(best);
    return { options: [signs, signs.map(() => 0)], right: [right.includes(true), !right.includes(true)] };
  });
  return { votes, doubts: fit(searches, USUAL_DOUBTS, 1) };
}

const SWEEPS = 30;

/** The weights whose softmax gives most to the right options, by a Newton step for one weight at a time. */
function fit(choices: Choice[], usual: number[], stiffness: number): number[] {
  const weights = [...usual];
  for (let step = 0; step < SWEEPS * weights.length; step++) {
    const which = step % weights.length;
    let slope = stiffness * (usual[which] - weights[which]);
    let curvature = stiffness;
    for (const { options, right } of choices) {
      const origin = dot(options[0], weights);
      let total = 0;
      let sum = 0;
      let squares = 0;
      let rightTotal = Number.MIN_VALUE;
      let rightSum = 0;
      for (let i = 0; i < options.length; i++) {
        const share = Math.exp(Math.min(dot(options[i], weights) - origin, 100));
        const value = options[i][which] - options[0][which];
        total += share;
        sum += share * value;
        squares += share * value * value;
        rightTotal += right[i] ? share : 0;
        rightSum += right[i] ? share * value : 0;
      }
      slope += rightSum / rightTotal - sum / total;
      curvature += squares / total - (sum / total) ** 2;
    }
    weights[which] += Math.max(-1, Math.min(1, slope / curvature));
  }
  return weights.map((weight) => Math.round(weight * 1024) / 1024);
}
