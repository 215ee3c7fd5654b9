import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadModel, train } from "@ebl/mob-learner";
import { expect, test } from "vitest";
import { ebl, root, scratch } from "../../../../test/ebl.ts";
import { entriesOf } from "../../../../test/words.ts";
import { openOrTrain } from "./english.ts";

const pronounce = (args: string[], options = {}) => ebl(["mob", "pronounce", ...args], options);

test("English is the default model", () => {
  expect(pronounce(["Hello", "blick"]).stdout).toBe("Hello\tHH AH0 L OW1\nblick\tB L IH1 K\n");
  expect(pronounce(["--ipa", "hello"]).stdout).toBe("hello\th ə ˈ l oʊ\n");
  expect(ebl(["mob", "explain", "blicket"]).stdout).toMatch(/^blicket → \/B L IH1 K .*guessed by the rules/);
});

test("--text gives a line for each token, and names what it leaves unsaid", () => {
  const { stdout, stderr } = pronounce(["--text"], { input: "Route 66, 東\n" });
  expect(stdout).toBe("Route\tR UW1 T\n66\tS IH1 K S T IY0 S IH1 K S\n,\t\n東\t\n");
  expect(stderr).toMatch(/left unsaid.*U\+6771/);
  expect(JSON.parse(pronounce(["--text", "--json", "a", "cat"]).stdout)[1]).toMatchObject({
    text: "cat",
    start: 2,
    end: 5,
  });
});

test("overrides and a phone table apply to running text", () => {
  const cwd = scratch({ "own.tsv": "GitLab\tG IH1 T\n", "voice.tsv": "G\tg\r\nIH1\t' i\r\nT\r\n" });
  const args = ["--inline", "--overrides", "own.tsv", "--phone-table", "voice.tsv", "GitLab!"];
  expect(pronounce(args, { cwd }).stdout).toBe("{g ' i}!\n");
});

test("a phone table may be saved from a spreadsheet", () => {
  const cwd = scratch({ "voice.csv": 'arpabet;voice;\n"HH";"h"\nAH0;ax;\nEH;e\nL ; l\nOW;"""o w"\n' });
  expect(pronounce(["--phone-table", "voice.csv", "hello"], { cwd }).stdout).toBe('hello\th ax l "o w\n');
});

test.each([
  ["is missing", () => Promise.reject(new Error("no such module")), "K AE1 T"],
  ["is damaged", async () => loadModel(new Uint8Array(9)), "K AE1 T"],
  ["opens, but cannot guess", async () => ({ pronounce: () => undefined.rules }), "K AE1 T"],
  ["works", async () => train(entriesOf("cat\tK AA1 T")).model, "K AA1 T"],
])("a checkout's model is trained only if need be: it %s", async (_, open, said) => {
  const folder = scratch({ "package.json": '{ "type": "module" }' });
  for (const name of ["scripts", "models"]) mkdirSync(join(folder, name));
  symlinkSync(join(root, "node_modules"), join(folder, "node_modules"));
  const base64 = Buffer.from(train(entriesOf("cat\tK AE1 T")).bytes).toString("base64");
  writeFileSync(
    join(folder, "scripts/train.ts"),
    `(await import("node:fs")).writeFileSync("models/full.js", 'export const base64 = "${base64}";');`,
  );
  expect((await openOrTrain(open, folder)).pronounce("cat").readings[0].phones.join(" ")).toBe(said);
});
