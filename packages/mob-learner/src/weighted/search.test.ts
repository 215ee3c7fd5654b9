import * as fc from "fast-check";
import { expect, test } from "vitest";
import { exampleWords } from "../../../../test/words.ts";
import { unseal } from "../model/container.ts";
import { train } from "../train.ts";
import { Search } from "./search.ts";
import type { StoredRules } from "./stored.ts";

test.each([30, 700])("remembered scores are exactly the tables' own, with %d entries", async (size) => {
  const stored = unseal(train(exampleWords("train").slice(0, size)).bytes).rules as StoredRules;
  const searches = [new Search(stored), new Search(stored, -1)];
  const letter = fc.integer({ min: 1, max: stored.inventory.letters.length - 1 });
  await fc.assert(
    fc.property(fc.array(letter, { minLength: 1, maxLength: 12 }), (letters) => {
      const [cached, direct] = searches.map((search) => {
        search.begin(letters);
        return search.run(3);
      });
      expect(cached).toEqual(direct);
    }),
    { numRuns: 400, seed: 1 },
  );
});

test("letters that bear alike on their neighbours form a class, and what one teaches serves for the others", () => {
  // After b, d and g every vowel is long. The lexicon never has "go".
  const [consonants, vowels] = [[..."bdgptk"], [..."aeiou"]];
  const syllables = consonants.flatMap((c) =>
    vowels.map((v) => ({ word: c + v, phones: [c, "bdg".includes(c) ? v.toUpperCase() : v] })),
  );
  const seen = syllables.filter(({ word }) => word !== "go" && word !== "ku");
  const entries = seen.flatMap((a, i) =>
    seen
      .filter((_, j) => (i + j) % 3 === 0)
      .map((b) => ({ word: a.word + b.word, phones: [...a.phones, ...b.phones] })),
  );
  const { phones, steps } = train(entries).model.explain("goku");
  expect(phones).toEqual(["g", "O", "k", "u"]);
  expect(steps[1].rules.some(({ rule, weight }) => weight > 0 && rule.includes("{b,d,g}"))).toBe(true);
});
