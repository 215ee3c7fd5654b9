import { readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { PRESETS } from "../src/rules/presets.ts";
import { choosePreset, eventually, press, visit, write } from "./site.ts";

const GENERAL = "volume(Y, V2), density(Y, D2)";
const SPECIFIC = "made_of(Y, lucite)";

async function opened(address = "", options = {}) {
  const visitor = await visit(address, options);
  await visitor.page.waitForSelector(".node");
  return visitor;
}
const node = (page, label) =>
  page.locator(".node", { has: page.locator("title", { hasText: label }) }).first();

test("it opens on safe-to-stack, already run, with under 330 KB of gzipped script and no English model", async () => {
  const { page, requests } = await opened();
  await eventually(page, ".rule").toContain(GENERAL);
  expect(await page.locator(".boundary").count()).toBe(1);
  const scripts = [...new Set(requests)].filter((url) => url.endsWith(".js"));
  const sizes = await Promise.all(
    scripts.map(async (url) => gzipSync(await (await fetch(url)).text()).length),
  );
  console.log(`First screen: ${Math.round(sizes.reduce((a, b) => a + b) / 1000)} KB of gzipped script`);
  expect(scripts.join()).toMatch(/worker/);
  expect(scripts.join()).not.toMatch(/compact/);
  expect(sizes.reduce((a, b) => a + b)).toBeLessThan(330_000);
});

test("stepping lights the straddling rule, expands it, moves the boundary and shows both rules", async () => {
  const { page } = await opened();
  await eventually(page, ".edge title").toContain("made_of(obj2, lucite)");
  await press(page, "Step through IMEX");
  await eventually(page, ".lit title").toBe("weight(obj2, 10)");
  await eventually(page, ".caption").toContain("straddles the boundary");
  await press(page, "Step through IMEX");
  await eventually(page, ".edge title").toContain("volume(obj2, 5) density(obj2, 2)");
  await eventually(page, ".before").toContain(SPECIFIC);
  await eventually(page, ".after").toContain(GENERAL);
  await page.getByLabel("Generalized").check();
  await eventually(page, ".lit title").toBe("weight(Y, W2)");
});

test("a node shows its clause and folds, and the tree pans and zooms", async () => {
  const { page } = await opened();
  await node(page, "lighter(obj1, obj2)").click();
  await eventually(page, ".details").toContain("lighter(P1, P2) :- weight(P1, W1)");
  const before = await node(page, "safe_to_stack").boundingBox();
  await press(page, "Zoom in");
  const zoomed = await node(page, "safe_to_stack").boundingBox();
  expect(zoomed.width / before.width).toBeCloseTo(1.3, 1);
  await page.locator(".viewport").dragTo(page.locator(".viewport"), {
    sourcePosition: { x: 20, y: 20 },
    targetPosition: { x: 80, y: 20 },
  });
  expect((await node(page, "safe_to_stack").boundingBox()).x - zoomed.x).toBeCloseTo(60, 0);
  await press(page, "Fold");
  await expect.poll(() => page.locator(".node").count()).toBe(2);
});

test.each([1360, 360])(
  "a wide proof opens at its root, with text that can be read, %i wide",
  async (width) => {
    const { page } = await opened("", { viewport: { width, height: 800 } });
    await choosePreset(page, "Benefits: a lone parent");
    await eventually(page, ".node title").toContain("award(ana");
    const [root, frame] = await Promise.all(
      [node(page, "award(ana"), page.locator(".viewport")].map((each) => each.boundingBox()),
    );
    expect(root.x).toBeGreaterThan(frame.x);
    expect(root.x + root.width).toBeLessThan(frame.x + frame.width);
    expect((await node(page, "award(ana").locator("text").first().boundingBox()).height).toBeGreaterThan(9);
  },
);

test("the tree and the steps work by keyboard", async () => {
  const { page } = await opened();
  await page.getByLabel("Goal").focus();
  const focused = () =>
    page.evaluate(() => document.activeElement.className || document.activeElement.textContent);
  for (let tabs = 0; (await focused()) !== "viewport"; tabs++) {
    expect(tabs).toBeLessThan(40);
    if ((await focused()).startsWith("Next expansion")) await page.keyboard.press("Enter");
    await page.keyboard.press("Tab");
  }
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  await eventually(page, ".details pre").toContain("weight(P, W) :- volume(P, V)");
  await page.keyboard.press("Enter");
  await eventually(page, ".node title").not.toContain("volume(obj2, 5)");
});

test("toggling a predicate changes the rule, both ways", async () => {
  const { page } = await opened();
  await page.getByLabel("density/2").uncheck();
  await eventually(page, ".rule").toContain("spec_grav(");
  await page.getByLabel("weight/2").check();
  await eventually(page, ".rule").toContain(":- weight(X, W1), weight(Y, W2), less(W1, W2).");
  await press(page, "Reset");
  await eventually(page, ".rule").toContain(GENERAL);
  await page.getByLabel("volume/2").uncheck();
  await eventually(page, ".results .problem").toContain("volume");
});

test("choosing another boundary changes the line and the rule", async () => {
  const { page } = await opened();
  await choosePreset(page, "Two boundaries");
  await eventually(page, ".edge title").toBe("solvent(a17) has_passport(a17)");
  await page.getByLabel("Boundary 2").check();
  await eventually(page, ".edge title").toBe("has_deposit(a17) identified(a17)");
  await eventually(page, ".rule").toContain("has_deposit(A), identified(A).");
});

test("every example has a preset, and each preset gives a rule or what blocks its goal", async () => {
  const examples = new URL("../../../examples/", import.meta.url);
  const theories = readdirSync(examples).filter((name) =>
    readdirSync(new URL(name, examples)).includes("theory.pl"),
  );
  expect(new Set(Object.values(PRESETS).map(([path]) => path.split("/")[0]))).toEqual(new Set(theories));
  const { page } = await opened();
  for (const [title, [, goal]] of Object.entries(PRESETS)) {
    await choosePreset(page, title);
    if (goal.includes("Case")) continue;
    await eventually(page, ".card:has(.answer)").toContain(goal.replace(/, [A-Z]\w*\)$/, ""));
    await eventually(page, ".answer").toMatch(title.includes("fails") ? /^No/ : /^Yes/);
    if (!title.includes("fails")) await eventually(page, ".rule").toContain(goal.replace(/\(.*/, ""));
  }
});

test("a failing goal shows what blocks it, and an error is marked in place", async () => {
  const { page } = await opened();
  await write(page, {
    theory: "senior(P) :- age(P, Y), Y >= 65.",
    example: "age(al, 52).",
    goal: "senior(al)",
  });
  await eventually(page, ".account-text").toContain("52 >= 65 is false, in senior/1 at rules:1");
  await page.getByRole("textbox", { name: "Case" }).fill("age(al, 52).\nage(bo 70).");
  await eventually(page, "[role=alert]").toContain("case:2");
  await eventually(page, ".of-case .cm-lintRange-error").toBe("70).");
});

test("a tree of 1,000 nodes is drawn whole, and a larger one is folded to that", async () => {
  const { page } = await opened();
  const theory = ":- dynamic leaf/1.\nt(0) :- leaf(0).\nt(N) :- N > 0, M is N - 1, t(M).";
  await write(page, { theory, example: "leaf(0).", goal: "t(332)" });
  await expect.poll(() => page.locator(".node").count(), { timeout: 60_000 }).toBe(998);
  await page.getByLabel("Goal").fill("t(500)");
  await expect.poll(() => page.locator(".node").count(), { timeout: 60_000 }).toBe(1000);
});

test("an endless search leaves the page usable, and can be cancelled", async () => {
  const { page } = await opened();
  await write(page, { theory: "p :- repeat, fail.", goal: "p" });
  await eventually(page, ".status").toContain("Proving and learning");
  await press(page, "Cancel");
  await eventually(page, ".status").toContain("Cancelled.");
  await choosePreset(page, "Cup");
  await eventually(page, ".rule").toContain("cup(");
});

test("a link restores the page, a reload loses no edits, and text stays text", async () => {
  const { page } = await opened();
  const markup = "<img src=x onerror=alert(1)>";
  await write(page, { theory: `p(X) :- q(X, '${markup}').`, example: `q(a, '${markup}').`, goal: "p(a)" });
  await eventually(page, ".rule").toContain(markup);
  await page.getByLabel("Generalized").check();
  await press(page, "Copy link");
  const { page: other } = await opened(await page.getByLabel("Link to this page").inputValue());
  await eventually(other, ".edge title").toBe(`q(X, '${markup}')`);
  expect(await other.locator("main img:not(.cm-widgetBuffer)").count()).toBe(0);

  await other.getByLabel("Goal").fill("p(b)");
  await other.reload();
  await eventually(other, ".answer").toBe("No: p(b)");
  const { page: damaged } = await opened("#rules=N4Ig");
  await eventually(damaged, "[role=alert]").toContain("damaged");
});

test("a refusal of one case says what would change it, and each place that it cites leads to its line", async () => {
  const { page } = await visit();
  await write(page, {
    theory: "% A rule.\nok(P) :- savings(P, Sum), Sum =< 1000.",
    example: "savings(al, 5000).",
    goal: "ok(al)",
  });
  await page.getByRole("checkbox", { name: "savings" }).check();
  await eventually(page, ".account-text").toContain("savings of at most 1000, not 5000");
  await page.getByRole("button", { name: "rules:2" }).first().click();
  await page.keyboard.type("% ");
  await eventually(page, ".of-rules .cm-line:nth-child(2)").toMatch(/^% ok\(P\)/);
});
