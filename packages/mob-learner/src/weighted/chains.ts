import { DIACRITIC, type Inventory } from "./inventory.ts";

// The ways in which context regression may add context. `Templates` tells how to read them.

const ALWAYS = [
  "phones letter letter+1 letter-1 letter+2 letter-2 letter+3 letter-3 letter+4",
  "phones letter letter+1 letter+2 letter+3 letter+4 letter+5",
  "phones letter letter-1 letter-2 letter-3 letter-4",
  "phones letter letter+1 letter+2 letter-1 letter+3",
  "phones letter letter-1 letter-2 letter+1 letter-3",
  "phones letter letter+2 letter+3 letter+4",
  "phones letter kind+1 kind-1 kind+2 kind-2 kind+3 kind-3",
  "phones letter syllables+ syllables- letter+1 letter-1",
  "phones letter end+1 end+2 end+3 syllables+",
  "phones letter end-1 end-2 end-3 syllables-",
  "phones letter vowel+1 vowel-1 vowel+2",
  "phones letter mapping-1 mapping-2 mapping-3 mapping-4",
  "phones letter mapping-1 letter+1 mapping-2 letter+2",
  "phones letter nucleus-1 nucleus-2 syllables+ nucleus-3",
  "phones letter nucleus-1 letter+1 letter-1",
  "phones letter phone-1 phone-2 kind+1",
];

const WITH_DIACRITICS = ["phones letter diacritic+ diacritic- kind+1 kind-1"];

/** Stress, tone and length follow the shape of the word more than they follow the letter. */
const WITH_MARKS = [
  "marks accent syllables+ marks-1 marks-2",
  "marks accent syllables+ syllables- kind+1 kind-1",
  "marks accent kind+1 kind-1 kind+2 kind-2",
  "marks end+1 end+2 end+3 syllables+ accent",
  "marks end-1 end-2 end-3 syllables- end-4",
  "marks letter-1 letter-2 letter-3 accent",
  "marks letter+1 letter+2 accent",
  "marks mapping-1 mapping-2 mapping-3",
];

/** Where examples are few, letters must share what they learn. */
const WITH_FEW_EXAMPLES = [
  "phones kind kind+1 kind-1 kind+2 kind-2",
  "phones phone-1 phone-2 kind+1",
  "phones letter+1 letter+2",
  "phones letter-1 letter+1",
];
const FEW_EXAMPLES = 30_000;

/** Enough, in a large lexicon, for a letter that seldom gives a vowel. */
export const PLAIN_CHAINS = [
  "phones letter letter+1 letter-1 letter+2 letter-2 letter+3",
  "phones letter letter+1 letter+2 letter+3 letter+4",
  "phones letter letter-1 letter-2 letter-3",
  "phones letter kind+1 kind-1 kind-2",
  "phones letter end+1 end+2",
  "phones letter end-1 end-2",
  "phones letter mapping-1 mapping-2 mapping-3",
  "phones letter mapping-1 letter+1",
  "phones letter phone-1 phone-2",
];

/** The chains that can be of use for a lexicon. */
export function chainsFor(inventory: Inventory, examples: number): string[] {
  const vowelMarkings = new Set(inventory.stored.vowels.map((vowel) => inventory.markingOf[vowel]));
  return [
    ...ALWAYS,
    ...(inventory.letterKinds.includes(DIACRITIC) ? WITH_DIACRITICS : []),
    ...(vowelMarkings.size > 1 || inventory.hasAccents ? WITH_MARKS : []),
    ...(examples < FEW_EXAMPLES ? WITH_FEW_EXAMPLES : []),
  ];
}
