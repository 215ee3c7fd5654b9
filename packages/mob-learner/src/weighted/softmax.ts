/** A score that is this far behind the best is given no chance while learning. */
const HOPELESS = 7;

/** Turns the first `count` scores into probabilities. */
export function softmax(scores: Float64Array, count: number): void {
  let best = -Infinity;
  for (let i = 0; i < count; i++) if (scores[i] > best) best = scores[i];
  let total = 0;
  for (let i = 0; i < count; i++) {
    scores[i] = scores[i] < best - HOPELESS ? 0 : Math.exp(scores[i] - best);
    total += scores[i];
  }
  for (let i = 0; i < count; i++) scores[i] /= total;
}
