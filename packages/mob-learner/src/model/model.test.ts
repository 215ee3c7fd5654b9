import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { entriesOf, exampleWords } from "../../../../test/words.ts";
import { loadModel, train } from "../index.ts";

const ADDED = entriesOf(
  "please\tP L IY Z",
  "won't\tW OW N T",
  "US\tY UW EH S",
  "us\tAH S",
  "Weg\tV EY K",
  "weg\tV EH K",
  "wind\tW IH N D",
  "wind\tW AY N D",
  "wind\tW IH N D",
  "cafe\tK AE F EY",
  "b\tB IY",
  "route\tR UW T",
  "bbq\tB AA R B IH K Y UW",
  "a|b\ta_T5 | B",
  "{a\t} a_T5",
  "__proto__\tP R OW T OW",
  "<unk>\tSPN",
  "[laughter]\tLAU",
  "!SIL\tSIL",
);
const ALIASES = [
  { word: "pls", phones: [], alias: "please us" },
  { word: "ping", phones: [], alias: "pong" },
  { word: "pong", phones: [], alias: "ping" },
];
const SOME = exampleWords("train").filter(
  ({ word }, i) => i % 3 === 0 && !ADDED.some((entry) => entry.word === word),
);
const FEW = SOME.filter((_, i) => i % 5 === 0);

const said = (model, word, options) =>
  model.pronounce(word, options).readings.map(({ phones }) => phones.join(" "));

describe.each(["s2", "kd", "weighted"])("a %s model", (method) => {
  const { model, skipped } = train([...SOME, ...ADDED, ...ALIASES], { method });

  test.each([
    ["Please", "P L IY Z"],
    ["WON'T", "W OW N T"],
    ["won’t", "W OW N T"],
    ["WONʼT", "W OW N T"],
    [" please\r", "P L IY Z"],
    ["US", "Y UW EH S"],
    ["us", "AH S"],
    ["Us", "AH S"],
    ["Weg", "V EY K"],
    ["weg", "V EH K"],
    ["WEG", "V EH K"],
    ["wind", "W IH N D", "W AY N D"],
    ["bbq", "B AA R B IH K Y UW"],
    ["a|b", "a_T5 | B"],
    ["{a", "} a_T5"],
    ["__proto__", "P R OW T OW"],
    ["<unk>", "SPN"],
    ["<UNK>", "SPN"],
    ["!SIL", "SIL"],
    ["pls", "P L IY Z AH S"],
  ])("looks up %j", (word, ...readings) => {
    expect(said(model, word)).toEqual(readings);
    expect(model.pronounce(word)).toMatchObject({
      word,
      unsaid: [],
      readings: readings.map(() => ({ origin: "lexicon" })),
    });
  });

  test.each([
    ["café", "cafe", ["\u0301"]],
    ["cafe\u0301", "cafe", ["\u0301"]],
    ["Fuß", "fuss", []],
    ["søren", "soren", []],
    ["ﬁsh", "fish", []],
    ["ｃａｔ", "cat", []],
    ["BLORP", "blorp", []],
    ["route 66", "route", ["6"]],
    ["please!", "please", ["!"]],
    ["ple\u00adase", "please", ["\u00ad"]],
    ["us😀", "us", ["😀"]],
    ["cat猫", "cat", ["猫"]],
  ])("says %j as %j, and names what it leaves unsaid", (word, base, unsaid) => {
    expect(said(model, word)).toEqual(said(model, base));
    expect(model.pronounce(word).unsaid).toEqual(unsaid);
  });

  test("says the parts of a word that an unknown character divides", () => {
    expect(model.pronounce("b2b")).toMatchObject({
      readings: [{ phones: ["B", "IY", "B", "IY"] }],
      unsaid: ["2"],
    });
  });

  test.each(["constructor", "toString", "hasOwnProperty", "ping"])("%s is a word like any other", (word) => {
    expect(said(model, word)[0]).toMatch(/^\w+( \w+)+$/);
  });

  test("refuses a word that is too long or has no known letter, without throwing", () => {
    expect(model.pronounce("a".repeat(128)).error).toBeUndefined();
    for (const word of ["a".repeat(129), "a".repeat(1e6), "ß".repeat(100)]) {
      expect(model.pronounce(word)).toMatchObject({
        readings: [],
        error: "longer than the limit of 128 letters",
      });
    }
    expect(model.pronounce("66")).toMatchObject({ readings: [], unsaid: ["6"], error: expect.any(String) });
    expect(model.explain("")).toMatchObject({ steps: [], error: expect.any(String) });
  });

  test("is unsure of a word like none it has seen", () => {
    expect(model.pronounce("xkqz").readings[0]).toMatchObject({
      origin: "rules",
      probability: expect.toSatisfy((p) => p < 0.5),
    });
  });

  test("learns nothing from markers and aliases, and says so", () => {
    const words = skipped
      .filter(({ reason }) => reason.endsWith("only looked up"))
      .map(({ entry }) => entry.word);
    expect(words).toEqual(["<unk>", "[laughter]", "!SIL", "pls", "ping", "pong"]);
    expect(model.phones).not.toContain("SPN");
  });

  test("takes overrides with no retraining, and saves them", () => {
    const corrected = model.withOverrides(
      entriesOf("GitLab\tG IH T L AE B", "wind\tW IY N D", "NEW\tnew_phone"),
    );
    for (const version of [corrected, loadModel(corrected.save())]) {
      expect(version.pronounce("GitLab").readings).toEqual([
        { phones: ["G", "IH", "T", "L", "AE", "B"], probability: 1, origin: "override" },
      ]);
      expect([said(version, "Wind"), said(version, "NEW")]).toEqual([["W IY N D"], ["new_phone"]]);
    }
    expect(said(model, "wind")).toHaveLength(2);
  });

  test("answers and explains any text; the steps make up the guess and its score", async () => {
    const texts = fc.oneof(fc.stringMatching(/^[a-z]{1,9}$/), fc.string(), fc.string({ unit: "binary" }));
    await fc.assert(
      fc.property(texts, (word) => {
        const { readings, error, phones, steps, score } = model.explain(word, { rulesOnly: true });
        expect(readings.length === 0).toBe(error !== undefined);
        expect(phones).toEqual(readings[0]?.phones ?? []);
        expect(steps.reduce((sum, step) => sum + step.score, 0)).toBeCloseTo(score);
      }),
    );
  });

  test("scores its own guess above nonsense", () => {
    const [{ phones }] = model.pronounce("blorp").readings;
    expect(model.score("blorp", phones)).toBeGreaterThan(model.score("blorp", ["Z", "IY", "Z", "IY"]));
    expect(model.score("blorp", ["no_such_phone"])).toBe(-Infinity);
  });

  test("is the same file from capitals, either normal form, curly apostrophes and repeats", () => {
    const clean = [...FEW, ...entriesOf("won't\tW OW N T", "café\tK AE F EY", "<unk>\tSPN")];
    const typed = clean.map((entry) => ({
      ...entry,
      word: entry.word.toUpperCase().normalize("NFD").replace("'", "’"),
    }));
    expect(
      Buffer.compare(train([...typed, typed[0]], { method }).bytes, train(clean, { method }).bytes),
    ).toBe(0);
  });

  test("learns Korean syllables by their letters", () => {
    const [onsets, nuclei] = [
      { ᄀ: "k", ᄂ: "n", ᄆ: "m", ᄉ: "s" },
      { ᅡ: "a", ᅩ: "o", ᅮ: "u", ᅵ: "i" },
    ].map(Object.entries);
    const syllables = onsets.flatMap(([c, p]) =>
      nuclei.map(([v, q]) => ({ word: (c + v).normalize("NFC"), phones: [p, q] })),
    );
    const seen = syllables.filter(({ word }) => word !== "미");
    const words = seen.flatMap((a) =>
      seen.slice(0, 5).map((b) => ({ word: a.word + b.word, phones: [...a.phones, ...b.phones] })),
    );
    const korean = train([...seen, ...words], { method });
    expect([korean.skipped, said(korean.model, "미소")]).toEqual([[], ["m i s o"]]);
  });

  test("reports progress, and stops when cancelled", () => {
    const controller = new AbortController();
    const options = {
      method,
      signal: controller.signal,
      onProgress: () => controller.abort(new Error("enough")),
    };
    expect(() => train(SOME, options)).toThrow("enough");
  });
});

test("every entry that is not learned from is listed, and is still looked up", () => {
  const long = "a".repeat(200);
  const odd = [...entriesOf(`${long}\tAH`, `ah\t${"AH ".repeat(300).trim()}`), { word: "mute", phones: [] }];
  const { model, skipped } = train([...odd, ...FEW], { method: "kd" });
  expect(skipped.slice(0, 3).map(({ entry, reason }) => [entry.line, reason])).toEqual([
    [1, "longer than the limit of 128 letters"],
    [2, "longer than the limit of 256 phones"],
    [undefined, "without phones"],
  ]);
  expect(said(model, long)).toEqual(["AH"]);
});

test("a letter that training saw, but learned no rule for, is named", () => {
  const { model } = train(entriesOf("at\tAE T", "hat\tAE T"), { method: "kd" });
  expect(model.pronounce("that")).toMatchObject({ readings: [{ phones: ["T", "AE", "T"] }], unsaid: ["h"] });
});

test("the user can name the vowels", () => {
  expect(train(FEW, { method: "s2", vowels: "A, E, Y" }).model.vowels).toEqual(["a", "e", "y"]);
});

test.each([
  [[], {}, "no entry to learn from"],
  [FEW, { method: "constructor" }, "must be s2, kd or weighted"],
  [FEW, { size: 100 }, "cannot fit in 100 bytes"],
])("training is refused with the cause (%#)", (entries, options, cause) => {
  expect(() => train(entries, options)).toThrow(cause);
});
