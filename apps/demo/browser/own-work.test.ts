import lz from "lz-string";
import { expect, test } from "vitest";
import { choosePreset, eventually, press, site, visit, write } from "./site.ts";

const OWN = { theory: "mine(P) :- age(P, Y), Y > 1.", example: "age(al, 52).", goal: "mine(al)" };

async function withOwnRules(rules = OWN, prepare = undefined) {
  const { page } = await visit("", {}, prepare);
  await page.waitForSelector(".answer");
  await write(page, rules);
  return page;
}

test("the answer comes first, with its reasons as text, and says whether there are more", async () => {
  const page = await withOwnRules({ theory: "fee(10). fee(10). fee(25).", goal: "fee(F)" });
  await eventually(page, ".answer").toBe("Yes: F = 10");
  await eventually(page, ".more").toBe("Other answers: F = 25.");
  await choosePreset(page, "Benefits: a lone parent");
  await eventually(page, ".answer").toBe("Yes: Amount = 714");
  await eventually(page, ".more").toBe("This is the only answer.");
  await eventually(page, ".account-text").toContain("ana is eligible for housing support");
});

test.each([
  ["Conditional operationality", "weight/2", "on_scale(P)"],
  ["Two boundaries", "solvent/1", "solvent(A), has_passport(A)"],
])("on %s, unticking %s and ticking it again gives the first rule", async (preset, predicate, part) => {
  const { page } = await visit();
  await choosePreset(page, preset);
  await eventually(page, ".rule").toContain(part);
  await eventually(page, ".toggles").toContain(`${predicate} on a condition`);
  const first = await page.locator(".rule").textContent();
  await page.getByLabel(predicate).uncheck();
  await eventually(page, ".rule").not.toContain(part);
  await page.getByLabel(predicate).check();
  await expect.poll(() => page.locator(".rule").textContent()).toBe(first);
});

test("what was ticked does not outlive its rules", async () => {
  const { page } = await visit();
  await page.getByLabel("volume/2").uncheck();
  await write(page, { theory: "big(X) :- volume(X, V), V > 1.", example: "volume(a, 2).", goal: "big(a)" });
  await eventually(page, ".rule").toContain("big(X) :- volume(X, V)");
});

test("one's own work has its own name, and survives a preset, a link and a closed tab", async () => {
  const page = await withOwnRules();
  await eventually(page, "option:checked").toContain("Your own: mine(al)");
  await choosePreset(page, "Cup");
  await eventually(page, ".answer").toBe("Yes: cup(mug)");
  await press(page, "Copy link");
  const link = await page.getByLabel("Link to this page").inputValue();
  await page.goBack();
  await eventually(page, ".answer").toBe("Yes: mine(al)");

  const reopened = await page.context().newPage();
  await reopened.goto(site);
  await eventually(reopened, ".answer").toBe("Yes: mine(al)");
  await reopened.goto(link);
  await eventually(reopened, ".answer").toBe("Yes: cup(mug)");
  await reopened.goBack();
  await eventually(reopened, ".answer").toBe("Yes: mine(al)");
});

test("two tabs that edit one piece of work each keep theirs", async () => {
  const page = await withOwnRules();
  const other = await page.context().newPage();
  await other.goto(site);
  await other.getByLabel("Goal").fill("mine(bo)");
  await page.getByLabel("Goal").fill("mine(cy)");
  await page.reload();
  await eventually(page, "option").toMatch(/mine\(cy\).*mine\(bo\)/);
});

test("a link of the first release opens whole", async () => {
  const problem = {
    ...OWN,
    theory: "mine(P) :- old(P).\nold(P) :- age(P, _).",
    overrides: [["old/1", true]],
    boundary: 0,
  };
  const state = { preset: "Cup", problem, step: 0, generalized: true };
  const { page } = await visit(`#rules=${lz.compressToEncodedURIComponent(JSON.stringify(state))}`);
  await eventually(page, ".rule").toContain("mine(P) :- old(P).");
  await eventually(page, ".edge title").toBe("old(P)");
});

test("a mistyped variable is warned of beside the result, and the warning leads to its line", async () => {
  const theory = `${"%\n".repeat(80)}mine(P) :- age(P, Years), Yaers = Y, Y = 1.`;
  const page = await withOwnRules({ ...OWN, theory });
  await eventually(page, ".results .warnings").toContain("Yaers");
  await press(page, "Show line 81");
  await expect.poll(() => page.locator(".of-rules .cm-lintRange-warning").first().isVisible()).toBe(true);
});

test.each([
  [
    "a rule with no end",
    { theory: "p.\nup(N) :- M is N + 1, up(M).", goal: "up(0)" },
    /seems to loop.*Show line 2/,
  ],
  ["a full stop for a comma", { theory: "ok(P) :- a(P).\n  b(P), c(P).", goal: "ok(al)" }, /full stop/],
  ["a fact that this case lacks", { theory: "ok(P) :- \\+ banned(P).", goal: "ok(al)" }, /dynamic/],
])("%s gets its cause", async (_, rules, message) => {
  await eventually(await withOwnRules(rules), "[role=alert]").toMatch(message);
});

test("rules with their own operational/1 get one answer", async () => {
  const page = await withOwnRules({
    theory: "ready(P) :- pump(P), operational(P).",
    example: "pump(p1). operational(p1).",
    goal: "ready(p1)",
  });
  await eventually(page, ".answer").toBe("Yes: ready(p1)");
  await eventually(page, ".rule").toContain("pump(P), operational(P).");
});

test("while a run goes on, the old result is marked and nothing moves", async () => {
  const page = await withOwnRules();
  await eventually(page, ".answer").toBe("Yes: mine(al)");
  const places = () =>
    Promise.all([".of-rules", ".answer"].map(async (each) => (await page.locator(each).boundingBox()).y));
  const before = await places();
  await page.getByLabel("Goal").fill("repeat, fail");
  await eventually(page, ".status").toMatch(/out of date.*Cancel/);
  await eventually(page, ".old .answer").toBe("Yes: mine(al)");
  expect(await places()).toEqual(before);
});

test("a newcomer finds the terms explained, and the manual", async () => {
  const { page } = await visit();
  await page.getByText("What the terms mean").click();
  await page.getByRole("link", { name: "glossary" }).click();
  await eventually(page, "main").toContain("Boundary");
  await page.getByRole("link", { name: "Manual" }).first().click();
  await eventually(page, "h1").toBe("ebl");
});

test("blocked storage gets a message, and the page still works", async () => {
  const block = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("no", "SecurityError");
      },
    });
  const page = await withOwnRules(OWN, (context) => context.addInitScript(block));
  await eventually(page, ".answer").toBe("Yes: mine(al)");
  await eventually(page, "[role=alert]").toContain("storage is blocked");
});

test.each([
  ["", /assets\/theory-/, "preset could not be downloaded"],
  ["", /assets\/worker-/, "could not be downloaded"],
  ["#words", /assets\/page-/, "page could not be downloaded"],
  ["", /assets\/index-.*js/, "a download failed"],
])("a failed download gets a message: %s %s", async (address, url, message) => {
  const { page } = await visit(address, {}, (context) => context.route(url, (route) => route.abort()));
  await eventually(page, "body").toContain(message);
});
