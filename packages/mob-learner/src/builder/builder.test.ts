import { auditInThreads, extendInThreads } from "@ebl/mob-learner/node";
import { describe, expect, test } from "vitest";
import { auditLexicon, type Entry, extendLexicon, missingWords } from "../index.ts";

const SOUNDS: Record<string, string> = { b: "B", d: "D", m: "M", n: "N", s: "S", a: "AA", i: "IY", o: "OW" };
const regular = (word: string): Entry => ({ word, phones: [...word].map((letter) => SOUNDS[letter]) });
const syllables = [..."bdmns"].flatMap((consonant) => [..."aio"].map((vowel) => consonant + vowel));
const LEXICON = syllables.flatMap((first) => syllables.map((second) => regular(first + second)));

describe("missing words", () => {
  const missing = (listed: string, text: string) =>
    missingWords(
      listed.split(" ").map((word) => ({ word, phones: ["x"] })),
      text,
    )
      .map(({ word, count }) => `${word}:${count}`)
      .join(" ");

  test.each([
    [
      "are counted, without punctuation",
      "the cat",
      'The dog, the "Dog"; the CAT and a cat.',
      "dog:2 and:1 a:1",
    ],
    ["take the capitals of a lexicon typed in them", "THE CAT", "the Cat sat", "SAT:1"],
    [
      "keep their case where the lexicon does",
      "der Weg",
      "Der Hund lief weg. Lief DER WEG?",
      "Hund:1 lief:2 weg:1",
    ],
    [
      "are not listed ones typed otherwise",
      "won't café x-ray a.m. cooperate",
      "WON’T cafe\u0301 (x-ray) a.m., co\u00adoperate",
      "",
    ],
    ["are not markers", "so", "so [laughter] <unk> so", ""],
    ["are found with no spaces between them", "ภาษา", "ภาษาไทย", "ไทย:1"],
    ["may be any name", "a", "constructor __proto__", "constructor:1 __proto__:1"],
  ])("%s", (_, listed, text, expected) => {
    expect(missing(listed, text)).toBe(expected);
  });
});

test("extending pronounces what is missing, the least confident first, and names what it cannot", () => {
  const { added, skipped } = extendLexicon(LEXICON, "Baba bamino, 42 ssdd zaba.", { nbest: 2 });
  expect(added.map(({ word }) => word).sort()).toEqual(["bamino", "ssdd"]);
  expect(added.find(({ word }) => word === "bamino")?.readings[0].phones).toEqual(regular("bamino").phones);
  expect(added[0].readings[0].probability).toBeLessThanOrEqual(added[1].readings[0].probability);
  expect(skipped.map(({ word, reason }) => `${word}: ${reason}`)).toEqual([
    "42: the model has never seen 4, 2",
    "zaba: the model has never seen z",
  ]);
});

test("an audit finds the wrong entries, says what it expected, and lists the rare phone", () => {
  const wrong = [
    { word: "bodima", phones: ["B", "OW", "S", "IY", "M", "AA"] },
    { word: "samino", phones: ["S", "AA", "M", "IY", "N", "0W"] },
  ];
  const { suspects, phones } = auditLexicon([...LEXICON, ...wrong, { word: "<unk>", phones: ["spn"] }], {
    folds: 3,
  });
  expect(new Set(suspects.map(({ entry }) => entry))).toEqual(new Set(wrong));
  for (const { entry, expected } of suspects) expect(expected).toEqual(regular(entry.word).phones);
  expect(phones).toHaveLength(9);
  expect(phones.filter(({ rare }) => rare)).toEqual([
    { phone: "0W", entries: 1, rare: true, examples: [wrong[1]] },
  ]);
});

test("an audit refuses a lexicon too small to judge itself", () => {
  expect(() => auditLexicon(LEXICON.slice(0, 3))).toThrow(/at least 10 words/);
});

test("an audit finds the same on threads", async () => {
  const longer = LEXICON.flatMap(({ word }) => syllables.slice(0, 8).map((last) => regular(word + last)));
  const entries = [...LEXICON, ...longer, { word: "bodimi", phones: ["B", "OW", "S"] }];
  const audit = await auditInThreads(entries, { folds: 3, threads: 2 });
  expect(audit.suspects[0].entry).toBe(entries.at(-1));
  expect(audit).toEqual(auditLexicon(entries, { folds: 3 }));
});

test("extending gives the same on threads, and refuses too many guesses before it trains", async () => {
  const text = "Bamino, 42 ssdd baba.";
  expect(await extendInThreads(LEXICON, text, { nbest: 2 })).toEqual(
    extendLexicon(LEXICON, text, { nbest: 2 }),
  );
  await expect(extendInThreads([], text, { nbest: 1001 })).rejects.toThrow("from 1 to 1000");
});
