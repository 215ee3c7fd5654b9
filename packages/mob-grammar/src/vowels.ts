/** How often each letter follows each other. Letter 0 is the edge of a word. */
type Pairs = { first: number; second: number; count: number }[];

const EDGE = 0;
/** Consonants get two classes, or the second letters of clusters such as `ch` and `tr` would pass for vowels. */
const [VOWELS, CONSONANTS, OTHER_CONSONANTS, EDGES] = [0, 1, 2, 3];
const CLASSES = 4;
const POWER_ROUNDS = 200;
const MOST_EXCHANGE_ROUNDS = 20;

/** The vowels of some written words, in any script. Accents are looked through, and are never vowels. */
export function inferVowelLetters(words: Iterable<string>): Set<string> {
  const runs: string[][] = [];
  for (const word of words) {
    const bare = word.normalize("NFD").replace(/(?!\p{Alphabetic})\p{M}/gu, "");
    for (const run of bare.match(/\p{Alphabetic}+/gu) ?? []) runs.push([...run]);
  }
  return inferVowels(runs);
}

/**
 * The vowels among the items of some sequences, such as phones. Vowels and consonants tend to alternate, which
 * gives a first division. Items then change class while that helps to predict each class from the one before.
 */
export function inferVowels<Item>(sequences: Iterable<ArrayLike<Item>>): Set<Item> {
  const numbers = new Map<Item, number>();
  const followers = [new Map<number, number>()];
  for (const sequence of sequences) {
    for (let i = 0, previous = EDGE; i <= sequence.length; i++) {
      let number = i < sequence.length ? numbers.get(sequence[i]) : EDGE;
      if (number === undefined) {
        number = followers.push(new Map()) - 1;
        numbers.set(sequence[i], number);
      }
      followers[previous].set(number, (followers[previous].get(number) ?? 0) + 1);
      previous = number;
    }
  }
  const pairs = followers.flatMap((counts, first) =>
    Array.from(counts, ([second, count]) => ({ first, second, count })),
  );
  const frequencies = followers.map((counts) => sum([...counts.values()]));

  const sides = alternation(pairs, frequencies.length);
  // Of the two sides, the vowels are the one with fewer common members.
  const variety = (sign: number): number => entropy(frequencies.filter((_, i) => sides[i] * sign > 0));
  const vowelSign = variety(1) <= variety(-1) ? 1 : -1;
  const classes = sides.map((side, i) => (i === EDGE ? EDGES : side * vowelSign > 0 ? VOWELS : CONSONANTS));
  exchange(classes, pairs, frequencies);
  return new Set([...numbers].filter(([, number]) => classes[number] === VOWELS).map(([item]) => item));
}

/**
 * The eigenvector with the most negative eigenvalue in the graph of neighbours, by power iteration from the
 * best connected letter: each letter moves away from the mean of its neighbours.
 */
function alternation(pairs: Pairs, size: number): number[] {
  const links = pairs.filter(({ first, second }) => first !== EDGE && second !== EDGE && first !== second);
  const overNeighbours = (values: number[]): number[] => {
    const sums: number[] = new Array(size).fill(0);
    for (const { first, second, count } of links) {
      sums[first] += count * values[second];
      sums[second] += count * values[first];
    }
    return sums;
  };
  const degrees = overNeighbours(new Array(size).fill(1));
  const start = degrees.indexOf(degrees.reduce((a, b) => Math.max(a, b)));
  let sides = degrees.map((_, i) => Number(i === start));
  for (let round = 0; round < POWER_ROUNDS; round++) {
    // A round at most doubles a value, so they all stay within range.
    const pulls = overNeighbours(sides);
    sides = sides.map((side, i) => side - pulls[i] / (degrees[i] || 1));
  }
  return sides;
}

/** The exchange algorithm for a bigram model of classes, rarest letters first. */
function exchange(classes: number[], pairs: Pairs, frequencies: number[]): void {
  const pairsWith = classes.map((): Pairs => []);
  for (const pair of pairs)
    for (const letter of new Set([pair.first, pair.second])) pairsWith[letter].push(pair);
  const table: number[] = new Array(CLASSES * CLASSES).fill(0);
  const tally = (some: Pairs, sign: number): void => {
    for (const { first, second, count } of some)
      table[classes[first] * CLASSES + classes[second]] += sign * count;
  };
  const move = (letter: number, to: number): number => {
    tally(pairsWith[letter], -1);
    classes[letter] = to;
    tally(pairsWith[letter], 1);
    const totals = Array.from({ length: CLASSES }, (_, row) =>
      sum(table.slice(row * CLASSES, (row + 1) * CLASSES)),
    );
    return 2 * entropy(totals) - entropy(table);
  };
  tally(pairs, 1);

  const letters = [...classes.keys()].slice(1).sort((a, b) => frequencies[a] - frequencies[b]);
  for (let round = 0, moved = true; moved && round < MOST_EXCHANGE_ROUNDS; round++) {
    moved = false;
    for (const letter of letters) {
      const choices = [classes[letter], VOWELS, CONSONANTS, OTHER_CONSONANTS];
      const information = choices.map((choice) => move(letter, choice));
      const best = choices[information.indexOf(Math.max(...information))];
      move(letter, best);
      moved ||= best !== choices[0];
    }
  }
}

function sum(counts: number[]): number {
  return counts.reduce((a, b) => a + b, 0);
}

function entropy(counts: number[]): number {
  const total = sum(counts);
  return -sum(counts.map((count) => (count > 0 ? (count / total) * Math.log(count / total) : 0)));
}
