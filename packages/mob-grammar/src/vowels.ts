const ROUNDS = 200;

/**
 * Tells the vowels from the other letters (or phones) of some words, in any script.
 * Vowels and consonants tend to alternate, so the two classes are the signs of the eigenvector with the most
 * negative eigenvalue in the graph of neighbouring letters. The vowels are the class with fewer common members.
 */
export function inferVowels<Letter>(words: Iterable<ArrayLike<Letter>>): Set<Letter> {
  const numbers = new Map<Letter, number>();
  const neighbours: Map<number, number>[] = [];
  const degrees: number[] = [];
  const link = (from: number, to: number): void => {
    neighbours[from].set(to, (neighbours[from].get(to) ?? 0) + 1);
    degrees[from]++;
  };
  for (const word of words) {
    let previous = -1;
    for (let i = 0; i < word.length; i++) {
      let number = numbers.get(word[i]);
      if (number === undefined) {
        number = numbers.size;
        numbers.set(word[i], number);
        neighbours.push(new Map());
        degrees.push(0);
      }
      if (previous >= 0 && previous !== number) {
        link(previous, number);
        link(number, previous);
      }
      previous = number;
    }
  }

  const sides = alternation(neighbours, degrees);
  const variety = (sign: number): number => entropy(degrees.filter((_, i) => sides[i] * sign > 0));
  const vowelSign = variety(1) <= variety(-1) ? 1 : -1;
  return new Set([...numbers.keys()].filter((_, i) => sides[i] * vowelSign > 0));
}

/** Power iteration from the commonest letter: each letter moves away from the mean of its neighbours. */
function alternation(neighbours: Map<number, number>[], degrees: number[]): number[] {
  const highest = degrees.reduce((a, b) => Math.max(a, b), 0);
  const commonest = degrees.indexOf(highest);
  let sides = degrees.map((degree, i): number => (i === commonest && degree > 0 ? 1 : 0));
  for (let round = 0; round < ROUNDS; round++) {
    const before = sides;
    sides = before.map((side, i) => {
      let pull = 0;
      for (const [other, count] of neighbours[i]) pull += before[other] * count;
      // A step at most doubles a value, so 200 of them stay within range.
      return side - pull / (degrees[i] || 1);
    });
  }
  return sides;
}

function entropy(counts: number[]): number {
  const total = counts.reduce((a, b) => a + b, 0);
  return counts.reduce((sum, count) => sum - (count / total) * Math.log(count / total), 0);
}
