import * as fc from "fast-check";
import { expect, test } from "vitest";
import { forestOfShape } from "../flat.ts";
import type { Grammar } from "../grammar.ts";
import { Cells, Circuit } from "./circuit.ts";
import { weighExplanations } from "./weigh.ts";

const LETTERS: Grammar = {
  name: "letters",
  start: "Word",
  productions: { Word: ["Letter", "Letter Word"] },
  restrictions: { Letter: { letters: 1, phones: [0, 2] } },
};
const CHUNKS: Grammar = {
  name: "chunks",
  start: "Word",
  productions: { Word: ["Chunk", "Chunk Chunk", "Chunk Chunk Word"] },
  restrictions: { Chunk: { letters: [1, 2], phones: [1, 2] } },
};

function weigh(grammar: Grammar, pairs: string[][]) {
  const side = (which: number) => {
    const starts = [0];
    for (const pair of pairs) starts.push(starts[starts.length - 1] + pair[which].length);
    return { starts, codes: pairs.flatMap((pair) => [...pair[which]].map((item) => item.charCodeAt(0))) };
  };
  const [letters, phones] = [side(0), side(1)];
  const { mappings, leaves, starts } = weighExplanations(
    {
      size: pairs.length,
      letters: letters.codes,
      letterStarts: letters.starts,
      phones: phones.codes,
      phoneStarts: phones.starts,
    },
    () => grammar,
  );
  return pairs.map((_, word) =>
    Array.from(leaves.subarray(starts[word], starts[word + 1]), (leaf) =>
      [mappings[leaf].letters, mappings[leaf].phones].map((codes) => String.fromCharCode(...codes)),
    ),
  );
}

test("words explain each other: x gives two phones and e none", () => {
  const pairs = ["axe AKS", "tax TAKS", "tea TA", "at AT", "ate AT", "xat KSAT"].map((pair) =>
    pair.split(" "),
  );
  expect(weigh(LETTERS, pairs)[0].map((mapping) => mapping.join(":"))).toEqual(["a:A", "x:KS", "e:"]);
});

test.each([LETTERS, CHUNKS])(
  "under $name, an explanation spells its word, or is empty if there is none",
  async (grammar) => {
    const pair = fc.tuple(fc.stringMatching(/^[abc]{1,6}$/), fc.stringMatching(/^[XYZ]{1,8}$/));
    await fc.assert(
      fc.property(fc.array(pair, { minLength: 1, maxLength: 8 }), (pairs) => {
        weigh(grammar, pairs).forEach((explanation, word) => {
          const [letters, phones] = pairs[word];
          const exists = forestOfShape(grammar, letters.length, phones.length).nodes.length > 0;
          const joined = [0, 1].map((side) => explanation.map((mapping) => mapping[side]).join(""));
          expect(joined).toEqual(exists ? pairs[word] : ["", ""]);
        });
      }),
      { numRuns: 40 },
    );
  },
);

test("inside-outside gives each leaf its share of the explanations", () => {
  // Two letters and two phones have three explanations: 0 + 2, 1 + 1 and 2 + 0 phones.
  const forest = forestOfShape(LETTERS, 2, 2);
  const leaves = forest.nodes.filter((_, node) => forest.firstWay[node] === forest.firstWay[node + 1]);
  const phoneCounts = Int32Array.from(leaves, (leaf) => leaf.phoneEnd - leaf.phoneStart);
  const counts = new Float64Array(3);
  new Circuit(forest, new Cells()).expect(phoneCounts, Float64Array.of(1, 2, 3), counts);
  expect([...counts]).toEqual([0.6, 0.8, 0.6].map((count) => expect.closeTo(count)));
});
