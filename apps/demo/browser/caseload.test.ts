import { expect, test } from "vitest";
import { choosePreset, eventually, press, visit, write } from "./site.ts";

const RULES = "ok(P) :- age(P, Years), Years >= 18, savings(P, Sum), Sum =< 1000.";
const PEOPLE = "id;age;savings\nal;30;200\nbo;40;5000\n<b>cy</b>;17;0\n";
const drop = (page, text, name = "people.csv") =>
  page
    .getByLabel("Records", { exact: true })
    .setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(text) });

async function withRecords(text = PEOPLE) {
  const { page } = await visit();
  await write(page, { theory: RULES, goal: "ok(al)" });
  await press(page, "Many cases");
  await drop(page, text);
  return page;
}

test("a dropped file gives outcomes, reasons and what would change them", async () => {
  const page = await withRecords();
  await eventually(page, ".answer").toBe("The goal holds for 1 of 3 records");
  await eventually(page, ".outcomes").toContain("<b>cy</b>");
  await page.getByRole("button", { name: "Why not?" }).first().click();
  await eventually(page, ".reasons").toContain("5000 =< 1000 is false");
  await page.getByRole("checkbox", { name: "savings" }).check();
  await eventually(page, ".reasons").toContain("savings of at most 1000, not 5000");
});

test("an edit shows who is affected, and the SQL follows it", async () => {
  const page = await withRecords();
  await press(page, "Effect of edits");
  await page.getByRole("textbox", { name: "Rules" }).fill(RULES.replace("18", "16"));
  await eventually(page, ".answer").toBe("Your edits change 1 of 3 records");
  await eventually(page, ".totals").toContain("Newly granted1");
  await press(page, "SQL and TypeScript");
  await expect
    .poll(() => page.getByRole("textbox", { name: "the code" }).inputValue(), { timeout: 60_000 })
    .toContain('"people"."age" >= 16');
});

test("an ambiguous cell names the control that settles it, and a mended file is read again", async () => {
  const page = await withRecords('id,age,savings\nal,30,"1,250"\n');
  await eventually(page, ".outcomes").toContain("“Decimal mark”");
  await page.getByText("How to read them").click();
  await page.getByLabel("Decimal mark").selectOption("comma");
  await eventually(page, ".answer").toBe("The goal holds for 1 of 1 record");
  await drop(page, Buffer.from("id,age\nzoë,3", "latin1"));
  await eventually(page, ".records [role=alert]").toContain("not valid UTF-8");
  await drop(page, PEOPLE);
  await eventually(page, ".answer").toBe("The goal holds for 1 of 3 records");
});

test("a reload keeps the records, and a link leaves them out", async () => {
  const page = await withRecords();
  await eventually(page, ".answer").toContain("1 of 3");
  await page.reload();
  await eventually(page, ".answer").toContain("1 of 3");
  await press(page, "Copy link");
  const { page: other } = await visit(await page.getByLabel("Link to this page").inputValue());
  await eventually(other, ".empty").toContain("Drop a file");
});

test("the preset's caseload falls into groups, each with its rule", async () => {
  const { page } = await visit();
  await choosePreset(page, "Grant: a caseload from a spreadsheet");
  await press(page, "Groups");
  await eventually(page, ".answer").toMatch(/lines of reasoning decide 300 records/);
  await eventually(page, ".group .rule").toContain("grant(");
});

test("a repair is found from the outcomes on record, and can be made", async () => {
  const rows = Array.from(
    { length: 120 },
    (_, id) => `${id},${10 + (id % 20)},0,${10 + (id % 20) >= 21 ? "yes" : "no"}`,
  );
  const page = await withRecords(`id,age,savings,granted\n${rows.join("\n")}`);
  await press(page, "Repair");
  await page.getByLabel("The column with the outcome").selectOption("granted");
  await eventually(page, ".edits").toContain("21");
  await press(page, "Make these edits");
  await eventually(page, ".answer").toBe("The rules agree with all 120 records");
});

test("two files for one predicate are refused, so that neither is lost", async () => {
  const page = await withRecords("id,age\nal,30\n");
  await drop(page, "id,sum\nal,200\n", "savings.csv");
  await eventually(page, ".answer").toBe("The goal holds for 1 of 1 record");
  await drop(page, "id,sum\nal,5000\n", "more.csv");
  await page.getByRole("combobox", { name: "more.csv" }).selectOption("savings");
  await eventually(page, ".results [role=alert]").toContain("savings.csv and more.csv both give the facts");
});
