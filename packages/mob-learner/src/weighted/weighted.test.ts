import { describe, expect, test } from "vitest";
import { entriesOf, exampleWords } from "../../../../test/words.ts";
import { evaluate, testWords } from "../eval/evaluate.ts";
import { train } from "../train.ts";
import type { Progress } from "../types.ts";

const training = exampleWords("train");
const { model, bytes } = train(training);
const unseen = testWords(exampleWords("test"));
const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
const said = (trained: typeof model, word: string) =>
  trained.pronounce(word, { rulesOnly: true }).readings[0].phones.join(" ");

/** Every word of `count` syllables. */
function wordsOf(syllables: string[], count: number): string[] {
  return count === 0
    ? [""]
    : wordsOf(syllables, count - 1).flatMap((start) => syllables.map((last) => start + last));
}

test("passes MBRtalk's mark of 86% on words that it has not seen", () => {
  expect(evaluate(model, exampleWords("test")).correctPhones.rate).toBeGreaterThan(0.9);
});

describe("the best N", () => {
  test("are distinct and in order, start with the best one, and share at most the whole probability", () => {
    for (const { word } of unseen) {
      const { readings } = model.pronounce(word, { nbest: 5 });
      const probabilities = readings.map(({ probability }) => probability);
      expect(readings[0]).toEqual(model.pronounce(word).readings[0]);
      expect(new Set(readings.map(({ phones }) => phones.join(" "))).size).toBe(readings.length);
      expect(probabilities).toEqual(probabilities.toSorted((a, b) => b - a));
      expect(sum(probabilities)).toBeLessThanOrEqual(1);
    }
    expect(model.pronounce("blorpish", { nbest: 50 }).readings).toHaveLength(50);
  });

  test("are right about as often as they claim, the sure and the unsure alike", () => {
    const bets = unseen
      .map(({ word, references }) => {
        const [{ phones, probability }] = model.pronounce(word).readings;
        return { probability, right: Number(references.some((other) => other.join() === phones.join())) };
      })
      .sort((a, b) => a.probability - b.probability);
    const halves = [bets.slice(0, bets.length / 2), bets.slice(bets.length / 2)];
    for (const half of halves) {
      expect(Math.abs(sum(half.map((bet) => bet.probability - bet.right)) / half.length)).toBeLessThan(0.13);
    }
  });

  test.each(["xkqz", "qqqxz", "zxjvkq"])("give %s low confidence", (word) => {
    expect(model.pronounce(word).readings[0].probability).toBeLessThan(0.3);
  });
});

test("a pronunciation's score is the logarithm of its probability, and one that no mapping gives has none", () => {
  const [{ phones, probability }] = model.pronounce("blint").readings;
  expect(model.score("blint", phones)).toBeCloseTo(Math.log(probability));
  expect(model.score("blint", ["B", "L", "IY", "NG", "SH"])).toBeGreaterThan(-Infinity);
  expect(model.score("blint", ["B", "L", "IY", "NG", "SH"])).toBeLessThan(-5);
  expect(model.score("blint", ["SH", "SH", "SH"])).toBe(-Infinity);
});

describe("an explanation", () => {
  const explanations = ["blime", "knacked", "phrase", "stationer"].map((word) =>
    model.explain(word, { rulesOnly: true }),
  );

  test("has rules whose weights add up to each step's score, and steps that add up to the answer's", () => {
    for (const { steps, score, phones, readings } of explanations) {
      expect(phones).toEqual(readings[0].phones);
      expect(sum(steps.flatMap(({ rules }) => rules.map(({ weight }) => weight)))).toBeCloseTo(score, 8);
      expect(sum(steps.map((step) => step.score))).toBeCloseTo(score, 8);
    }
  });

  test("gives as each step's reason its weightiest rule in favour with words to show", () => {
    for (const { reason, rules } of explanations.flatMap(({ steps }) => steps)) {
      const shown = rules.find(({ context, weight, words }) => context && weight > 0 && words.length > 0);
      expect(reason).toEqual(shown ?? rules.find(({ context, weight }) => context && weight > 0));
    }
  });

  test("gives the scores that decided: a rival's is behind by the log of the ratio of their probabilities", () => {
    const vowel = model.explain("stook", { rulesOnly: true });
    const { readings } = model.pronounce("stook", { nbest: 2, rulesOnly: true });
    const behind = vowel.steps.flatMap(({ score, rivals }, at) =>
      rivals
        .filter(
          ({ phones }) =>
            vowel.steps.flatMap((step, i) => (i === at ? phones : step.phones)).join() ===
            readings[1].phones.join(),
        )
        .map((rival) => score - rival.score),
    );
    expect(behind).toContainEqual(
      expect.closeTo(Math.log(readings[0].probability / readings[1].probability), 1),
    );
  });

  test("names training words that fit a rule's spelling", () => {
    const spelled = explanations
      .flatMap(({ steps }) => steps.flatMap(({ rules }) => rules))
      .flatMap(({ context = "", words }) =>
        words.map((word) => ({ word, pattern: /spelled (\S+)/.exec(context)?.[1] })),
      )
      .filter(({ pattern }) => pattern !== undefined);
    expect(spelled.length).toBeGreaterThan(100);
    for (const { word, pattern = "" } of spelled) {
      expect(model.lists(word)).toBe(true);
      expect(`######${word}######`).toMatch(
        new RegExp(
          pattern
            .replace(/[[\],]/g, "")
            .replaceAll("·", ".")
            .replace(/\{(.*?)\}/g, "[$1]"),
        ),
      );
    }
  });
});

test.each([0.6, 0.15])("fits %d of the usual size, and fills most of it", (share) => {
  const size = Math.round(bytes.length * share);
  const compact = train(training, { size });
  expect(compact.bytes.length).toBeLessThanOrEqual(size);
  expect(compact.bytes.length).toBeGreaterThan(size * 0.9);
  expect(evaluate(compact.model, exampleWords("test")).correctPhones.rate).toBeGreaterThan(0.86);
});

test("progress rises to the total of each stage", () => {
  const seen: Progress[] = [];
  train(training.slice(0, 300), { onProgress: (progress) => seen.push(progress) });
  for (const stage of ["Explaining entries", "Learning rules"]) {
    const own = seen.filter((progress) => progress.stage === stage);
    const done = own.map((progress) => progress.done);
    expect(done).toEqual(done.toSorted((a, b) => a - b));
    expect(done.at(-1)).toBe(own[0].total);
  }
});

describe("any script", () => {
  test("a letter may stand for many phones", () => {
    const entries = entriesOf(
      "東京\tt o o k y o o",
      "京都\tk y o o t o",
      "都\tt o",
      "東\tt o o",
      "京\tk y o o",
      "bbq\tb a a b i k y u",
    );
    const trained = train(entries);
    expect(trained.skipped).toEqual([]);
    expect(said(trained.model, "都京")).toBe("t o k y o o");
    expect(said(trained.model, "bbq")).toBe("b a a b i k y u");
  });

  test("one entry is enough", () => {
    expect(said(train(entriesOf("ab\tA B")).model, "ba")).toBe("B A");
  });

  test.each([
    ["a digit", (vowel: string, stressed: boolean) => `${vowel}${Number(stressed)}`],
    [
      "an accent",
      (vowel: string, stressed: boolean) => (stressed ? `${vowel}\u0301`.normalize("NFC") : vowel),
    ],
    ["a phone of its own", (vowel: string, stressed: boolean) => (stressed ? `ˈ ${vowel}` : vowel)],
  ])("where each word has one stress, written as %s, so has each guess", (_, write) => {
    const syllables = ["ba", "di", "ku", "mo"];
    // The stress falls anywhere, so that no rule about spelling can place it.
    const lines = [2, 3, 4].flatMap((count) =>
      wordsOf(syllables, count).map((word, i) => {
        const stress = (Math.imul(i + 1, 0x9e3779b1) >>> 16) % count;
        return `${word}\t${[...word].map((letter, at) => (at % 2 ? write(letter, at >> 1 === stress) : letter)).join(" ")}`;
      }),
    );
    const stressed = train(entriesOf(...lines)).model;
    for (const word of ["ba", "bim", "dakumi", "mabodukiba", "kidabomubadikumo"]) {
      for (const { phones } of stressed.pronounce(word, { nbest: 3 }).readings) {
        expect(
          phones
            .join("")
            .normalize("NFD")
            .match(/1|\u0301|ˈ/gu),
        ).toHaveLength(1);
      }
    }
  });
});
