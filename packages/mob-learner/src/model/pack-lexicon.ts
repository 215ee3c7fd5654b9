import { deflateSync } from "fflate";
import { MobError } from "../errors.ts";
import { DROP_ALL } from "./column.ts";
import { FIRST_PHONE, type PackedLexicon } from "./lexicon.ts";

/** An entry whose phones are the characters of a string, as a packed lexicon has them. */
export interface Row {
  word: string;
  reading: string;
  probability?: number;
}

const BLOCK_ROWS = 1024;
/** Readings are UTF-16 text, so their characters end where the surrogates begin. */
const MAX_PHONE_KINDS = 0xd800 - FIRST_PHONE;

/** Gives each phone a character, in the order in which they are met. */
export class PhoneCodes {
  private readonly codes = new Map<string, number>();

  get phones(): string[] {
    return [...this.codes.keys()];
  }

  encode(phones: readonly string[]): string {
    let reading = "";
    for (const phone of phones) reading += String.fromCharCode(this.codes.get(phone) ?? this.add(phone));
    return reading;
  }

  private add(phone: string): number {
    if (this.codes.size === MAX_PHONE_KINDS) {
      throw new MobError(
        "too-large",
        `the lexicon has over ${MAX_PHONE_KINDS} different phones: are they separated by spaces?`,
        { limit: MAX_PHONE_KINDS },
      );
    }
    const code = FIRST_PHONE + this.codes.size;
    this.codes.set(phone, code);
    return code;
  }
}

/** Packs rows that are sorted by word. */
export function packLexicon(rows: readonly Row[], phones: string[]): PackedLexicon {
  const blocks: PackedLexicon["blocks"] = [];
  for (let start = 0, end = 0; start < rows.length; start = end) {
    end = start + BLOCK_ROWS;
    // All the readings of a word stay in one block.
    while (end < rows.length && rows[end].word === rows[end - 1].word) end++;
    const block = rows.slice(start, end);
    blocks.push({
      first: block[0].word,
      words: packColumn(block.map((row) => row.word)),
      readings: packColumn(block.map((row) => row.reading)),
      ...(block.some((row) => row.probability !== undefined) && {
        probabilities: packColumn(block.map((row) => String(row.probability ?? ""))),
      }),
    });
  }
  return { phones, blocks };
}

function packColumn(items: string[]): Uint8Array {
  let text = "";
  let previous = "";
  for (const item of items) {
    const shared = sharedLength(previous, item);
    const drop = Math.min(previous.length - shared, DROP_ALL);
    text += String.fromCharCode(drop) + (drop === DROP_ALL ? item : item.slice(shared));
    previous = item;
  }
  return deflateSync(new TextEncoder().encode(text), { level: 9 });
}

/** The length of the common start of two strings, which never ends inside a surrogate pair. */
function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a.codePointAt(length) === b.codePointAt(length)) length++;
  return length;
}
