import { execFileSync } from "node:child_process";
import puppeteer from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { site } from "./site.ts";

test("both pages work in Firefox", async () => {
  const onPath = () =>
    execFileSync("sh", ["-c", "command -v firefox-esr || command -v firefox"], { encoding: "utf8" }).trim();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? onPath(),
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const textOf = async (selector) =>
    (await page.waitForSelector(selector)).evaluate((element) => element.textContent);
  await page.goto(site);
  expect(await textOf(".rule")).toContain("density(Y, D2)");
  await page.select("select", "Grant: a caseload from a spreadsheet");
  expect(await textOf(".outcomes")).toContain("Yes: Amount");
  await page.click('a[href="#words"]');
  expect(await textOf(".mappings button")).toMatch(/\w/);
});
