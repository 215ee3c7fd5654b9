import { drawTree } from "@ebl/draw";
import { learn } from "@ebl/imex";
import { tune } from "@ebl/imex/tune";
import { type Entry, readLexicon, splitLexicon, writeLexicon } from "@ebl/lexicon";
import { readClauses } from "@ebl/logic";
import { auditLexicon, evaluate, extendLexicon, loadModel, type Model, train } from "@ebl/mob-learner";
import { Theory } from "@ebl/prover";
import { why, whyText, whyTree } from "@ebl/prover/why";

/** The input files by name. */
export type Files = Record<string, Uint8Array>;

/** One piece of work, as a command and as library calls on the same files. */
export interface Job {
  /** What the usual size is. */
  readonly input: string;
  readonly command: string;
  run(files: Files): unknown;
}

const text = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);
const theory = (bytes: Uint8Array): Theory => new Theory().load(text(bytes));
const entries = (bytes: Uint8Array): Entry[] => readLexicon(bytes).entries;
const model = (files: Files): Model => loadModel(files["model.mob"]);

export const JOBS: Record<string, Job> = {
  prove: {
    input: "a join of 20,000 facts",
    command: "prove orders.pl --goal 'owes(C, Total)' --all",
    run: (files) => [...theory(files["orders.pl"]).query("owes(C, Total)")],
  },
  why: {
    input: "a proof of 2,500 steps",
    command: "why tree.pl --goal 'sound(1)'",
    run: (files) => whyText(why(theory(files["tree.pl"]), "sound(1)")),
  },
  "why, all drawn": {
    input: "the same",
    command: "why tree.pl --goal 'sound(1)' --depth all --svg > out.svg",
    run: (files) => drawTree(whyTree(why(theory(files["tree.pl"]), "sound(1)", { depth: Infinity }))),
  },
  learn: {
    input: "the same",
    command: "learn tree.pl --goal 'sound(1)'",
    run: (files) => learn(theory(files["tree.pl"]), "sound(1)"),
  },
  tune: {
    input: "100 goals, 1,000 roles",
    command: "tune roles.pl --goals goals.pl",
    run: (files) =>
      tune(
        theory(files["roles.pl"]),
        [...readClauses(text(files["goals.pl"]))].map(({ term }) => term),
      ),
  },
  "mob train": {
    input: "1,000 entries",
    command: "mob train small.tsv -o out.mob",
    run: (files) => train(entries(files["small.tsv"])),
  },
  "mob pronounce": {
    input: "1,000 unlisted words",
    command: "mob pronounce --model model.mob < words.txt",
    run(files) {
      const known = model(files);
      return text(files["words.txt"])
        .split("\n")
        .map((word) => known.pronounce(word));
    },
  },
  "mob eval": {
    input: "1,000 entries",
    command: "mob eval --model model.mob small.tsv",
    run: (files) => evaluate(model(files), entries(files["small.tsv"])),
  },
  "lexicon convert": {
    input: "10,000 entries",
    command: "lexicon convert large.tsv --to pls",
    run: (files) => writeLexicon(entries(files["large.tsv"]), "pls"),
  },
  "lexicon split": {
    input: "10,000 entries",
    command: "lexicon split large.tsv --train a.tsv --test b.tsv",
    run: (files) => splitLexicon(entries(files["large.tsv"])),
  },
  "lexicon extend": {
    input: "1,000 new words",
    command: "lexicon extend known.tsv words.txt",
    run: (files) => extendLexicon(entries(files["known.tsv"]), text(files["words.txt"])),
  },
  "lexicon audit": {
    input: "300 entries",
    command: "lexicon audit tiny.tsv",
    run: (files) => auditLexicon(entries(files["tiny.tsv"])),
  },
};

/** Milliseconds for the first run of a job. */
export function time(job: string, files: Files): number {
  const start = performance.now();
  JOBS[job].run(files);
  return performance.now() - start;
}
