// How training grows with the lexicon, on compounds of CMUdict's words. Arguments: the numbers of entries.
import { statSync } from "node:fs";
import type { Entry } from "@ebl/mob-learner";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { cmudict } from "./mob/data.ts";
import { ebl, scratch, writeTsv } from "./mob/programs.ts";
import { printTable } from "./mob/report.ts";

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [30_000, 100_000];
const parts = cmudict().training.filter(({ word }) => word.length <= 6);
const random = xoroshiro128plus(1);

function compound(): Entry {
  const [a, b] = [0, 1].map(() => parts[uniformInt(random, 0, parts.length - 1)]);
  return { word: a.word + b.word, phones: [...a.phones, ...b.phones] };
}

printTable(
  ["Entries", "Training", "Per 100,000", "Memory", "Model"],
  sizes.map((length) => {
    const { seconds, megabytes } = ebl("ebl").train(
      writeTsv("train.tsv", Array.from({ length }, compound)),
      scratch("model"),
    );
    const size = statSync(scratch("model")).size / 1e6;
    return [
      length,
      `${seconds.toFixed(1)} s`,
      `${((seconds * 1e5) / length).toFixed(1)} s`,
      `${megabytes.toFixed(0)} MB`,
      `${size.toFixed(1)} MB`,
    ];
  }),
);
