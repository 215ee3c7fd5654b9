import { type Entry, isMarker, type Unused } from "../entry.ts";
import { LexiconError } from "../error.ts";
import { isBracketed, type Notation } from "../notation.ts";
import { share } from "../sample.ts";
import type { Draft, Row } from "./draft.ts";
import { Inventory } from "./inventory.ts";
import { misfitFinder } from "./misfits.ts";
import { type Splitter, splitterFor, WORD_BREAK } from "./pronunciations.ts";
import {
  isComment,
  isTitle,
  mendWords,
  standInFault,
  strayIsEntry,
  takeComment,
  wordParts,
} from "./prose.ts";
import { HEADER_REACH } from "./table.ts";

const MOST_LINES_NAMED = 20;

interface EntryOptions {
  phones?: Notation;
  /** Whatever follows " # " is a comment, as in CMUdict. */
  comments: boolean;
  /** The format was only guessed, so running text is to be refused. */
  guessed: boolean;
}

/** Why a row is no entry, if it is not. */
function faultOf(row: Row, phones: readonly string[], inventory: Inventory): string | undefined {
  if (row.fault) return row.fault;
  if (row.word === "") return "no word";
  if (isComment(row, phones, inventory)) return "a comment";
  if (phones.length === 0 && !row.alias) return "no phones";
  if (row.stray && !strayIsEntry(phones, inventory)) return "no separator between a word and phones";
  return standInFault(row);
}

/** The readings in a row's unnamed cells. Cells that hold anything else become its comment. */
function furtherReadings(row: Row, split: Splitter, inventory: Inventory): string[][] {
  return (row.further ?? []).filter(Boolean).flatMap((cell) => {
    const readings = split(cell);
    const known = share(readings.flat(), (phone) => inventory.count(phone) > 0);
    if (isBracketed(cell) || (/\s/.test(cell) && known > 0.5)) return readings;
    row.comment = [row.comment, cell.replace(/^#\s*/, "")].filter(Boolean).join("; ");
    return [];
  });
}

function toEntry(row: Row, phones: string[]): Entry {
  const entry: Entry = { word: row.word, phones, line: row.line };
  if (phones.includes(WORD_BREAK)) {
    const breaks = phones.flatMap((phone, i) => (phone === WORD_BREAK ? i : []));
    entry.phones = phones.filter((phone) => phone !== WORD_BREAK);
    entry.wordBreaks = breaks.map((at, earlier) => at - earlier);
  }
  if (/\s/.test(row.word)) entry.word = row.word.replace(/\s+/g, " ");
  if (isMarker(row.word)) entry.marker = true;
  if (row.alias) entry.alias = row.alias;
  if (row.probability !== undefined) entry.probability = row.probability;
  if (row.silence) entry.silence = row.silence;
  if (row.comment) entry.comment = row.comment;
  return entry;
}

/** An alias is said as its words are, where the lexicon lists them all. */
function resolveAliases(entries: readonly Entry[]): void {
  const open = entries.filter((entry) => entry.alias && entry.phones.length === 0);
  if (open.length === 0) return;
  const spelled = entries.filter((entry) => !entry.alias);
  const firstReadings = new Map(spelled.reverse().map((entry) => [entry.word, entry.phones]));
  for (const entry of open) {
    const alias = entry.alias as string;
    const readings = (firstReadings.has(alias) ? [alias] : alias.split(" ")).map((word) =>
      firstReadings.get(word),
    );
    if (readings.every((phones) => phones !== undefined)) entry.phones = readings.flat();
  }
}

/** Turns rows into entries, and lists the lines that turn out to be something else. */
export function toEntries(
  draft: Draft,
  options: EntryOptions,
): { entries: Entry[]; unused: Omit<Unused, "text">[] } {
  const { preview, layout } = draft;
  for (const row of preview) takeComment(row, options.comments);
  const split = splitterFor(draft, options.phones);
  const inventory = new Inventory(
    preview.flatMap((row) => (row.stray ? [] : split(row.pronunciation, row.alphabet).flat())),
  );
  if (options.guessed && preview[0]?.loose && !preview[0].stray && inventory.isProse) {
    throw new LexiconError(
      "not-a-lexicon",
      "this looks like running text, not a lexicon. If it is one, name its format with the `format` option",
      { option: "format" },
    );
  }

  const misfitOf = misfitFinder(preview, inventory, layout);
  const extraCells = { "further readings": [] as number[], comments: [] as number[] };
  const entries: Entry[] = [];
  const broken: Entry[] = [];
  const unused: Omit<Unused, "text">[] = [];
  const bodyLine = draft.titled ? 0 : (preview.slice(0, HEADER_REACH + 1).at(-1)?.line ?? 0);
  for (const row of draft.rows) {
    takeComment(row, options.comments);
    let readings = split(row.pronunciation, row.alphabet);
    if (row.others) readings.push(...row.others.flatMap((other) => split(other)));
    const further = row.further?.some(Boolean) ? furtherReadings(row, split, inventory) : undefined;
    if (further) readings.push(...further);
    if (readings.length > 1) readings = readings.filter((phones) => phones.length > 0);

    let reason = faultOf(row, readings[0] ?? [], inventory);
    if (
      !reason &&
      entries.length === 0 &&
      row.line < bodyLine &&
      isTitle(row, readings[0], inventory, layout)
    ) {
      reason = "a title or header";
    }
    reason ??= options.phones ? undefined : misfitOf(row, readings[0]);
    if (reason) {
      unused.push({ line: row.line, reason });
      continue;
    }
    if (further) extraCells[further.length > 0 ? "further readings" : "comments"].push(row.line);
    for (const phones of readings) {
      const entry = toEntry(row, phones);
      if (row.loose && wordParts(entry, inventory) > 0) broken.push(entry);
      entries.push(entry);
    }
  }
  for (const note of mendWords(broken, entries, inventory)) draft.notes.push(note);
  for (const [kind, lines] of Object.entries(extraCells)) {
    const more = lines.length > MOST_LINES_NAMED ? ` and ${lines.length - MOST_LINES_NAMED} more` : "";
    const named = `line ${lines.slice(0, MOST_LINES_NAMED).join(", ")}${more}`;
    if (lines.length > 0) draft.notes.push(`${named}: the cells after the phones were taken for ${kind}`);
  }
  resolveAliases(entries);
  return { entries, unused };
}
