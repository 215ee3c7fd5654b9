import * as fc from "fast-check";
import { expect, test } from "vitest";
import { type Entry, splitLexicon } from "./index.ts";

const numbered = Array.from({ length: 200 }, (_, i): Entry => ({ word: `w${i}`, phones: ["a"] }));
const words = (entries: Entry[]) => entries.map((entry) => entry.word).sort();

test("every entry is in one part, and no word is in two in any case", async () => {
  await fc.assert(
    fc.property(fc.array(fc.stringMatching(/^[abAB]{1,3}$/), { size: "medium" }), fc.nat(), (more, seed) => {
      const entries = [...numbered.slice(0, 5), ...more.map((word) => ({ word, phones: ["b"] }))];
      const parts = Object.values(splitLexicon(entries, { seed, testSize: 0.3, devSize: 0.3 }));
      expect(words(parts.flat())).toEqual(words(entries));
      const spellings = parts.flatMap((part) => [...new Set(words(part).map((word) => word.toLowerCase()))]);
      expect(new Set(spellings).size).toBe(spellings.length);
    }),
  );
});

test("the seed decides, and the order of the entries does not", () => {
  const tested = (entries: Entry[], seed: number) => words(splitLexicon(entries, { seed }).test);
  expect(tested(numbered, 1)).toHaveLength(20);
  expect(tested(numbered.toReversed(), 1)).toEqual(tested(numbered, 1));
  expect(tested(numbered, 2)).not.toEqual(tested(numbered, 1));
});

test("a size may be a count, and markers are never tested", () => {
  const { train } = splitLexicon([{ word: "<unk>", phones: ["spn"], marker: true }, ...numbered], {
    testSize: 199,
  });
  expect(words(train)).toEqual(["<unk>", expect.any(String)]);
  expect(() => splitLexicon(numbered, { testSize: 200 })).toThrow(/none to train on/);
});
