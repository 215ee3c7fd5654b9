import { statSync } from "node:fs";
import { type Entry, type Format, type Layout, writeLexicon } from "@ebl/lexicon";
import { writeWhole } from "../files.ts";
import { printable } from "./read.ts";

/** Writes entries to a file or to standard output, and says on standard error what did not fit the format. */
export async function writeEntries(
  entries: readonly Entry[],
  format: Format,
  layout: Layout,
  output?: string,
): Promise<void> {
  const { text, lost, notes } = writeLexicon(entries, format, layout);
  const losses = lost.map(
    ({ entry, reason }) => `${entry.line ? `line ${entry.line}: ` : ""}${printable(entry.word)}: ${reason}`,
  );
  if (notes.length + losses.length > 0) console.error([...notes, ...losses].join("\n"));
  if (output === undefined || output === "-") process.stdout.write(text);
  else await writeWhole(output, text);
}

/** Comments and lines that were not used would be lost with the file, so an input is never written over. */
export function refuseToOverwrite(inputs: readonly string[], outputs: readonly (string | undefined)[]): void {
  const identity = (path?: string): string | undefined => {
    const file = path && path !== "-" ? statSync(path, { throwIfNoEntry: false, bigint: true }) : undefined;
    return file?.isFile() ? `${file.dev}:${file.ino}` : undefined;
  };
  const taken = inputs.map(identity).filter(Boolean);
  const clash = outputs.find((output) => taken.includes(identity(output)));
  if (clash) throw new Error(`${clash} is an input, and would be overwritten. Write to another file`);
}
