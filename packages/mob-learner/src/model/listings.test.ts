import { describe, expect, test } from "vitest";
import { entriesOf } from "../../../../test/words.ts";
import { loadModel, missingWords, train } from "../index.ts";

const said = (model, word, options?) =>
  model.pronounce(word, options).readings.map(({ phones }) => phones.join(" "));

describe.each(["kd", "weighted"])("listed probabilities, under %s,", (method) => {
  // Each word has a rare reading with /s/, listed first, and a usual one with /z/.
  const entries = ["casa", "cosa", "rosa", "vaso", "naso", "raso"].flatMap((word) => [
    { word, phones: [...word], probability: 0.2 },
    { word, phones: [...word.replace("s", "z")], probability: 1 },
  ]);
  const model = loadModel(train(entries, { method }).bytes);

  test("order the readings and give their shares", () => {
    expect(model.pronounce("casa").readings).toMatchObject([
      { phones: [..."caza"], probability: expect.closeTo(1 / 1.2) },
      { phones: [..."casa"], probability: expect.closeTo(0.2 / 1.2) },
    ]);
    expect([...model.entries()].slice(0, 2).map(({ probability }) => probability)).toEqual([1, 0.2]);
    expect(said(model.withOverrides(entries.slice(0, 2)), "casa")).toEqual(["c a z a", "c a s a"]);
  });

  test("weigh the training", () => {
    const swapped = entries.map((entry) => ({ ...entry, probability: 1.2 - entry.probability }));
    expect(said(model, "vosa")).toEqual(["v o z a"]);
    expect(said(train(swapped, { method }).model, "vosa")).toEqual(["v o s a"]);
  });
});

test("a probability that is no number from 0 up is refused", () => {
  expect(() => train([{ word: "a", phones: ["a"], probability: Number.NaN }])).toThrow("probability of a");
});

describe("letter case follows the lexicon's alphabet", () => {
  const turkish = entriesOf(
    "ışık\tɯ ʃ ɯ k",
    "ılık\tɯ l ɯ k",
    "ilik\ti l i k",
    "iş\ti ʃ",
    "kıl\tk ɯ l",
    "!SIL\tsil",
  );
  const capitals = turkish.map((entry) => ({ ...entry, word: entry.word.toLocaleUpperCase("tr") }));

  test.each([[turkish], [capitals]])("in Turkish (%#)", (entries) => {
    const { model } = train(entries);
    const answers = ["ILIK", "Işık", "İLİK", "KİŞİ", "KIŞ", "!SIL"].flatMap((word) => said(model, word));
    expect(answers).toEqual(["ɯ l ɯ k", "ɯ ʃ ɯ k", "i l i k", "k i ʃ i", "k ɯ ʃ", "sil"]);
    expect(missingWords(entries, "Işık İlik Ilık")).toEqual([]);
  });

  test("a new Turkish word is spelled as the lexicon would spell it", () => {
    expect(missingWords(turkish, "KIŞ {ses}")).toEqual([{ word: "kış", count: 1 }]);
    expect(missingWords(capitals, "kişi")).toEqual([{ word: "KİŞİ", count: 1 }]);
  });

  test("in Greek and German, whose capitals lose accents and ß", () => {
    const greek = entriesOf("νόμος\tˈn o m o s", "νομός\tn o ˈm o s");
    expect(said(train(greek).model, "ΝΟΜΟΣ").sort()).toEqual(["n o ˈm o s", "ˈn o m o s"]);
    const german = entriesOf("Straße\tʃ t r aː s ə", "Tasse\tt a s ə");
    expect(said(train(german).model, "STRASSE")).toEqual(["ʃ t r aː s ə"]);
    expect([...missingWords(greek, "ΝΟΜΟΣ"), ...missingWords(german, "STRASSE")]).toEqual([]);
  });

  test("one loan does not make a lexicon Turkish", () => {
    const english = [..."bdfghklmnprstwzabcdeo"].map(
      (letter, i) => `${letter}i${"t".repeat(1 + (i >> 4))}\tB IH T`,
    );
    const { model } = train(entriesOf(...english, "İzmir\tIH Z M IH R"), { method: "s2" });
    expect(model.lists("BIT")).toBe(true);
  });
});

test("of a word with endless readings, only the first are learned from, and all are looked up", () => {
  const entries = Array.from({ length: 5000 }, (_, i) => ({ word: "ab", phones: [...String(i)] }));
  const { model, skipped } = train(entries);
  expect([skipped.length, skipped[0].reason]).toEqual([
    5000 - 32,
    "past the limit of 32 readings of one word",
  ]);
  expect(said(model, "ab")).toHaveLength(5000);
});

test("of many very long entries, only the first are learned from", () => {
  const entries = Array.from({ length: 500 }, (_, i) => ({
    word: String(i).padStart(4, "0"),
    phones: Array(100).fill("a"),
  }));
  const { skipped } = train(entries);
  expect([skipped.length, skipped[0].reason]).toEqual([
    400,
    "past the limit on very long entries in one lexicon",
  ]);
});
