/** A proof without its values: the clauses and branches that it chose. A refusal has one too, of its failing calls. */
export interface Shape {
  /** The predicate to open in order to see inside, as `name/arity`. A branch has none, and is always seen. */
  readonly predicate: string | undefined;
  /** Tells which goal it is, among those of its parent. */
  readonly goal: number;
  /** Tells which clause or branch it chose. */
  readonly choice: number;
  readonly children: readonly Shape[];
  /** How many goals it has besides its children, which can never be opened. */
  readonly others: number;
}

/** Some cases with one shape. */
export interface Tally {
  readonly shape: Shape;
  count: number;
}

/** A hash of a sequence of integers, with 53 bits. */
export class Hash {
  #low = 0;
  #high = 0;

  add(value: number): void {
    const low = Math.imul(this.#low ^ value, 0x9e3779b1) + 1;
    const high = Math.imul(this.#high + value, 0x85ebca6b) + 1;
    this.#low = low ^ (low >>> 15);
    this.#high = high ^ (high >>> 13);
  }

  /** Gives the hash, and starts another. */
  take(): number {
    const hash = (this.#high >>> 11) * 2 ** 32 + (this.#low >>> 0);
    this.#low = this.#high = 0;
    return hash;
  }
}

/** What is seen of a shape down to a boundary. */
export interface Projection {
  readonly key: number;
  /** How many goals stand on the boundary. */
  readonly length: number;
}

const END = -1;

export function project(root: Shape, opened: ReadonlySet<string>): Projection {
  const hash = new Hash();
  function walk({ predicate, goal, choice, children, others }: Shape): number {
    hash.add(goal);
    if (predicate !== undefined && !opened.has(predicate)) return 1;
    hash.add(choice);
    let length = others;
    for (const child of children) length += walk(child);
    hash.add(END);
    return length;
  }
  const length = walk(root);
  return { key: hash.take(), length };
}
