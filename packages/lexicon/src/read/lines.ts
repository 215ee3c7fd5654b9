import type { Format } from "../entry.ts";
import { previewOf, sample, share } from "../sample.ts";
import { type Draft, isDecimal, isProbability, type Row, toNumber, unusedRow } from "./draft.ts";

/** A word without the number that CMUdict gives to its later readings. */
export function withoutVariant(word: string): string {
  return word.endsWith(")") ? word.replace(/(?<=\S) ?\(\d+\)$/, "") : word;
}

/**
 * What people and tools put between a word and its phones in place of a tab: a sign, HTK's "[output symbol]",
 * or only a space before a slash or before phones that bars or commas join.
 */
const STAND_INS = [
  /(?<=^ *\S{1,80})(?::| +(?:[-–=:→]|[-=]>)) +/,
  /(?<=\S)\s+\[[^\]]{0,80}\]\s+(?=[^\s[])/,
  /(?<=\S) +(?=\/[^/]+\/)/,
  /(?<=^ *\S{1,80}) +(?=[^\s,|]{1,4}(?:[,|][^\s,|]{1,4})+\s*$)/,
];

/** HTK's output symbol is optional. One that is empty or repeats its word shows that the others are no phones. */
const SURE_OUTPUT_SYMBOL = /^\s*(\S{1,80})\s+\[(?:\1)?\]\s+[^\s[]/i;

/** Puts a tab after each word, in a file where nearly every line has the same thing in its place. */
export function withTabs(lines: string[]): string[] {
  if (lines.some((text) => text.includes("[") && SURE_OUTPUT_SYMBOL.test(text))) {
    return lines.map((text) =>
      text.replace(/(?<=^\s*[^\s#;]\S{0,80})\s+(?:\[[^\]]{0,80}\]\s+)?(?=\S)/, "\t"),
    );
  }
  const typical = sample(previewOf(lines), 100).filter((text) => text.trim() !== "");
  const follows = (standIn: RegExp) => (text: string) =>
    standIn.test(text) && !/[\t,;|#]/.test(text.slice(0, text.search(standIn)));
  const standIn = STAND_INS.find((pattern) => share(typical, follows(pattern)) > 0.7);
  return standIn ? lines.map((text) => text.replace(standIn, "\t")) : lines;
}

/** Splits a line after its word, which ends at a tab if there is one, and else at the first space. */
export function splitLine(text: string, line: number): Row {
  const tab = text.indexOf("\t");
  const end = tab >= 0 ? tab : text.search(/\s|$/);
  return {
    line,
    word: text.slice(0, end).trimEnd(),
    pronunciation: text.slice(end).trimStart(),
    loose: tab < 0,
  };
}

/** Kaldi's own scripts write "word 1.0<TAB>phones": numbers before the tab are no part of the word. */
function splitNumberedLine(text: string, line: number): Row {
  const row = splitLine(text, line);
  const numbers = row.loose ? -1 : row.word.search(/(?<=\S) +(?:[01]|\d*[.,]\d+)(?:e-\d+)?(?: [ \d.,e-]*)?$/);
  if (numbers < 0 || isProbability(row.pronunciation.split(/\s/, 1)[0])) return row;
  return { line, word: text.slice(0, numbers), pronunciation: text.slice(numbers).trimStart() };
}

/** Moves a row's probability, and up to three numbers on silence that may follow it, out of its phones. */
function takeNumbers(row: Row, isFirstNumber: (token: string) => boolean): void {
  if (!/^[-.,\d]/.test(row.pronunciation)) return;
  const tokens = row.pronunciation.split(/\s+/);
  if (!isFirstNumber(tokens[0]) || (tokens.length === 1 && !isDecimal(tokens[0]))) return;
  const three = tokens.slice(1, 4);
  // A spreadsheet saves 1.0 as 1, which may also be a phone. It is a number before another, or as the last of three.
  const isNumber = (token: string): boolean => isDecimal(token) || /^\d$/.test(token);
  const hasAll = tokens.length > 4 && three.some(isDecimal) && three.every(isNumber);
  const count = hasAll
    ? 3
    : three.findLastIndex((token, i) => isDecimal(token) && three.slice(0, i).every(isNumber)) + 1;
  row.probability = toNumber(tokens[0]);
  if (count > 0) row.silence = three.slice(0, count).map(toNumber);
  row.pronunciation = tokens.slice(count + 1).join(" ");
}

/** Whether an empty cell among the numbers leaves it open which of the four are there. */
function lacksNumber(text: string, { silence }: Row): boolean {
  return silence !== undefined && silence.length < 3 && /\t *\t[\d.,]/.test(text);
}

/** Reads the formats in which any white space parts the phones: CMUdict's, Kaldi's and the aligner's. */
export function readLines(lines: readonly string[], format: Format): Draft {
  const numbered = format === "lexiconp" || format === "mfa";
  const hasVariants = format.startsWith("cmudict");
  // X-SAMPA has a phone "1". Where it is used, and probabilities are optional, only "1.0" is a probability.
  const oneIsPhone =
    format === "mfa" && lines.some((text) => /\s[^\d\s]\S*\s+1(?:\s|$)(?!\s*\d)/.test(text.trim()));

  function rowOf(text: string, line: number): Row {
    if (text.startsWith(";;;")) return unusedRow(line, "a comment");
    const row = numbered ? splitNumberedLine(text, line) : splitLine(text, line);
    if (numbered) takeNumbers(row, oneIsPhone ? isDecimal : isProbability);
    if (lacksNumber(text, row)) return unusedRow(line, "an empty cell among its numbers");
    if (hasVariants) row.word = withoutVariant(row.word);
    return row;
  }
  function* rowsOf(some: readonly string[]): Generator<Row> {
    for (let i = 0; i < some.length; i++) {
      const text = some[i].trim();
      if (text !== "") yield rowOf(text, i + 1);
    }
  }
  return { preview: [...rowsOf(previewOf(lines))], rows: rowsOf(lines), notes: [], layout: {} };
}
