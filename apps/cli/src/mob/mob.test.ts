import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { train } from "@ebl/mob-learner";
import { expect, test } from "vitest";
import { bin, ebl, scratch } from "../../../../test/ebl.ts";
import { entriesOf } from "../../../../test/words.ts";

const LINES = ["at\tAE T", "cat\tK AE T", "wind\tW IH N D", "wind\tW AY N D", "<unk>\tSPN"];
const { bytes } = train(entriesOf(...LINES), { method: "kd" });

function mob(files = {}) {
  const cwd = scratch({ "words.tsv": LINES.join("\n"), "m.mob": bytes, ...files });
  const run = (line, input) => ebl(["mob", ...line.split(" ")], { cwd, input });
  return { cwd, run, read: (name) => readFileSync(join(cwd, name)) };
}

test("train writes the library's bytes, and lists what it did not learn from with its line", () => {
  const { run, read } = mob();
  const { status, stdout, stderr } = run("train words.tsv -o new.mob --method kd");
  expect([status, stdout, Buffer.compare(read("new.mob"), bytes)]).toEqual([0, "", 0]);
  expect(stderr).toContain("words.tsv:5: not learned from, a marker");
});

test("pronounce gives one line for each word as typed, and a refusal does not end the batch", () => {
  const long = "a".repeat(500);
  const { status, stdout, stderr } = mob().run(
    "pronounce --model m.mob",
    `\ufeffWind\r\n\r\n${long}\r\n66\r\n tac! `,
  );
  expect([status, stdout]).toEqual([2, `Wind\tW IH N D\n${long}\t\n66\t\ntac!\tT AE K\n`]);
  expect(stderr).toMatch(/limit of 128 letters\n66: .* 6 \(U\+0036\)\ntac!: .* ! \(U\+0021\)/);
});

test("pronounce gives every reading, its origin, and JSON", () => {
  const { run } = mob({ "fixes.tsv": "GitLab\tG IH T L AE B\n" });
  expect(run("pronounce -m m.mob --overrides fixes.tsv --all --details wind GitLab").stdout).toBe(
    "wind\tW IH N D\t0.5000\tlexicon\nwind\tW AY N D\t0.5000\tlexicon\nGitLab\tG IH T L AE B\t1.0000\toverride\n",
  );
  expect(JSON.parse(run("pronounce -m m.mob --json cat tac").stdout)).toMatchObject([
    { word: "cat", readings: [{ origin: "lexicon" }] },
    { word: "tac", readings: [{ origin: "rules" }] },
  ]);
  expect(run("pronounce -m m.mob --json", "").stdout).toBe("[]\n");
});

test("a long list gets the same answers on any number of threads", () => {
  const { run } = mob({ "fixes.tsv": "tac\tX\n" });
  const words = "tac\nWind\nact\n".repeat(10_000);
  const outputs = [1, 3].map(
    (threads) => run(`pronounce -m m.mob --overrides fixes.tsv --threads ${threads}`, words).stdout,
  );
  expect(new Set([...outputs, "tac\tX\nWind\tW IH N D\nact\tAE K T\n".repeat(10_000)]).size).toBe(1);
});

test("pronounce answers each word while its input stays open", async () => {
  const child = spawn(process.execPath, [bin, "mob", "pronounce", "-m", "m.mob"], { cwd: mob().cwd });
  for (const line of LINES.slice(0, 2)) {
    child.stdin.write(`${line.split("\t")[0]}\n`);
    expect(String(await once(child.stdout, "data"))).toBe(`${line}\n`);
  }
  child.stdin.end();
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("explain shows the rules with their words, and draws text as text", () => {
  const { run, read } = mob();
  expect(run("explain -m m.mob tac<b> --full --svg tree.svg").stdout).toContain("c → /K/  (as in cat)");
  expect(String(read("tree.svg"))).not.toContain("<b>");
});

test("eval reports the three rates, and warns of words that were trained on", () => {
  const { stdout, stderr } = mob({ "test.tsv": "cat\tK AE T\ntat\tT AA T\n" }).run("eval -m m.mob test.tsv");
  expect(stdout).toMatch(
    /Word errors +50.00%.*\n.*not trained on +100.00%.*\nPhone errors +16.67%.*\n.*paper's measure\) +83.33%[\s\S]*AA +AE +tat +1/,
  );
  expect(stderr).toContain("trained on 1 of the 2 test words");
});

test("eval warns of a test in other phones than the model's", () => {
  const { run } = mob({ "alike.tsv": "tac\tT AE K\n", "stressed.tsv": "tac\tT AE1 K\n" });
  expect(run("eval -m m.mob alike.tsv").stderr).toBe("");
  expect(run("eval -m m.mob stressed.tsv").stderr).toContain("33% of the test's phones, such as AE1");
});

test("train can write its model to standard output", () => {
  expect(mob().run("train words.tsv -o - --method kd").stdout).toBe(String(Buffer.from(bytes)));
});

test("a plugin's grammar is trained with", () => {
  const grammar = { name: "whole", start: "Word", productions: {}, restrictions: { Word: {} } };
  const { run } = mob({ "plugin.mjs": `export default ${JSON.stringify({ grammar })}` });
  expect(JSON.parse(run("train words.tsv -o new.mob --plugin plugin.mjs --json").stdout).method).toBe(
    "whole",
  );
  expect(JSON.parse(run("explain -m new.mob catwind --json").stdout).steps).toMatchObject([
    { letters: "cat" },
    { letters: "wind" },
  ]);
});

test.each([
  ["pronounce -m cut.mob cat", "cut.mob: the model is truncated"],
  ["pronounce -m words.tsv cat", "words.tsv: this is not a MOB model"],
  ["pronounce -m none.mob cat", "cannot read none.mob: no such file"],
  ["pronounce -m m.mob", "standard input is not valid utf-8"],
  ["train words.tsv -o ./words.tsv", "would be overwritten"],
  ["pronounce -m m.mob --ipa <unk>", "only ARPAbet can be turned into IPA"],
  ["train words.tsv -o .", "it is a folder"],
  ["explain -m m.mob cat --svg m.mob", "would be overwritten"],
  ["experiment words.tsv --svg words.tsv", "would be overwritten"],
  ["train words.tsv -o m.mob --size 0.1KB", "cannot fit in 100 bytes"],
])("%s is refused, and damages nothing", (line, cause) => {
  const { run, read } = mob({ "cut.mob": bytes.subarray(0, 99) });
  const { status, stdout, stderr } = run(line, Buffer.from("café\n", "latin1"));
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringContaining(cause)]);
  expect([String(read("words.tsv")), Buffer.compare(read("m.mob"), bytes)]).toEqual([LINES.join("\n"), 0]);
});

test("explain gives one line for each letter of each word", () => {
  const { run } = mob();
  run("train words.tsv -o new.mob");
  expect(run("explain -m new.mob tac at").stdout.trimEnd().split("\n")).toHaveLength(1 + 3 + 1 + 2);
});

test("rules are listed, read back alone, and corrected beside a model", () => {
  const { run } = mob({ "fix.rules": "a → EY / t _\n", "bad.rules": "\nc → K / a\n" });
  expect(run("rules -m m.mob -o list.rules").stderr).toContain("agreement with the model");
  expect(run("pronounce --rules-file list.rules tac").stdout).toBe("tac\tT AE K\n");
  expect(run("pronounce -m m.mob --rules-file fix.rules tac")).toMatchObject({
    stdout: "tac\tT EY K\n",
    stderr: expect.stringContaining("new to the model: EY"),
  });
  expect(run("pronounce --rules-file bad.rules cat")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("bad.rules: line 2:"),
  });
});

test("align gives each entry's mappings, and lists the others", () => {
  const { stdout, stderr } = mob().run("align words.tsv");
  expect(stdout).toContain("cat\tc:K a:AE t:T\n");
  expect(stderr).toContain("words.tsv:5: not aligned, a marker");
});
