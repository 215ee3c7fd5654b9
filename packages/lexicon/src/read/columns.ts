import { LexiconError } from "../error.ts";
import type { Columns } from "../layout.ts";
import { hasIpa, isBracketed } from "../notation.ts";
import { share } from "../sample.ts";
import { isProbability } from "./draft.ts";

const NAMES = {
  word: /\b(?:(?:head)?words?|spellings?|graphemes?|orthography|ortho|wort|mot|palabra|palavra|parola|woord|ord|слово)\b|^(?:слово|单词|単語|단어)$/,
  // These name the word only when no better name is there.
  weakWord: /^(?:terms?|names?|text|tokens?|entry|lemma|lexeme|form|written|key)$/,
  phones:
    /\b(?:phones?|phonemes?|phon|phonetics?|pronunciations?|prons?|transcriptions?|ipa|arpabet|(?:x )?sampa|aussprache|lautschrift|prononciation|pronunciacion|pronuncia|uitspraak|uttal)\b|^(?:транскрипция|произношение|发音|発音|발음)$/,
  probability: /^(?:probability|prob|weight)$/,
  silence: /^silence$/,
  alias: /^alias$/,
  comment: /^(?:comments?|notes?|remarks?)$/,
};

function plainName(cell: string): string {
  const unaccented = cell.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
  return unaccented
    .normalize()
    .toLowerCase()
    .replace(/\P{L}+/gu, " ")
    .trim();
}

function named(cells: readonly string[], name: RegExp): number[] {
  return cells.flatMap((cell, column) => (cell.length < 40 && name.test(plainName(cell)) ? [column] : []));
}

function wordColumn(header: readonly string[]): number | undefined {
  const others = [
    ...named(header, NAMES.phones),
    ...named(header, /\b(?:id|no|count|length|class|type|frequency)\b/),
  ];
  return [...named(header, NAMES.word), ...named(header, NAMES.weakWord)].find((at) => !others.includes(at));
}

/** Whether a row names a column of words and a column of pronunciations. */
export function isHeader(cells: readonly string[]): boolean {
  return cells.length > 1 && named(cells, NAMES.phones).length > 0 && wordColumn(cells) !== undefined;
}

/** Whether a cell looks more like a pronunciation than like a word or a note. */
function looksSpoken(cell: string): boolean {
  if (isBracketed(cell)) return true;
  const tokens = cell.split(/\s+/);
  if (tokens.length === 1) return /[\u0250-\u02ff]/.test(cell);
  return share(tokens, (token) => token.length <= 3 || hasIpa(token)) > 0.7 && !tokens.every(isProbability);
}

/** `phones` are the columns that might hold the phones. */
function ambiguous(cause: string, word = 0, phones = [1]): LexiconError {
  const choices = phones.map((column) => [`${word + 1}`, `${column + 1}`]);
  const remedy = `Name the columns of the word and of its phones, such as ${choices[0]}, with the \`columns\` option`;
  return new LexiconError("ambiguous-columns", `${cause}. ${remedy}`, { option: "columns", choices });
}

function optionalColumns(header: readonly string[]): Partial<Columns> {
  const roles = ["probability", "silence", "alias", "comment"] as const;
  return Object.fromEntries(roles.map((role) => [role, named(header, NAMES[role])[0]]));
}

/** The columns that the user gave, each by its name in the header or by its number from 1. */
export function chosenColumns(chosen: readonly string[], header: readonly string[] = []): Columns {
  const [word, ...phones] = chosen.map((name) => {
    if (/^[1-9]\d*$/.test(name)) return Number(name) - 1;
    const column = header.findIndex((cell) => cell.toLowerCase() === name.toLowerCase());
    if (column < 0) throw ambiguous(`no header has the columns ${chosen.join(" and ")}`);
    return column;
  });
  if (phones.length === 0) throw ambiguous("one column is not enough");
  return { ...optionalColumns(header), word, phones };
}

export function headedColumns(header: readonly string[], body: readonly string[][]): Columns {
  const word = wordColumn(header) ?? 0;
  const candidates = named(header, NAMES.phones);
  // A "phone count" is no pronunciation.
  const filled = candidates.filter((at) => body.some((cells) => /[^\d.,]/.test(cells[at] ?? "")));
  const phones = filled.length > 0 ? filled : candidates.slice(0, 1);
  const kinds = phones.map((at) =>
    plainName(header[at])
      .replace(/\b(?:alt\w*|variant|other|second) ?/, "")
      .trim(),
  );
  if (new Set(kinds).size > 1) {
    const names = phones.map((at) => `"${header[at]}"`).join(" and ");
    throw ambiguous(`the columns ${names} each hold pronunciations`, word, phones);
  }
  return { ...optionalColumns(header), word, phones };
}

/** Finds the columns of a table with no header by what they hold. */
export function guessColumns(body: readonly string[][]): Columns {
  const width = body.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  const shareIn = (at: number, test: (cell: string) => boolean): number =>
    share(body, (cells) => Boolean(cells[at]) && test(cells[at]));
  const filled = Array.from({ length: width }, (_, at) => at).filter((at) => shareIn(at, () => true) > 0.5);
  const texts = filled.filter((at) => shareIn(at, (cell) => /^[\d.,-]+$/.test(cell)) <= 0.5);
  const [first = 0, second = first + 1, ...more] = texts.length >= 2 ? texts : filled;
  const spoken = [second, ...more].filter((at) => shareIn(at, looksSpoken) >= 0.5);

  let columns = { word: first, phones: [spoken[0] ?? second] };
  if (spoken.length === 0 && shareIn(first, looksSpoken) > 0.6 && shareIn(second, looksSpoken) < 0.1) {
    columns = { word: second, phones: [first] };
  } else if (more.length > 0 && spoken.length === 0) {
    throw ambiguous(
      `there are ${filled.length} columns, no header, and no telling which holds the phones`,
      first,
      [second, ...more],
    );
  } else if (spoken.length > 1 && shareIn(spoken[1], () => true) > 0.9) {
    const cause = `columns ${spoken[0] + 1} and ${spoken[1] + 1} each hold pronunciations`;
    throw ambiguous(cause, first, spoken);
  }
  const spare = filled.filter((at) => at !== columns.word && at !== columns.phones[0]);
  return { ...columns, probability: spare.find((at) => shareIn(at, isProbability) > 0.5) };
}
