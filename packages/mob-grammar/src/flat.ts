import { buildForest, type Forest, type ForestNode } from "./forest.ts";
import type { Grammar } from "./grammar.ts";
import { checkGrammar } from "./symbols.ts";

/**
 * A whole forest as arrays, for loops over many words. Children come before their parents, so the root is last.
 * Node `n` has the ways from `firstWay[n]` up to `firstWay[n + 1]`, and a leaf has none.
 * Way `w` has the nodes in `children` from `firstChild[w]` up to `firstChild[w + 1]`.
 */
export interface FlatForest {
  /** Empty if there is no explanation. */
  nodes: ForestNode[];
  firstWay: Int32Array;
  firstChild: Int32Array;
  children: Int32Array;
}

/** Finds every node of a forest, and lays them out as arrays. */
export function flatten(forest: Forest): FlatForest {
  const nodes: ForestNode[] = [];
  /** By the node's id. */
  const positions: number[] = [];
  const firstWay = [0];
  const firstChild = [0];
  const children: number[] = [];
  const place = (node: ForestNode): void => {
    if (positions[node.id] !== undefined) return;
    const ways = forest.ways(node);
    for (const way of ways) for (const child of way) place(child);
    for (const way of ways) {
      for (const child of way) children.push(positions[child.id]);
      firstChild.push(children.length);
    }
    firstWay.push(firstChild.length - 1);
    positions[node.id] = nodes.push(node) - 1;
  };
  if (forest.root) place(forest.root);
  return {
    nodes,
    firstWay: Int32Array.from(firstWay),
    firstChild: Int32Array.from(firstChild),
    children: Int32Array.from(children),
  };
}

/** The forest that all words of so many letters and phones share, if the grammar's `where` tests are set aside. */
export function forestOfShape(grammar: Grammar, letterCount: number, phoneCount: number): FlatForest {
  const restrictions = Object.entries(grammar.restrictions).map(([name, { letters, phones }]) => [
    name,
    { letters, phones },
  ]);
  const untested = checkGrammar({ ...grammar, restrictions: Object.fromEntries(restrictions) });
  const blank = { letters: Array(letterCount).fill(""), phones: Array(phoneCount).fill("") };
  return flatten(buildForest(untested, blank));
}
