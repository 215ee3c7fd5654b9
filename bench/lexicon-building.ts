// `ebl lexicon merge`, and `ebl lexicon extend` on a folder of transcripts, at three sizes.
import { mkdirSync, mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { dictionary } from "cmu-pronouncing-dictionary";
import { measureCommand } from "./caseload/measure.ts";
import { Dice } from "./caseload/records.ts";
import { figure, printTable } from "./prover/race.ts";

const SIZES = [10_000, 100_000, 1_000_000];
const WORDS_IN_A_FILE = 100;

const { int } = new Dice(1);
// In no order, so that a word's rank in the transcripts has nothing to do with its spelling.
const entries = Object.entries(dictionary as Record<string, string>)
  .filter(([word]) => /^[a-z]+$/.test(word))
  .map((entry) => ({ entry, place: int(0, 2 ** 30) }))
  .sort((a, b) => a.place - b.place)
  .map(({ entry }) => entry);

using folder = mkdtempDisposableSync(join(tmpdir(), "ebl-"));
const write = (name: string, lines: readonly string[]): void =>
  writeFileSync(join(folder.path, name), `${lines.join("\n")}\n`);
const run = (command: string): string => measureCommand(folder.path, command.split(" ")).text;

/** Two lexicons of compound words, which share half of their words, and disagree on a hundredth of those. */
function merge(size: number): string {
  const line = (index: number, isChanged: boolean): string => {
    const [[first, start], [second, end]] = [entries[index % 2000], entries[Math.floor(index / 2000)]];
    return `${first}-${second}\t${start} ${end}${isChanged ? " Z" : ""}`;
  };
  write(
    "one.tsv",
    Array.from({ length: size / 2 }, (_, at) => line(at, false)),
  );
  write(
    "other.tsv",
    Array.from({ length: size / 2 }, (_, at) => line(at + size / 4, at % 100 === 0)),
  );
  return run("lexicon merge one.tsv other.tsv");
}

/** The words follow Zipf's law, and the lexicon has the 5,000 commonest. */
function extend(size: number): string {
  const word = (): string => entries[Math.floor(entries.length ** (int(0, 999_999) / 1e6)) - 1][0];
  mkdirSync(join(folder.path, String(size)));
  for (let file = 0; file < size / WORDS_IN_A_FILE; file++)
    write(`${size}/${file}.lab`, [`${Array.from({ length: WORDS_IN_A_FILE }, word).join(" ")}.`]);
  return run(`lexicon extend known.tsv ${size} --model known.mob`);
}

write(
  "known.tsv",
  entries.slice(0, 5000).map((entry) => entry.join("\t")),
);
run("mob train known.tsv -o known.mob");
printTable(
  "Building a lexicon",
  ["Run", ...SIZES.map((size) => figure(size))],
  [
    ["merge, entries", ...SIZES.map(merge)],
    ["extend, words of text", ...SIZES.map(extend)],
  ],
);
