import type { Entry } from "../entry.ts";
import { type Notation, splitPhones } from "../notation.ts";

/** Phones are run together only in a file where every pronunciation would be split into them again. */
export function transcriber(
  entries: readonly Entry[],
  notation: Notation = "spaced",
): (entry: Entry) => string {
  const splitsAgain = ({ phones }: Entry): boolean =>
    splitPhones(phones.join(""), notation).join(" ") === phones.join(" ");
  const separator = notation !== "spaced" && entries.every(splitsAgain) ? "" : " ";
  return ({ phones }) => phones.join(separator);
}

/** Each word's entries, in the order in which the words first come. */
export function byWord(entries: readonly Entry[]): Map<string, Entry[]> {
  const words = new Map<string, Entry[]>();
  for (const entry of entries) {
    const readings = words.get(entry.word);
    if (readings) readings.push(entry);
    else words.set(entry.word, [entry]);
  }
  return words;
}

/** A number as the aligners write it: 1.0, not 1, which could be a phone. */
export function decimal(value: number): string {
  return Number.isInteger(value) ? value.toFixed(1) : String(value);
}
