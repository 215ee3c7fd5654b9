import { readFileSync } from "node:fs";
import { join } from "node:path";
import { drawSample } from "@ebl/mob-learner";
import { expect, test } from "vitest";
import { ebl, scratch } from "../../../../test/ebl.ts";
import { commonEntries } from "./common-words.ts";

test("a sample is the paper's: 1,439 words, shortest first, and 25 unseen of each length", () => {
  const words = commonEntries();
  const { training, test: unseen } = drawSample(words, 7);
  const lengths = training.map(({ word }) => word.length);
  expect(lengths).toEqual(lengths.toSorted());
  expect(unseen.map(({ word }) => word.length)).toEqual(
    [3, 4, 5, 6, 7].flatMap((length) => Array(25).fill(length)),
  );
  expect(new Set([...training, ...unseen].map(({ word }) => word)).size).toBe(1439 + 125);
  expect(drawSample(words, 7).test).toEqual(unseen);
  expect(drawSample(words, 8).test).not.toEqual(unseen);
  expect(() => drawSample(words.slice(0, 100), 1)).toThrow("needs 1,564 words");
});

test("KD passes the paper's figure, and beats S2 with fewer rules tried", () => {
  const cwd = scratch();
  const { stdout } = ebl(["mob", "experiment", "--methods", "s2,kd", "--json"], { cwd });
  const [s2, kd] = JSON.parse(stdout).results;
  expect(kd.mean.correct).toBeGreaterThan(Math.max(0.75, s2.mean.correct));
  expect(kd.mean.phoneErrors).toBeLessThan(0.33);
  expect(kd.mean.tried).toBeLessThan(s2.mean.tried / 2);

  const phones = kd.runs[0].points.map((point) => point.phones);
  expect(Math.max(...phones.map((count, i) => count - (phones[i - 1] ?? 0)))).toBeLessThan(210);
  expect(readFileSync(join(cwd, "figure-4.svg"), "utf8")).toContain("MBRtalk");
});
