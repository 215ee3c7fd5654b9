import { dot } from "./ranking.ts";
import { type Calibration, VOTERS } from "./stored.ts";
import type { Votes } from "./votes.ts";

/** What a model that had not seen a word made of it: each contender's scores, and whether it was right. */
export interface Outcome {
  scores: number[][];
  right: boolean[];
  signs: number[];
}

/** Some options described by numbers, and which of them are right. */
interface Choice {
  options: number[][];
  right: boolean[];
}

/** Where fitting starts, and what it stays near when a lexicon is too small to say otherwise. */
const USUAL_DOUBTS = [5, -1, 1, -0.3];
const VOTE_STIFFNESS = 300;
const DOUBT_STIFFNESS = 2;

/** The votes and doubts under which the held-out words' right answers are likeliest. */
export function calibrate(outcomes: Outcome[], usualVotes: Votes): Calibration {
  const usual = VOTERS.map((voter) => usualVotes[voter] ?? 0);
  const contests = outcomes
    .filter(({ right }) => right.length > 1 && right.includes(true))
    .map(({ scores, right }) => ({ options: scores, right }));
  const searches = outcomes.map(({ signs, right }) => ({
    options: [signs, signs.map(() => 0)],
    right: [right.includes(true), !right.includes(true)],
  }));
  return {
    votes: fit(contests, usual, VOTE_STIFFNESS),
    doubts: fit(searches, USUAL_DOUBTS, DOUBT_STIFFNESS),
  };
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
