import { isMarker } from "../entry.ts";
import { guessNotation, isBracketed, type Notation, splitPhones, unbracket } from "../notation.ts";
import { sample, share } from "../sample.ts";
import type { Draft } from "./draft.ts";

/** Gives the phones of each reading in a pronunciation, which may be in a declared alphabet. */
export type Splitter = (pronunciation: string, alphabet?: Notation) => string[][];

/** A declared alphabet leaves open whether its phones have spaces between them. */
function declaredSplitter({ rows }: Draft, chosen?: Notation): Splitter {
  const notations = new Map<Notation | undefined, Notation>();
  for (const alphabet of new Set(rows.map((row) => row.alphabet))) {
    const texts = rows.filter((row) => row.alphabet === alphabet).map((row) => row.pronunciation);
    notations.set(alphabet, chosen ?? guessNotation(texts, alphabet));
  }
  return (pronunciation, alphabet) => [splitPhones(pronunciation, notations.get(alphabet))];
}

/** Finds how a file writes its pronunciations, and records that in the draft's layout. */
export function splitterFor(draft: Draft, chosen?: Notation): Splitter {
  if (draft.rows.some((row) => row.alphabet)) return declaredSplitter(draft, chosen);
  const texts = sample(draft.rows)
    .filter(
      (row) => row.pronunciation !== "" && !row.stray && !row.word.startsWith("#") && !isMarker(row.word),
    )
    .map((row) => row.pronunciation);
  const enclosed = texts.filter(isBracketed);
  const bracketed = enclosed.length > texts.length / 2;
  const notation =
    chosen ?? (bracketed ? guessNotation(enclosed.flatMap(unbracket), "ipa") : guessNotation(texts));
  draft.layout.notation = notation;
  if (bracketed) {
    draft.layout.brackets = share(enclosed, (text) => text[0] === "/") > 0.5 ? "//" : "[]";
  } else if (notation !== "spaced" && !chosen) {
    draft.notes.push(
      `the phones are run together, and were split as ${notation}; --phones spaced keeps them whole`,
    );
  }

  return (pronunciation) => {
    // Among spaced phones, "[noise]" is a phone.
    if (isBracketed(pronunciation) && (bracketed || notation === "ipa" || pronunciation[0] === "/")) {
      return unbracket(pronunciation).map((reading) => splitPhones(reading, notation));
    }
    if (notation !== "ipa") return [splitPhones(pronunciation, notation)];
    return pronunciation.split(/[,;]/).map((reading) => splitPhones(reading.replaceAll("/", ""), notation));
  };
}
