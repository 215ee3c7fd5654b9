import { type Entry, type Format, type Layout, writeLexicon } from "@ebl/lexicon";
import { inFlags } from "../flags.ts";
import { brief } from "../mob/print.ts";

/** Entries as text. What did not fit the format is said on standard error. */
export function textOf(entries: readonly Entry[], format: Format, layout: Layout): string {
  const { text, lost, notes } = writeLexicon(entries, format, layout);
  const losses = lost.map(
    ({ entry, reason }) =>
      `${entry.line ? `${entry.file ? `${entry.file}:` : "line "}${entry.line}: ` : ""}${brief(entry.word)}: ${reason}`,
  );
  if (notes.length + losses.length > 0) console.error([...notes.map(inFlags), ...losses].join("\n"));
  return text;
}
