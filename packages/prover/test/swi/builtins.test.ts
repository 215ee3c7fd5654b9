import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ours, reference } from "./judge.ts";

const folder = new URL("goals/", import.meta.url);

test.each(readdirSync(folder))("the goals of %s get SWI-Prolog's answers, errors and output", (name) => {
  const goals = readFileSync(new URL(name, folder), "utf8").trim().split("\n");
  const [expected, plain, recording] = [reference(), ours(), ours("", true)];
  for (const goal of goals) {
    const report = expected(goal);
    expect.soft(plain(goal), goal).toBe(report);
    expect.soft(recording(goal), `with proofs: ${goal}`).toBe(report);
  }
});
