import axe from "axe-core";
import { expect, test } from "vitest";
import { visit } from "./site.ts";

const SCREENS = [
  { colorScheme: "light", viewport: { width: 1360, height: 900 } },
  { colorScheme: "dark", viewport: { width: 360, height: 740 } },
];

async function check(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate("document.documentElement.scrollWidth - innerWidth")).toBeLessThanOrEqual(0);
}

test.each(SCREENS)(
  "no serious finding and no sideways scroll: $colorScheme, $viewport.width wide",
  async (screen) => {
    const { page } = await visit("", screen);
    await page.getByRole("button", { name: "Next expansion" }).click();
    await check(page);
    await page.getByLabel("Preset").selectOption("Benefits: too much capital (fails)");
    await page.waitForSelector(".blockers li");
    await check(page);
    await page.getByRole("link", { name: "Words" }).click();
    await page.waitForSelector(".mappings button");
    await page.waitForSelector(".words .node");
    await check(page);
  },
);
