import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { type BrowserContext, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { preview } from "vite";
import { afterAll, expect, onTestFinished } from "vitest";

const server = await preview({
  root: fileURLToPath(new URL("..", import.meta.url)),
  preview: { host: "127.0.0.1", port: 0 },
  logLevel: "silent",
});
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
});
afterAll(() => Promise.all([browser.close(), server.close()]));

export const site = server.resolvedUrls?.local[0] as string;

/** Opens the built site as a new visitor. The test fails if the page throws. */
export async function visit(
  address = "",
  options: BrowserContextOptions = {},
  prepare?: (context: BrowserContext) => Promise<unknown>,
) {
  const context = await browser.newContext({ viewport: { width: 1360, height: 900 }, ...options });
  context.setDefaultTimeout(60_000);
  await prepare?.(context);
  const page = await context.newPage();
  const [errors, requests]: string[][] = [[], []];
  page.on("pageerror", ({ message }) => errors.push(message));
  context.on("request", (request) => requests.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  await page.goto(new URL(address, site).href);
  return { page, requests };
}

/** Expects the text under a selector, with its white space folded, to come to be so. */
export function eventually(page: Page, selector: string) {
  const read = async () => (await page.locator(selector).allTextContents()).join(" ").replace(/\s+/g, " ");
  return expect.poll(read, { timeout: 120_000, interval: 50 });
}

export const press = (page: Page, name: string) => page.getByRole("button", { name }).click();

export const choosePreset = (page: Page, title: string) => page.getByLabel("Preset").selectOption(title);

/** Types rules, a case and a goal into the Rules page. */
export async function write(page: Page, { theory = "", example = "", goal = "" }) {
  await page.getByRole("textbox", { name: "Rules" }).fill(theory);
  await page.getByRole("textbox", { name: "Case" }).fill(example);
  await page.getByLabel("Goal").fill(goal);
}
