import type { Corpus } from "../method.ts";
import type { Mapping } from "./inventory.ts";

const ROUNDS = 3;
/** How many uses' worth of belief there is, at first, that a mapping's neighbour makes no difference. */
const PRIOR_STRENGTH = 20;
/** The count of a mapping that no other entry uses. */
const UNSEEN = 0.02;
/** A longer entry keeps its explanation, as it has too many others to try. */
const MOST_LETTERS = 32;

/** A way to explain a word's first letters, of which the last has `mapping`. */
interface Beginning {
  before: Beginning | undefined;
  mapping: number;
  score: number;
}

/**
 * Inside-outside weighs each mapping alone, so it may give a tone to the vowel in one word and to the last letter
 * in a word just like it. This gives each entry in turn the explanation whose pairs of neighbouring mappings the
 * other entries use most. `numbers` has each letter's mapping as a position in `found`, and is changed in place.
 */
export function realign(
  { size, letterStarts, phoneStarts, phones }: Corpus,
  found: Mapping[],
  numbers: Int32Array,
): void {
  const edge = found.length;
  const counts = new Float64Array(edge + 1);
  const pairs = new Map<number, number>();
  const keyOf = (letter: number, firstPhone = 0): number => letter * 2 ** 16 + firstPhone;
  const options = Map.groupBy(found.keys(), (mapping) =>
    keyOf(found[mapping].letter, found[mapping].phones[0]),
  );

  const tally = (example: number, change: number): void => {
    for (let at = letterStarts[example], before = edge; at <= letterStarts[example + 1]; at++) {
      const mapping = at < letterStarts[example + 1] ? numbers[at] : edge;
      const pair = before * counts.length + mapping;
      pairs.set(pair, (pairs.get(pair) ?? 0) + change);
      counts[mapping] += change;
      before = mapping;
    }
  };
  const extended = (beginnings: Beginning[], mapping: number): Beginning => {
    const prior = (PRIOR_STRENGTH * (counts[mapping] + UNSEEN)) / (numbers.length + size);
    const best: Beginning = { before: undefined, mapping, score: -Infinity };
    for (const before of beginnings) {
      const together = pairs.get(before.mapping * counts.length + mapping) ?? 0;
      const score = before.score + Math.log((together + prior) / (counts[before.mapping] + PRIOR_STRENGTH));
      if (score <= best.score) continue;
      best.before = before;
      best.score = score;
    }
    return best;
  };
  const explain = (example: number): void => {
    const start = phoneStarts[example];
    const end = phoneStarts[example + 1];
    // By the number of phones said.
    let beginnings: Beginning[][] = [[{ before: undefined, mapping: edge, score: 0 }]];
    for (let at = letterStarts[example]; at < letterStarts[example + 1]; at++) {
      const { letter } = found[numbers[at]];
      const next: Beginning[][] = [];
      beginnings.forEach((alike, count) => {
        const said = start + count;
        for (const key of [keyOf(letter), keyOf(letter, phones[said] + 1)]) {
          for (const mapping of options.get(key) ?? []) {
            const own = found[mapping].phones;
            const after = said + own.length;
            if (after > end || own.some((phone, i) => phone !== phones[said + i] + 1)) continue;
            next[after - start] ??= [];
            next[after - start].push(extended(alike, mapping));
          }
        }
      });
      beginnings = next;
    }
    let step = extended(beginnings[end - start], edge).before as Beginning;
    for (let at = letterStarts[example + 1]; step.before; step = step.before) numbers[--at] = step.mapping;
  };

  for (let example = 0; example < size; example++) tally(example, 1);
  for (let round = 0; round < ROUNDS; round++) {
    for (let example = 0; example < size; example++) {
      if (letterStarts[example + 1] - letterStarts[example] > MOST_LETTERS) continue;
      tally(example, -1);
      explain(example);
      tally(example, 1);
    }
  }
}
