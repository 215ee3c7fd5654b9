import type { Format, ReadOptions } from "@ebl/lexicon";
import { checkOutputs, writeOut } from "../outputs.ts";
import { readLexiconFile } from "./read.ts";
import { textOf } from "./write.ts";

interface ConvertFlags extends ReadOptions {
  to: Format;
  output?: string;
  language?: string;
  alphabet?: string;
}

export async function convert(path: string, flags: ConvertFlags): Promise<void> {
  checkOutputs([flags.output], [path]);
  const { entries, layout } = readLexiconFile(path, flags);
  const { language = layout.language, alphabet = layout.alphabet } = flags;
  await writeOut(textOf(entries, flags.to, { language, alphabet }), flags.output);
}
