import type { ReadOptions } from "@ebl/lexicon";
import { extendInThreads } from "@ebl/mob-learner/node";
import { readText } from "../files.ts";
import { openModel } from "../mob/model.ts";
import { checkOutputs } from "../mob/outputs.ts";
import { brief, counted } from "../mob/print.ts";
import { progressLine } from "../mob/progress.ts";
import { readLexiconFile } from "./read.ts";
import { textOf, writeOut } from "./write.ts";

interface ExtendFlags extends ReadOptions {
  model?: string;
  nbest?: number;
  textEncoding?: string;
  output?: string;
  threads?: number;
  json?: boolean;
}

export async function extend(path: string, textPaths: string[], flags: ExtendFlags): Promise<void> {
  checkOutputs([flags.output], [path, ...textPaths, flags.model]);
  const { entries, format, layout } = readLexiconFile(path, flags);
  const sources = textPaths.length > 0 ? textPaths : ["-"];
  const text = sources.map((source) => readText(source, flags.textEncoding ?? flags.encoding)).join("\n");
  const model = flags.model === undefined ? undefined : await openModel({ model: flags.model });
  const progress = progressLine();
  const options = { model, nbest: flags.nbest, threads: flags.threads, onProgress: progress.show };
  const { added, skipped } = await extendInThreads(entries, text, options).finally(progress.clear);

  for (const { word, reason } of skipped) console.error(`${brief(word)}: not added, as ${reason}`);
  console.error(counted(added.length, "new word"));
  if (flags.json) return console.log(JSON.stringify({ added, skipped }));

  // Kaldi and the aligner scale a word's probabilities so that the greatest is 1.
  const weighted = entries.some((entry) => entry.probability !== undefined);
  const scaled = (ratio: number): number | undefined =>
    weighted ? Math.max(0.01, Number(ratio.toFixed(2))) : undefined;
  const newEntries = added.flatMap(({ word, readings }) =>
    readings.map(({ phones, probability }) => ({
      word,
      phones,
      probability: scaled(probability / readings[0].probability || 1),
    })),
  );
  await writeOut(textOf(newEntries, format, layout), flags.output);
}
