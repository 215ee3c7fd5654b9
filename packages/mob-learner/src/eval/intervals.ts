/** A share of a total, from 0 to 1, with its 95% confidence interval. */
export interface Rate {
  count: number;
  total: number;
  rate: number;
  low: number;
  high: number;
}

const Z = 1.959964;

/** The share of independent trials, with Wilson's interval. */
export function proportion(count: number, total: number): Rate {
  return { count, total, rate: count / total, ...wilson(count / total, total) };
}

/**
 * The share of phones, given word by word. Errors come in clusters, so Wilson's interval is taken over the
 * number of independent phones that would vary as much as these words do.
 */
export function ratio(counts: readonly number[], totals: readonly number[]): Rate {
  const count = counts.reduce((a, b) => a + b, 0);
  const total = totals.reduce((a, b) => a + b, 0);
  const rate = count / total;
  const variance = counts.reduce((sum, part, i) => sum + (part - rate * totals[i]) ** 2, 0) / total ** 2;
  if (rate > 1) {
    // Extra phones can outnumber the right ones, and then the rate is no proportion.
    const margin = Z * Math.sqrt(variance);
    return { count, total, rate, low: Math.max(0, rate - margin), high: rate + margin };
  }
  const trials = variance > 0 && rate < 1 ? Math.min(total, (rate * (1 - rate)) / variance) : counts.length;
  return { count, total, rate, ...wilson(rate, trials) };
}

function wilson(rate: number, trials: number): Pick<Rate, "low" | "high"> {
  const pull = Z ** 2 / trials;
  const centre = (rate + pull / 2) / (1 + pull);
  const margin = Math.sqrt(pull * rate * (1 - rate) + pull ** 2 / 4) / (1 + pull);
  return { low: rate === 0 ? 0 : centre - margin, high: rate === 1 ? 1 : centre + margin };
}
