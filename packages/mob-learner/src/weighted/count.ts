import { sortBy } from "./arrays.ts";
import { NEIGHBOURS } from "./counted.ts";
import { type Draft, DraftWriter } from "./draft.ts";
import { EDGE } from "./inventory.ts";
import type { Paths } from "./paths.ts";
import { longer } from "./table.ts";

/** Larger discounts than Kneser-Ney's own predict unseen words better. */
const DISCOUNT_SCALE = 1.1;
/** The share of a count that a discount may take. */
const MOST_DISCOUNT = 0.98;

/**
 * Counts how often each mapping follows each run of mappings, smoothed by modified Kneser-Ney, as rules for `Counted`.
 * Contexts that are worth less than `bar` are left out.
 */
export function countNeighbours(mappingCount: number, paths: Paths, bar: number): Draft {
  return new Counter(paths, mappingCount, bar).count();
}

/** The mappings that follow one context. `counts` and `probabilities` are indexed by mapping. */
interface Followers {
  mappings: Int32Array;
  size: number;
  counts: Int32Array;
  probabilities: Float64Array;
}

class Counter {
  /** The words in a row, with enough edges between them that no context reaches another word. */
  private readonly text: Int32Array;
  /** The places of the text, sorted by what precedes them, so that each context is a range. */
  private readonly places: Int32Array;
  private readonly levels: Followers[];
  private readonly lastSeenAfter: Int32Array;
  private readonly discounts: number[][] = [];
  private readonly draft = new DraftWriter();
  private readonly mappingCount: number;
  private readonly bar: number;

  constructor({ starts, mappings }: Paths, mappingCount: number, bar: number) {
    this.bar = bar;
    this.mappingCount = mappingCount;
    const entryCount = starts.length - 1;
    const padded = new Int32Array(NEIGHBOURS + mappings.length + (entryCount + 1) * NEIGHBOURS);
    this.text = padded.subarray(NEIGHBOURS);
    let places: Int32Array = new Int32Array(mappings.length + entryCount);
    for (let entry = 0, count = 0; entry < entryCount; entry++) {
      const shift = (entry + 1) * NEIGHBOURS;
      for (let i = starts[entry]; i < starts[entry + 1]; i++) this.text[i + shift] = mappings[i];
      for (let i = starts[entry]; i <= starts[entry + 1]; i++) places[count++] = i + shift;
    }
    for (let back = NEIGHBOURS; back > 0; back--)
      places = sortBy(places, padded.subarray(NEIGHBOURS - back), mappingCount);
    this.places = places;
    this.lastSeenAfter = new Int32Array(mappingCount);
    this.levels = Array.from({ length: NEIGHBOURS + 1 }, () => ({
      mappings: new Int32Array(mappingCount),
      size: 0,
      counts: new Int32Array(mappingCount),
      probabilities: new Float64Array(mappingCount),
    }));
  }

  count(): Draft {
    const countsOfCounts = this.levels.map(() => new Float64Array(6));
    this.survey(0, this.places.length, 0, countsOfCounts);
    for (const seen of countsOfCounts) {
      const ratio = (seen[1] + 1) / (seen[1] + 2 * seen[2] + 3);
      const discount = (count: number): number => {
        const estimate = count - ((count + 1) * ratio * (seen[count + 1] + 1)) / (seen[count] + 2);
        return Math.min(Math.max(estimate * DISCOUNT_SCALE, 0.1), count * MOST_DISCOUNT);
      };
      this.discounts.push([0, discount(1), discount(2), discount(3)]);
    }
    this.write(0, this.places.length, 0, 0);
    return this.draft.finish();
  }

  private isLongest(from: number, depth: number): boolean {
    return depth === NEIGHBOURS || (depth > 0 && this.text[this.places[from] - depth] === EDGE);
  }

  /** Where the context that is one longer than `depth`, and starts at `from`, ends. */
  private childEnd(from: number, to: number, depth: number): number {
    const { text, places } = this;
    const neighbour = text[places[from] - depth - 1];
    let end = from + 1;
    while (end < to && text[places[end] - depth - 1] === neighbour) end++;
    return end;
  }

  /** Counts each follower once for every longer context that it follows, or every time if there is none. */
  private tally(from: number, to: number, depth: number): Followers {
    const { text, places, lastSeenAfter } = this;
    const level = this.levels[depth];
    const { mappings, counts } = level;
    for (let i = 0; i < level.size; i++) counts[mappings[i]] = 0;
    const longest = this.isLongest(from, depth);
    let size = 0;
    for (let i = from; i < to; i++) {
      const mapping = text[places[i]];
      const neighbour = longest ? i : text[places[i] - depth - 1];
      if (counts[mapping] === 0) mappings[size++] = mapping;
      else if (lastSeenAfter[mapping] === neighbour) continue;
      counts[mapping]++;
      lastSeenAfter[mapping] = neighbour;
    }
    level.size = size;
    return level;
  }

  private survey(from: number, to: number, depth: number, countsOfCounts: Float64Array[]): void {
    const { mappings, size, counts } = this.tally(from, to, depth);
    for (let i = 0; i < size; i++) countsOfCounts[depth][Math.min(counts[mappings[i]], 5)]++;
    if (this.isLongest(from, depth)) return;
    for (let start = from, end = from; start < to; start = end) {
      end = this.childEnd(start, to, depth);
      this.survey(start, end, depth + 1, countsOfCounts);
    }
  }

  /** Writes the rules of a context and of those below it. Returns the worth of the best of them. */
  private write(from: number, to: number, depth: number, context: number): number {
    const { draft } = this;
    const { mappings, size, counts, probabilities } = this.tally(from, to, depth);
    const discounts = this.discounts[depth];
    let total = 0;
    let discounted = 0;
    for (let i = 0; i < size; i++) {
      total += counts[mappings[i]];
      discounted += discounts[Math.min(counts[mappings[i]], 3)];
    }
    const backoff = discounted / total;
    const shorter = depth === 0 ? undefined : this.levels[depth - 1].probabilities;
    let worth = depth === 0 ? Infinity : 0;
    for (let i = 0; i < size; i++) {
      const mapping = mappings[i];
      const own = (counts[mapping] - discounts[Math.min(counts[mapping], 3)]) / total;
      const before = shorter ? shorter[mapping] : 1 / this.mappingCount;
      probabilities[mapping] = own + backoff * before;
      worth += (to - from) * probabilities[mapping] * Math.log(probabilities[mapping] / before);
      worth -= (to - from) * backoff * before * Math.log(backoff);
    }
    worth += (to - from) * backoff * Math.log(backoff);

    for (let start = from, end = from; start < to && !this.isLongest(from, depth); start = end) {
      end = this.childEnd(start, to, depth);
      const child = longer(context, this.text[this.places[start] - depth - 1]);
      const childWorth = this.write(start, end, depth + 1, child);
      // A longer context's weights correct this one's, so it cannot be kept alone.
      worth = Math.max(worth, childWorth);
    }
    if (worth < this.bar) return worth;
    draft.add(context, 0, Math.log(shorter ? backoff : backoff / this.mappingCount), worth);
    for (let i = 0; i < size; i++) {
      const before = shorter ? shorter[mappings[i]] : 1 / this.mappingCount;
      draft.add(context, mappings[i] + 1, Math.log(probabilities[mappings[i]] / (backoff * before)), worth);
    }
    return worth;
  }
}
