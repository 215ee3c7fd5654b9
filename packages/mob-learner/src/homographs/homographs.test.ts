import { expect, test } from "vitest";
import { loadHomographs, readLabelled, scoreHomographs, trainHomographs } from "../index.ts";

const FRENCH = readLabelled(`
# Les poules
Elles [couvent](/k u v/) leurs œufs.
Les poules [couvent](/k u v/) au nid.
Le [couvent](/k u v ɑ̃/) est fermé.
Elle vit au [couvent](/k u v ɑ̃/).
Voici le [couvent](/k u v ɑ̃/) du village.
`);
const rules = trainHomographs(FRENCH);
const phonesIn = (text: string, word: string, own = rules) =>
  own.choose(text, text.indexOf(word), text.indexOf(word) + word.length)[0].phones.join(" ");

test("a few sentences of any language teach which reading a context calls for", () => {
  expect(phonesIn("Les oies couvent leurs petits.", "couvent")).toBe("k u v");
  expect(phonesIn("On visite le couvent.", "couvent")).toBe("k u v ɑ̃");
  expect(phonesIn("Couvent!", "Couvent")).toBe("k u v ɑ̃");
  expect(scoreHomographs(rules, FRENCH)).toEqual({ right: 1, wrong: [] });
  const chinese = trainHomographs(
    readLabelled("他去银[行](/hang/)了\n这家银[行](/hang/)很大\n我们步[行](/xing/)去"),
  );
  expect([phonesIn("她在银行工作", "行", chinese), phonesIn("他步行回家", "行", chinese)]).toEqual([
    "hang",
    "xing",
  ]);
});

test("readings with a tag in common share rules", () => {
  const readings = ["record", "permit"].flatMap((word) =>
    ["noun", "verb"].map((tag) => ({ word, label: tag, phones: [tag], tags: [tag] })),
  );
  const sentences = readLabelled(
    "We [record](verb) it.\nWe [record](verb) them.\nThe [record](noun) fell.\n".repeat(3),
  );
  expect(phonesIn("We permit it.", "permit", trainHomographs(sentences, { readings }))).toBe("verb");
});

test("an explanation's weights add up to the log odds, and name words by their places", () => {
  const text = "Ces poules couvent leurs œufs.";
  const { readings, rules: used } = rules.explain(text, 11, 18);
  expect(used.reduce((sum, { weight }) => sum + weight, 0)).toBeCloseTo(
    Math.log(readings[0].probability / readings[1].probability),
  );
  for (const { text: word, start, end } of used.flatMap(({ words }) => words))
    expect(text.slice(start, end)).toBe(word);
});

test("saved rules open whole, or are refused", () => {
  const saved = rules.save();
  expect(trainHomographs(FRENCH).save()).toBe(saved);
  expect(loadHomographs(saved).choose("Le couvent", 3, 10)).toEqual(rules.choose("Le couvent", 3, 10));
  for (const damaged of [saved.slice(0, -20), saved.replace(/"words":"./, '"words":"+'), "{}"]) {
    expect(() => loadHomographs(damaged)).toThrow(expect.objectContaining({ code: "bad-homograph-rules" }));
  }
});

test("a bad label is named with its line", () => {
  expect(() => readLabelled("\nNo mark here.", "a.txt")).toThrow(/a.txt:2: no word is marked/);
  expect(() => trainHomographs(readLabelled("I [live](verb) here."))).toThrow(
    /line 1: “live” has no reading “verb”/,
  );
});
