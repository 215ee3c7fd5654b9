import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ebl, root, scratch } from "../../../test/ebl.ts";
import { eventually, press, visit } from "./site.ts";

const OWN = '[aria-label="Train on your own lexicon"]';
const TRAINING = join(root, "examples/words/train.tsv");
const choose = (page, file) => page.getByLabel("Lexicon", { exact: true }).setInputFiles(file);
const fileOf = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test("a typed word shows its letters and phones, alternatives, and the rules and words behind a choice", async () => {
  const { page } = await visit("#words");
  await page.getByLabel("English text").fill("phlick");
  await eventually(page, ".mappings b").toBe("p h l i c k");
  await eventually(page, ".readings").toMatch(/^F L IH1 K \d+%.*%/);
  await page.locator(".mappings button", { hasText: "IH1" }).click();
  await eventually(page, ".account h3").toContain("Why “i” gives IH1");
  await eventually(page, "td:last-child").toMatch(/\w*i\w*/);
  await page.getByLabel("English text").fill("wind");
  await eventually(page, ".words .account").toMatch(
    /Listed in the lexicon(?=.*W AY1 N D)(?=.*W IH1 N D).*Guessed/,
  );
  await page.getByLabel("English text").fill("x 語");
  await eventually(page, ".words .problem").toContain("語");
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
  await eventually(page, ".chart").toMatch(/S2 \d/);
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
  const curves = await page
    .locator(".chart .curve")
    .evaluateAll((all) => all.map((each) => [...each.points].map(({ x }) => x)));
  for (const xs of curves) expect(xs).toEqual(xs.toSorted((a, b) => a - b));
  await eventually(page, ".comparison").toMatch(/MBRtalk, in the paper.*86%.*weighted, this run/);
});

test("a lexicon of one's own trains a model that the page and the command both use", async () => {
  const { page } = await visit("#words");
  await choose(page, TRAINING);
  await page.getByLabel("Text for your model").fill("blick");
  await eventually(page, `${OWN} .mappings b`).toBe("b l i c k");
  const shown = await page.locator(`${OWN} .readings code`).first().textContent();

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
  await page.locator(`${OWN} .drop`).dispatchEvent("drop", { dataTransfer });
  await eventually(page, `${OWN} .problem`).toMatch(/Choose the encoding above\.$/);
  await page.getByLabel("Encoding").selectOption("windows-1252");
  await eventually(page, OWN).toMatch(/Trained on 2 entries.*1 line was not learned from/);
  expect(await page.locator(".rejected td", { hasText: "lost" }).first().isVisible()).toBe(true);

  await choose(page, fileOf("next.tsv", "été\te t e\nte\tt e\nta\tt a\n"));
  await eventually(page, OWN).toContain("Trained on 3 entries");
  expect(await page.getByLabel("Text for your model").inputValue()).toBe("été");
});

test("a sentence is said as the command says it, in each voice's symbols, with the reasons for a homograph", async () => {
  const { page } = await visit("#words");
  const text = "I live near 66 live npm shows.";
  const command = (...flags) => ebl(["mob", "pronounce", "--inline", ...flags, text]).stdout.trim();
  await page.getByLabel("English text").fill(text);
  await eventually(page, ".transcription").toBe(command("--ipa"));
  await eventually(page, ".sentence b").toBe("I live near sixty six live npm shows");
  await eventually(page, ".homograph h3").toContain("Why it is L IH1 V here");
  await page.locator(".sentence button", { hasText: "L AY1 V" }).click();
  await eventually(page, ".homograph").toMatch(/Why it is L AY1 V here.*\+\d/);
  await page.getByLabel("misaki").check();
  await eventually(page, ".transcription").toBe(command("--voice", "misaki"));

  await page.getByLabel("English text").fill("café zürg");
  await eventually(page, ".sentence b").toBe("café zürg");
  expect(await page.locator(".words .problem").count()).toBe(0);
});

test("the model and the texts outlast a wrong file, a cancelled training and a reload", async () => {
  const { page } = await visit("#words");
  await page.getByLabel("English text").fill("kept");
  await choose(page, fileOf("first.tsv", "ta\tt a\nat\ta t\n"));
  await page.getByLabel("Text for your model").fill("tat");
  const isKept = async () => {
    await eventually(page, ".trained").toContain("of first.tsv");
    await eventually(page, `${OWN} .mappings b`).toBe("t a t");
  };
  await choose(page, fileOf("empty.tsv", "\n"));
  await eventually(page, `${OWN} .problem`).not.toBe("");
  await isKept();
  const long = Array.from({ length: 200_000 }, (_, n) => [...String(n)].map((digit) => "abcdefghij"[digit]));
  await choose(
    page,
    fileOf("long.tsv", long.map((letters) => `${letters.join("")}\t${letters.join(" ")}\n`).join("")),
  );
  await page.locator(OWN).getByRole("button", { name: "Cancel" }).click();
  await isKept();
  await page.reload();
  await isKept();
  expect(await page.getByLabel("English text").inputValue()).toBe("kept");
});

test("a mended file can be chosen again, and a column of phones can be picked", async () => {
  const { page } = await visit("#words");
  const file = join(scratch({ "mine.csv": "word,pronunciation\nta,t a\nat,a t\n" }), "mine.csv");
  await choose(page, file);
  await eventually(page, OWN).toContain("Trained on 2 entries");
  writeFileSync(file, "word,ipa,phones\nta,t a,T AA\nat,a t,AA T\ntat,t a t,T AA T\n");
  await choose(page, file);
  await page.getByLabel("Columns").selectOption("words in 1, phones in 3");
  await eventually(page, OWN).toContain("Trained on 3 entries");
  await eventually(page, `${OWN} .readings`).toContain("T AA");
});

test("a trained model is summed up as the list of rules that the command gives", async () => {
  const { page } = await visit("#words");
  await choose(page, TRAINING);
  await page.getByLabel("Most rules").selectOption("30");
  await press(page, "List the rules");
  const shown = await page.getByRole("textbox", { name: "the list of rules" }).inputValue();
  const model = join(scratch(), "m.mob");
  ebl(["mob", "train", TRAINING, "-o", model]);
  expect(shown).toBe(ebl(["mob", "rules", "--model", model, "--top", "30"]).stdout);
});

test("known rules are accepted or refused, the symbols have a key, and a long word meets a stated limit", async () => {
  const { page } = await visit("#words");
  await page.getByLabel("KD", { exact: true }).check();
  await eventually(page, ".symbols").toMatch(/Pairone letter/);
  const countWith = async (known, note) => {
    await page.getByLabel("Known rules").fill(`${known}, ${note}=Q`);
    await eventually(page, ".words .hint").toContain(`nowhere in this word: ${note}=q`);
    return page.locator(".words .stepper [aria-live]").textContent();
  };
  const usual = await countWith("L=L, N=N", "x");
  expect(await countWith("l=l; n=n", "y")).toBe(usual);
  expect(await countWith("", "z")).not.toBe(usual);
  await page.getByLabel("Known rules").fill("l l");
  await eventually(page, ".words .status").toContain("is not a mapping");
  await page.getByLabel("Known rules").fill("");
  await page.getByLabel("Spelling").fill("A".repeat(40));
  await page.getByLabel("Phones", { exact: true }).fill("AH ".repeat(40));
  await eventually(page, ".words .status").toContain("past the limit");
});

test("a failed download and blocked storage each get a message", async () => {
  const { page } = await visit("#words", {}, async (context) => {
    await context.route(/compact.*\.js$/, (route) => route.abort());
    await context.addInitScript(`for (const name of ["localStorage", "indexedDB"])
      Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });`);
  });
  await eventually(page, ".words .status").toContain("could not be downloaded");
  await choose(page, fileOf("mine.tsv", "ta\tt a\nat\ta t\n"));
  await eventually(page, OWN).toMatch(/storage is blocked.*Trained on 2 entries/);
});

test("the chart's text keeps its size on a phone", async () => {
  const { page } = await visit("#words", { viewport: { width: 360, height: 740 } });
  expect((await page.locator(".chart text").first().boundingBox()).height).toBeGreaterThan(12);
});
