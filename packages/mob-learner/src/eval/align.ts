/** The paper's measure for one word: how many phones are correct and in the correct order. */
export function correctInOrder<Phone>(said: readonly Phone[], right: readonly Phone[]): number {
  const row: number[] = new Array(right.length + 1).fill(0);
  for (const phone of said) {
    let diagonal = 0;
    for (let j = 1; j <= right.length; j++) {
      const above = row[j];
      row[j] = phone === right[j - 1] ? diagonal + 1 : Math.max(above, row[j - 1]);
      diagonal = above;
    }
  }
  return row[right.length];
}

/** A phone said in place of another. One of the two is null for an extra or a missing phone. */
export interface PhoneError {
  right: string | null;
  said: string | null;
}

/** An error, after `at` of the phones that were said. */
interface PlacedError extends PhoneError {
  at: number;
}

/** The fewest substitutions, extra phones and missing phones that turn the right reading into the one said. */
export function phoneErrors(said: readonly string[], right: readonly string[]): PlacedError[] {
  const width = right.length + 1;
  const costs = new Int32Array((said.length + 1) * width);
  const byPair = (i: number, j: number): number =>
    costs[(i - 1) * width + j - 1] + Number(said[i - 1] !== right[j - 1]);
  const byExtra = (i: number, j: number): number => costs[(i - 1) * width + j] + 1;
  for (let i = 0; i <= said.length; i++) {
    for (let j = 0; j <= right.length; j++) {
      const at = i * width + j;
      costs[at] = i === 0 || j === 0 ? i + j : Math.min(byPair(i, j), byExtra(i, j), costs[at - 1] + 1);
    }
  }

  const errors: PlacedError[] = [];
  for (let i = said.length, j = right.length; costs[i * width + j] > 0;) {
    const cost = costs[i * width + j];
    if (i > 0 && j > 0 && cost === byPair(i, j)) {
      if (said[--i] !== right[--j]) errors.push({ right: right[j], said: said[i], at: i });
    } else if (i > 0 && cost === byExtra(i, j)) {
      errors.push({ right: null, said: said[--i], at: i });
    } else {
      errors.push({ right: right[--j], said: null, at: i });
    }
  }
  return errors.reverse();
}
