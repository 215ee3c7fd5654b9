import * as full from "@ebl/mob-english";
import * as compact from "@ebl/mob-english/compact";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";

const { model, pronounce, pronounceText, transcribe, withOverrides } = full;
const said = (text: string, options?: full.TextOptions) =>
  pronounceText(text, options)
    .flatMap((token) => token.words.map(({ word }) => word))
    .join(" ");

describe.each([
  ["full", full],
  ["compact", compact],
])("the %s model", (_, english) => {
  test("looks up and guesses", () => {
    expect(english.pronounce("hello").join(" ")).toBe("HH AH0 L OW1");
    expect(english.model.pronounce("blicket").readings).toMatchObject([
      { phones: ["B", "L", "IH1", "K", expect.any(String), "T"], origin: "rules" },
    ]);
  });

  test("gives each guess that has a vowel exactly one primary stress", () => {
    const word = fc.stringMatching(/^[a-z]{1,12}([-'2 ][a-z]{1,5})?$/);
    fc.assert(
      fc.property(word, fc.integer({ min: 1, max: 4 }), (word, nbest) => {
        const { readings } = english.model.pronounce(word, { nbest, rulesOnly: true });
        expect(new Set(readings.map(({ phones }) => phones.join())).size).toBe(readings.length);
        expect(readings.length).toBeGreaterThan(0);
        expect(readings.length).toBeLessThanOrEqual(nbest);
        for (const { phones } of readings) {
          const stresses = phones.join("").replace(/\D/g, "");
          if (stresses !== "") expect(stresses).toMatch(/^[02]*1[02]*$/);
        }
      }),
      { numRuns: 300 },
    );
  });
});

describe("what users of other tools report", () => {
  test.each([
    ["Please", "please"],
    ["WON'T", "won't"],
    ["won’t", "won't"],
    ["BLICKET", "blicket"],
    ["café", "cafe"],
    ["cafe\u0301", "cafe"],
    ["naïve", "naive"],
    ["Fuß", "fuss"],
    ["ﬁne", "fine"],
    ["co\u00adoperate", "cooperate"],
    ["b2b", "b two b"],
    ["route 66", "route sixty six"],
  ])("%s is said as %s", (typed, plain) => {
    expect(pronounce(typed)).toEqual(pronounce(plain));
    expect(pronounceText(`Say "${typed}".`).flatMap((token) => token.phones)).toEqual(
      pronounce(`say ${plain}`),
    );
  });

  test("an exact spelling wins where it is listed", () => {
    const tokens = withOverrides({ US: "Y UW2 EH1 S" }).pronounceText("US, us, Us");
    expect(tokens.map((token) => token.phones.join(" "))).toEqual(["Y UW2 EH1 S", "", "AH1 S", "", "AH1 S"]);
  });

  test("every character left unsaid is named", () => {
    expect(pronounceText("café 東京 🙂!").map((token) => token.unsaid)).toEqual([
      ["\u0301"],
      ["東", "京"],
      ["🙂"],
      [],
    ]);
    expect(() => pronounce("東京")).toThrow(/English has no 東, 京/);
    expect(() => pronounce("a".repeat(200))).toThrow(/limit/);
    expect(transcribe("to 東京")).toBe("{T UW1} 東京");
  });

  test("an abbreviation with more phones than letters is listed", () => {
    expect(pronounce("bbq").join(" ")).toBe("B IY1 B IY0 K Y UW2");
  });

  test.each(["constructor", "toString", "__proto__", "a|b}"])("%s is a word like any other", (word) => {
    expect(pronounce(word, { phones: "ipa" }).length).toBeGreaterThan(1);
  });

  test("a listed word has every reading, and an unknown one ranked guesses", () => {
    expect(
      pronounceText("wind")[0]
        .words[0].readings.map(({ phones }) => phones[1])
        .sort(),
    ).toEqual(["AY1", "IH1"]);
    const chances = model.pronounce("zorbital", { nbest: 3 }).readings.map(({ probability }) => probability);
    expect(chances).toHaveLength(3);
    expect(chances).toEqual(chances.toSorted((a, b) => b - a));
  });

  test("overrides need no training, reach possessives and signs, and say where they came from", () => {
    const english = withOverrides({
      GitLab: "G IH1 T L AE2 B",
      "C++": "S IY1",
      k8s: "K EY1 T S",
      "911": "N AY1 N",
    });
    expect(english.transcribe("GitLab's C++, k8s: 911")).toBe(
      "{G IH1 T L AE2 B Z} {S IY1}, {K EY1 T S}: {N AY1 N}",
    );
    const origins = english
      .pronounceText("GitLab is blickety")
      .map((token) => token.words[0].readings[0].origin);
    expect(origins).toEqual(["override", "lexicon", "rules"]);
    expect(model.pronounce("GitLab").readings[0].origin).toBe("rules");
  });

  test("consonants alone are spelled out, in any case", () => {
    for (const word of ["npm", "NPM"]) expect(pronounce(word).join(" ")).toBe("EH2 N P IY2 EH1 M");
    expect(model.pronounce("npm", { nbest: 2 }).readings).toHaveLength(2);
  });

  test("a guess at nonsense has low confidence", () => {
    const confidence = (word: string) => model.pronounce(word).readings[0].probability;
    expect(confidence("xkqz")).toBeLessThan(0.4);
    expect(confidence("blick")).toBeGreaterThan(0.6);
  });

  test("an explanation is of the answer that was given", () => {
    for (const word of ["blicket", "outblick", "xkqza", "zuckerberg's"]) {
      expect(model.explain(word).readings).toEqual(model.pronounce(word).readings);
    }
    expect(model.explain("outblick").phones).toEqual(pronounce("outblick"));
  });
});

test.each([
  ["1,204 or 3.05 or .5", "one thousand two hundred four or three point zero five or point five"],
  ["-7°C, 12%", "minus seven degrees celsius twelve percent"],
  [
    "$1.50, £1, €2.05, $3m",
    "one dollar and fifty cents one pound two euros and five cents three million dollars",
  ],
  ["the 21st, May 3", "the twenty-first May third"],
  [
    "1905, 1900, 2007, 2024, 1990s",
    "nineteen oh five nineteen hundred two thousand seven twenty twenty-four nineteen nineties",
  ],
  ["9:05, 10:00, 7:00pm", "nine oh five ten o'clock seven p.m."],
  ["007, 555-0142", "zero zero seven five five five zero one four two"],
  ["3/4, 4–5, v1.2.3, A4, #1", "three quarters four to five v one point two point three a. four number one"],
  ["Dr. Lee of St. Paul", "doctor Lee of saint Paul"],
  ["R&D + x-ray, in the U.S.", "R and D plus x-ray in the U.S."],
  ["'quoted' dogs' blick-like", "quoted dogs' blick like"],
  ["2024-01-15, ¾", "January fifteenth twenty twenty-four three quarters"],
  ["example.com snake_case end.Then", "example dot com snake case end Then"],
  ["I am in.", "I am in"],
])("%s", (text, words) => {
  const spaced = (text: string) => text.replaceAll("-", " ");
  expect(spaced(said(text))).toBe(spaced(words));
});

test("tokens cover all of any text but its white space, in order", () => {
  const pieces = fc.constantFrom(..."aB19 .,:-/$€%'\"(&\né🙂", "0", "th", "pm", "2024", "Dr", "9".repeat(40));
  const text = fc.oneof(
    fc.array(pieces, { size: "medium" }).map((parts) => parts.join("")),
    fc.string({ unit: "binary" }),
  );
  fc.assert(
    fc.property(text, (text) => {
      const tokens = pronounceText(text);
      for (const token of tokens) expect(text.slice(token.start, token.end)).toBe(token.text);
      expect(
        tokens
          .map((token) => token.text)
          .join("")
          .replace(/\s/g, ""),
      ).toBe(text.replace(/\s/g, ""));
    }),
    { numRuns: 500 },
  );
});

test("IPA marks stress before the syllable", () => {
  expect(transcribe("Hello, extra constructs: a singer's atlas!", { phones: "ipa" })).toBe(
    "həˈloʊ, ˈɛkstɹə kənˈstɹʌkts: ə ˈsɪŋɚz ˈætləs!",
  );
});

test("a table maps phones to a voice's own, and must be complete", () => {
  const phones = { HH: "", AH0: "ax", AH: "ah", EH: "e", L: "l", OW: "o w" };
  expect(pronounce("hello", { phones })).toEqual(["ax", "l", "o", "w"]);
  expect(() => pronounce("help", { phones })).toThrow("the phone table lacks P");
});

test("rules of one's own come first, and what they say is read out in turn", () => {
  const normalize = [{ pattern: /(\d+) ?km\b/, say: ([, count]: string[]) => `${count} kilometers` }];
  expect(said("5km or 12 km", { normalize })).toBe("five kilometers or twelve kilometers");
  expect(pronounceText("go 12 km", { normalize })[1]).toMatchObject({ text: "12 km", start: 3, end: 8 });
});
