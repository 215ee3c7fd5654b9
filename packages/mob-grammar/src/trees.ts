import { type Forest, type ForestNode, mappingAt } from "./forest.ts";
import type { Mapping } from "./grammar.ts";

/** One explanation. Every node of it is a mapping, which its children divide. */
export interface Tree extends Mapping {
  symbol: string;
  children: Tree[];
}

/** How many trees a forest has, without listing them. */
export function countTrees(forest: Forest): bigint {
  return forest.root ? counter(forest)(forest.root) : 0n;
}

/** Lists a forest's trees lazily, in the order of the grammar's productions. */
export function* listTrees(forest: Forest): Generator<Tree> {
  function* treesOf(node: ForestNode): Generator<Tree> {
    if (node.symbol.productions.length === 0) yield treeOf(forest, node, []);
    for (const way of forest.ways(node)) {
      for (const children of combinations(way)) yield treeOf(forest, node, children);
    }
  }
  function* combinations([first, ...rest]: ForestNode[]): Generator<Tree[]> {
    if (!first) return yield [];
    for (const tree of treesOf(first)) for (const others of combinations(rest)) yield [tree, ...others];
  }
  if (forest.root) yield* treesOf(forest.root);
}

/** The tree at a position of `listTrees`, without listing those before it. */
export function treeAt(forest: Forest, position: bigint | number): Tree | undefined {
  const count = counter(forest);
  const pick = (node: ForestNode, wanted: bigint): Tree => {
    let rest = wanted;
    for (const way of forest.ways(node)) {
      let trees = way.reduce((product, child) => product * count(child), 1n);
      if (rest < trees) {
        const children = way.map((child) => {
          trees /= count(child);
          return pick(child, (rest / trees) % count(child));
        });
        return treeOf(forest, node, children);
      }
      rest -= trees;
    }
    return treeOf(forest, node, []);
  };
  const { root } = forest;
  return root && position >= 0 && position < count(root) ? pick(root, BigInt(position)) : undefined;
}

function treeOf(forest: Forest, node: ForestNode, children: Tree[]): Tree {
  return { symbol: node.symbol.name, ...mappingAt(forest.word, node), children };
}

function counter(forest: Forest): (node: ForestNode) => bigint {
  const counts = new Map<number, bigint>();
  const { letters, phones } = forest.word;
  const shapesPerSymbol = (letters.length + 1) * (phones.length + 1);
  const count = (node: ForestNode): bigint => {
    const { symbol, letterStart, letterEnd, phoneStart, phoneEnd } = node;
    // With no `where` test below them, nodes of one symbol and shape have as many trees wherever they lie.
    const shape = (letterEnd - letterStart) * (phones.length + 1) + phoneEnd - phoneStart;
    const key = symbol.informed ? ~node.id : symbol.index * shapesPerSymbol + shape;
    let total = counts.get(key);
    if (total !== undefined) return total;
    total = symbol.productions.length === 0 ? 1n : 0n;
    for (const way of forest.ways(node)) total += way.reduce((product, child) => product * count(child), 1n);
    counts.set(key, total);
    return total;
  };
  return count;
}
