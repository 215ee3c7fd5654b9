import * as fc from "fast-check";
import { expect, test } from "vitest";
import { type Entry, FORMATS, readLexicon, writeLexicon } from "./index.ts";

const entry = (word: string, phones: string, more = {}): Entry => ({
  word,
  phones: phones ? phones.split(" ") : [],
  ...more,
});
const keys = (entries: Entry[]) => entries.map(({ word, phones }) => `${word}=${phones.join(" ")}`).sort();

const READ = [entry("read", "ɹ iː d"), entry("read", "ɹ ɛ d", { probability: 0.5 })];

test.each([
  ["tsv", "read\tɹ iː d\nread\tɹ ɛ d\n"],
  ["csv", "word,phones,probability\nread,ɹ iː d,\nread,ɹ ɛ d,0.5\n"],
  ["cmudict", "read ɹ iː d\nread(2) ɹ ɛ d\n"],
  ["cmudict-0.7b", "read  ɹ iː d\nread(1)  ɹ ɛ d\n"],
  ["kaldi", "read ɹ iː d\nread ɹ ɛ d\n"],
  ["lexiconp", "read 1.0 ɹ iː d\nread 0.5 ɹ ɛ d\n"],
  ["mfa", "read\tɹ iː d\nread\t0.5\tɹ ɛ d\n"],
  ["ipa-dict", "read\t/ɹiːd/, /ɹɛd/\n"],
] as const)("%s", (format, text) => {
  expect(writeLexicon(READ, format).text).toBe(text);
});

const PHONE_SETS = [
  ["AH0", "EY1", "K", "T", "NG", "S"],
  ["ə", "aɪ", "t͡ʃ", "ˈ", "iː", "k", "ɹ"],
  ["@", "{", "r\\", '"', "1", "t_h", "k"],
];
const entriesOf = (word: fc.Arbitrary<string>, phones: string[]) =>
  fc.array(
    fc.record({ word, phones: fc.array(fc.constantFrom(...phones), { minLength: 1, maxLength: 6 }) }),
    { minLength: 1 },
  );

test.each(FORMATS)("%s gives ordinary entries back with no options", async (format) => {
  const word = fc.stringMatching(/^[A-Za-zé'-]{1,9}$/);
  const base = ["cat", "tack", "attack", "kayak"];
  await fc.assert(
    fc.property(
      fc.constantFrom(...PHONE_SETS).chain((set) => fc.tuple(fc.constant(set), entriesOf(word, set))),
      ([set, more]) => {
        const all = [...base.map((word) => ({ word, phones: set })), ...more];
        // Kaldi refuses a repeated line, and the aligner takes a first phone 1 for a probability.
        const entries = [...new Map(all.map((each) => [keys([each])[0], each])).values()].filter(
          ({ phones }) => format !== "mfa" || phones[0] !== "1",
        );
        const { text, lost, notes } = writeLexicon(entries, format, { language: "en" });
        expect([...lost, ...notes]).toEqual([]);
        expect(keys(readLexicon(text).entries)).toEqual(keys(entries));
      },
    ),
    { numRuns: 50 },
  );
});

test.each(FORMATS)("%s gives any entry back, or says that it cannot", async (format) => {
  const pieces = [..."ab1 #;,=+-@'\"<>&/|\\\u0001", "(2)", ";;;", "0.5"];
  const word = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 4 })
    .map((parts) => parts.join(""));
  await fc.assert(
    fc.property(entriesOf(word, [...PHONE_SETS.flat(), "#", "/", "0.5", ",", "<", "noise"]), (entries) => {
      const { text, lost, notes } = writeLexicon(entries, format, { language: "en" });
      const kept = entries.filter((entry) => !lost.some((loss) => loss.entry === entry));
      if (kept.length === 0) return;
      const flags = Array.from(notes.join().matchAll(/`(\w+)` option set to (\S+)/g), ([, name, value]) => [
        name,
        value,
      ]);
      expect(keys(readLexicon(text, Object.fromEntries(flags)).entries)).toEqual(
        expect.arrayContaining(keys(kept)),
      );
    }),
  );
});

test("what a format cannot hold is named", () => {
  const entries = [entry("New York", "n u"), entry("Dr", "", { alias: "doctor" }), ...READ];
  const { lost, notes } = writeLexicon(entries, "kaldi");
  expect(lost.map(({ entry, reason }) => `${entry.word}: ${reason}`)).toEqual([
    "New York: left out, as kaldi cannot hold a word with a space",
    "Dr: left out, as kaldi cannot hold an alias",
  ]);
  expect(notes).toEqual(["kaldi cannot hold probabilities; entries written without theirs: 1"]);
});

test("CSV holds all that an entry carries", () => {
  const entries = [
    entry("so", "s oʊ", { probability: 0.9, silence: [0.1, 1, 2], comment: 'a "b", c' }),
    entry("Dr", "", { alias: "doctor" }),
  ];
  expect(readLexicon(writeLexicon(entries, "csv").text).entries).toMatchObject(entries);
});

test("no CSV cell is a formula, and each reads back as it was", () => {
  const entries = ["=1+1", "+a", "-ing", "@home", "'=a", "'tis", "a;=1"].map((word) => entry(word, "@ m"));
  const { text } = writeLexicon(entries, "csv");
  expect(text).not.toMatch(/(^|,)"?[=+\-@]/m);
  expect(text).toContain('"a;=1"');
  expect(keys(readLexicon(text).entries)).toEqual(keys(entries));
});

test("markup in a word stays text in PLS", () => {
  const entries = [entry("</grapheme>&amp;]]>", "< &")];
  const { text } = writeLexicon(entries, "pls", { language: '"><x' });
  expect(readLexicon(text)).toMatchObject({ entries, layout: { language: '"><x' } });
});

test.each([
  "IPA;Wort\n/kæt/;cat\n",
  "word\tphones\ncat\tk æ t\n",
  "cat\t[kæt]\n",
  "cat\tkæt\n",
  "cat,k æ t\n",
])("a file's own layout is kept: %j", (text) => {
  const { entries, format, layout } = readLexicon(text);
  expect(writeLexicon(entries, format, layout).text).toBe(text);
});
