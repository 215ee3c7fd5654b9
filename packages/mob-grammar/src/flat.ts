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
  const positions = new Map<ForestNode, number>();
  const firstWay = [0];
  const firstChild = [0];
  const children: number[] = [];
  const place = (node: ForestNode): number => {
    const known = positions.get(node);
    if (known !== undefined) return known;
    for (const way of forest.ways(node).map((way) => way.map(place))) firstChild.push(children.push(...way));
    firstWay.push(firstChild.length - 1);
    positions.set(node, nodes.length);
    return nodes.push(node) - 1;
  };
  if (forest.root) place(forest.root);
  return {
    nodes,
    firstWay: Int32Array.from(firstWay),
    firstChild: Int32Array.from(firstChild),
    children: Int32Array.from(children),
  };
}

/**
 * Under a grammar with no `where` test, all words with the same numbers of letters and phones have one forest.
 * The result builds each such forest once, so that a whole lexicon needs only a few hundred.
 */
export function forestsByShape(grammar: Grammar): (letterCount: number, phoneCount: number) => FlatForest {
  const checked = checkGrammar(grammar);
  if (checked.start.informed) {
    throw new Error(`grammar ${grammar.name} has a "where" test, so words cannot share its forests`);
  }
  const forests: FlatForest[][] = [];
  return (letterCount, phoneCount) => {
    forests[letterCount] ??= [];
    forests[letterCount][phoneCount] ??= flatten(
      buildForest(checked, { letters: Array(letterCount).fill(""), phones: Array(phoneCount).fill("") }),
    );
    return forests[letterCount][phoneCount];
  };
}
