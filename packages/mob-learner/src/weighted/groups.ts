import { PLAIN_CHAINS, PLAIN_CLASS_CHAINS } from "./chains.ts";
import { ASPECT_COUNT, ASPECTS, CONSONANT, type Inventory, VOWEL } from "./inventory.ts";
import type { Group } from "./stored.ts";

/** A lexicon with fewer letters than this is learned as one group, and one more for its steady letters. */
const FEW_LETTERS = 250_000;
/** A letter is plain if it gives a vowel or the accent less often than this. */
const PLAIN_SHARE = 0.25;
/** A consonant is steady if its phones have the same marks, or none, more often than this. */
const STEADY_SHARE = 0.97;
const MOST_RICH_GROUPS = 6;
const MOST_PLAIN_GROUPS = 3;

/**
 * Letters of one group are learned together, and share the rules that do not name the letter.
 * Smaller groups fit the cache better, and can go to different threads.
 */
export function planGroups(inventory: Inventory, chains: string[]): Group[] {
  const { letterKinds, totals, mappings, isVowel, accents } = inventory;
  const all = [...letterKinds.keys()].slice(1);
  if (totals.reduce((a, b) => a + b) < FEW_LETTERS) {
    const { rich = [], steady = [] } = Object.groupBy(all, (letter) =>
      isSteady(inventory, letter) ? "steady" : "rich",
    );
    const groups = [
      { letters: rich, chains },
      { letters: steady, chains: PLAIN_CLASS_CHAINS },
    ];
    return groups.filter(({ letters }) => letters.length > 0);
  }

  const syllabic = new Float64Array(totals.length);
  mappings.forEach(({ letter, phones, count }, mapping) => {
    if (accents[mapping] > 0 || phones.some((phone) => isVowel[phone])) syllabic[letter] += count;
  });
  const isPlain = (letter: number): boolean =>
    letterKinds[letter] !== VOWEL && syllabic[letter] < totals[letter] * PLAIN_SHARE;
  const shareRules = chains.some((chain) => chain.split(" ")[1] !== "letter");
  const rich = divide(
    all.filter((letter) => !isPlain(letter)),
    totals,
    shareRules ? 1 : MOST_RICH_GROUPS,
  );
  const plain = divide(all.filter(isPlain), totals, MOST_PLAIN_GROUPS);
  return [
    ...rich.map((letters) => ({ letters, chains })),
    ...plain.map((letters) => ({ letters, chains: PLAIN_CHAINS })),
  ];
}

function isSteady(
  { letterKinds, firstMapping, mappings, traits, totals, classes }: Inventory,
  letter: number,
): boolean {
  if (classes.length === 0 || letterKinds[letter] !== CONSONANT) return false;
  const marksOf = (mapping: number): number => traits[mapping * ASPECT_COUNT + ASPECTS.indexOf("marks")];
  let alike = 0;
  for (let mapping = firstMapping[letter]; mapping < firstMapping[letter + 1]; mapping++) {
    if (marksOf(mapping) === marksOf(firstMapping[letter])) alike += mappings[mapping].count;
  }
  return alike > STEADY_SHARE * totals[letter];
}

/** Into at most `length` parts that occur about equally often. */
function divide(letters: number[], totals: Float64Array, length: number): number[][] {
  const parts = Array.from({ length }, () => ({ letters: [] as number[], size: 0 }));
  for (const letter of letters.sort((a, b) => totals[b] - totals[a])) {
    const smallest = parts.reduce((a, b) => (b.size < a.size ? b : a));
    smallest.letters.push(letter);
    smallest.size += totals[letter];
  }
  return parts.map((part) => part.letters).filter((part) => part.length > 0);
}
