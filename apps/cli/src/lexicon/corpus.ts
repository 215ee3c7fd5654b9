import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { LexiconError, readTranscript } from "@ebl/lexicon";
import { CommandError, namingFile } from "../errors.ts";
import { isFile, readBytes, statsOf } from "../files.ts";

/** The transcripts in a folder and below it. As for the aligner, a `.lab` file stands in for the `.txt` of its name. */
function transcriptsIn(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(?:lab|txt|textgrid)$/i.test(name) && !/(?:^|[\\/])\./.test(name))
    .sort();
  const all = new Set(names);
  const isShadowed = (name: string): boolean => name.endsWith(".txt") && all.has(name.replace(/txt$/, "lab"));
  return names
    .filter((name) => !isShadowed(name))
    .map((name) => join(folder, name))
    .filter(isFile);
}

function readOne(path: string, encoding: string | undefined): string {
  const bytes = readBytes(path);
  try {
    return namingFile(path, () => readTranscript(bytes, { encoding }));
  } catch (error) {
    // --encoding would change how the lexicon is read, too.
    if (error instanceof LexiconError && error.option === "encoding")
      error.message = error.message.replace("`encoding`", "`textEncoding`");
    throw error;
  }
}

/** What is said in some files and folders. Files in `besides`, such as the lexicon, are no part of a folder's text. */
export function readCorpus(
  paths: readonly string[],
  encoding: string | undefined,
  besides: readonly (string | undefined)[],
): string {
  const others = new Set(besides.map((path) => path && resolve(path)));
  const files = paths.flatMap((path) => {
    if (!statsOf(path)?.isDirectory()) return path;
    const found = transcriptsIn(path).filter((file) => !others.has(resolve(file)));
    if (found.length === 0)
      throw new CommandError("no-transcripts", `${path} has no .lab, .txt or .TextGrid files`);
    return found;
  });
  return files.map((file) => readOne(file, encoding)).join("\n");
}
