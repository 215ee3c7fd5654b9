import { expect, test } from "vitest";
import { train } from "../train.ts";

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
