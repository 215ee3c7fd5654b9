import { expect, test } from "vitest";
import { drawBars } from "./bars.ts";

test("bars share one scale, and long labels wrap as text", () => {
  const svg = drawBars([
    { label: "<a> ".repeat(40), value: 4, target: "x" },
    { label: "b", value: 1 },
  ]);
  const [long, short] = [...svg.matchAll(/class="bar".*?width="([\d.]+)"/g)].map((found) => Number(found[1]));
  expect(long / short).toBeCloseTo(4, 1);
  expect(svg.match(/>&#60;a/g)).toHaveLength(2);
  expect(svg).toContain('<a href="#x">');
});
