import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Entry } from "@ebl/mob-learner";

const EBL = fileURLToPath(new URL("../../apps/cli/dist/ebl.js", import.meta.url));
const GNU_TIME = "/usr/bin/time";

const folder = mkdtempSync(join(tmpdir(), "ebl-mob-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export function scratch(name: string): string {
  return join(folder, name);
}

export function writeTsv(name: string, entries: Entry[]): string {
  writeFileSync(scratch(name), entries.map(({ word, phones }) => `${word}\t${phones.join(" ")}\n`).join(""));
  return scratch(name);
}

export interface Run {
  seconds: number;
  /** Peak resident memory; not a number without GNU time. */
  megabytes: number;
  output: string;
}

function run(command: string[], input = ""): Run {
  const hasTime = process.platform === "linux" && existsSync(GNU_TIME);
  const [program, ...flags] = hasTime ? [GNU_TIME, "-f", "%M", "-o", scratch("memory"), ...command] : command;
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(program, flags, {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`${command.join(" ")} failed: ${stderr?.slice(-500)}`);
  return {
    seconds,
    megabytes: hasTime ? (Number(readFileSync(scratch("memory"), "utf8")) * 1024) / 1e6 : NaN,
    output: stdout,
  };
}

/** The fastest of several runs. */
export function fastest(count: number, once: () => Run): Run {
  return Array.from({ length: count }, once).reduce((a, b) => (b.seconds < a.seconds ? b : a));
}

/** A pronunciation learner, used through its commands. Their output has a word first on each line, and phones last. */
export interface Tool {
  name: string;
  train(lexicon: string, model: string): Run;
  pronounce(model: string, words: string[], nbest: number): Run;
}

export function ebl(name: string, ...trainFlags: string[]): Tool {
  return {
    name,
    train: (lexicon, model) =>
      run([process.execPath, EBL, "mob", "train", lexicon, "-o", model, ...trainFlags]),
    pronounce: (model, words, nbest) =>
      run(
        [
          process.execPath,
          EBL,
          "mob",
          "pronounce",
          "--model",
          model,
          ...(nbest > 1 ? ["--nbest", `${nbest}`] : []),
        ],
        words.join("\n"),
      ),
  };
}

/** Phonetisaurus by its default recipe, if its programs are on the PATH. */
export function phonetisaurus(): Tool | undefined {
  const programs = [
    "phonetisaurus-align",
    "estimate-ngram",
    "phonetisaurus-arpa2wfst",
    "phonetisaurus-g2pfst",
  ];
  if (programs.some((program) => spawnSync(program, ["--help"]).error)) return undefined;
  const [align, estimate, convert, apply] = programs;
  return {
    name: "Phonetisaurus",
    train(lexicon, model) {
      const [corpus, arpa] = [scratch("corpus"), scratch("arpa")];
      const limits = ["--seq1_del=false", "--seq2_del=true", "--seq1_max=2", "--seq2_max=2", "--grow=false"];
      const steps = [
        run([align, `--input=${lexicon}`, `--ofile=${corpus}`, ...limits]),
        run([estimate, "-o", "8", "-t", corpus, "-wl", arpa]),
        run([convert, `--lm=${arpa}`, `--ofile=${model}`]),
      ];
      return {
        seconds: steps.reduce((sum, { seconds }) => sum + seconds, 0),
        megabytes: Math.max(...steps.map(({ megabytes }) => megabytes)),
        output: "",
      };
    },
    pronounce(model, words, nbest) {
      writeFileSync(scratch("words"), `${words.join("\n")}\n`);
      return run([
        apply,
        `--model=${model}`,
        `--wordlist=${scratch("words")}`,
        `--nbest=${nbest}`,
        "--beam=10000",
        "--thresh=99",
      ]);
    },
  };
}

/** The first pronunciation of each word in a tool's output. */
export function firstAnswers(output: string, words: string[]): string[][] {
  const rows = output.split("\n").map((line) => line.split("\t"));
  const first = new Map(rows.reverse().map((row) => [row[0], row[row.length - 1]]));
  return words.map((word) => first.get(word)?.split(" ").filter(Boolean) ?? []);
}
