import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { bin, ebl, root, scratch } from "../../../test/ebl.ts";

const FILES = {
  "rules.pl": "p(X) :- q(X). q(1). q(2).\n",
  "endless.pl": "spin :- forall(repeat, true).\n:- write(started).\n",
  "chatty.pl": "p(1) :- forall(between(1, 100, N), writeln(N)).\n",
  "goals.pl": "p(1).\n",
  "spin.pl": "spin.\n",
  "words.tsv": readFileSync(join(root, "examples/words/test.tsv")),
  "text.txt": "sheepish tidings",
  "old.out": "as it was",
};

const start = (cwd, line) =>
  spawn(process.execPath, [bin, ...line.split(" ")], { cwd, stdio: ["ignore", "pipe", "pipe"] });

describe("a closed pipe", () => {
  test.each([
    "--help",
    "prove rules.pl --goal repeat --all",
    "why rules.pl --goal p(1)",
    "learn rules.pl --goal p(1)",
    "tune rules.pl --goals goals.pl",
    "mob pronounce -m words.mob sheep",
    "mob explain -m words.mob sheep",
    "mob eval -m words.mob words.tsv",
    "lexicon convert words.tsv --to csv",
    "lexicon extend words.tsv text.txt",
    "lexicon audit words.tsv",
  ])("ends `ebl %s` quietly", async (line) => {
    const cwd = scratch(FILES);
    if (line.includes("words.mob")) ebl(["mob", "train", "words.tsv", "-o", "words.mob"], { cwd });
    const child = start(cwd, line);
    child.stdout.destroy();
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
    expect(stderr).not.toMatch(/EPIPE|ebl:/);
    expect(status).toBe(0);
  });

  test("on standard error loses only the messages", async () => {
    const cwd = scratch(FILES);
    const child = start(cwd, "tune chatty.pl --goals goals.pl -o tuned.pl");
    child.stderr.destroy();
    expect(await once(child, "exit")).toEqual([0, null]);
    expect(existsSync(join(cwd, "tuned.pl"))).toBe(true);
  });
});

test.each([
  "prove endless.pl --goal spin",
  "why endless.pl --goal spin",
  "learn endless.pl --goal spin",
  "tune endless.pl --goals spin.pl -o old.out",
])("Ctrl-C ends `ebl %s` and leaves the files alone", async (line) => {
  const cwd = scratch(FILES);
  const child = start(cwd, `${line} --quiet`);
  await once(child.stderr, "data");
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  expect(readdirSync(cwd).sort()).toEqual(Object.keys(FILES).sort());
  expect(readFileSync(join(cwd, "old.out"), "utf8")).toBe("as it was");
});
