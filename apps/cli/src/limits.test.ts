import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ebl, scratch } from "../../../test/ebl.ts";

test.each([
  ["prove", "huge", "--goal", "true"],
  ["lexicon", "convert", "huge", "--to", "tsv"],
  ["mob", "pronounce", "--model", "huge", "word"],
])("a file past the limit is refused unread: %s %s", (...args) => {
  const cwd = scratch({ huge: "" });
  truncateSync(join(cwd, "huge"), 600e6);
  expect(ebl(args, { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining("limit of 500 MB") });
});

test("more guesses than the limit are refused, not cut short", () => {
  const cwd = scratch({ "words.tsv": "cat\tK AE T\ntack\tT AE K\n" });
  ebl(["mob", "train", "words.tsv", "-o", "model"], { cwd });
  const asking = (count) => ebl(["mob", "pronounce", "--model", "model", "--nbest", count, "tat"], { cwd });
  expect(asking("1000").status).toBe(0);
  expect(asking("1001")).toMatchObject({ status: 2, stderr: expect.stringContaining("from 1 to 1000") });
});
