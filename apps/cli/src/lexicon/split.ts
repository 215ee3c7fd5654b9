import { resolve } from "node:path";
import { type ReadOptions, type SplitOptions, splitLexicon } from "@ebl/lexicon";
import { readLexiconFile } from "./read.ts";
import { refuseToOverwrite, writeEntries } from "./write.ts";

interface SplitFlags extends ReadOptions, SplitOptions {
  train: string;
  test: string;
  dev?: string;
}

export async function split(path: string, flags: SplitFlags): Promise<void> {
  if (flags.devSize !== undefined && !flags.dev)
    throw new Error("--dev-size needs --dev, the file to write to");
  const files = (["train", "dev", "test"] as const).flatMap((part) =>
    flags[part] ? [{ part, file: flags[part] }] : [],
  );
  const outputs = files.map(({ file }) => resolve(file));
  if (new Set(outputs).size < outputs.length) throw new Error("each part needs a file of its own");
  refuseToOverwrite([path], outputs);

  const { entries, format, layout } = readLexiconFile(path, flags);
  const parts = splitLexicon(entries, { ...flags, devSize: flags.dev ? (flags.devSize ?? 0.1) : 0 });
  for (const { part, file } of files) {
    await writeEntries(parts[part], format, layout, file);
    console.error(`${file}: ${parts[part].length} entries`);
  }
}
