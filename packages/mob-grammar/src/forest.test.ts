import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { flatten, forestOfShape } from "./flat.ts";
import {
  buildForest,
  checkGrammar,
  contextRegression,
  countTrees,
  extendGrammar,
  KD,
  listTrees,
  parseMappings,
  S2,
  treeAt,
} from "./index.ts";

const word = (letters, phones) => ({ letters: [...letters], phones: phones.split(" ").filter(Boolean) });
const text = ({ letters, phones }) => `${letters.join("")}:${phones.join(" ")}`;
const nodesOf = (tree) => [tree, ...tree.children.flatMap(nodesOf)];
const knowing = (...rules) => ({
  isVowel: (letter) => "aeiou".includes(letter),
  isKnown: (mapping) => rules.includes(text(mapping)),
});
const LINES = word("lines", "l i2 n s");

const EDITS = {
  name: "edits",
  start: "W",
  productions: { W: ["Step", "W Step"], Step: ["Pair", "Silent", "Unwritten"] },
  restrictions: {
    Pair: { letters: 1, phones: 1 },
    Silent: { letters: 1, phones: 0 },
    Unwritten: { letters: 0, phones: 1 },
  },
};

const tinyWords = fc.record({
  letters: fc.array(fc.constantFrom("a", "b"), { minLength: 1, maxLength: 3 }),
  phones: fc.array(fc.constantFrom("A", "B"), { maxLength: 2 }),
});

describe("forests", () => {
  test("S2 has the paper's explanation of LINES", () => {
    const forest = buildForest(S2, LINES);
    const leaves = [0, 1, 2, 3, 4].map((i) =>
      nodesOf(treeAt(forest, i))
        .filter((node) => node.children.length === 0)
        .map(text),
    );
    expect(leaves[0]).toEqual(["lines:l i2 n s"]);
    expect(leaves[3]).toEqual(["l:l", "i:i2", "n:n", "es:s"]);
  });

  test("KD uses every production of figures 2 and 3, where their restrictions hold", () => {
    const symbols = (example, knowledge) =>
      new Set(flatten(buildForest(KD, example, knowledge)).nodes.map((node) => node.symbol.name));
    const all = ["X", "S", "Sl", "U", "V", "λ", "Pair", "F", "FL", "VOLS", "VOL", "KD", "mapping"];
    expect([...symbols(word("dial", "d ay ah l"), knowing("l:l"))]).toEqual(expect.arrayContaining(all));
    const bare = symbols(word("drag", "d r ae g"), knowing("l:l", "d:t"));
    expect(all.filter((name) => !bare.has(name))).toEqual(["VOLS", "VOL", "KD", "mapping"]);
  });

  test.each([
    [1, 1, 3n],
    [3, 3, 63n],
    [4, 2, 41n],
    [20, 20, 260543813797441n],
  ])("%i letters and %i phones have a Delannoy number of alignments", (letters, phones, count) => {
    expect(countTrees(buildForest(EDITS, word("a".repeat(letters), "p ".repeat(phones))))).toBe(count);
  });

  test("trees are distinct, as many as counted, and divide their mappings among their children", async () => {
    await fc.assert(
      fc.property(tinyWords, fc.constantFrom(S2, KD, EDITS), (example, grammar) => {
        const forest = buildForest(grammar, example, knowing("a:A", "ab:B", "b:"));
        const trees = [...listTrees(forest)];
        expect(BigInt(new Set(trees.map((tree) => JSON.stringify(tree))).size)).toBe(countTrees(forest));
        for (const i of [0, trees.length >> 1, trees.length - 1, trees.length])
          expect(treeAt(forest, i)).toEqual(trees[i]);
        const joined = ({ children }) => ({
          letters: children.flatMap((child) => child.letters),
          phones: children.flatMap((child) => child.phones),
        });
        const parents = trees.flatMap(nodesOf).filter((node) => node.children.length > 0);
        expect(parents.filter((node) => text(joined(node)) !== text(node))).toEqual([]);
      }),
      { numRuns: 40 },
    );
  });

  test("the first tree of a long word comes without the others", () => {
    const [first] = listTrees(buildForest(S2, word("a".repeat(60), "p ".repeat(60))));
    expect(nodesOf(first).map((node) => node.symbol)).toEqual(["X", "S", "λ"]);
  });

  test("words of one shape share a forest, with children before parents", () => {
    const { nodes, firstWay, firstChild, children } = forestOfShape(EDITS, 3, 2);
    nodes.forEach((_, n) => {
      const below = children.subarray(firstChild[firstWay[n]], firstChild[firstWay[n + 1]]);
      expect(below.every((child) => child < n)).toBe(true);
    });
  });

  test("a word that the grammar cannot explain has no trees and no candidates", () => {
    const forest = buildForest(extendGrammar(S2, { name: "pair", start: "Sl" }), LINES);
    expect([countTrees(forest), [...listTrees(forest)], [...contextRegression()(forest)]]).toEqual([
      0n,
      [],
      [],
    ]);
  });
});

describe("context regression", () => {
  test("the candidates are the nodes of the trees", async () => {
    const candidates = contextRegression();
    await fc.assert(
      fc.property(tinyWords, fc.constantFrom(S2, KD, EDITS), (example, grammar) => {
        const forest = buildForest(grammar, example, knowing("a:A", "b:"));
        const nodes = [...listTrees(forest)].flatMap(nodesOf).filter((node) => node.letters.length > 0);
        expect(new Set([...candidates(forest)].map(text))).toEqual(new Set(nodes.map(text)));
      }),
      { numRuns: 40 },
    );
  });

  test("S2 goes from single letters to the whole word", () => {
    const lengths = [...contextRegression()(buildForest(S2, LINES))].map(({ letters }) => letters.length);
    expect(lengths).toEqual(lengths.toSorted());
    expect([lengths[0], lengths.at(-1)]).toEqual([1, 5]);
  });

  test("KD starts with what the known mappings leave over", () => {
    const forest = buildForest(KD, word("night", "n ay t"), knowing("n:n", "t:t"));
    const candidates = [...contextRegression()(forest)].map(text);
    const early = candidates.slice(0, candidates.indexOf("igh:ay") + 1);
    expect(early).toContain("i:ay");
    expect(early.filter((candidate) => !/^[igh]+:(ay)?$/.test(candidate))).toEqual([]);
  });
});

test.each([
  [{ X: ["Y"] }, {}, "Y has neither productions nor a restriction"],
  [{ X: ["constructor"] }, {}, "constructor has neither"],
  [{ X: ["X A"] }, { A: {} }, "no production of X ends in leaves"],
  [{ X: ["A", "E X"] }, { A: {}, E: { letters: 0 } }, "X can derive itself"],
  [{ X: "A" }, { A: {} }, "must be a list of right-hand sides"],
  [{ X: ["A"] }, { A: { phones: [2, 1] } }, "must each be a count"],
  [{ X: ["A"] }, undefined, "a grammar looks like"],
])("a faulty grammar is refused: %j %j", (productions, restrictions, cause) => {
  expect(() => checkGrammar({ name: "mine", start: "X", productions, restrictions })).toThrow(cause);
});

test("counting the trees of a long word ends at the budget", () => {
  const long = word("a".repeat(40), "p ".repeat(40));
  expect(() => countTrees(buildForest(KD, long, undefined, { budget: 100_000 }))).toThrow(
    expect.objectContaining({ code: "budget", limit: 100_000 }),
  );
});

test("known mappings are read with any usual separator, or refused", () => {
  expect(parseMappings("l=l; X → k s,e=")).toEqual([
    { letters: ["l"], phones: ["l"] },
    { letters: ["x"], phones: ["k", "s"] },
    { letters: ["e"], phones: [] },
  ]);
  for (const text of ["l=l n=n", "l", "=l"]) expect(() => parseMappings(text)).toThrow("is not a mapping");
});
