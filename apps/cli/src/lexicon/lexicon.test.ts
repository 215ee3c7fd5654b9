import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ebl, scratch } from "../../../../test/ebl.ts";

const syllables = [..."bdms"].flatMap((consonant) => [..."aio"].map((vowel) => consonant + vowel));
const WORDS = syllables.flatMap((first) => syllables.map((second) => first + second));
const spoken = (word: string) => [...word.toUpperCase()].join(" ");
const KALDI = WORDS.map((word) => `${word} ${spoken(word)}\n`).join("");

test("convert prints entries, and on standard error each line that it did not use", () => {
  const input = ";;; one\n;;; two\nREAD  R IY1 D\nREAD(1)  R EH1 D\nLATER\n";
  expect(ebl(["lexicon", "convert", "-", "--to", "tsv"], { input })).toEqual({
    status: 0,
    stdout: "READ\tR IY1 D\nREAD\tR EH1 D\n",
    stderr: "-:1-2: not used, comments\n-:5: not used, no phones: LATER\n",
  });
});

test.each([
  [["convert", "latin1.txt", "--to", "tsv"], /latin1.txt: line 1 is not valid utf-8.*--encoding/],
  [["convert", "a.txt", "--to", "yaml"], /no format "yaml". Choose from tsv/],
  [["convert", "empty.txt", "--to", "tsv"], /empty.txt has no entries/],
  [["convert", "a.txt", "--to", "pls", "-o", "./a.txt"], /would be overwritten/],
  [["extend", "a.txt", "empty.txt", "-o", "a.txt"], /would be overwritten/],
  [["extend", "a.txt", "latin1.txt"], /latin1.txt: .*--text-encoding/],
  [["extend", "-"], /cannot both come from standard input/],
  [["split", "a.txt", "--train", "-", "--test", "b.txt"], /a file of its own/],
  [["split", "a.txt", "--train", "a.txt", "--test", "b.txt"], /would be overwritten/],
  [["split", "a.txt", "--train", "b.txt", "--test", "./b.txt"], /a file of its own/],
])("%j is refused", (args, message) => {
  const cwd = scratch({ "a.txt": KALDI, "empty.txt": "", "latin1.txt": Buffer.from("é e\n", "latin1") });
  const { status, stderr } = ebl(["lexicon", ...args], { cwd });
  expect(stderr).toMatch(message);
  expect(status).toBe(2);
  expect(readFileSync(join(cwd, "a.txt"), "utf8")).toBe(KALDI);
});

test("split writes the parts in the lexicon's format", () => {
  const cwd = scratch({ "a.txt": KALDI });
  ebl("lexicon split a.txt --train train --dev dev --test test --test-size 25% --dev-size 4".split(" "), {
    cwd,
  });
  const parts = ["train", "dev", "test"].map((name) =>
    readFileSync(join(cwd, name), "utf8").trimEnd().split("\n"),
  );
  expect(parts.map((lines) => lines.length)).toEqual([104, 4, 36]);
  expect(parts.flat().sort()).toEqual(KALDI.trimEnd().split("\n").sort());
});

test.each([
  [WORDS.map((word) => `${word} 1.0 ${spoken(word)}`), "bamiso 1.0 B A M I S O\n"],
  [WORDS.map((word) => `${word.toUpperCase()}  ${spoken(word)}`), "BAMISO  B A M I S O\n"],
  [["Phones;Word", ...WORDS.map((word) => `${spoken(word)};${word}`)], "Phones;Word\nB A M I S O;bamiso\n"],
])("extend writes new words as the lexicon has its own (%#)", (lines, stdout) => {
  const cwd = scratch({ lexicon: lines.join("\n") });
  expect(ebl(["lexicon", "extend", "lexicon"], { cwd, input: "Baba, Bamiso!" })).toMatchObject({
    status: 0,
    stdout,
  });
});

test("audit shows a wrong entry with its line, what was expected, and its rare phone", () => {
  const cwd = scratch({ "a.txt": `${KALDI}bamiso B A M I S 0\n` });
  const { stdout } = ebl(["lexicon", "audit", "a.txt", "--folds", "2"], { cwd });
  expect(stdout).toMatch(/^145 +bamiso +B A M I S 0 +B A M I S O /m);
  expect(stdout).toMatch(/^0 +1 +bamiso \(145\)/m);
  expect(ebl(["lexicon", "audit", "a.txt", "--top", "0"], { cwd }).stdout).toMatch(/^8 phones/);
});

test("a lexicon in capitals trains the same model as one in lower case", () => {
  const cwd = scratch({ lower: `<unk> SPN\n${KALDI}`, upper: `<unk> SPN\n${KALDI}`.toUpperCase() });
  for (const name of ["lower", "upper"]) ebl(["mob", "train", name, "-o", `${name}.model`], { cwd });
  expect(readFileSync(join(cwd, "upper.model"))).toEqual(readFileSync(join(cwd, "lower.model")));
});

test("merge names each conflict by file and line", () => {
  const cwd = scratch({ "a.tsv": "cat\tk a t\nread\tr i d\n", "b.txt": "read r e d\ntad t a d\n" });
  const { status, stdout, stderr } = ebl(["lexicon", "merge", "a.tsv", "b.txt", "--keep", "last"], { cwd });
  expect([status, stdout]).toEqual([0, "cat\tk a t\nread\tr e d\ntad\tt a d\n"]);
  expect(stderr).toContain("conflict: read: a.tsv:2 has r i d; b.txt:1 has r e d");
});

test("extend reads the transcripts of a folder, and not the lexicon among them", () => {
  const cwd = scratch({
    "a.txt": KALDI,
    "1.lab": "bababa {noise}",
    "1.txt": "dididi",
    "2.txt": "mimimi",
    "2.wav": "sososo",
  });
  const { stdout } = ebl(["lexicon", "extend", "a.txt", "."], { cwd });
  expect(stdout.trim().split("\n").sort()).toEqual(["bababa B A B A B A", "mimimi M I M I M I"]);
});

test("a lexicon that the heap cannot hold is refused unread", () => {
  const cwd = scratch({ "big.tsv": "word\tw e d\n".repeat(400_000) });
  const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=64" };
  expect(ebl(["lexicon", "merge", "big.tsv"], { cwd, env })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/big.tsv needs more memory.*\n.*--max-old-space-size/),
  });
});
