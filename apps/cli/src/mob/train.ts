import type { ReadOptions } from "@ebl/lexicon";
import type { TrainOptions } from "@ebl/mob-learner";
import { trainInThreads } from "@ebl/mob-learner/node";
import { counted } from "../counts.ts";
import { CommandError } from "../errors.ts";
import { readEntries } from "../lexicon/read.ts";
import { checkOutputs, writeOut } from "../outputs.ts";
import { pluginGrammar } from "./grammars.ts";
import { brief } from "./print.ts";
import { progressLine } from "./progress.ts";

interface Flags extends ReadOptions, Pick<TrainOptions, "method" | "vowels" | "size"> {
  output: string;
  plugin?: string[];
  threads?: number;
  json?: boolean;
}

export async function run(paths: string[], flags: Flags): Promise<void> {
  const { output, method, vowels, size, threads } = flags;
  if (output === "-" && flags.json)
    throw new CommandError("bad-flags", "the model and --json cannot both go to standard output");
  checkOutputs([output], [...paths, ...(flags.plugin ?? [])]);
  const grammar = await pluginGrammar(flags.plugin);
  const entries = readEntries(paths, flags);

  const progress = progressLine();
  const options = { method, grammar, vowels, size, threads, onProgress: progress.show };
  const { model, bytes, skipped } = await trainInThreads(entries, options).finally(progress.clear);
  await writeOut(bytes, output);

  const unlearned = skipped.map(({ entry, reason }) => {
    const { file = paths[0], line, word } = entry;
    return { file, line, word, reason };
  });
  const learned = entries.length - skipped.length;
  const messages = unlearned.map(
    ({ file, line, word, reason }) => `${file}:${line}: not learned from, ${reason}: ${brief(word)}`,
  );
  messages.push(
    `${output}: ${counted(bytes.length, "byte")}, learned from ${counted(learned, "entry", "entries")}`,
  );
  console.error(messages.join("\n"));
  if (flags.json) {
    const summary = {
      method: model.method,
      bytes: bytes.length,
      learned,
      vowels: model.vowels,
      skipped: unlearned,
    };
    console.log(JSON.stringify(summary));
  }
}
