import type { FlatForest } from "../flat.ts";
import type { ForestNode } from "../forest.ts";

/** Spans of one side of a word. Span 0 is empty, and any other is an earlier span and one more item. */
export class Spans {
  readonly shorter = [0];
  readonly lastItem = [0];
  private readonly byStart: number[][] = [];

  add(start: number, end: number): number {
    if (start === end) return 0;
    this.byStart[start] ??= [];
    const known = this.byStart[start][end - start];
    if (known !== undefined) return known;
    this.shorter.push(this.add(start, end - 1));
    this.byStart[start][end - start] = this.lastItem.push(end - 1) - 1;
    return this.lastItem.length - 1;
  }
}

/** Room for the values of a circuit's cells. Circuits share it, as one is worked out at a time. */
export class Cells {
  inside = new Float64Array(0);
  outside = new Float64Array(0);

  reserve(count: number): void {
    if (count <= this.inside.length) return;
    this.inside = new Float64Array(count);
    this.outside = new Float64Array(count);
  }
}

/**
 * A forest as sums of products. Its cells are the leaves, then a cell that holds 1, then the other nodes.
 * Each term is three cells, a parent and two children, and comes after the terms of its children.
 * A node with a `where` test and children gets one more child, an empty leaf, so that every test is a leaf's to fail.
 */
export class Circuit {
  readonly letterSpans = new Spans();
  readonly phoneSpans = new Spans();
  readonly leafLetters: Int32Array;
  readonly leafPhones: Int32Array;
  readonly leafCount: number;
  /** The nodes with a `where` test, each with the leaf that is ruled out if it fails. */
  readonly tests: { node: ForestNode; leaf: number }[] = [];
  private readonly terms: Int32Array;
  private readonly root: number;
  private readonly cellCount: number;
  private readonly values: Cells;

  constructor(
    { nodes, firstWay, firstChild, children }: FlatForest,
    values: Cells,
    isTested: (node: ForestNode) => boolean = () => false,
  ) {
    this.values = values;
    const isLeaf = (node: ForestNode): boolean => node.symbol.productions.length === 0;
    const leaves = nodes.filter((node) => isLeaf(node) || isTested(node));
    this.leafLetters = Int32Array.from(leaves, (leaf) =>
      isLeaf(leaf) ? this.letterSpans.add(leaf.letterStart, leaf.letterEnd) : 0,
    );
    this.leafPhones = Int32Array.from(leaves, (leaf) =>
      isLeaf(leaf) ? this.phoneSpans.add(leaf.phoneStart, leaf.phoneEnd) : 0,
    );
    this.leafCount = leaves.length;
    const one = leaves.length;
    const cells: number[] = [];
    const terms: number[] = [];
    let cellCount = one + 1;
    let leafCount = 0;
    for (let node = 0; node < nodes.length; node++) {
      const leaf = nodes[node] === leaves[leafCount] ? leafCount++ : one;
      if (isTested(nodes[node])) this.tests.push({ node: nodes[node], leaf });
      cells.push(isLeaf(nodes[node]) ? leaf : cellCount++);
      for (let way = firstWay[node]; way < firstWay[node + 1]; way++) {
        const first = firstChild[way];
        let child = firstChild[way + 1] - 1;
        let rest = child > first && leaf === one ? cells[children[child--]] : leaf;
        for (; child > first; rest = cellCount++) terms.push(cellCount, cells[children[child--]], rest);
        terms.push(cells[node], cells[children[first]], rest);
      }
    }
    this.terms = Int32Array.from(terms);
    this.root = cells.at(-1) ?? one;
    this.cellCount = cellCount;
    values.reserve(cellCount);
  }

  /** Inside-outside: adds to `counts` how often each leaf's mapping is expected in an explanation. */
  expect(mappings: Int32Array, weights: Float64Array, counts: Float64Array): void {
    const { terms, leafCount, cellCount, root } = this;
    const { inside, outside } = this.values;
    for (let leaf = 0; leaf < leafCount; leaf++) inside[leaf] = weights[mappings[leaf]];
    inside.fill(0, leafCount, cellCount)[leafCount] = 1;
    for (let i = 0; i < terms.length; i += 3) inside[terms[i]] += inside[terms[i + 1]] * inside[terms[i + 2]];
    // A very long and very unlikely word underflows, and has no say in this round.
    if (inside[root] < 1e-290) return;
    outside.fill(0, 0, cellCount)[root] = 1 / inside[root];
    for (let i = terms.length - 3; i >= 0; i -= 3) {
      const above = outside[terms[i]];
      outside[terms[i + 1]] += above * inside[terms[i + 2]];
      outside[terms[i + 2]] += above * inside[terms[i + 1]];
    }
    for (let leaf = 0; leaf < leafCount; leaf++) counts[mappings[leaf]] += outside[leaf] * inside[leaf];
  }

  /** Appends to `chosen` the mappings of the best explanation, if any, in order. Whole-number scores make ties exact. */
  best(mappings: Int32Array, scores: Float64Array, chosen: number[]): void {
    const { terms, leafCount, cellCount } = this;
    const { inside: best, outside: bestTerm } = this.values;
    for (let leaf = 0; leaf < leafCount; leaf++) best[leaf] = scores[mappings[leaf]];
    best.fill(-Infinity, leafCount, cellCount)[leafCount] = 0;
    for (let i = 0; i < terms.length; i += 3) {
      const score = best[terms[i + 1]] + best[terms[i + 2]];
      if (score < best[terms[i]]) continue;
      best[terms[i]] = score;
      bestTerm[terms[i]] = i;
    }
    const pending = best[this.root] > -Infinity ? [this.root] : [];
    for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
      if (cell < leafCount) chosen.push(mappings[cell]);
      else if (cell > leafCount) pending.push(terms[bestTerm[cell] + 2], terms[bestTerm[cell] + 1]);
    }
  }
}
