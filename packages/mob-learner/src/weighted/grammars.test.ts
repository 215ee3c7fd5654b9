import { extendGrammar, type Grammar, KD, S2 } from "@ebl/mob-grammar";
import { expect, test } from "vitest";
import { entriesOf, exampleWords } from "../../../../test/words.ts";
import { alignLexicon, train } from "../index.ts";

const Digraph = { letters: 2, phones: 1, where: ({ letters }) => ["sh", "ck"].includes(letters.join("")) };
const DIGRAPHS: Grammar = {
  name: "digraphs",
  start: "Word",
  productions: { Word: ["Unit", "Unit Word"], Unit: ["Letter", "Digraph"] },
  restrictions: { Letter: { letters: 1, phones: 1 }, Digraph },
};
const entries = entriesOf("shack\tSH AE K", "cash\tK AE SH", "sack\tS AE K", "has\tHH AE Z", "ax\tAE K S");
const shack = (grammar: Grammar) =>
  alignLexicon(entries, { grammar }).aligned[0].mappings.map(({ letters }) => letters);

test("a grammar shapes what the weighted method learns from, and what it cannot explain is listed", () => {
  const { model, skipped } = train(entries, { grammar: DIGRAPHS, method: "weighted" });
  expect(shack(DIGRAPHS)).toEqual(["sh", "a", "ck"]);
  expect(model.explain("shack").steps.map(({ phones }) => phones.join())).toEqual(["SH", "", "AE", "K", ""]);
  expect(skipped).toMatchObject([{ entry: { word: "ax" }, reason: "not explained by the grammar digraphs" }]);
  expect(model.pronounce("sax").unsaid).toEqual(["x"]);
});

test("a test on a symbol with children holds too", () => {
  const grammar = {
    ...DIGRAPHS,
    productions: { ...DIGRAPHS.productions, Digraph: ["Silent Letter"] },
    restrictions: { ...DIGRAPHS.restrictions, Silent: { letters: 1, phones: 0 } },
  };
  const { aligned } = alignLexicon(entries, { grammar });
  expect(aligned[0].mappings.map(({ phones }) => phones.join())).toEqual(["", "SH", "AE", "", "K"]);
});

test("an extension of KD gives its units", () => {
  const grammar = extendGrammar(KD, {
    name: "more",
    productions: { X: ["X? Digraph X?"] },
    restrictions: { Digraph },
  });
  expect(shack(grammar)).toEqual(["sh", "a", "ck"]);
});

test("a test that throws is named", () => {
  const grammar = extendGrammar(DIGRAPHS, {
    name: "bad",
    restrictions: { Digraph: { ...Digraph, where: (_) => _.no.such } },
  });
  for (const method of ["kd", "weighted"]) {
    expect(() => train(entries, { grammar, method })).toThrow('the "where" test of Digraph failed on');
  }
});

test.each([
  ["s2", { ...S2 }],
  ["kd", extendGrammar(KD, { name: "kd" })],
])("a copy of %s learns as the original does, from long words too", (method, grammar) => {
  const words = exampleWords("train").slice(0, 40);
  const long = {
    word: words
      .slice(0, 6)
      .map(({ word }) => word)
      .join(""),
    phones: words
      .slice(0, 6)
      .flatMap(({ phones }) => phones)
      .with(3, "ZH"),
  };
  const [copy, original] = [train([...words, long], { grammar }), train([...words, long], { method })];
  expect(copy.skipped.map(({ entry }) => entry)).not.toContain(long);
  expect(Buffer.compare(copy.bytes, original.bytes)).toBe(0);
});
