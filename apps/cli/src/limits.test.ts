import { spawnSync } from "node:child_process";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { bin, ebl, scratch } from "../../../test/ebl.ts";

test.each([
  ["prove", "huge", "--goal", "true"],
  ["lexicon", "convert", "huge", "--to", "tsv"],
  ["mob", "pronounce", "--model", "huge", "word"],
])("a file past the limit is refused unread: %s %s", (...args) => {
  const cwd = scratch({ huge: "" });
  truncateSync(join(cwd, "huge"), 600e6);
  expect(ebl(args, { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining("limit of 500 MB") });
});

test("a pipe that never ends is refused at the same limit", () => {
  const line = `yes | "${process.execPath}" "${bin}" prove - --goal true`;
  expect(spawnSync(line, { shell: true, encoding: "utf8" })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("standard input: it is over the limit of 500 MB"),
  });
});

test("a pipe that is slow to start is waited for", () => {
  const line = `(sleep 1; echo 'late.') | "${process.execPath}" "${bin}" prove - --goal late`;
  expect(spawnSync(line, { shell: true, encoding: "utf8" })).toMatchObject({ status: 0, stderr: "" });
});

test("more guesses than the limit are refused, not cut short", () => {
  const cwd = scratch({ "words.tsv": "cat\tK AE T\ntack\tT AE K\n" });
  ebl(["mob", "train", "words.tsv", "-o", "model"], { cwd });
  const asking = (count) => ebl(["mob", "pronounce", "--model", "model", "--nbest", count, "tat"], { cwd });
  expect(asking("1000").status).toBe(0);
  expect(asking("1001")).toMatchObject({ status: 2, stderr: expect.stringContaining("from 1 to 1000") });
});

describe("with a small heap", () => {
  const RUNAWAYS = `:- dynamic seen/1.
    :- table natural/1.
    left(X) :- left(Y), X is Y + 1.
    up(N) :- M is N + 1, up(M).
    down(0).
    down(N) :- N > 0, M is N - 1, down(M).
    natural(0).
    natural(N) :- natural(M), N is M + 1.
    double(A) :- atom_concat(A, A, B), double(B).
    square(N) :- M is N * N, square(M).`;
  const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=96" };
  const run = (command, goal, theory = RUNAWAYS, ...flags) =>
    ebl([command, "-", "--goal", goal, ...flags], { input: theory, env });

  test.each([
    ["prove", "left(_)", /memory.* in left\/1/],
    ["prove", "findall(X, between(1, inf, X), _)", /memory/],
    ["prove", "between(1, inf, X), assertz(seen(X)), fail", /memory/],
    ["prove", "natural(-1)", /memory.* in natural\/1/],
    ["prove", "double(a)", /too large/],
    ["prove", "square(3)", /at most 67108864 bits/],
    ["prove", "length(_, 4194304)", /memory/],
    ["prove", "length(_, 4194305)", /at most 4194304/],
    ["why", "down(1000000)", /proof.* needs more memory/],
    ["learn", "down(1000000)", /proof.* needs more memory/],
  ])("%s %s is an error, not a crash", (command, goal, message) => {
    expect(run(command, goal)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  });

  test.each(["why", "learn"])("%s counts the proof of an endless loop as memory", (command) => {
    expect(run(command, "up(0)", RUNAWAYS, "--max-memory", "20")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("20 MB of memory in up/1"),
    });
  });

  test("a long list that nobody reads takes no room", () => {
    const theory = `upto(0, []) :- !.
      upto(N, [N|Rest]) :- M is N - 1, upto(M, Rest).
      spin(0) :- !.
      spin(N) :- M is N - 1, spin(M).
      go :- spin(600), upto(3000000, _).`;
    // Kept, the list would take 400 MB. Its dead cells reach V8's old generation, and need some room there.
    const larger = { ...env, NODE_OPTIONS: "--max-old-space-size=320" };
    expect(ebl(["prove", "-", "--goal", "go"], { input: theory, env: larger }).status).toBe(0);
  });

  test("a theory that does not fit is refused, with the remedy", () => {
    const facts = Array.from({ length: 500_000 }, (_, index) => `order(o${index}, ${index}).\n`).join("");
    expect(run("prove", "true", facts)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--max-old-space-size"),
    });
  });

  test("an explanation that does not fit is cut short, and the verdict stands", () => {
    const theory = "never(N) :- N > 0, M is N - 1, never(M).";
    expect(run("why", "never(30000)", theory, "--effort", "1000")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("cut short"),
    });
  });
});
