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
  return ({ phones, wordBreaks }) =>
    separator === "" && wordBreaks
      ? phones.map((phone, i) => (wordBreaks.includes(i) ? ` ${phone}` : phone)).join("")
      : phones.join(separator);
}

/** Each word's entries, the likeliest first, for the formats in which only their order ranks them. */
export function byWord(entries: readonly Entry[]): Map<string, Entry[]> {
  const words = Map.groupBy(entries, ({ word }) => word);
  for (const readings of words.values()) readings.sort((a, b) => (b.probability ?? 1) - (a.probability ?? 1));
  return words;
}

/** A number as the aligner reads it. Its pattern has no exponent, and 1 could be a phone. */
export function decimal(value: number): string {
  if (Number.isInteger(value)) return value.toFixed(1);
  const [digits, exponent] = String(value).split("e-");
  return exponent ? `0.${"0".repeat(Number(exponent) - 1)}${digits.replace(".", "")}` : digits;
}
