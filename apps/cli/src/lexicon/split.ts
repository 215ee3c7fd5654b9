import { resolve } from "node:path";
import { type ReadOptions, type SplitOptions, splitLexicon } from "@ebl/lexicon";
import { counted } from "../counts.ts";
import { CommandError } from "../errors.ts";
import { checkOutputs, writeFiles } from "../outputs.ts";
import { readLexiconFile } from "./read.ts";
import { textOf } from "./write.ts";

interface SplitFlags extends ReadOptions, SplitOptions {
  train: string;
  test: string;
  dev?: string;
}

export async function split(path: string, flags: SplitFlags): Promise<void> {
  if (flags.devSize !== undefined && !flags.dev)
    throw new CommandError("bad-flags", "--dev-size needs --dev, the file to write to");
  const files = (["train", "dev", "test"] as const).flatMap((part) =>
    flags[part] ? [{ part, file: flags[part] }] : [],
  );
  const outputs = files.map(({ file }) => resolve(file));
  if (files.some(({ file }) => file === "-") || new Set(outputs).size < outputs.length)
    throw new CommandError("bad-flags", "each part needs a file of its own");
  checkOutputs(
    files.map(({ file }) => file),
    [path],
  );

  const { entries, format, layout } = readLexiconFile(path, flags);
  const parts = splitLexicon(entries, { ...flags, devSize: flags.dev ? (flags.devSize ?? 0.1) : 0 });
  // New parts beside old ones would share words, so none is written until all are ready.
  writeFiles(files.map(({ part, file }) => [file, textOf(parts[part], format, layout)]));
  for (const { part, file } of files)
    console.error(`${file}: ${counted(parts[part].length, "entry", "entries")}`);
}
