import { DIACRITIC, EDGE, GAP, type Inventory, VOWEL } from "./inventory.ts";

// A fact is one thing that a rule can ask about a letter's place in a word. Words are read in either
// direction: `+` is towards the letters still to be pronounced, `-` towards those already pronounced.

/** How far facts reach: in letters around, in vowels, and in mappings, phones or letters at an end. */
const REACH = 5;
const VOWELS_TOLD = 3;
const TOLD = 4;
const names: string[] = [];

/** Gives the facts consecutive slots, and returns the first. */
function slots(...facts: string[]): number {
  return names.push(...facts) - facts.length;
}

function numbered(prefix: string, count: number): string[] {
  return Array.from({ length: count }, (_, i) => `${prefix}${i + 1}`);
}

function around(name: string): number {
  return slots(...numbered(`${name}-`, REACH).reverse(), name, ...numbered(`${name}+`, REACH)) + REACH;
}

/** The facts about one side of a letter, at these offsets from the side's first slot. */
function side(sign: string): number {
  return slots(
    ...numbered(`vowel${sign}`, VOWELS_TOLD),
    ...numbered(`end${sign}`, TOLD),
    `diacritic${sign}`,
    `syllables${sign}`,
  );
}
const VOWELS = 0;
const END = VOWELS + VOWELS_TOLD;
const NEAREST_DIACRITIC = END + TOLD;
const SYLLABLES = NEAREST_DIACRITIC + 1;

const LETTER = around("letter");
const KIND = around("kind");
const AHEAD = side("+");
const BEHIND = side("-");
/** Facts from this slot on depend on what has been said so far. */
export const FIRST_SAID_FACT = slots(...numbered("mapping-", TOLD));
const PHONES = slots(...numbered("phone-", TOLD));
const VOWEL_PHONES = slots(...numbered("nucleus-", VOWELS_TOLD));
const VOWEL_MARKS = slots(...numbered("marks-", VOWELS_TOLD));
const ACCENT = slots("accent");

export const FACT_NAMES: readonly string[] = names;

/** Counts of syllables, and of the vowels since the accent, stop here. */
export const MOST_COUNTED = 7;
export const LONGEST_ACCENT = 4;

/** Fills in the facts about the spelling around `letters[at]`, in the word from `start` up to `end`. */
export function describeLetters(
  facts: Int32Array,
  { letterKinds }: Inventory,
  letters: Int32Array,
  start: number,
  end: number,
  at: number,
): void {
  for (let offset = -REACH; offset <= REACH; offset++) {
    const letter = at + offset >= start && at + offset < end ? letters[at + offset] : EDGE;
    facts[LETTER + offset] = letter;
    facts[KIND + offset] = letterKinds[letter];
  }
  describeSide(facts, AHEAD, letterKinds, letters, at, end, 1);
  describeSide(facts, BEHIND, letterKinds, letters, at, start - 1, -1);
}

function describeSide(
  facts: Int32Array,
  side: number,
  kinds: Uint8Array,
  letters: Int32Array,
  at: number,
  edge: number,
  step: number,
): void {
  for (let slot = VOWELS; slot < END; slot++) facts[side + slot] = EDGE;
  let vowels = 0;
  let syllables = 0;
  let diacritic = EDGE;
  let previous = kinds[letters[at]];
  let i = at + step;
  for (; i !== edge; i += step) {
    const letter = letters[i];
    const kind = kinds[letter];
    if (kind === GAP) break;
    if (kind === VOWEL) {
      if (vowels < VOWELS_TOLD) facts[side + VOWELS + vowels++] = letter;
      if (previous !== VOWEL) syllables++;
    } else if (kind === DIACRITIC && diacritic === EDGE) diacritic = letter;
    if (kind !== DIACRITIC) previous = kind;
  }
  facts[side + NEAREST_DIACRITIC] = diacritic;
  facts[side + SYLLABLES] = Math.min(syllables, MOST_COUNTED);
  for (let back = 1; back <= TOLD; back++) {
    const place = i - back * step;
    facts[side + END + back - 1] = (place - at) * step >= 0 ? letters[place] : EDGE;
  }
}

/** Fills in the facts about the mappings chosen from `path[start]` up to `path[at]`. */
export function describeSaid(
  facts: Int32Array,
  inventory: Inventory,
  backwards: boolean,
  path: Int32Array,
  start: number,
  at: number,
): void {
  const { mappings, isVowel, markingOf, phoneAccents } = inventory;
  for (let back = 1; back <= TOLD; back++)
    facts[FIRST_SAID_FACT + back - 1] = at - back >= start ? path[at - back] : EDGE;
  for (let slot = PHONES; slot <= ACCENT; slot++) facts[slot] = EDGE;
  let phoneCount = 0;
  let vowelCount = 0;
  for (let i = at - 1; i >= start; i--) {
    const { phones } = mappings[path[i]];
    for (let j = 0; j < phones.length; j++) {
      const phone = phones[backwards ? j : phones.length - 1 - j];
      if (phoneCount < TOLD) facts[PHONES + phoneCount++] = phone;
      if (phoneAccents[phone] && facts[ACCENT] === 0)
        facts[ACCENT] = Math.min(vowelCount + 1, LONGEST_ACCENT);
      if (!isVowel[phone]) continue;
      if (vowelCount < VOWELS_TOLD) {
        facts[VOWEL_PHONES + vowelCount] = phone;
        facts[VOWEL_MARKS + vowelCount] = markingOf[phone];
      }
      vowelCount++;
    }
  }
}
