import Papa from "papaparse";
import type { Entry } from "../entry.ts";
import type { Layout } from "../layout.ts";
import { transcriber } from "./transcribe.ts";

/** What an entry may carry besides its word and phones. */
export const EXTRAS = ["probability", "silence", "alias", "comment"] as const;

export type Extra = (typeof EXTRAS)[number];

function rowsOf(entries: readonly Entry[], layout: Layout): string[][] {
  const { header, columns = { word: 0, phones: [1] }, brackets: [open = "", close = ""] = "" } = layout;
  const transcribe = transcriber(entries, layout.notation);
  const extras = EXTRAS.filter((extra) => columns[extra] !== undefined);
  const width = Math.max(
    header?.length ?? 0,
    ...Object.values(columns)
      .flatMap((at) => at ?? [])
      .map((at) => at + 1),
  );
  const rows = entries.map((entry) => {
    const row = new Array<string>(width).fill("");
    row[columns.word] = entry.word;
    if (entry.phones.length > 0) row[columns.phones[0]] = open + transcribe(entry) + close;
    for (const extra of extras) row[columns[extra] as number] = [entry[extra] ?? ""].flat().join(" ");
    return row;
  });
  return header ? [header, ...rows] : rows;
}

export function tsvLines(entries: readonly Entry[], layout: Layout): string[] {
  return rowsOf(entries, layout).map((row) => row.join("\t"));
}

/** A header, and a column for whatever any entry carries. */
export function csvLayout(entries: readonly Entry[]): Layout {
  const extras = EXTRAS.filter((extra) => entries.some((entry) => entry[extra] !== undefined));
  const columns = { word: 0, phones: [1], ...Object.fromEntries(extras.map((extra, i) => [extra, 2 + i])) };
  return { header: ["word", "phones", ...extras], columns };
}

export function csvLines(entries: readonly Entry[], layout: Layout): string[] {
  const text = Papa.unparse(rowsOf(entries, layout), {
    delimiter: layout.delimiter ?? ",",
    newline: "\n",
    // A cell that already has the guard gets one more, so that reading can always take one off.
    escapeFormulae: /^'*[=+\-@]/,
    // A spreadsheet may split at either, whatever the file's separator, and find a formula after it.
    quotes: (cell: string) => /[,;]/.test(cell),
  });
  return text === "" ? [] : [text];
}
