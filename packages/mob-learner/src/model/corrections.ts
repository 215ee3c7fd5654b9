import type { Fixed } from "../method.ts";
import type { Match } from "../rule-list/match.ts";
import type { Derivation, Step } from "../types.ts";
import type { Speller } from "./speller.ts";

/** A word as a method's rules see it, with what a list of rules says of its letters, if anything. */
export interface Encoded {
  letters: number[];
  fixed?: Fixed;
  /** By letter. */
  matches?: (Match | undefined)[];
  /** The chance that the list's rules are right. */
  confidence: number;
}

/** Encodes a spelling that a list's rules apply to, unless it has another letter that the model does not know. */
export function encodeMatched(
  spelling: string,
  matches: readonly (Match | undefined)[],
  speller: Speller,
  phoneCodes: ReadonlyMap<string, number>,
): Encoded | undefined {
  const encoded = {
    letters: [] as number[],
    fixed: [] as Fixed[number][],
    matches: [] as (Match | undefined)[],
    confidence: 1,
  };
  for (const [at, letter] of [...spelling].entries()) {
    const match = matches[at];
    const isFirst = match !== undefined && match !== matches[at - 1];
    if (!isFirst && !speller.encode(letter)) {
      if (!match) return undefined;
      continue;
    }
    // A match's first letter takes all its phones.
    const phones = isFirst ? match.rule.phones.map((phone) => phoneCodes.get(phone) as number) : [];
    if (isFirst) encoded.confidence *= match.rule.confidence;
    encoded.letters.push(speller.standIn(letter));
    encoded.fixed.push(match && phones);
    encoded.matches.push(match);
  }
  return encoded;
}

/** Puts one step for each match in place of the steps of its letters. */
export function withMatches({ steps }: Derivation, matches: readonly (Match | undefined)[]): Derivation {
  let at = 0;
  const corrected = steps.flatMap((step): Step | Step[] => {
    const match = matches[at];
    const isFirst = match !== matches[at - 1];
    at += [...step.letters].length;
    if (!match) return step;
    if (!isFirst) return [];
    const { text, line, phones, confidence } = match.rule;
    const score = Math.log(confidence);
    const reason = { rule: text, context: `by line ${line}: ${text}`, weight: score, words: [] };
    return {
      letters: match.letters,
      phones: [...phones],
      score,
      probability: confidence,
      reason,
      rules: [reason],
      rivals: [],
    };
  });
  return { steps: corrected, score: corrected.reduce((sum, step) => sum + step.score, 0) };
}
