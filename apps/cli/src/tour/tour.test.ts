import { expect, test } from "vitest";
import { ebl } from "../../../../test/ebl.ts";

test("the tour groups a caseload, learns the general safe-to-stack rule, and scores MOB on unseen words", () => {
  const { status, stdout } = ebl(["tour"]);
  const [, specific, general] = stdout.split("safe_to_stack(X, Y) :-");
  expect(status).toBe(0);
  const sizes = [...stdout.matchAll(/(\d+) (?:granted|refused): /g)].map(([, size]) => Number(size));
  expect(sizes.reduce((sum, size) => sum + size)).toBeGreaterThan(150);
  expect(specific).toContain("made_of(Y, lucite)");
  expect(general.split("MOB")[0]).toMatch(/volume\(Y, \w+\),\s+density\(Y, \w+\)/);
  const scores = [...stdout.matchAll(/([\d.]+)% of phones correct/g)].map(([, score]) => Number(score));
  expect(scores).toHaveLength(2);
  expect(Math.min(...scores)).toBeGreaterThan(70);
});
