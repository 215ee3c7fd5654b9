import * as fc from "fast-check";
import { expect, test } from "vitest";
import { entriesOf } from "../../../../test/words.ts";
import { alignLexicon } from "../builder/alignment.ts";
import { sortOut } from "../corpus.ts";
import { align } from "./align.ts";
import { pathOf } from "./paths.ts";
import { realign } from "./realign.ts";

test("an entry comes round to the explanation that entries like it have", () => {
  const { corpus } = sortOut(entriesOf("ab\tA T B", "abb\tA T B B", "bab\tB A T B", "aab\tA A T B"), "a");
  const [a, b, A, B, T] = [1, 2, 1, 2, 3];
  const found = [
    [a, A],
    [a, A, T],
    [b, B],
    [b, T, B],
  ].map(([letter, ...phones]) => ({ letter, phones, count: 0 }));
  const numbers = Int32Array.of(0, 3, 1, 2, 2, 2, 1, 2, 0, 1, 2);
  realign(corpus, found, numbers);
  expect([...numbers]).toEqual([1, 2, 1, 2, 2, 2, 1, 2, 0, 1, 2]);
});

test("every entry's mappings still spell it and say it", () => {
  const entry = fc.record({
    word: fc.stringMatching(/^[abc]{1,6}$/),
    phones: fc.array(fc.constantFrom("X", "Y", "Z"), { minLength: 1, maxLength: 9 }),
  });
  fc.assert(
    fc.property(fc.uniqueArray(entry, { minLength: 1, selector: ({ word }) => word }), (entries) => {
      const { inventory, paths } = align(sortOut(entries, "a").corpus, { report() {} });
      const explained = entries.map((_, i) => Array.from(pathOf(paths, i), (at) => inventory.mappings[at]));
      expect(
        explained.map((mappings) => ({
          word: mappings.map(({ letter }) => inventory.letters[letter]).join(""),
          phones: mappings.flatMap(({ phones }) => phones.map((phone) => inventory.phones[phone])),
        })),
      ).toEqual(entries);
      // The alignment that users are shown is the one that is learned from.
      const { aligned } = alignLexicon(entries, { vowels: "a" });
      expect(aligned.map(({ mappings }) => mappings.map(({ phones }) => phones))).toEqual(
        explained.map((mappings) =>
          mappings.map(({ phones }) => phones.map((phone) => inventory.phones[phone])),
        ),
      );
    }),
    { numRuns: 30 },
  );
});
