import type { Format, ReadOptions } from "@ebl/lexicon";
import { readLexiconFile } from "./read.ts";
import { refuseToOverwrite, writeEntries } from "./write.ts";

interface ConvertFlags extends ReadOptions {
  to: Format;
  output?: string;
  language?: string;
  alphabet?: string;
}

export async function convert(path: string, flags: ConvertFlags): Promise<void> {
  refuseToOverwrite([path], [flags.output]);
  const { entries, layout } = readLexiconFile(path, flags);
  const { language = layout.language, alphabet = layout.alphabet } = flags;
  await writeEntries(entries, flags.to, { language, alphabet }, flags.output);
}
