import { join } from "node:path";
import { expect, test } from "vitest";
import { ebl, root, scratch } from "../../../test/ebl.ts";
import { eventually, press, visit } from "./site.ts";

test("a typed word shows its letters and phones, alternatives, and the rules and words behind a choice", async () => {
  const { page } = await visit("#words");
  await page.getByLabel("An English word").fill("phlick");
  await eventually(page, ".mappings b").toBe("p h l i c k");
  await eventually(page, ".readings").toMatch(/^F L IH1 K \d+%.*%/);
  await page.locator(".mappings button", { hasText: "IH1" }).click();
  await eventually(page, ".account h3").toContain("Why “i” gives IH1");
  await eventually(page, "td:last-child").toMatch(/\w*i\w*/);
  await page.getByLabel("An English word").fill("wind");
  await eventually(page, ".account").toMatch(/Listed in the lexicon.*W AY1 N D.*W IH1 N D.*Guessed/);
  await page.getByLabel("An English word").fill("<b>x</b>");
  await eventually(page, ".words .problem").toContain("<");
});

test("the trees of LINES can be browsed, under S2 and KD", async () => {
  const { page } = await visit("#words");
  await eventually(page, ".words .node title").toContain(
    "INES → /AY N Z/ I → /AY/ NES → /N Z/ N → /N/ ES → /Z/",
  );
  const [, s2] = (await page.locator(".words .stepper").textContent()).match(/Tree 4 of ([\d,]+)/);
  await press(page, "Previous tree");
  await eventually(page, ".words .stepper").toContain("Tree 3 of");
  await eventually(page, ".words .node title").not.toContain("ES → /Z/");
  await page.getByLabel("KD", { exact: true }).check();
  await eventually(page, ".words .stepper").toMatch(new RegExp(`Tree 4 of (?!${s2})`));
});

test("the experiment's curves grow, and a run can be cancelled", async () => {
  const { page } = await visit("#words");
  await press(page, "Run the experiment");
  await page
    .locator("section", { hasText: "paper’s experiment" })
    .getByRole("button", { name: "Cancel" })
    .click();
  await eventually(page, ".words .status").toContain("Cancelled.");
  await press(page, "Run the experiment");
  await eventually(page, ".chart").toMatch(/S2 \d/);
  await eventually(page, ".chart").toMatch(/S2 7\d.\d%KD [78]\d.\d%weighted \d/);
  await eventually(page, ".words .status").not.toContain("Training");
  expect(Number((await page.locator(".chart").textContent()).match(/weighted ([\d.]+)/)[1])).toBeGreaterThan(
    86,
  );
});

test("a lexicon of one's own trains a model that the page and the command both use", async () => {
  const { page } = await visit("#words");
  await page.getByLabel("Drop a lexicon").setInputFiles(join(root, "examples/words/train.tsv"));
  await page.getByLabel("A word for your model").fill("blick");
  const own = '[aria-label="Train on your own lexicon"]';
  await eventually(page, `${own} .mappings b`).toBe("b l i c k");
  const shown = await page.locator(`${own} .readings code`).first().textContent();

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Download the model").click(),
  ]);
  const model = join(scratch(), download.suggestedFilename());
  await download.saveAs(model);
  expect(ebl(["mob", "pronounce", "--model", model, "blick"]).stdout).toBe(`blick\t${shown}\n`);
});

test("a dropped file is read, and one in another encoding says so", async () => {
  const { page } = await visit("#words");
  const latin1 = [...Buffer.from("café\tk a f e\nface\tf a k e\nlost\t\n", "latin1")];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "mine.tsv"));
    return transfer;
  }, latin1);
  await page.locator(".drop").dispatchEvent("drop", { dataTransfer });
  await eventually(page, ".words .status").toContain("encoding");
  await page.getByLabel("Encoding").selectOption("windows-1252");
  await eventually(page, ".words").toMatch(/Trained on 2 entries.*Line 3 is not used/);
});
