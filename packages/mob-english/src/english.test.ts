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

  test("gives each guess that has a vowel exactly one primary stress", async () => {
    const word = fc.stringMatching(/^[a-z]{1,12}([-'2 ][a-z]{1,5})?$/);
    await fc.assert(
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

describe("several words that are asked for as one", () => {
  test.each([
    "The wind set a record on the GPU.",
    "They wind it and record it",
    "on 3 May",
    "and on ".repeat(20),
  ])("%s is read as running text", (text) => {
    const { readings, unsaid } = model.pronounce(text);
    expect(readings.map(({ phones }) => phones)).toEqual([pronounce(text)]);
    expect(unsaid).toEqual([]);
  });

  test("an override for the phrase still wins, and takes a possessive ending", () => {
    const own = withOverrides({ "La Jolla": "L AH0 HH OY1 AH0" }).model;
    const say = (text) => own.pronounce(text).readings[0].phones.join(" ");
    expect(say("La Jolla")).toBe("L AH0 HH OY1 AH0");
    expect(say("in La Jolla's")).toBe("IH0 N L AH0 HH OY1 AH0 Z");
  });

  test("what cannot be said is named", () => {
    expect(model.pronounce("the 東").unsaid).toEqual(["東"]);
    expect(model.pronounce("東 京")).toMatchObject({ readings: [], unsaid: ["東", "京"] });
    expect(model.pronounce(`the ${"a".repeat(500)}`).error).toMatch(/longer than the limit/);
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
    const tokens = withOverrides({ Us: "Y UW2 EH1 S" }).pronounceText("Us, us, uS");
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

test("tokens cover all of any text but its white space, in order", async () => {
  const pieces = fc.constantFrom(
    ..."aB19 .,:-/$€%'\"(&\né🙂",
    "0",
    "th",
    "pm",
    "2024",
    " 000",
    "Dr",
    "9".repeat(40),
  );
  const text = fc.oneof(
    fc.array(pieces, { size: "medium" }).map((parts) => parts.join("")),
    fc.string({ unit: "binary" }),
  );
  await fc.assert(
    fc.property(text, (text) => {
      const tokens = pronounceText(text);
      expect(tokens.flatMap((token) => token.unsaid).join("")).not.toMatch(/[0-9]/);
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
  expect(transcribe("Hello, extra constraints: a singer's atlas!", { phones: "ipa" })).toBe(
    "həˈloʊ, ˈɛkstɹə kənˈstɹeɪnts: ə ˈsɪŋɚz ˈætləs!",
  );
});

test.each([
  ["Midwest", "ˌmɪdˈwɛst"],
  ["outweigh", "ˌaʊtˈweɪ"],
  ["outright", "ˈaʊtˈɹaɪt"],
  ["backlash", "ˈbækˌlæʃ"],
  ["USA", "ˌjuˌɛsˈeɪ"],
  ["between", "bɪˈtwin"],
  ["nitrate", "ˈnaɪˌtɹeɪt"],
])("no syllable of %s runs across the parts of a compound", (word, ipa) => {
  expect(transcribe(word, { phones: "ipa" })).toBe(ipa);
});

describe("capitals and loans", () => {
  const sound = (text: string) => pronounce(text).join(" ").replace(/\d/g, "");
  test.each([
    ["The US bought a GPU for AI", "the you ess bought a gee pee you for a. eye"],
    ["BCE, UCLA, CEO", "bee see ee you see el a. see ee oh"],
    ["NASA, RAM, UNESCO, PLONK", "nasa ram unesco plonk"],
    ["The G.D.P. fell", "the gee dee pee fell"],
    ["npm's GPUs, PhDs", "en pee m's gee pee ewes pee h dees"],
    ["www", "w w w"],
    ["GIVE IT TO US NOW", "give it to us now"],
    ["OpenAI getElement", "open a. eye get element"],
    ["twenty-one", "twenty one"],
    ["re-enter", "ree enter"],
    ["rosé", "rose a."],
  ])("%s", (written, plain) => {
    expect(sound(written)).toBe(sound(plain));
  });

  test("an accent tells a loan from another word", () => {
    expect(transcribe("résumé exposé résumés", { phones: "ipa" })).toBe("ˈɹɛzəˌmeɪ ˌɛkspoʊˈzeɪ ˈɹɛzəˌmeɪz");
    expect(pronounce("résumé".normalize("NFD"))).toEqual(pronounce("résumé"));
  });
});

describe("homographs", () => {
  test.each([
    [
      "I live here, so close the door and use the key.",
      { live: "L IH1 V", close: "K L OW1 Z", use: "Y UW1 Z" },
    ],
    [
      "The wind set a record; I will read on the subject.",
      { wind: "W IH1 N D", record: "R EH1 K ER0 D", read: "R IY1 D", subject: "S AH1 B JH IH0 K T" },
    ],
    [
      "They record a live show, and he has read of it.",
      { record: "R IH0 K AO1 R D", live: "L AY1 V", read: "R EH1 D" },
    ],
    ["He caught a bass in the lake.\nShe plays bass guitar.", { bass: "B EY1 S" }],
    ["They were sent to house the refugees.", { house: "HH AW1 Z" }],
  ])("%s", (text, readings) => {
    const tokens = pronounceText(text).map((token) => [token.text, token.phones.join(" ")]);
    expect(Object.fromEntries(tokens)).toMatchObject(readings);
  });

  test("a word alone has its commonest reading, and an override wins everywhere", () => {
    expect(["wind", "record"].map((word) => pronounce(word).join(" "))).toEqual([
      "W IH1 N D",
      "R EH1 K ER0 D",
    ]);
    expect(withOverrides({ wind: "W AY1 N D" }).transcribe("The wind blew")).toContain("{W AY1 N D}");
  });

  test("the explanation is of the reading that was given", () => {
    const text = "We record it.";
    const { readings, rules } = model.homographs.explain(text, 3, 9);
    expect(readings[0].phones).toEqual(pronounceText(text)[1].phones);
    expect(rules.flatMap(({ words }) => words.map((word) => word.text))).toContain("We");
  });
});

describe("corrections", () => {
  const english = withOverrides({
    "La Jolla": "L AH0 HH OY1 AH0",
    "Ave.": "AE1 V",
    "vs.": "V IY1",
    "Node.js": "N OW1 D",
    kg: "K IY1",
    Zorb: "ˈzɔɹb",
    March: "M AA1 CH",
    "12": "D AH1 Z AH0 N",
  });
  test.each([
    ["La Jolla vs. Oak Ave. in Node.js", "{L AH0 HH OY1 AH0} {V IY1} {OW1 K} {AE1 V} {IH0 N} {N OW1 D}"],
    ["(LA  JOLLA's) Node.js.", "({L AH0 HH OY1 AH0 Z}) {N OW1 D}."],
    ["Oak Ave. It is", "{OW1 K} {AE1 V}. {IH1 T} {IH1 Z}"],
    ["5 kg", "{F AY1 V} {K IY1}"],
    ["March 1", "{M AA1 CH} {F ER1 S T}"],
    ["12, 0.12", "{D AH1 Z AH0 N}, {Z IH1 R OW0} {P OY1 N T} {W AH1 N} {T UW1}"],
    ["Zorb", "{Z AO1 R B}"],
    ["[Kokoro](/kˈOkəɹO/) [x](/K AE1 T/) [y](/bʌtn̩/)", "{K OW1 K AH0 R OW0} {K AE1 T} {B AH1 T AH0 N}"],
    ["[cat](-1)", "{K AE2 T}"],
  ])("%s", (text, phones) => {
    expect(english.transcribe(text)).toBe(phones);
  });

  test("phones that are neither ARPAbet nor IPA are refused", () => {
    const error = expect.objectContaining({ code: "bad-phones" });
    expect(() => withOverrides({ a: "K AX1 T" })).toThrow(error);
    expect(() => transcribe("[a](/東/)")).toThrow(error);
  });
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

describe("a very long text", () => {
  const sentences = 12_000;

  test.each([" ", "\n"])("is said as its sentences are, with %j between them", (gap) => {
    const sentence = "We walked home 東 together.";
    const starts = [];
    const options = { voice: "espeak", onUnsaid: (_, start) => starts.push(start) };
    const text = Array(sentences).fill(sentence).join(gap);
    const said = compact.transcribe(text, options);
    expect(starts).toHaveLength(sentences);
    expect(starts.at(-1)).toBe(text.lastIndexOf("東"));
    expect(said === Array(sentences).fill(compact.transcribe(sentence, options)).join(gap)).toBe(true);
  });

  test("is refused where its tokens would fill the heap", () => {
    expect(() => pronounceText("a ".repeat(10_000_001))).toThrow(/limit of 20 million characters/);
  });
});
