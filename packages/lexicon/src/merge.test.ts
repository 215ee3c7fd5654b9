import * as fc from "fast-check";
import { expect, test } from "vitest";
import { mergeLexicons, readLexicon } from "./index.ts";

const read = (...texts) => texts.map((text) => readLexicon(text).entries);
const lines = (entries) => entries.map(({ word, phones }) => `${word} ${phones.join(" ")}`);

test.each([
  ["all", ["cat k a t", "read r i d", "read r e d", "dot d a t"]],
  ["first", ["cat k a t", "read r i d", "dot d a t"]],
  ["last", ["cat k a t", "read r e d", "dot d a t"]],
])("keeps %s in a conflict, and reports it", (keep, expected) => {
  const lexicons = read("cat\tk a t\nread\tr i d\n", "read\tr e d\ncat\tk a t\ndot\td a t\n");
  const { entries, conflicts } = mergeLexicons(lexicons, { keep });
  expect(lines(entries)).toEqual(expected);
  expect(conflicts.map(({ word }) => word)).toEqual(["read"]);
});

test("tells a clash of phone sets from a new phone", () => {
  const stressed = "cat\tK AE1 T\ntack\tT AE1 K\nact\tAE1 K T\ntact\tT AE1 K T\n";
  const [bare] = mergeLexicons(read(stressed, "at\tAE T\nkat\tK AE T\n")).foreignPhones;
  expect(bare).toMatchObject({ lexicon: 1, against: 0, phones: ["AE"], clash: true });
  const [one] = mergeLexicons(read(stressed, "at\tAE1 T\nkat\tK AE1 T\ncats\tK AE1 T S\n")).foreignPhones;
  expect(one).toMatchObject({ phones: ["S"], clash: false });
});

test("every reading comes out once", async () => {
  const entry = fc.record({
    word: fc.constantFrom("a", "A", "b", "constructor"),
    phones: fc.array(fc.constantFrom("p", "q"), { minLength: 1, maxLength: 2 }),
  });
  await fc.assert(
    fc.property(fc.array(fc.array(entry), { maxLength: 4 }), (lexicons) => {
      expect(lines(mergeLexicons(lexicons).entries).sort()).toEqual(
        [...new Set(lines(lexicons.flat()))].sort(),
      );
    }),
  );
});

const capitals = (stem) => Array.from("ABCDEFGHJKLMNOPRSTUV", (letter) => `${stem}${letter}\ta\n`).join("");

test.each([
  ["I", "ia\te\nkit\tk\n<unk>\tspn\n", ["IA e", "KIT k", "<unk> spn"]],
  ["İ", "ia\te\nılık\tk\n", ["İA e", "ILIK k"]],
])("words are put in capitals to join a lexicon of capitals such as %s", (stem, added, expected) => {
  const { entries, conflicts } = mergeLexicons(read(capitals(stem), added), { keep: "last" });
  expect(lines(entries).filter((line) => !line.endsWith(" a"))).toEqual(expected);
  expect(conflicts.map(({ word }) => word)).toEqual([`${stem}A`]);
});

test("a list of abbreviations takes no word from a larger lexicon", () => {
  const words = `${capitals("U")}${capitals("X")}`.toLowerCase().replaceAll("\ta", "\te");
  const { entries, conflicts } = mergeLexicons(read(words, capitals("U")), { keep: "last" });
  expect(lines(entries)).toEqual(expect.arrayContaining(["us e", "US a"]));
  expect(conflicts).toEqual([]);
});
