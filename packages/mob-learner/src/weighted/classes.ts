import type { Inventory } from "./inventory.ts";
import type { Paths } from "./paths.ts";
import { longer } from "./table.ts";

/** The vowels are divided into this many classes, and so are the consonants and each other kind of letter. */
const CLASSES_PER_KIND = 3;
/** How many letters' worth of belief there is, at first, that a class makes no difference. */
const PRIOR_STRENGTH = 4;
const RESTARTS = 4;
const MOST_ROUNDS = 10;
/** A larger alphabet has too few examples of each letter, and would take too long. */
const MOST_LETTERS = 300;

/**
 * Finds classes of letters that bear alike on their neighbours, such as the two series of Khmer consonants, or the
 * vowels that soften a `c`. There is one division for letters as left neighbours, and one for them as right neighbours.
 */
export function findClasses(inventory: Inventory, paths: Paths): [number[], number[]] | undefined {
  if (inventory.totals.length > MOST_LETTERS) return undefined;
  const divide = (side: number): number[] => {
    const neighbours = mappingsBeside(inventory, paths, side);
    const tries = Array.from({ length: RESTARTS }, (_, seed) => exchange(inventory, neighbours, seed));
    return tries.reduce((best, other) => (other.score > best.score ? other : best)).classes;
  };
  return [divide(-1), divide(1)];
}

/** For each letter, the mappings that have it on one side, and how often. */
function mappingsBeside(
  inventory: Inventory,
  { starts, mappings }: Paths,
  side: number,
): [number, number][][] {
  const counts = Array.from(inventory.totals, () => new Int32Array(inventory.mappings.length));
  for (let entry = 0; entry < starts.length - 1; entry++) {
    const end = starts[entry + 1] - Math.max(side, 0);
    for (let at = starts[entry] - Math.min(side, 0); at < end; at++) {
      counts[inventory.letterOf[mappings[at + side]]][mappings[at]]++;
    }
  }
  const choices = [...inventory.mappings.keys()].filter((mapping) => inventory.isChoice(mapping));
  return counts.map((own) =>
    choices.filter((mapping) => own[mapping] > 0).map((mapping) => [mapping, own[mapping]]),
  );
}

/** The exchange algorithm: each letter in turn moves to the class whose members best predict its neighbours' mappings. */
function exchange(
  { letterOf, letterKinds, totals, priors }: Inventory,
  neighbours: [mapping: number, count: number][][],
  seed: number,
): { classes: number[]; score: number } {
  const classCount = (Math.max(...letterKinds) + 1) * CLASSES_PER_KIND;
  const tallies = Array.from({ length: classCount }, () => ({
    byMapping: priors.map((prior) => PRIOR_STRENGTH * Math.exp(prior)),
    byLetter: totals.map(() => PRIOR_STRENGTH),
  }));
  /** Returns the log probability of the letter's neighbours given the class's other members (Dirichlet-multinomial). */
  const join = (letter: number, to: number): number => {
    const { byMapping, byLetter } = tallies[to];
    let score = 0;
    for (const [mapping, count] of neighbours[letter]) {
      score += logRising(byMapping[mapping], count) - logRising(byLetter[letterOf[mapping]], count);
      byMapping[mapping] += count;
      byLetter[letterOf[mapping]] += count;
    }
    return score;
  };
  const leave = (letter: number, from: number): void => {
    for (const [mapping, count] of neighbours[letter]) {
      tallies[from].byMapping[mapping] -= count;
      tallies[from].byLetter[letterOf[mapping]] -= count;
    }
  };

  const commonestFirst = [...totals.keys()].slice(1).sort((a, b) => totals[b] - totals[a]);
  const classes = Array.from(letterKinds, (kind) => kind * CLASSES_PER_KIND);
  let score = 0;
  for (const letter of commonestFirst) {
    classes[letter] += (longer(seed, letter) >>> 8) % CLASSES_PER_KIND;
    score += join(letter, classes[letter]);
  }
  for (let round = 0, before = -Infinity; round < MOST_ROUNDS && score > before; round++) {
    before = score;
    for (const letter of commonestFirst) {
      const first = letterKinds[letter] * CLASSES_PER_KIND;
      leave(letter, classes[letter]);
      const scores = Array.from({ length: CLASSES_PER_KIND }, (_, i) => {
        const own = join(letter, first + i);
        leave(letter, first + i);
        return own;
      });
      const best = scores.indexOf(Math.max(...scores));
      score += scores[best] - scores[classes[letter] - first];
      classes[letter] = first + best;
      join(letter, first + best);
    }
  }
  return { classes, score };
}

/** The logarithm of x (x + 1) … (x + count - 1). After the first few factors, Stirling's formula is close enough. */
function logRising(x: number, count: number): number {
  const exact = Math.min(count, 4);
  let product = 1;
  for (let i = 0; i < exact; i++) product *= x + i;
  const stirling = (z: number): number => (z - 0.5) * Math.log(z) - z + 1 / (12 * z);
  return Math.log(product) + (count > exact ? stirling(x + count) - stirling(x + exact) : 0);
}
