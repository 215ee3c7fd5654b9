import { expect, test } from "vitest";
import { ebl, scratch } from "../../../../test/ebl.ts";

test("--voice gives each line in that voice's symbols, and names what it leaves out", () => {
  const { stdout, stderr } = ebl(["mob", "pronounce", "--inline", "--voice", "espeak"], {
    input: "The wind\r\n\r\n東 An egg.\r\n",
  });
  expect(stdout).toBe("ðə wˈɪnd\n\nɐn ˈɛɡ.\n");
  expect(stderr).toMatch(/left unsaid.*U\+6771/);
  expect(ebl(["mob", "pronounce", "--voice", "misaki", "day"]).stdout).toBe("day\td ˈ A\n");
});

test("a sentence is read as text even without --text", () => {
  const { stdout, stderr } = ebl(["mob", "pronounce", "The wind set a record on the GPU."]);
  expect(stdout).toMatch(/^The wind.*\tDH AH0 W IH1 N D .* R EH1 K ER0 D .* JH IY2 P IY2 Y UW1\n$/);
  expect(stderr).toBe("");
});

test("overrides in IPA and for phrases apply to running text", () => {
  const cwd = scratch({ "own.tsv": "La Jolla\tl ə ˈ h ɔɪ ə\n" });
  expect(ebl(["mob", "pronounce", "--overrides", "own.tsv", "--inline", "La Jolla!"], { cwd }).stdout).toBe(
    "{L AH0 HH OY1 AH0}!\n",
  );
});

test("rules for homographs are learned, applied and explained", () => {
  const cwd = scratch({
    "sentences.txt":
      "We [zorb](verb) daily.\nThey [zorb](verb) often.\nThe [zorb](noun) rolled.\nA [zorb](noun) fell.\n",
    "readings.csv": "My readings\r\n\r\nWord;Label;Phones\nzorb;noun;Z AO1 R B\nzorb;verb;ˈzɝb\n",
  });
  const run = (...args: string[]) => ebl(["mob", ...args], { cwd }).stdout;
  expect(
    run(
      "homographs",
      "sentences.txt",
      "--readings",
      "readings.csv",
      "--test",
      "sentences.txt",
      "-o",
      "own.json",
    ),
  ).toMatch(/Right on 4 of 4/);
  expect(run("pronounce", "--homographs", "own.json", "We zorb daily")).toContain("zorb\tZ ER1 B\n");
  expect(run("explain", "--homographs", "own.json", "We zorb daily")).toMatch(/^zorb → \/ˈzɝb\/.*“We”/s);
  expect(JSON.parse(run("explain", "--json", "The wind blew")).homographs).toMatchObject([
    { word: "wind", start: 4 },
  ]);
});

test("a line that is longer than a passage keeps the space between all its sentences", () => {
  const input = "We walked home together. ".repeat(12_000);
  const { stdout } = ebl(["mob", "pronounce", "--inline", "--voice", "espeak"], { input });
  expect(stdout.split(". ")).toHaveLength(12_000);
});
