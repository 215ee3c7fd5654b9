import { type Entry, isMarker } from "../entry.ts";
import type { Layout } from "../layout.ts";
import { hasIpa, splitPhones } from "../notation.ts";
import { share } from "../sample.ts";
import { isHeader } from "./columns.ts";
import type { Row } from "./draft.ts";
import type { Inventory } from "./inventory.ts";
import { withoutVariant } from "./lines.ts";

// No format marks its prose reliably: "#" begins comments, and also CMUdict's "#HASH-MARK". What decides is
// whether the rest of the line looks like the phones in the rest of the file.

const hasCase = (word: string): boolean => word.toLowerCase() !== word.toUpperCase();

export function isComment(row: Row, phones: readonly string[], inventory: Inventory): boolean {
  if (!row.loose || !/^(?:#|\/\/|;|%)/.test(row.word)) return false;
  if (phones.length === 0 || phones.some((phone) => inventory.isWordlike(phone))) return true;
  // Any row but a stray may have had its own phones counted.
  const foundElsewhere = share(phones, (phone) => inventory.count(phone) > (row.stray ? 0 : 1));
  return /^[#/;%]+$/.test(row.word) && foundElsewhere < 0.5;
}

/** Whether a line that lacks the file's separator is an entry all the same, typed with a space. */
export function strayIsEntry(phones: readonly string[], inventory: Inventory): boolean {
  const known = share(phones, (phone) => inventory.count(phone) > 0);
  return known >= 0.5 && !phones.some((phone) => inventory.isWordlike(phone));
}

const SPREADSHEET_ERROR = /^#(?:N\/A|NAME\?|(?:REF|VALUE|DIV\/0|NUM|NULL)!)$/;
const PLACEHOLDER = /^(?:N\/A|n\/a|NULL|NaN|None|TODO|TBD|\?{2,}|:?-{2,}:?)$/;

/** Why a row only stands in the place of an entry, if it does. */
export function standInFault({ word, pronunciation }: Row): string | undefined {
  if (SPREADSHEET_ERROR.test(word) || SPREADSHEET_ERROR.test(pronunciation)) return "a spreadsheet's error";
  if (PLACEHOLDER.test(pronunciation)) return "no phones";
  return /^totals?:?$/i.test(word) && /^\d+$/.test(pronunciation) ? "a total" : undefined;
}

/** Whether a long word is followed only by a version, a date or a short tag, as in "Lexicon v2". */
function isLabel({ word }: Row, tokens: readonly string[]): boolean {
  if (!/^[\p{Lu}\p{Ll}]{6,}:?$/u.test(word)) return false;
  const isVersion = (token: string): boolean => /^\(?v?\d[\d./-]*\)?$/i.test(token);
  return (
    tokens.length === 1 && (isVersion(tokens[0]) || /^\p{Lu}\p{Ll}+ [A-Z]{2}$/u.test(`${word} ${tokens[0]}`))
  );
}

/** Whether a pronunciation is a plain word that is far from its own word, as in the header "sana, ääntämys". */
function isUnrelated({ word, pronunciation }: Row, phones: readonly string[]): boolean {
  if (!/^\p{sc=Latin}+$/u.test(word) || !/^\p{L}{6,}$/u.test(pronunciation) || hasIpa(pronunciation))
    return false;
  return (
    phones.length > 1.5 * word.length && share(phones, (phone) => word.toLowerCase().includes(phone)) < 0.5
  );
}

/** Whether a row at the top of a file is a title, or a header with names of its own. */
export function isTitle(row: Row, phones: readonly string[], inventory: Inventory, layout: Layout): boolean {
  if (isMarker(row.word)) return false;
  if (layout.brackets) return !row.pronunciation.startsWith(layout.brackets[0]) && !hasIpa(row.pronunciation);
  const tokens = splitPhones(row.pronunciation, "spaced");
  if (tokens.every((token) => token.length > 2) && isHeader([row.word, ...tokens])) return true;
  if (isLabel(row, tokens) && inventory.count(tokens[0]) <= 1) return true;
  const isForeign = (phone: string): boolean => inventory.count(phone) <= 2;
  if (layout.notation !== "spaced") {
    // Split into letters, a name such as "Lautung" shows itself only by its capital, and a phrase by its spaces.
    if (tokens.length > 1) return /^[\w .,:()-]+$/.test(row.pronunciation) && phones.some(isForeign);
    if (/^[A-Z][a-z]{3,}$/.test(row.pronunciation)) return isForeign(phones[0]);
    return isUnrelated(row, phones) && phones.some(isForeign);
  }
  const unheardOf = inventory.isLarge && phones.every((phone) => inventory.count(phone) <= 1);
  if (unheardOf && (phones.length > 1 || /\d{2}|^v\d|\p{sc=Han}/u.test(phones[0]))) return true;
  if (!hasCase(row.word)) return false;
  const last = phones.findLastIndex((phone) => inventory.isWordlike(phone));
  // Otherwise the words may be the rest of a name such as "New York", with its phones after them.
  return (
    last >= 0 && !phones.slice(last + 1).some((phone) => inventory.count(phone) > 1 && !/^\d/.test(phone))
  );
}

/** Moves a trailing "# comment" out of a row's pronunciation. Unless `always`, a "#" among phones is a phone. */
export function takeComment(row: Row, always: boolean): void {
  if (row.alphabet || !row.pronunciation.includes("#")) return;
  const at = row.pronunciation.search(/(?:^|\s)#(?:\s|\p{L}{3})/u);
  if (at < 0) return;
  const phones = row.pronunciation.slice(0, at).trim();
  const comment = row.pronunciation.slice(at).trim().slice(1).trim();
  const changesCase = /^[A-Z][A-Z\d ]*$/.test(phones) && /[a-z]/.test(comment);
  if (always || changesCase || /(?:^|\s)[A-Za-z]{4,}\b/.test(comment)) {
    row.comment = comment;
    row.pronunciation = phones;
  }
}

/** How many of an entry's first phones look like the rest of its word, as "york" does in "new york". */
export function wordParts({ word, phones }: Entry, inventory: Inventory): number {
  let parts = 0;
  while (parts < phones.length - 1 && inventory.isWordlike(withoutVariant(phones[parts]))) parts++;
  return parts > 0 && hasCase(word) ? parts : 0;
}

/** Gives `broken` entries the parts of their words back, unless those are phones in another entry. */
export function mendWords(
  broken: readonly Entry[],
  entries: readonly Entry[],
  inventory: Inventory,
): string[] {
  if (broken.length === 0) return [];
  const surePhones = new Set<string>();
  for (const entry of entries)
    for (const phone of entry.phones.slice(wordParts(entry, inventory))) surePhones.add(phone);
  return broken.flatMap((entry) => {
    const parts = wordParts(entry, inventory);
    if (entry.phones.slice(0, parts).some((part) => surePhones.has(part))) return [];
    entry.word = withoutVariant([entry.word, ...entry.phones.splice(0, parts)].join(" "));
    return `line ${entry.line}: "${entry.word}" was taken for one word; a tab after a word leaves no doubt`;
  });
}
