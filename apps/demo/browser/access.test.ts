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
    await page.waitForSelector(".answer.against");
    await check(page);
    await page.getByLabel("Preset").selectOption("Grant: a caseload from a spreadsheet");
    await page.getByRole("button", { name: "Why not?" }).first().click();
    await page.waitForSelector(".reasons .account-text");
    await check(page);
    await page.getByRole("link", { name: "Words" }).click();
    await page.waitForSelector(".mappings button");
    await page.waitForSelector(".words .node");
    await check(page);
  },
);

test.each(SCREENS)("Tab goes down each column in turn, $viewport.width wide", async (screen) => {
  const { page } = await visit("", screen);
  await page.waitForSelector(".node");
  await page.getByLabel("Goal").focus();
  const place = () =>
    page.evaluate(() => {
      const { x, y } = document.activeElement.getBoundingClientRect();
      const column = document.activeElement.closest(".rules > *");
      return {
        x,
        y: y - column.getBoundingClientRect().y,
        top: column.offsetTop,
        isTree: document.activeElement.className === "viewport",
      };
    });
  for (let last = await place(); !last.isTree;) {
    await page.keyboard.press("Tab");
    const next = await place();
    const isNextColumn = next.x > last.x + 100 || next.top > last.top;
    expect(next.y > last.y - 20 || isNextColumn, JSON.stringify([last, next])).toBe(true);
    last = next;
  }
});
