import { type Entry, FORMATS, type Format, MOST_ENTRIES, type Unused } from "./entry.ts";
import { checkChoice, LexiconError } from "./error.ts";
import type { Layout } from "./layout.ts";
import { NOTATIONS, type Notation } from "./notation.ts";
import { csvCells, tabCells } from "./read/cells.ts";
import { detectFormat, findDelimiter, isXml } from "./read/detect.ts";
import type { Draft } from "./read/draft.ts";
import { toEntries } from "./read/entries.ts";
import { readLines, withTabs } from "./read/lines.ts";
import { readPls } from "./read/pls.ts";
import { readTable } from "./read/table.ts";
import { previewOf } from "./sample.ts";
import { lineAt, plainText } from "./text.ts";

/** How to read a file whose layout is not recognized. */
export interface ReadOptions {
  /** Recognized from the text unless given. */
  format?: Format;
  /** Of bytes with no byte-order mark: any label that `TextDecoder` knows. UTF-8 unless given. */
  encoding?: string;
  /** A table's column of words, then its columns of phones, by their names or their numbers from 1. */
  columns?: readonly string[];
  /** How pronunciations are split into phones. Recognized from the text unless given. */
  phones?: Notation;
}

/** What `readLexicon` found in a file. */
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

/** No entry is this long. The limit keeps the work on any one line small. */
const LONGEST_LINE = 10_000;

function draftOf(lines: readonly string[], format: Format, columns?: readonly string[]): Draft {
  if (format === "csv") {
    const delimiter = findDelimiter(lines) ?? ",";
    const draft = readTable([...csvCells(previewOf(lines), delimiter)], csvCells(lines, delimiter), columns);
    return { ...draft, layout: { ...draft.layout, delimiter } };
  }
  const tabbed = format === "tsv" || format === "wikipron" || format === "ipa-dict";
  return tabbed
    ? readTable([...tabCells(previewOf(lines))], tabCells(lines), columns)
    : readLines(lines, format);
}

function checkLines(text: string, lines: readonly string[]): void {
  if (lines.length > MOST_ENTRIES + Number(text.endsWith("\n"))) {
    throw new LexiconError("too-large", `this is over the limit of ${MOST_ENTRIES} lines`);
  }
  const long = lines.findIndex((line) => line.length > LONGEST_LINE);
  if (long >= 0)
    throw new LexiconError(
      "not-a-lexicon",
      `line ${long + 1} is over ${LONGEST_LINE} characters long, so this is no lexicon`,
      { line: long + 1 },
    );
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
  const control = text.search(/[\x01-\x08\x0e-\x1f]/);
  if (control < 0) return;
  const line = lineAt(text, control);
  throw new LexiconError(
    "not-a-lexicon",
    `line ${line} holds a control character, so this is no plain text`,
    { line },
  );
}

/**
 * Reads a pronouncing dictionary in any of the known formats. A line that cannot be used is listed, and the
 * rest are read. Throws if the file as a whole is unreadable or ambiguous, naming the option that settles it.
 */
export function readLexicon(source: string | Uint8Array, options: ReadOptions = {}): Lexicon {
  if (options.format) checkChoice("format", options.format, FORMATS);
  if (options.phones) checkChoice("phones", options.phones, NOTATIONS, "notation");
  const text = plainText(source, options.encoding);
  const xml = options.format ? options.format === "pls" : isXml(text);
  // In XML, NFC could join a tag's ">" to a combining mark, so its reader normalizes each value.
  const lines = (xml ? text : text.normalize()).split("\n", MOST_ENTRIES + 2);
  if (!xml) checkLines(text, lines);
  const tabbed = xml || options.format ? lines : withTabs(lines);
  let format = options.format ?? (xml ? "pls" : detectFormat(text, tabbed));
  if (options.columns && !options.format && format !== "csv" && !xml) format = "tsv";

  const draft = xml ? readPls(text) : draftOf(tabbed, format, options.columns);
  const { entries, unused } = toEntries(draft, {
    phones: options.phones,
    comments: format.startsWith("cmudict"),
    guessed: !options.format,
  });
  const withText = unused.map(({ line, reason }) => ({ line, text: lines[line - 1]?.trim() ?? "", reason }));
  return { format, entries, unused: withText, notes: draft.notes, layout: { ...draft.layout, format } };
}
