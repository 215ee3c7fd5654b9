import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readLexicon, writeLexicon } from "./index.ts";

const shown = (source) =>
  readLexicon(source).entries.map(({ word, phones }) => `${word}: ${phones.join(" ")}`);
const unusedLines = (source) => readLexicon(source).unused.map(({ line }) => line);
const entriesOf = (text) => readLexicon(text).entries;

const ITALIAN = [
  "casa\tk a z a",
  "cane\tk a n e",
  "pane\tp a n e",
  "lana\tl a n a",
  "luna\tl u n a",
  "mela\tm e l a",
];
const pls = (lexemes, encoding = "UTF-8") =>
  `<?xml version="1.0" encoding="${encoding}"?>
<lexicon version="1.0" xmlns="http://www.w3.org/2005/01/pronunciation-lexicon" alphabet="ipa" xml:lang="en-US">
${lexemes.map(([word, reading]) => `<lexeme><grapheme>${word}</grapheme>${reading}</lexeme>`).join("\n")}
</lexicon>`;

describe("reading", () => {
  test("a line of the aligner's with a gap among its numbers is named", () => {
    const text = [
      "casa\t0.99\t0.12\t1.3\t0.85\tk a z a",
      "pane\t\t0.05\t0.8\t1.1\tp a n e",
      "luna\t#N/A\t0.3\t1.0\t1.0\tl u n a",
      "mano\t0.75\t0.1\t1.2\t0.7\tm a n o",
      "mela\t0.5\t0.1\t1.2\t0.7\tm e l a",
    ].join("\n");
    expect(shown(text)).toEqual(["casa: k a z a", "mano: m a n o", "mela: m e l a"]);
    expect(unusedLines(text)).toEqual([2, 3]);
  });

  test.each([
    ["two numbers", "cat\t1.0\t0.2\tk ae t\ndog\t0.5\t0.3\td ao g\n", ["cat: k ae t", "dog: d ao g"]],
    [
      "tuples",
      "malo\t('m', 'a', 'l', 'o')\nlupo\t('l', 'u', 'p', 'o')\n",
      ["malo: m a l o", "lupo: l u p o"],
    ],
    [
      "HTK with some output symbols",
      "CAT [cat] k ae t\nDOG [dog] d ao g\nFISH f ih sh\nBIRD b er d\nSENT-END [] sil\n",
      ["CAT: k ae t", "DOG: d ao g", "FISH: f ih sh", "BIRD: b er d", "SENT-END: sil"],
    ],
    [
      "a header in Finnish",
      "sana\tääntämys\nkissa\tkisːɑ\nkoira\tkoirɑ\n",
      ["kissa: k i sː ɑ", "koira: k o i r ɑ"],
    ],
    [
      "a preferred reading in a later lexeme",
      pls([
        ["to", "<phoneme>tu</phoneme>"],
        ["to", '<phoneme prefer="true">tə</phoneme>'],
      ]),
      ["to: t ə", "to: t u"],
    ],
    [
      "a phoneme in an alphabet of its own",
      pls([
        ["cat", "<phoneme>kæt</phoneme>"],
        ["thing", '<phoneme alphabet="x-sampa">TIN</phoneme>'],
      ]),
      ["cat: k æ t", "thing: θ ɪ ŋ"],
    ],
    [
      "big-endian UTF-16",
      Buffer.from(`\ufeff${pls([["read", "<phoneme>ɹɛd</phoneme>"]], "UTF-16")}`, "utf16le").swap16(),
      ["read: ɹ ɛ d"],
    ],
  ])("%s", (_, source, expected) => {
    expect(shown(source)).toEqual(expected);
  });

  test.each([
    ["swapped columns", "m a n o\tmano"],
    ["phones spread over cells", "mano\tm\ta\tn\to"],
    ["a number among the phones", "mano\tm a 0.5 n o"],
  ])("a line with %s is named wherever it stands", async (_, bad) => {
    await fc.assert(
      fc.property(fc.integer({ min: 1, max: ITALIAN.length }), (at) => {
        const text = ITALIAN.toSpliced(at, 0, bad).join("\n");
        expect(shown(text)).toEqual(shown(ITALIAN.join("\n")));
        expect(unusedLines(text)).toEqual([at + 1]);
      }),
    );
  });

  test("a letter in prose is refused", () => {
    const letter =
      "Dear Anna,\nThank you for sending the recordings last week.\nWe have listened to most of them.\n";
    expect(() => readLexicon(letter)).toThrow(expect.objectContaining({ code: "not-a-lexicon" }));
  });
});

describe("writing", () => {
  test("the aligner gets no word with a space, and no exponent", () => {
    const spaced = writeLexicon(entriesOf("new york\tN UW1 Y AO1 R K\ncat\tK AE1 T\n"), "mfa");
    expect(spaced.text).toBe("cat\tK AE1 T\n");
    expect(spaced.lost.map(({ entry }) => entry.word)).toEqual(["new york"]);
    const tiny = writeLexicon(entriesOf("cat 1.0 k ae t\ncat 0.0000005 k aa t\n"), "mfa");
    expect(tiny.text).toBe("cat\t1.0\tk ae t\ncat\t0.0000005\tk aa t\n");
  });

  test("Kaldi gets no repeated line and no reserved word", () => {
    const { text, lost } = writeLexicon(entriesOf("cat\tk ae t\ncat\tk ae t\n<s>\tsil\n"), "kaldi");
    expect(text).toBe("cat k ae t\n");
    expect(lost.map(({ entry }) => entry.line)).toEqual([2, 3]);
  });

  test("Kaldi gets counts as probabilities", () => {
    const entries = [8, 2].map((probability) => ({ word: "a", phones: [`p${probability}`], probability }));
    expect(writeLexicon(entries, "lexiconp").text).toBe("a 1.0 p8\na 0.25 p2\n");
  });

  test("PLS declares a true alphabet, and a language", () => {
    const arpabet = entriesOf("cat\tK AE1 T\ndog\tD AO1 G\n");
    expect(writeLexicon(arpabet, "pls").text).toContain('alphabet="x-cmu-arpabet" xml:lang="en-US"');
    expect(() => writeLexicon(arpabet, "pls", { alphabet: "ipa" })).toThrow(
      expect.objectContaining({ code: "wrong-alphabet", option: "alphabet" }),
    );
    expect(() => writeLexicon(entriesOf(ITALIAN.join("\n")), "pls")).toThrow(
      expect.objectContaining({ code: "missing-language", option: "language" }),
    );
  });

  test("a phrase keeps its space", () => {
    const text = "ice cream\t/ˈaɪs ˌkɹim/\ncat\t/ˈkæt/\nread\t/ˈɹɛd/, /ˈɹid/\n";
    expect(writeLexicon(entriesOf(text), "ipa-dict").text).toBe(text);
  });
});
