import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { train } from "@ebl/mob-learner";
import { expect, test } from "vitest";
import { bin, ebl, scratch } from "../../../../test/ebl.ts";
import { entriesOf } from "../../../../test/words.ts";

const LEXICON = "at\tAE T\ncat\tK AE T\ntack\tT AE K\n";
const MODEL = train(entriesOf(...LEXICON.trim().split("\n"))).bytes;
const lines = (count, line) => Array.from({ length: count }, (_, i) => `${line(i)}\n`).join("");
const entry = (letters, phones) => `${"cat".repeat(letters).slice(0, letters)}\t${"K ".repeat(phones)}\n`;
const wordOf = (i) => i.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);
const LETTERS = [...lines(200_000, (i) => String.fromCodePoint(i)).matchAll(/\p{Unified_Ideograph}/gu)]
  .map(([letter]) => letter)
  .filter((letter) => letter.normalize("NFD") === letter);

test.each([
  ["128 letters and 256 phones", "", () => LEXICON + entry(128, 256), 0, "from 4 entries"],
  ["129 letters", "", () => LEXICON + entry(129, 9), 0, "4: not learned from, longer than the limit of 128"],
  ["257 phones", "", () => LEXICON + entry(9, 257), 0, "4: not learned from, longer than the limit of 256"],
  ["65,536 letters", "", () => lines(65_536, (i) => `${LETTERS[i]}\tK AA`), 2, "65535 different letters"],
  ["55,265 phones", "", () => lines(55_265, (i) => `a\tp${i} p0`), 2, "55264 different phones"],
  ["30,001 entries for KD", "kd", () => lines(30_001, (i) => `${wordOf(i)}\tK AA`), 2, "at most 30000"],
  ["25 letters at once for KD", "kd", () => entry(25, 25), 0, "over 24 letters or phones"],
])("training on %s", (_, method, lexicon, status, message) => {
  const cwd = scratch({ "words.tsv": lexicon() });
  expect(
    ebl(["mob", "train", "words.tsv", "-o", "model", "--method", method || "weighted"], { cwd }),
  ).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
});

test.each([
  [128, 0, /^$/],
  [129, 2, /limit of 128 letters/],
  [5e6, 2, /a line of standard input is over/],
])("a word of %d letters", (length, status, message) => {
  const cwd = scratch({ model: MODEL });
  expect(ebl(["mob", "pronounce", "-m", "model"], { cwd, input: "t".repeat(length) })).toMatchObject({
    status,
    stderr: expect.stringMatching(message),
  });
});

test("a long text is said in passages, with its offsets and white space kept", () => {
  const cwd = scratch({ model: MODEL });
  const input = `${"cat,".padEnd(99)}\n`.repeat(6000);
  const said = (flag) => ebl(["mob", "pronounce", "-m", "model", "--text", flag], { cwd, input }).stdout;
  expect(said("--inline") === `${input.replaceAll("cat", "{K AE T}").trimEnd()}\n`).toBe(true);
  const tokens = JSON.parse(said("--json"));
  expect(tokens).toHaveLength(12_000);
  expect(tokens.filter((token) => input.slice(token.start, token.end) !== token.text)).toEqual([]);
});

// Each command reads a lexicon first, and reports its last line.
test.each([
  "mob train words.tsv -o old.out",
  "mob pronounce -m model --overrides words.tsv",
  "mob eval -m model words.tsv",
  "mob experiment words.tsv --svg old.out",
  "lexicon extend words.tsv -o old.out",
  "lexicon audit words.tsv",
])("Ctrl-C ends `ebl %s` quietly and leaves the files alone", async (line) => {
  const words = lines(100_000, (i) => `${wordOf(i * 997)}\t${[...wordOf(i * 997)].join(" ")}`);
  const files = { "words.tsv": `${words}unfinished\t\n`, model: MODEL, "old.out": "as it was" };
  const cwd = scratch(files);
  const child = spawn(process.execPath, [bin, ...line.split(" ")], { cwd });
  await once(child.stderr, "data");
  child.kill("SIGINT");
  expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual(["", [null, "SIGINT"]]);
  expect(readdirSync(cwd).sort()).toEqual(Object.keys(files).sort());
  expect(readFileSync(join(cwd, "old.out"), "utf8")).toBe("as it was");
});

test("a closed pipe does not cost the drawing", async () => {
  const cwd = scratch({ model: MODEL });
  const child = spawn(process.execPath, [bin, "mob", "explain", "-m", "model", "tat", "--svg", "tree.svg"], {
    cwd,
  });
  child.stdout.destroy();
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(readFileSync(join(cwd, "tree.svg"), "utf8")).toContain("</svg>");
});
