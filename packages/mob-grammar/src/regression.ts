import { type Forest, type ForestNode, mappingAt, spanKey } from "./forest.ts";
import type { Mapping, Span } from "./grammar.ts";
import type { GrammarSymbol } from "./symbols.ts";

/** Below a node with no `where` test, no further node is opened once this many ways have been. */
const MOST_WAYS = 5000;
const ORIGIN: Span = { letterStart: 0, letterEnd: 0, phoneStart: 0, phoneEnd: 0 };

/**
 * Makes a function that lists the candidate rules of a forest, lazily and each once. Every node with a letter
 * is a candidate, and a parent is its child with more context.
 *
 * First come the best anchored: those in an explanation where leaves that passed a `where` test cover the most
 * letters around them. Among equals, the most general come first. The function remembers what does not depend
 * on the word, so use one for many words.
 */
export function contextRegression(): (forest: Forest) => Generator<Mapping> {
  const byShape = new Map<GrammarSymbol, Map<string, Span[]>>();
  /** The spans that a node stands for, measured from its own start. */
  const spansUnder = (forest: Forest, node: ForestNode): Span[] => {
    if (node.symbol.informed) return [shift(node, node, -1)];
    const shapes = byShape.get(node.symbol) ?? new Map<string, Span[]>();
    const shape = `${node.letterEnd - node.letterStart} ${node.phoneEnd - node.phoneStart}`;
    const spans =
      shapes.get(shape) ??
      descendants(forest, node)
        .sort(generalFirst(forest.word))
        .map((span) => shift(span, node, -1));
    byShape.set(node.symbol, shapes.set(shape, spans));
    return spans;
  };

  return function* candidates(forest) {
    const listed = new Uint8Array(((forest.word.letters.length + 1) * (forest.word.phones.length + 1)) ** 2);
    for (const nodes of byAnchoring(forest)) {
      const fresh: Span[] = [];
      for (const node of nodes) {
        // Keys add up as spans do, so a span that is listed already need not be made.
        const origin = spanKey(forest.word, shift(ORIGIN, node, 1));
        for (const span of spansUnder(forest, node)) {
          const key = origin + spanKey(forest.word, span);
          if (span.letterEnd === span.letterStart || listed[key]) continue;
          listed[key] = 1;
          fresh.push(shift(span, node, 1));
        }
      }
      for (const span of fresh.sort(generalFirst(forest.word))) yield mappingAt(forest.word, span);
    }
  };
}

function shift(span: Span, by: Span, sign: number): Span {
  return {
    letterStart: span.letterStart + sign * by.letterStart,
    letterEnd: span.letterEnd + sign * by.letterStart,
    phoneStart: span.phoneStart + sign * by.phoneStart,
    phoneEnd: span.phoneEnd + sign * by.phoneStart,
  };
}

/** The distinct spans at and below a node, found breadth first. */
function descendants(forest: Forest, top: ForestNode): Span[] {
  const reached = new Set([top]);
  let opened = 0;
  for (const node of reached) {
    if (opened > MOST_WAYS) break;
    for (const way of forest.ways(node)) {
      opened++;
      for (const child of way) reached.add(child);
    }
  }
  return [...new Map(Array.from(reached, (node) => [spanKey(forest.word, node), node])).values()];
}

/** Fewest letters first; then as many phones as letters; then those at the same place in letters and phones. */
function generalFirst(word: Mapping): (a: Span, b: Span) => number {
  const letters = (span: Span): number => span.letterEnd - span.letterStart;
  const imbalance = (span: Span): number => Math.abs(span.phoneEnd - span.phoneStart - letters(span));
  const displacement = ({ letterStart, letterEnd, phoneStart, phoneEnd }: Span): number =>
    Math.abs((letterStart + letterEnd) * word.phones.length - (phoneStart + phoneEnd) * word.letters.length);
  return (a, b) =>
    letters(a) - letters(b) || imbalance(a) - imbalance(b) || displacement(a) - displacement(b);
}

/**
 * Groups nodes by the most letters that anchors cover outside them in any tree, highest first: inside-outside
 * with maximum and sum. A node with no `where` test below it stays closed, and stands for its descendants.
 */
function byAnchoring(forest: Forest): ForestNode[][] {
  if (!forest.root) return [];
  const waysOf = (node: ForestNode): ForestNode[][] => (node.symbol.informed ? forest.ways(node) : []);
  const childrenFirst: ForestNode[] = [];
  const inside: (number | undefined)[] = [];
  const insideOfWay = (way: ForestNode[]): number => way.reduce((sum, child) => sum + insideOf(child), 0);
  const insideOf = (node: ForestNode): number => {
    let best = inside[node.id];
    if (best !== undefined) return best;
    best = node.symbol.where ? node.letterEnd - node.letterStart : 0;
    for (const way of waysOf(node)) best = Math.max(best, insideOfWay(way));
    inside[node.id] = best;
    childrenFirst.push(node);
    return best;
  };
  insideOf(forest.root);

  const outside = new Int32Array(inside.length);
  const groups: ForestNode[][] = [];
  for (const node of childrenFirst.reverse()) {
    const around = outside[node.id];
    groups[around] ??= [];
    groups[around].push(node);
    for (const way of waysOf(node)) {
      const whole = around + insideOfWay(way);
      for (const child of way) outside[child.id] = Math.max(outside[child.id], whole - insideOf(child));
    }
  }
  return groups.filter(Boolean).reverse();
}
