import { isMarker } from "../entry.ts";
import { guessNotation, isBracketed, type Notation, splitPhones, unbracket } from "../notation.ts";
import { sample, share } from "../sample.ts";
import type { Draft } from "./draft.ts";
import { joinedSplitter } from "./joined.ts";

/** Gives the phones of each reading in a pronunciation, which may be in a declared alphabet. */
export type Splitter = (pronunciation: string, alphabet?: Notation) => string[][];

/** Stands among the phones of a phrase, where a space parted two words that were run together. */
export const WORD_BREAK = " ";

function splitPhrase(text: string, notation: Notation): string[] {
  if (notation === "spaced" || !text.includes(" ")) return splitPhones(text, notation);
  return splitPhones(text, "spaced")
    .flatMap((word) => [WORD_BREAK, ...splitPhones(word, notation)])
    .slice(1);
}

/** Splits at spaces. It gives out one copy of each phone's string, where `split` would make millions. */
function spaceSplitter(): (text: string) => string[] {
  const recent = new Array<string>(4096).fill("");
  const phones: string[] = [];
  return (text) => {
    let count = 0;
    for (let start = 0, end = 0; start < text.length; start = ++end) {
      let slot = 0;
      for (; end < text.length && text.charCodeAt(end) > 0x20; end++)
        slot = (slot * 61 + text.charCodeAt(end)) & 4095;
      if (end === start) continue;
      if (!standsAt(text, start, end, recent[slot])) recent[slot] = text.slice(start, end);
      phones[count++] = recent[slot];
    }
    return phones.slice(0, count);
  };
}

function standsAt(text: string, start: number, end: number, phone: string): boolean {
  if (phone.length !== end - start) return false;
  for (let i = start; i < end; i++) if (text.charCodeAt(i) !== phone.charCodeAt(i - start)) return false;
  return true;
}

/** A declared alphabet leaves open whether its phones have spaces between them. */
function declaredSplitter({ preview }: Draft, chosen?: Notation): Splitter {
  const notations = new Map<Notation | undefined, Notation>();
  for (const alphabet of new Set(preview.map((row) => row.alphabet))) {
    const texts = preview.filter((row) => row.alphabet === alphabet).map((row) => row.pronunciation);
    notations.set(alphabet, guessNotation(texts, alphabet));
  }
  return (pronunciation, alphabet) => [
    splitPhrase(pronunciation, chosen ?? notations.get(alphabet) ?? alphabet ?? "ipa"),
  ];
}

/** Readings typed in one cell, as in "R IY D, R EH D". Unless they begin or end alike, the signs are phones. */
function alternatives(pronunciation: string): string[][] | undefined {
  if (!/[,;/] /.test(pronunciation)) return undefined;
  const readings = pronunciation.split(/\s*[,;] | \/ /).map((reading) => splitPhones(reading, "spaced"));
  const [first] = readings;
  const isAlike = (phones: string[]): boolean =>
    phones.length > 1 && (phones[0] === first[0] || phones.at(-1) === first.at(-1));
  return readings.every(isAlike) ? readings : undefined;
}

/** Finds how a file writes its pronunciations, and records that in the draft's layout. */
export function splitterFor(draft: Draft, chosen?: Notation): Splitter {
  if (draft.preview.some((row) => row.alphabet)) return declaredSplitter(draft, chosen);
  const splitLine = guessedSplitter(draft, chosen);
  // Each line of a spreadsheet's cell is a reading.
  return (cell) =>
    cell.includes("\n") ? cell.split(/\s*\n\s*/).flatMap((line) => splitLine(line)) : splitLine(cell);
}

function guessedSplitter(draft: Draft, chosen?: Notation): Splitter {
  const texts = sample(draft.preview)
    .filter(
      (row) => row.pronunciation !== "" && !row.stray && !row.word.startsWith("#") && !isMarker(row.word),
    )
    .map((row) => row.pronunciation);
  const splitJoined = !chosen && joinedSplitter(texts);
  if (splitJoined) {
    draft.layout.notation = "spaced";
    return (pronunciation) => [splitJoined(pronunciation)];
  }
  const enclosed = texts.filter(isBracketed);
  const bracketed = enclosed.length > texts.length / 2;
  const notation =
    chosen ?? (bracketed ? guessNotation(enclosed.flatMap(unbracket), "ipa") : guessNotation(texts));
  draft.layout.notation = notation;
  if (bracketed) {
    draft.layout.brackets = share(enclosed, (text) => text[0] === "/") > 0.5 ? "//" : "[]";
  } else if (notation !== "spaced" && !chosen) {
    draft.notes.push(
      `the phones are run together, and were split as ${notation}; read it with the \`phones\` option set to spaced to keep them whole`,
    );
  }

  const splitAtSpaces = spaceSplitter();
  return (pronunciation) => {
    // Among spaced phones, "[noise]" is a phone.
    if (isBracketed(pronunciation) && (bracketed || notation === "ipa" || pronunciation[0] === "/")) {
      return unbracket(pronunciation).map((reading) => splitPhrase(reading, notation));
    }
    if (notation === "spaced")
      return (!chosen && alternatives(pronunciation)) || [splitAtSpaces(pronunciation)];
    if (notation === "x-sampa") return [splitPhrase(pronunciation, notation)];
    return pronunciation.split(/[,;]/).map((reading) => splitPhrase(reading.replaceAll("/", ""), notation));
  };
}
