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
  "phones letter syllables+ end+1 end+2 end+3 end+4",
  "phones letter syllables- end-1 end-2 end-3 end-4",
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

/** Where the accent falls, and which kind it is, often follows from the word's ending or beginning. In a large lexicon these cost too much time. */
const WITH_ACCENTS = [
  "marks accent syllables+ end+1 end+2 end+3 end+4 end+5",
  "marks accent syllables- end-1 end-2 end-3 end-4 end-5",
  "marks accent syllables- syllables+ end+1 end+2 end+3 end+4",
  "marks accent syllables- syllables+ end-1 end-2 end-3 end-4",
];

/** What one letter of a class has taught serves for the others. */
const WITH_CLASSES = [
  "phones letter class+1 class-1",
  "phones letter class-1 class-2",
  "phones letter consonant+",
  "phones letter consonant-",
  "phones letter cluster+ cluster-",
];

/** In a small lexicon with no factored rules it pays to go further, and to let letters share what they learn of vowels and shapes. */
const WITH_CLASSES_SHARED = [
  "phones letter class+1 class+2",
  "phones letter cluster- syllables-",
  "phones letter cluster+ syllables+",
  "marks kind cluster+ syllables+ cluster-",
  "marks kind cluster- syllables- cluster+",
  "vowels class kind+1 kind-1 kind+2",
  "vowels class letter+1 letter+2",
  "vowels class letter-1 letter-2",
  "vowels kind nucleus-1",
  "vowels class class+1 class-1",
  "shape kind kind+1 kind-1 kind+2 kind-2",
  "shape kind sound-1 sound-2 kind+1 kind+2",
  "shape kind letter+1 kind-1",
  "shape kind letter-1 kind+1",
  "shape double+ double-",
];

/** Where examples are few, letters must share what they learn. */
const WITH_FEW_EXAMPLES = [
  "phones kind kind+1 kind-1 kind+2 kind-2",
  "phones phone-1 phone-2 kind+1",
  "phones letter+1 letter+2",
  "phones letter-1 letter+1",
];
export const FEW_EXAMPLES = 30_000;

/** A small lexicon cannot fill long contexts, and is learned as well from these. */
const SHORT = [
  "phones letter letter+1 letter-1 letter+2 letter-2",
  "phones letter letter+1 letter+2 letter+3 letter+4",
  "phones letter letter-1 letter-2 letter-3",
  "phones letter letter+2 letter+3",
  "phones letter kind+1 kind-1 kind+2 kind-2",
  "phones letter syllables+ syllables-",
  "phones letter end+1 end+2",
  "phones letter end-1 end-2",
  "phones letter vowel+1 vowel-1",
  "phones letter mapping-1 mapping-2",
  "phones letter mapping-1 letter+1",
  "phones letter nucleus-1 nucleus-2",
  "phones letter phone-1",
];
const SHORT_SHARED = [
  "phones kind kind+1",
  "phones kind phone-1",
  "phones kind letter+1",
  "phones kind letter-1",
];
const TINY_EXAMPLES = 1500;
/** Below this many examples, longer chains, more passes and a wider beam gain nothing. */
export const SMALL_EXAMPLES = 5000;
/** A shared context may gather a rule for every trait, and each test of a letter reads them all. */
const MOST_SHARED_TRAITS = 1000;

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

/** The same for a small lexicon, with what lets such letters learn from each other. */
export const PLAIN_CLASS_CHAINS = [
  "phones letter letter+1 letter-1 letter+2 letter-2",
  "phones letter letter+1 letter+2 letter+3",
  "phones letter letter-1 letter-2 letter-3",
  "phones letter kind+1 kind-1 kind+2",
  "phones letter class+1 class-1",
  "phones letter class-1",
  "phones letter mapping-1 mapping-2",
  "phones letter phone-1",
  "shape kind letter+1 kind-1",
  "shape kind letter-1 kind+1",
  "shape double+ double-",
];

/** The chains for a lexicon of so many examples. Factored rules do the work of some. */
export function chainsFor(inventory: Inventory, examples: number, isFactored: boolean): string[] {
  const isSmall = examples < SMALL_EXAMPLES;
  const classed = [...WITH_CLASSES, ...(isSmall && !isFactored ? WITH_CLASSES_SHARED : [])];
  return [
    ...(isSmall
      ? usable(inventory, SHORT, isFactored ? [] : SHORT_SHARED)
      : usable(inventory, ALWAYS, examples < FEW_EXAMPLES ? WITH_FEW_EXAMPLES : [])),
    ...(sharesClasses(inventory) ? classed : []),
    ...(inventory.hasAccents && examples >= TINY_EXAMPLES && examples < FEW_EXAMPLES ? WITH_ACCENTS : []),
  ];
}

export function shortChainsFor(inventory: Inventory): string[] {
  return usable(inventory, SHORT, SHORT_SHARED);
}

/** Whether the letters have classes, and few enough traits between them to share what they learn. */
export function sharesClasses({ classes, traitCount }: Inventory): boolean {
  return classes.length > 0 && traitCount <= MOST_SHARED_TRAITS;
}

/** Whether vowels differ in stress, tone or length. */
export function hasMarks({ stored, markingOf, hasAccents }: Inventory): boolean {
  return hasAccents || new Set(stored.vowels.map((vowel) => markingOf[vowel])).size > 1;
}

function usable(inventory: Inventory, always: string[], shared: string[]): string[] {
  return [
    ...always,
    ...(inventory.letterKinds.includes(DIACRITIC) ? WITH_DIACRITICS : []),
    ...(hasMarks(inventory) ? WITH_MARKS : []),
    ...(inventory.traitCount <= MOST_SHARED_TRAITS ? shared : []),
  ];
}
