import { checkChoice, type Entry, FORMATS, type Format, MOST_ENTRIES, type Unused } from "./entry.ts";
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

/** How to read a file whose layout is not recognized. */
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

const NAME_THE_ENCODING = "Name its encoding, as in --encoding latin1 or --encoding utf-16";
/** No entry is this long. The limit keeps the work on any one line small. */
const LONGEST_LINE = 10_000;

const lineAt = (text: string, offset: number): number => text.slice(0, offset).split("\n").length;

function decode(bytes: Uint8Array, encoding = "utf-8"): string {
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3) {
    throw new Error("this is a workbook or a zip archive, not text. Save the sheet as CSV UTF-8");
  }
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    return decoder.decode(bytes);
  } catch {
    const text = new TextDecoder(encoding).decode(bytes);
    throw new Error(
      `line ${lineAt(text, text.indexOf("\ufffd"))} is not valid ${decoder.encoding}. ${NAME_THE_ENCODING}`,
    );
  }
}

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

/** Zero-width spaces and marks of direction, which come along with text that is pasted. */
const INVISIBLE = /[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]+/g;

/** Inside a word, such marks may be part of its spelling. */
function keptInsideWords(marks: string, at: number, text: string): string {
  return /^[^\s,;|"]{2}$/.test(text.charAt(at - 1) + text.charAt(at + marks.length)) ? marks : "";
}

/** Gives every line the same ending, and every kind of space the same character. */
function tidy(text: string): string {
  if (text.includes("\0")) throw new Error(`this holds NUL bytes, as UTF-16 does. ${NAME_THE_ENCODING}`);
  // Files that were joined have byte-order marks inside them, and DOS ended a file with Control-Z.
  return text
    .replaceAll("\ufeff", "")
    .replaceAll("\x1a", "")
    .replace(INVISIBLE, keptInsideWords)
    .replace(/\r{1,2}\n|\r/g, "\n")
    .replace(/[\v\f\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]/g, " ");
}

function checkLines(text: string, lines: readonly string[]): void {
  if (lines.length > MOST_ENTRIES + Number(text.endsWith("\n"))) {
    throw new Error(`this is over the limit of ${MOST_ENTRIES} lines`);
  }
  const long = lines.findIndex((line) => line.length > LONGEST_LINE);
  if (long >= 0)
    throw new Error(`line ${long + 1} is over ${LONGEST_LINE} characters long, so this is no lexicon`);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
  const control = text.search(/[\x01-\x08\x0e-\x1f]/);
  if (control >= 0)
    throw new Error(`line ${lineAt(text, control)} holds a control character, so this is no plain text`);
}

/**
 * Reads a pronouncing dictionary in any of the known formats. A line that cannot be used is listed, and the
 * rest are read. Throws if the file as a whole is unreadable or ambiguous, naming the option that settles it.
 */
export function readLexicon(source: string | Uint8Array, options: ReadOptions = {}): Lexicon {
  if (options.format) checkChoice("format", options.format, FORMATS);
  if (options.phones) checkChoice("notation", options.phones, NOTATIONS);
  const text = tidy(typeof source === "string" ? source : decode(source, options.encoding));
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
  return { format, entries, unused: withText, notes: draft.notes, layout: draft.layout };
}
