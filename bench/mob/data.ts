import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Entry, readLexicon } from "@ebl/lexicon";

/** The folder of lexicons, which are other people's data and not in this repository. */
const LEXICONS = process.env.LEXICONS ?? fileURLToPath(new URL("../../../shared/lexicons", import.meta.url));

/** With `--dev`, benchmarks test on development data, which is the only kind to tune on. */
export const USE_DEV = process.argv.includes("--dev");

export interface Split {
  training: Entry[];
  test: Entry[];
}

function read(path: string): Entry[] {
  return readLexicon(readFileSync(`${LEXICONS}/${path}`)).entries;
}

export function cmudict(): Split {
  const training = read("cmudict/train.tsv");
  if (!USE_DEV) return { training, test: read("cmudict/test.tsv") };
  const dev = new Set(readFileSync(`${LEXICONS}/cmudict/dev-words.txt`, "utf8").split("\n"));
  return {
    training: training.filter(({ word }) => !dev.has(word)),
    test: training.filter(({ word }) => dev.has(word)),
  };
}

export function language(tier: string, name: string): Split {
  const folder = `languages/${tier}/${name}`;
  return { training: read(`${folder}/train.tsv`), test: read(`${folder}/${USE_DEV ? "dev" : "test"}.tsv`) };
}
