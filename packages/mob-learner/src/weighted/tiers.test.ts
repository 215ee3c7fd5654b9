import * as fc from "fast-check";
import { expect, test } from "vitest";
import { entriesOf } from "../../../../test/words.ts";
import { unseal } from "../model/container.ts";
import { train } from "../train.ts";
import { Search } from "./search.ts";

// A vowel is long before one consonant and short before two.
const lines = [..."bdk"].flatMap((first) =>
  [..."aeiou"].flatMap((vowel) =>
    ["ta", "sta", "mo", "nto"].map(
      (end) =>
        `${first}${vowel}${end}\t${first} ${vowel}${end.length === 2 ? "ː" : ""} ${[...end].join(" ")}`,
    ),
  ),
);
// With no room for factored rules, even a small lexicon has all three tiers.
const { model, bytes } = train(entriesOf(...lines), { vowels: "aeiou", size: 25_000 });

test("comparing two paths near where they differ gives what scoring both whole does", () => {
  const { tiers, inventory } = new Search(unseal(bytes).rules);
  expect(tiers.map(({ name }) => name)).toEqual(["unmarked", "consonants", "vowels"]);
  const mapping = fc.integer({ min: 1, max: inventory.mappings.length - 1 });
  fc.assert(
    fc.property(fc.array(fc.tuple(mapping, fc.option(mapping, { freq: 2 })), { minLength: 1 }), (places) => {
      const leading = Int32Array.from(places, ([own]) => own);
      const rival = Int32Array.from(places, ([own, other]) => other ?? own);
      for (const tier of tiers) {
        tier.lead(leading);
        expect(tier.advantage(rival)).toBe(tier.scoreOf(rival) - tier.scoreOf(leading));
      }
    }),
  );
});

test("an explanation shows each tier's rule, with training words that fit it", () => {
  const { steps, score, phones } = model.explain("mita");
  expect(phones).toEqual(["m", "iː", "t", "a"]);
  const wordsOf = (start) => steps[1].rules.find(({ rule }) => rule.startsWith(start))?.words;
  expect(wordsOf("V → /Vː/ before t → /t/, V → /V/, #")).toContain("bita");
  expect(wordsOf("i → /iː/ before C → /C/, a → /a/, #")).toBeDefined();
  expect(wordsOf("i → /i/ before t → /t/, a → /a/, #, whatever the marks")).toBeDefined();
  expect(steps.reduce((sum, step) => sum + step.score, 0)).toBeCloseTo(score, 8);
});

test("a rival's rules are the same when they are read after other words", () => {
  const atOnce = structuredClone(model.explain("mita"));
  const later = model.explain("mita");
  model.explain("kostomo");
  expect(atOnce.steps[1].rivals[0].rules.length).toBeGreaterThan(1);
  expect(later).toEqual(atOnce);
});
