import { execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { bin, ebl, root, scratch } from "../../../test/ebl.ts";

const FILES = {
  "rules.pl": "p(X) :- q(X). q(1). q(2).\n",
  "endless.pl": "spin :- forall(repeat, true).\n:- write(started).\n",
  "chatty.pl": "p(N) :- between(1, 3, N), writeln(N).\nbabble :- forall(repeat, writeln(more)).\n",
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
    "why rules.pl --goal p(1) --svg",
    "tour",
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
    const child = start(scratch(FILES), "prove chatty.pl --goal p(N) --all");
    child.stderr.destroy();
    const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, "exit")]);
    expect(stdout).toBe("p(1).\np(2).\np(3).\n");
    expect(status).toBe(0);
  });

  test("that has the messages too ends a theory that prints for ever", () => {
    const line = `"${process.execPath}" "${bin}" prove chatty.pl --goal babble --max-time 100 2>&1 | head -n 1`;
    expect(execSync(line, { cwd: scratch(FILES), encoding: "utf8", timeout: 60_000 })).toBe("more\n");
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

test("Ctrl-C ends `ebl tour` quietly", async () => {
  const child = start(scratch(), "tour");
  await once(child.stdout, "data");
  child.kill("SIGINT");
  expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual(["", [null, "SIGINT"]]);
});

test.runIf(existsSync("/dev/full"))("a full disk is an error, not a verdict", () => {
  const line = `"${process.execPath}" "${bin}" why rules.pl --goal "p(1)" > /dev/full`;
  expect(spawnSync(line, { cwd: scratch(FILES), shell: true, encoding: "utf8" })).toMatchObject({
    status: 2,
    stderr: "ebl: cannot write standard output: no space left on device\n",
  });
});

describe("a disk that fills up", () => {
  const MANY = Array.from({ length: 3000 }, (_, i) => `q(${i}).`).join("\n");
  const run = (cwd, line) =>
    spawnSync("bash", ["-c", `ulimit -f 1; trap '' XFSZ; "${process.execPath}" "${bin}" ${line}`], {
      cwd,
      encoding: "utf8",
    });

  test.each([
    "mob train words.tsv -o old.out",
    "lexicon convert words.tsv --to pls --language en -o old.out",
    "lexicon split words.tsv --dev old.out --dev-size 2 --test test.tsv --test-size 90% --train train.tsv",
    "tune many.pl --goals goals.pl -o old.out",
  ])("fails `ebl %s`, and the old file stays whole", (line) => {
    const files = { ...FILES, "many.pl": `p(X) :- q(X).\n${MANY}` };
    const cwd = scratch(files);
    expect(run(cwd, line)).toMatchObject({ status: 2, stderr: expect.stringContaining("file too large") });
    expect(readFileSync(join(cwd, "old.out"), "utf8")).toBe("as it was");
    expect(readdirSync(cwd).sort()).toEqual(Object.keys(files).sort());
  });

  test.each([
    "lexicon convert words.tsv --to csv",
    "lexicon audit words.tsv --json",
    "mob train words.tsv -o -",
    "tune many.pl --goals goals.pl",
    "prove many.pl --goal 'findall(X, q(X), L)'",
  ])("fails `ebl %s > FILE`", (line) => {
    const { status, stderr } = run(
      scratch({ ...FILES, "many.pl": `p(X) :- q(X).\n${MANY}` }),
      `${line} > out`,
    );
    expect(stderr).toContain("ebl: cannot write standard output: file too large");
    expect(status).toBe(2);
  });
});

test.each([
  ["tune rules.pl --goals goals.pl --plugin plugin.mjs -o", "plugin.mjs"],
  ["tune rules.pl --goals goals.pl --plugin plugin.mjs -o", "part.mjs"],
  ["tune main.pl --goals goals.pl -o", "rules.pl"],
  ["tune - --goals goals.pl < rules.pl -o", "rules.pl"],
  ["mob train - < words.tsv -o", "words.tsv"],
  ["lexicon extend words.tsv < text.txt -o", "text.txt"],
])("`ebl %s %s` does not overwrite its input", (line, input) => {
  const files = {
    ...FILES,
    "main.pl": ":- include(rules).\n",
    "plugin.mjs": 'export { default } from "./part.mjs";',
    "part.mjs": "export default { predicates: {} };",
  };
  const cwd = scratch(files);
  const options = { cwd, shell: true, encoding: "utf8" };
  const { status, stderr } = spawnSync(`"${process.execPath}" "${bin}" ${line} ${input}`, options);
  expect(stderr).toContain(`${input} is an input`);
  expect(status).toBe(2);
  expect(readFileSync(join(cwd, input), "utf8")).toBe(String(files[input]));
});

test("a file that is replaced keeps its permissions", () => {
  const cwd = scratch(FILES);
  chmodSync(join(cwd, "old.out"), 0o660);
  ebl("lexicon convert words.tsv --to csv -o old.out".split(" "), { cwd });
  expect(readFileSync(join(cwd, "old.out"), "utf8")).toMatch(/^word,phones/);
  expect(lstatSync(join(cwd, "old.out")).mode & 0o777).toBe(0o660);
});

test("-o writes into a pipe or through a link, and replaces neither", () => {
  const cwd = scratch(FILES);
  const tune = `"${process.execPath}" "${bin}" tune rules.pl --goals goals.pl -o`;
  const line = `mkfifo pipe; ln -s old.out link; ${tune} link; cat pipe & ${tune} pipe || kill $!; wait`;
  const piped = execSync(line, { cwd, encoding: "utf8", stdio: "pipe", timeout: 60_000 });
  expect(piped).toContain("q(2).");
  expect(readFileSync(join(cwd, "old.out"), "utf8")).toBe(piped);
  expect([lstatSync(join(cwd, "pipe")).isFIFO(), lstatSync(join(cwd, "link")).isSymbolicLink()]).toEqual([
    true,
    true,
  ]);
});

test("a package is still found after a pipe has been read", () => {
  const cwd = scratch(FILES);
  const line = `cat goals.pl | "${process.execPath}" "${bin}" tune rules.pl --goals - -o old.out`;
  execSync(line, { cwd, stdio: "pipe" });
  expect(readFileSync(join(cwd, "old.out"), "utf8")).toContain("q(2).");
});
