import * as fc from "fast-check";
import { expect, test } from "vitest";
import { entriesOf } from "../../../../test/words.ts";
import { evaluate, scorePhones, testWords, train } from "../index.ts";
import { correctInOrder, phoneErrors } from "./align.ts";
import { proportion, ratio } from "./intervals.ts";

test("a word is scored against its closest reference, and extra phones cost only errors", () => {
  const words = testWords(
    entriesOf("wind\tW IH N D", "cat\tK AE T", "wind\tW AY N D", "bat\tB AE T", "<unk>\tSPN"),
  );
  const scores = scorePhones(
    words,
    ["W AY N D", "K EY T S", "B EY"].map((said) => said.split(" ")),
  );
  expect(scores).toMatchObject({
    words: 3,
    wordErrors: { count: 2, total: 3 },
    phoneErrors: { count: 4, total: 10 },
    correctPhones: { count: 7, total: 10 },
    mistakes: [{ word: "cat" }, { word: "bat" }],
  });
  expect(scores.confusions).toContainEqual({ right: null, said: "S", count: 1, example: "cat" });
});

test("words that were trained on are counted", () => {
  const { model } = train(entriesOf("at\tAE T", "cat\tK AE T"), { method: "kd" });
  expect(evaluate(model, entriesOf("Cat\tK AE T", "tat\tT AE T"))).toMatchObject({
    trainedOn: 1,
    wordErrors: { rate: 0 },
  });
});

test("errors and correct phones agree with their recursive definitions", async () => {
  const distance = ([a, ...as], [b, ...bs]) =>
    !a || !b
      ? as.length + bs.length + Number(Boolean(a || b))
      : Math.min(
          distance(as, bs) + Number(a !== b),
          distance(as, [b, ...bs]) + 1,
          distance([a, ...as], bs) + 1,
        );
  const common = ([a, ...as], [b, ...bs]) =>
    !a || !b ? 0 : a === b ? 1 + common(as, bs) : Math.max(common(as, [b, ...bs]), common([a, ...as], bs));
  const phones = fc.array(fc.constantFrom("A", "B", "C"), { maxLength: 5 });
  await fc.assert(
    fc.property(phones, phones, (said, right) => {
      expect([phoneErrors(said, right).length, correctInOrder(said, right)]).toEqual([
        distance(said, right),
        common(said, right),
      ]);
    }),
  );
});

test("intervals are Wilson's, and widen where errors cluster", () => {
  expect(proportion(50, 100)).toMatchObject({
    low: expect.closeTo(0.4038, 4),
    high: expect.closeTo(0.5962, 4),
  });
  expect(proportion(0, 10)).toMatchObject({ low: 0, high: expect.closeTo(0.2775, 4) });
  const clustered = ratio(
    Array.from({ length: 100 }, (_, i) => (i % 2) * 6),
    Array(100).fill(6),
  );
  expect(clustered.low).toBeCloseTo(proportion(50, 100).low);
});
