import { checkChoice, type Entry, FORMATS, type Format, type Unused } from "./entry.ts";
import type { Layout } from "./layout.ts";
import { NOTATIONS, type Notation } from "./notation.ts";
import { csvCells, tabCells } from "./read/cells.ts";
import { detectFormat, findDelimiter, isXml } from "./read/detect.ts";
import type { Draft } from "./read/draft.ts";
import { toEntries } from "./read/entries.ts";
import { readLines } from "./read/lines.ts";
import { readPls } from "./read/pls.ts";
import { readTable } from "./read/table.ts";

export interface ReadOptions {
  /** Recognized from the text unless given. */
  format?: Format;
  /** Of bytes: any label that `TextDecoder` knows. UTF-8 unless given. */
  encoding?: string;
  /** A table's column of words, then its columns of phones, by their names or their numbers from 1. */
  columns?: readonly string[];
  /** How pronunciations are split into phones. Recognized from the text unless given. */
  phones?: Notation;
}

export interface Lexicon {
  format: Format;
  entries: Entry[];
  /** Every line, blank ones aside, that gave no entry. */
  unused: Unused[];
  /** What else was left out or had to be guessed, in sentences for the user. */
  notes: string[];
  /** Give this to `writeLexicon` to write entries as this file has them. */
  layout: Layout;
}

const NAME_THE_ENCODING = "Name its encoding, as in --encoding latin1 or --encoding utf-16";
/** No entry is this long. The limit keeps the work on any one line small. */
const LONGEST_LINE = 10_000;

function decode(bytes: Uint8Array, encoding = "utf-8"): string {
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3) {
    throw new Error("this is a workbook or a zip archive, not text. Save the sheet as CSV UTF-8");
  }
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    return decoder.decode(bytes);
  } catch {
    const before = new TextDecoder(encoding).decode(bytes).split("\ufffd", 1)[0];
    throw new Error(
      `line ${before.split("\n").length} is not valid ${decoder.encoding}. ${NAME_THE_ENCODING}`,
    );
  }
}

function draftOf(lines: readonly string[], format: Format, columns?: readonly string[]): Draft {
  if (format === "csv") {
    const delimiter = findDelimiter(lines) ?? ",";
    const { table, unused } = csvCells(lines, delimiter);
    const draft = readTable(table, columns);
    return { ...draft, unused: [...unused, ...draft.unused], layout: { ...draft.layout, delimiter } };
  }
  const tabbed = format === "tsv" || format === "wikipron" || format === "ipa-dict";
  return tabbed ? readTable(tabCells(lines), columns) : readLines(lines, format);
}

/**
 * Reads a pronouncing dictionary in any of the known formats. A line that cannot be used is listed, and the
 * rest are read. Throws if the file as a whole is unreadable or ambiguous, naming the option that settles it.
 */
export function readLexicon(source: string | Uint8Array, options: ReadOptions = {}): Lexicon {
  if (options.format) checkChoice("format", options.format, FORMATS);
  if (options.phones) checkChoice("notation", options.phones, NOTATIONS);
  const decoded = typeof source === "string" ? source : decode(source, options.encoding);
  if (decoded.includes("\0")) throw new Error(`this holds NUL bytes, as UTF-16 does. ${NAME_THE_ENCODING}`);
  // Files that were joined have byte-order marks inside them.
  const text = decoded.replaceAll("\ufeff", "").replace(/\r+\n|\r/g, "\n");

  const xml = options.format ? options.format === "pls" : isXml(text);
  const lines = (xml ? text : text.normalize()).split("\n");
  const long = xml ? -1 : lines.findIndex((line) => line.length > LONGEST_LINE);
  if (long >= 0)
    throw new Error(`line ${long + 1} is over ${LONGEST_LINE} characters long, so this is no lexicon`);
  let format = options.format ?? (xml ? "pls" : detectFormat(text, lines));
  if (options.columns && !options.format && format !== "csv" && !xml) format = "tsv";

  const draft = xml ? readPls(text) : draftOf(lines, format, options.columns);
  const entries = toEntries(draft, {
    phones: options.phones,
    comments: format.startsWith("cmudict"),
    guessed: !options.format,
  });
  const unused = draft.unused
    .sort((a, b) => a.line - b.line)
    .map(({ line, reason }) => ({ line, text: lines[line - 1].trim(), reason }));
  return { format, entries, unused, notes: draft.notes, layout: draft.layout };
}
