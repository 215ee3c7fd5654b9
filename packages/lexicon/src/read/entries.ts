import { type Entry, isMarker } from "../entry.ts";
import { guessNotation, isBracketed, type Notation, splitPhones, unbracket } from "../notation.ts";
import { sample, share } from "../sample.ts";
import { isHeader } from "./columns.ts";
import type { Draft, Row } from "./draft.ts";
import { Inventory } from "./inventory.ts";
import { VARIANT } from "./lines.ts";
import { HEADER_REACH } from "./table.ts";

/** The phones of each reading in a row. */
type Splitter = (row: Pick<Row, "pronunciation" | "alphabet">) => string[][];

function splitterFor(draft: Draft, chosen?: Notation): Splitter {
  const said = sample(draft.rows).filter((row) => row.pronunciation !== "");
  const sure = said.filter((row) => !row.stray && !row.word.startsWith("#"));
  const bracketed = share(sure, (row) => isBracketed(row.pronunciation)) > 0.5;
  const readingsOf = (text: string): string[] => (bracketed && isBracketed(text) ? unbracket(text) : [text]);
  const notations = new Map<Notation | undefined, Notation>();
  const notationOf = (alphabet?: Notation): Notation => {
    let notation = chosen ?? notations.get(alphabet);
    if (notation) return notation;
    const peers = alphabet ? draft.rows.filter((row) => row.alphabet === alphabet) : sure;
    const texts = sample(peers).flatMap((row) => readingsOf(row.pronunciation.replace(/\s#\s.*/, "")));
    notation = guessNotation(texts, alphabet ?? (bracketed ? "ipa" : undefined));
    notations.set(alphabet, notation);
    if (notation !== "spaced" && !alphabet && !bracketed) {
      draft.notes.push(
        `the phones are run together, and were split as ${notation}; --phones spaced keeps them whole`,
      );
    }
    return notation;
  };
  return ({ pronunciation, alphabet }) => {
    const notation = notationOf(alphabet);
    if (isBracketed(pronunciation) && (bracketed || notation === "ipa" || pronunciation[0] === "/")) {
      return unbracket(pronunciation).map((reading) => splitPhones(reading, notation));
    }
    if (notation !== "ipa" || alphabet) return [splitPhones(pronunciation, notation)];
    return pronunciation.split(/[,;]/).map((reading) => splitPhones(reading.replaceAll("/", ""), notation));
  };
}

/** Why a row is no entry, if it is not. `phones` are counted in the inventory unless the row is a stray. */
function faultOf(row: Row, phones: readonly string[], inventory: Inventory): string | undefined {
  if (row.word === "") return "no word";
  if (row.loose && /^(?:#|\/\/|;|%)/.test(row.word)) {
    const known = share(phones, (phone) => inventory.count(phone) > (row.stray ? 0 : 1));
    const signAlone = /^[#/;%]+$/.test(row.word);
    if (
      phones.length === 0 ||
      (signAlone && known < 0.5) ||
      phones.some((phone) => inventory.isWordlike(phone))
    ) {
      return "a comment";
    }
  }
  if (phones.length === 0 && !row.alias) return "no phones";
  if (
    row.stray &&
    (share(phones, (phone) => inventory.count(phone) > 0) < 0.5 ||
      phones.some((phone) => inventory.isWordlike(phone)))
  ) {
    return "nothing parts a word from its phones";
  }
  return undefined;
}

/** Whether a row at the top of a file is a title, or a header with names of its own. */
function isTitle(row: Row, phones: readonly string[], inventory: Inventory): boolean {
  if (isMarker(row.word)) return false;
  const tokens = splitPhones(row.pronunciation, "spaced");
  if (tokens.every((token) => token.length > 2) && isHeader([row.word, ...tokens])) return true;
  const foreign = (phone: string): boolean => inventory.count(phone) <= 2;
  // Split into letters, a name such as "Lautung" shows itself only by its capital.
  if (phones.length > tokens.length) return /^[A-Z][a-z]{3}/.test(row.pronunciation) && foreign(phones[0]);
  const wordlike = phones.filter((phone) => inventory.isWordlike(phone));
  return (
    wordlike.length > 0 &&
    (wordlike.length === phones.length || share(phones.slice(wordlike.length), foreign) > 0.5)
  );
}

/** Moves a trailing "# comment" out of a row's pronunciation. A "#" among phones stays a phone. */
function takeComment(row: Row, always: boolean): void {
  const at = row.pronunciation.search(/(?:^|\s)#(?:\s|\p{L}{3})/u);
  if (at < 0) return;
  const comment = row.pronunciation.slice(at).trim().slice(1).trim();
  const arpabet = /^[A-Z][A-Z\d ]*$/.test(row.pronunciation.slice(0, at)) && /[a-z]/.test(comment);
  if (!always && !arpabet && !/(?:^|\s)[A-Za-z]{4,}(?![\w])/.test(comment)) return;
  row.comment = comment;
  row.pronunciation = row.pronunciation.slice(0, at).trim();
}

/** Gives a word that has spaces, in a file with no tabs, the parts of it that were taken for phones. */
function mendWord(entry: Entry, inventory: Inventory): void {
  const isPart = (token: string): boolean => inventory.isWordlike(token.replace(VARIANT, ""));
  const parts = entry.phones.slice(0, Math.min(4, entry.phones.length - 1)).findLastIndex(isPart) + 1;
  if (parts > 0) entry.word = [entry.word, ...entry.phones.splice(0, parts)].join(" ").replace(VARIANT, "");
}

function toEntry(row: Row, phones: string[]): Entry {
  const entry: Entry = { word: row.word.replace(/\s{2,}|[^\S ]/g, " "), phones, line: row.line };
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
  const listed = new Map(
    entries
      .filter((entry) => !entry.alias)
      .reverse()
      .map((entry) => [entry.word, entry.phones]),
  );
  for (const entry of open) {
    const alias = entry.alias as string;
    const readings = (listed.has(alias) ? [alias] : alias.split(" ")).map((word) => listed.get(word));
    if (readings.every((phones) => phones !== undefined)) entry.phones = readings.flat();
  }
}

export interface EntryOptions {
  phones?: Notation;
  /** Whatever follows " # " is a comment, as in CMUdict. */
  comments: boolean;
  /** The format was only guessed, so running text is to be refused. */
  guessed: boolean;
}

/** Turns rows into entries, and adds to the draft's unused lines those that turn out to be something else. */
export function toEntries(draft: Draft, options: EntryOptions): Entry[] {
  const { rows } = draft;
  for (const row of rows) {
    if (!row.alphabet && row.pronunciation.includes("#")) takeComment(row, options.comments);
  }
  const split = splitterFor(draft, options.phones);
  const inventory = new Inventory();
  const counted = (row: Row): string[][] =>
    split(row).map((phones) => (row.stray ? phones : inventory.add(phones)));
  const readingsOfRows = rows.map(counted);
  inventory.study(sample(readingsOfRows).flat());
  if (options.guessed && rows[0]?.loose && inventory.isProse) {
    throw new Error(
      "this looks like running text, not a lexicon. If it is one, name its format with --format",
    );
  }

  const entries: Entry[] = [];
  rows.forEach((row, index) => {
    const readings =
      readingsOfRows[index].length > 1
        ? readingsOfRows[index].filter((phones) => phones.length > 0)
        : readingsOfRows[index];
    const phones = readings[0] ?? [];
    const atTop = !draft.titled && entries.length === 0 && index < HEADER_REACH && rows.length > 1;
    let reason = faultOf(row, phones, inventory);
    if (atTop && reason !== "a comment" && isTitle(row, phones, inventory)) reason = "a title or header";
    if (reason) {
      draft.unused.push({ line: row.line, reason });
      return;
    }
    for (const cell of row.further ?? []) {
      const more = split({ pronunciation: cell });
      const spoken =
        isBracketed(cell) ||
        (/\s/.test(cell) && share(more.flat(), (phone) => inventory.count(phone) > 0) > 0.5);
      if (spoken) readings.push(...more.filter((reading) => reading.length > 0));
      else if (cell) row.comment = [row.comment, cell.replace(/^#\s*/, "")].filter(Boolean).join("; ");
    }
    for (const reading of readings) {
      const entry = toEntry(row, reading);
      if (row.loose) mendWord(entry, inventory);
      entries.push(entry);
    }
  });
  resolveAliases(entries);
  return entries;
}
