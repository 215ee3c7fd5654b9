import { CONSONANT, DIACRITIC, EDGE, GAP, type Inventory, VOWEL } from "./inventory.ts";

// A fact is one thing that a rule can ask about a letter's place in a word. Words are read in either
// direction: `+` is towards the letters still to be pronounced, `-` towards those already pronounced.

const REACH = 6;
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
    ...numbered(`vowel${sign}`, 3),
    ...numbered(`consonant${sign}`, 2),
    ...numbered(`end${sign}`, 4),
    `diacritic${sign}`,
    `syllables${sign}`,
    `distance${sign}`,
  );
}
const VOWELS = 0;
const CONSONANTS = 3;
const END = 5;
const NEAREST_DIACRITIC = 9;
const SYLLABLES = 10;
const DISTANCE = 11;

const LETTER = around("letter");
const KIND = around("kind");
const AHEAD = side("+");
const BEHIND = side("-");
/** Facts from this slot on depend on what has been said so far. */
export const FIRST_SAID_FACT = slots(...numbered("mapping-", 5));
const PHONES = slots(...numbered("phone-", 4));
const VOWEL_PHONES = slots(...numbered("nucleus-", 3));
const VOWEL_MARKS = slots(...numbered("marks-", 3));
const ACCENT = slots("accent");
const MARKED = slots("marked");

export const FACT_NAMES: readonly string[] = names;

/** Counts of syllables and letters stop here. */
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
  let consonants = 0;
  let syllables = 0;
  let diacritics = EDGE;
  let previous = kinds[letters[at]];
  let i = at + step;
  for (; i !== edge; i += step) {
    const letter = letters[i];
    const kind = kinds[letter];
    if (kind === GAP) break;
    if (kind === VOWEL) {
      if (vowels < 3) facts[side + VOWELS + vowels++] = letter;
      if (previous !== VOWEL) syllables++;
    } else if (kind === CONSONANT) {
      if (consonants < 2) facts[side + CONSONANTS + consonants++] = letter;
    } else if (diacritics === EDGE) diacritics = letter;
    if (kind !== DIACRITIC) previous = kind;
  }
  facts[side + NEAREST_DIACRITIC] = diacritics;
  facts[side + SYLLABLES] = Math.min(syllables, MOST_COUNTED);
  facts[side + DISTANCE] = Math.min((i - at) * step - 1, MOST_COUNTED);
  for (let back = 1; back <= 4; back++) {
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
  for (let back = 1; back <= 5; back++)
    facts[FIRST_SAID_FACT + back - 1] = at - back >= start ? path[at - back] : EDGE;
  for (let slot = PHONES; slot <= MARKED; slot++) facts[slot] = EDGE;
  let phoneCount = 0;
  let vowelCount = 0;
  for (let i = at - 1; i >= start; i--) {
    const { phones } = mappings[path[i]];
    for (let j = 0; j < phones.length; j++) {
      const phone = phones[backwards ? j : phones.length - 1 - j];
      if (phoneCount < 4) facts[PHONES + phoneCount++] = phone;
      if (phoneAccents[phone] && facts[ACCENT] === 0)
        facts[ACCENT] = Math.min(vowelCount + 1, LONGEST_ACCENT);
      if (!isVowel[phone]) continue;
      if (facts[MARKED] === EDGE && markingOf[phone] > 1) facts[MARKED] = markingOf[phone];
      if (vowelCount < 3) {
        facts[VOWEL_PHONES + vowelCount] = phone;
        facts[VOWEL_MARKS + vowelCount] = markingOf[phone];
      }
      vowelCount++;
    }
  }
}
