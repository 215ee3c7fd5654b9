import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { entriesOf, exampleWords } from "../../../../test/words.ts";
import { alignLexicon, evaluate, listRules, loadModel, loadRules, train } from "../index.ts";

const words = exampleWords("train").filter((_, i) => i % 2 === 0);
const { model } = train(words);
const said = (by, word, options?) => by.pronounce(word, options).readings[0]?.phones.join(" ");

describe("a list that is made from a model", () => {
  const list = listRules(model, { top: 120, test: exampleWords("test") });
  const alone = loadRules(list.text);

  test("reads back, and does as well as it says", () => {
    expect(list.rules.length).toBeLessThanOrEqual(120);
    expect(evaluate(alone, exampleWords("test")).wordErrors).toEqual(list.wordErrors);
    expect(evaluate(alone, exampleWords("test")).correctPhones.rate).toBeGreaterThan(0.82);
    expect(list.agreement.rate).toBeGreaterThan(0.4);
  });

  test("has counts, examples and exceptions that are true of the list as it is read", () => {
    const fired = new Map<string, number>();
    for (const word of new Set(words.map((entry) => entry.word))) {
      for (const { reason } of alone.explain(word).steps)
        fired.set(reason.rule, (fired.get(reason.rule) ?? 0) + 1);
    }
    for (const { rule, count, examples, exceptions } of list.rules) {
      expect([rule, fired.get(rule) ?? 0]).toEqual([rule, count]);
      for (const word of [...examples, ...exceptions.map((exception) => exception.word)]) {
        expect(alone.explain(word).steps.map(({ reason }) => reason.rule)).toContain(rule);
      }
    }
  });

  test("is judged on held-out words if there is no test", () => {
    const { wordErrors, unseenErrors } = listRules(model);
    expect(unseenErrors?.rate).toBeGreaterThan(wordErrors.rate);
  });

  test("reserves no character, in letters or in phones", async () => {
    const letter = fc.constantFrom(...'ab_#{}[,;/="\\→∅>é-');
    const phone = fc.constantFrom(
      "/",
      "_",
      "∅",
      ";",
      '"a',
      "r\\",
      "{",
      "k_h",
      "→",
      "[x]",
      "#",
      ">",
      "a/b",
      '"',
    );
    const spelled = fc.dictionary(letter, phone, { minKeys: 2 });
    await fc.assert(
      fc.property(spelled, (phoneOf) => {
        const letters = Object.keys(phoneOf);
        const entries = letters.flatMap((a) =>
          letters.map((b) => ({ word: `x${a}${b}x`, phones: ["X", phoneOf[a], phoneOf[b], "X"] })),
        );
        const { wordErrors } = listRules(train(entries, { method: "s2" }).model);
        expect(wordErrors.count).toBe(0);
      }),
      { numRuns: 25, seed: 1 },
    );
  });
});

describe("a list that a person writes", () => {
  const BASE = "V = {a, e, i}\na → a\ne → e\ni → i\nc → k\nh → h\ns → s\n";

  test.each([
    ["c → s / _ {e, i}", "caci", "k a s i"],
    ["c->s/_e", "cec", "s e k"],
    ["s → /z/ / V_V", "sasa", "s a z a"],
    ["s → [z] / VV _", "asaas", "a s a a z"],
    ["ch → t ʃ", "chic", "t ʃ i k"],
    ["ch → x\nh → ∅ / _ i", "chacchi", "x a k k i"],
    ["e → ∅ / _ # ; silent", "ese-ese", "e s e s"],
    ["{c, s} → ∅ / # _", "sac", "a k"],
    ["c → s / _ e", "cé", "s e"],
    ["c → s / _ e\né → ɛ", "cé", "k ɛ"],
    ["a → ɑ / _ sch", "ascha", "ɑ s k h a"],
    ["\ufeff# note\r\nc → g\r\n", "CA", "g a"],
    ["ı → ɯ", "ISİ", "ɯ s i"],
  ])("%j says %s as %s", (rules, word, phones) => {
    expect(said(loadRules(BASE + rules), word)).toBe(phones);
  });

  test.each([
    ["c k", "no arrow"],
    ["c →", "no phones"],
    ["→ k", "no letter"],
    ["c → k / e", "a context has"],
    ["c → k _ e", "a context has"],
    ["c → k / _ X", "X is not a class"],
    ["C → k", "C is not a class"],
    ["c → k / _ {e, i", "{ is out of place"],
    ["c → k / _ e _", "_ is out of place"],
    ["c → k / _ # a", "beyond the edge"],
    ["c → k / _ (h)", "( is out of place"],
    ["c → k, h → x", "two arrows"],
    ["c → k; h → x", "would be ignored"],
  ])("%j is refused with its line", (rule, cause) => {
    expect(() => loadRules(BASE + rule)).toThrow(
      expect.objectContaining({ code: "bad-rule", line: 8, message: expect.stringContaining(cause) }),
    );
  });

  test("names a letter that it has no rule for", () => {
    expect(loadRules(BASE).pronounce("cax").unsaid).toEqual(["x"]);
  });
});

describe.each([model, train(words.slice(0, 150), { method: "kd" }).model])(
  "beside a $method model",
  (trained) => {
    const corrected = trained.withRules("a → AA / _ b\nñ → N Y\nb → BB / # _");

    test("rules win where they apply, even with new letters and phones, and are saved", () => {
      for (const version of [corrected, loadModel(corrected.save())]) {
        expect(said(version, "blab")).toBe("BB L AA B");
        expect(version.pronounce("señ")).toMatchObject({ unsaid: [] });
        expect(said(version, "señ")).toMatch(/N Y$/);
        expect(version.pronounce("slint")).toEqual(trained.pronounce("slint"));
      }
      expect(corrected.pronounce(words[1].word)).toEqual(trained.pronounce(words[1].word));
    });

    test("the explanation names the line, and adds up to the answer", async () => {
      expect(corrected.explain("blab").steps[2].reason?.context).toContain("line 1");
      await fc.assert(
        fc.property(fc.stringMatching(/^[abñélt2 ]{1,8}$/), (word) => {
          const { readings, phones } = corrected.explain(word, { rulesOnly: true });
          expect(phones).toEqual(readings[0]?.phones ?? []);
        }),
        { seed: 1 },
      );
    });
  },
);

test("an alignment spells each entry, with accents on their letters, and lists the rest", () => {
  const entries = [...words, ...entriesOf("Café\tK AE F EY", "<unk>\tSPN")];
  const { aligned, skipped } = alignLexicon(entries);
  expect([aligned.length, skipped.length]).toEqual([entries.length - 1, 1]);
  for (const { entry, mappings } of aligned) {
    expect(mappings.map(({ letters }) => letters)).toEqual([...entry.word.toLowerCase()]);
    expect(mappings.flatMap(({ phones }) => phones)).toEqual(entry.phones);
  }
});
