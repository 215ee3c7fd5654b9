import type { ReadOptions } from "@ebl/lexicon";
import { extendInThreads } from "@ebl/mob-learner/node";
import { counted } from "../counts.ts";
import { CommandError } from "../errors.ts";
import { openModel } from "../mob/model.ts";
import { brief } from "../mob/print.ts";
import { progressLine } from "../mob/progress.ts";
import { checkOutputs, writeOut } from "../outputs.ts";
import { readCorpus } from "./corpus.ts";
import { readLexiconFile } from "./read.ts";
import { textOf } from "./write.ts";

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
  const sources = textPaths.length > 0 ? textPaths : ["-"];
  if (path === "-" && sources.includes("-")) {
    throw new CommandError("bad-flags", "the lexicon and the text cannot both come from standard input");
  }
  const { entries, format, layout } = readLexiconFile(path, flags);
  const text = readCorpus(sources, flags.textEncoding ?? flags.encoding, [path, flags.output]);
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
