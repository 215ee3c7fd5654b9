import * as fc from "fast-check";
import { expect, test } from "vitest";
import { entriesOf, exampleWords } from "../../../../test/words.ts";
import { unseal } from "../model/container.ts";
import { train } from "../train.ts";
import { Factored } from "./factored.ts";
import { FEATURE_NAMES, valueCount } from "./features.ts";
import { Inventory } from "./inventory.ts";
import { dot } from "./ranking.ts";

const training = exampleWords("train").filter((_, i) => i % 3 === 0);
const { model, bytes } = train(training);

test("summing all pairs at once gives the sum of each pair's rule, even at the largest values", () => {
  const { inventory: stored, factors } = unseal(bytes).rules;
  const inventory = new Inventory(stored);
  const [[learned]] = factors;
  const extreme = (value) => ({
    ...learned,
    conditions: learned.conditions.map((_, i) => (i % 3 ? value : -value)),
  });
  const values = FEATURE_NAMES.map((_, feature) => fc.nat(valueCount(feature, inventory) - 1));
  fc.assert(
    fc.property(
      fc.constantFrom(learned, extreme(127), extreme(-127)),
      fc.tuple(...values),
      fc.nat(inventory.mappings.length - 6),
      fc.integer({ min: 1, max: 5 }),
      (table, described, first, count) => {
        const factored = new Factored(inventory, table);
        const features = Int32Array.from(described);
        const [spelled, scores] = [new Int32Array(factored.rank), new Float64Array(count + 1)];
        factored.prepare(features, spelled);
        factored.add(features, spelled, first, count, scores);
        const rows = [...factored.features].map((feature, i) => factored.valuesOf(i, features[feature]));
        for (let choice = 0; choice < count; choice++) {
          const pairs = rows.flatMap((a) =>
            rows.map((b) => dot([...factored.weighted(a, first + choice)], [...b]) / 2),
          );
          expect(scores[choice]).toBeCloseTo(
            pairs.reduce((a, b) => a + b),
            4,
          );
        }
        expect(scores[count]).toBe(0);
      },
    ),
    { numRuns: 30 },
  );
});

test("factored rules weigh a pair of letters that no training word has", () => {
  // A vowel is raised between consonants of different series, so neither neighbour says anything alone.
  const [first, second] = ["ptkfsx", "bdgvzm"];
  const words = [...first, ...second].flatMap((left, i, all) =>
    all.map((right, j) => ({
      word: `${left}a${right}`,
      phones: [left, first.includes(left) === first.includes(right) ? "a" : "e", right],
      isHeld: (i * 5 + j * 3) % 7 === 0,
    })),
  );
  const taught = words.filter(({ isHeld }) => !isHeld);
  const endings = ["", "i", "o", "u"].flatMap((end) =>
    taught.map(({ word, phones }) => ({ word: word + end, phones: [...phones, ...end] })),
  );
  const trained = train(endings, { vowels: "aiou" }).model;
  const held = words.filter(({ isHeld }) => isHeld);
  expect(held.map(({ word }) => trained.pronounce(word).readings[0].phones)).toEqual(
    held.map(({ phones }) => phones),
  );
});

test("an explanation names each condition, its strongest partner, and training words that meet it", () => {
  const rules = model.explain("blate", { rulesOnly: true }).steps[2].rules;
  const paired = rules.filter(({ rule }) => rule.includes(", the more so if"));
  const silentE = paired.find(({ context }) => context === "if spelled [a]·e");
  expect(silentE.rule).toMatch(/^a → \/EY\/ if spelled \[a\]·e, the more so if /);
  expect(silentE.weight).toBeGreaterThan(0);
  expect(silentE.words).not.toEqual([]);
  for (const word of silentE.words) expect(word).toMatch(/a.e/);
  // A condition on the second letter from an end leaves the first open.
  const contexts = paired.map(({ context }) => context);
  expect(contexts).toEqual(
    expect.arrayContaining(["if the word ends with “t·”", "if the word starts with “·l”"]),
  );
  const last = model.explain("pla", { rulesOnly: true }).steps[2].rules;
  expect(last.map(({ context }) => context)).toContain("if it is the last letter");
});

test("a model that has no room for factored rules does without them", () => {
  const [[{ conditions }]] = unseal(bytes).rules.factors;
  const tight = train(training, { size: 2 * conditions.length });
  expect(unseal(tight.bytes).rules.factors).toBeUndefined();
  expect(tight.model.pronounce("blat").readings[0].phones).toEqual(["B", "L", "AE", "T"]);
});

test("a lexicon in which no letter has a choice still trains", () => {
  const { model: plain } = train(entriesOf("ab\tA B", "ba\tB A", "abba\tA B B A"));
  expect(plain.explain("bab").phones).toEqual(["B", "A", "B"]);
});

test("with factored rules in both directions, each condition is listed once and the weights still add up", () => {
  // Only from 5,000 entries on are both directions read.
  const parts = training.filter(({ word }) => word.length <= 4).slice(0, 72);
  const compounds = parts.flatMap((a) =>
    parts.map((b) => ({ word: a.word + b.word, phones: [...a.phones, ...b.phones] })),
  );
  const larger = train(compounds);
  expect(unseal(larger.bytes).rules.factors.map((tables) => tables.length > 0)).toEqual([true, true]);
  for (const word of ["tale", "sting", "aloes"]) {
    const { steps, score } = larger.model.explain(word, { rulesOnly: true });
    const rules = steps.flatMap((step) => step.rules);
    expect(rules.reduce((sum, { weight }) => sum + weight, 0)).toBeCloseTo(score, 8);
    for (const { rules: own, reason } of steps) {
      const paired = own.filter(({ rule }) => rule.includes(", the more so")).map(({ context }) => context);
      expect(paired).toEqual([...new Set(paired)]);
      const shown = own.filter(({ context, weight }) => context && weight > 0);
      expect(reason).toEqual(shown.find(({ words }) => words.length > 0) ?? shown[0]);
    }
  }
});
