import type { ReadOptions } from "@ebl/lexicon";
import { type AlignedEntry, alignLexicon } from "@ebl/mob-learner";
import { readEntries } from "../lexicon/read.ts";
import { checkOutputs, writeOut } from "../outputs.ts";
import { pluginGrammar } from "./grammars.ts";
import { brief, inline } from "./print.ts";
import { progressLine } from "./progress.ts";

interface Flags extends ReadOptions {
  plugin?: string[];
  vowels?: string;
  output?: string;
  json?: boolean;
}

export async function run(paths: string[], flags: Flags): Promise<void> {
  checkOutputs([flags.output], [...paths, ...(flags.plugin ?? [])]);
  const grammar = await pluginGrammar(flags.plugin);
  const entries = readEntries(paths, flags);
  const progress = progressLine();
  const { aligned, skipped } = alignLexicon(entries, {
    grammar,
    vowels: flags.vowels,
    onProgress: progress.show,
  });
  progress.clear();
  const messages = skipped.map(
    ({ entry: { file = paths[0], line, word }, reason }) =>
      `${file}:${line}: not aligned, ${reason}: ${brief(word)}`,
  );
  if (messages.length > 0) console.error(messages.join("\n"));
  const lines = aligned.map(
    flags.json ? ({ entry, mappings }) => JSON.stringify({ word: entry.word, mappings }) : lineOf,
  );
  await writeOut(`${lines.join("\n")}\n`, flags.output);
}

function lineOf({ entry, mappings }: AlignedEntry): string {
  const pairs = mappings.map(
    ({ letters, phones }) => `${letters.replaceAll(" ", "␣") || "∅"}:${phones.join("+") || "∅"}`,
  );
  return `${inline(entry.word)}\t${inline(pairs.join(" "))}`;
}
