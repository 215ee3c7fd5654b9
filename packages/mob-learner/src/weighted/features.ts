import { MobError } from "../errors.ts";
import { MAX_LETTERS, MAX_PHONES } from "../spelling.ts";
import { CONSONANT, DIACRITIC, EDGE, GAP, type Inventory, VOWEL } from "./inventory.ts";

// A feature is one thing that a rule can ask about a letter's place in a word. Words are read in either
// direction: `+` is towards the letters still to be pronounced, `-` towards those already pronounced.

/** How far features reach: in letters around or at an end, in classes, in vowels, and in mappings or phones. */
const REACH = 5;
const CLASS_REACH = 2;
const VOWEL_HISTORY = 3;
const HISTORY_LENGTH = 4;
const names: string[] = [];

/** Gives the features consecutive slots, and returns the first. */
function slots(...features: string[]): number {
  return names.push(...features) - features.length;
}

function numbered(prefix: string, count: number): string[] {
  return Array.from({ length: count }, (_, i) => `${prefix}${i + 1}`);
}

function around(name: string, reach: number): number {
  return slots(...numbered(`${name}-`, reach).reverse(), name, ...numbered(`${name}+`, reach)) + reach;
}

/** The features about one side of a letter, at these offsets from the side's first slot. */
function side(sign: string): number {
  return slots(
    ...numbered(`vowel${sign}`, VOWEL_HISTORY),
    ...numbered(`end${sign}`, REACH),
    `diacritic${sign}`,
    `syllables${sign}`,
    `cluster${sign}`,
    `consonant${sign}`,
    `double${sign}`,
  );
}
const VOWELS = 0;
const END = VOWELS + VOWEL_HISTORY;
const NEAREST_DIACRITIC = END + REACH;
const SYLLABLES = NEAREST_DIACRITIC + 1;
const CLUSTER = SYLLABLES + 1;
const NEAREST_CONSONANT = CLUSTER + 1;
const DOUBLE = NEAREST_CONSONANT + 1;

export const LETTER = around("letter", REACH);
const KIND = around("kind", REACH);
const CLASS = around("class", CLASS_REACH);
const AHEAD = side("+");
const BEHIND = side("-");
/** Features from this slot on depend on what has been said so far. */
export const FIRST_SAID_FEATURE = slots(...numbered("mapping-", HISTORY_LENGTH));
const PHONES = slots(...numbered("phone-", HISTORY_LENGTH));
const SOUNDS = slots(...numbered("sound-", HISTORY_LENGTH));
const VOWEL_PHONES = slots(...numbered("nucleus-", VOWEL_HISTORY));
const VOWEL_MARKS = slots(...numbered("marks-", VOWEL_HISTORY));
const ACCENT = slots("accent");

export const FEATURE_NAMES: readonly string[] = names;

/** Counts of syllables, and of the vowels since the accent, stop here. */
export const MOST_COUNTED = 7;
export const LONGEST_ACCENT = 4;
/** A `cluster` is twice the consonants in a row, counted up to this, plus 1 if a vowel comes after them. */
export const LONGEST_CLUSTER = 3;

/** Every kind, class and count is below this. */
const SMALL_VALUES = 16;

/** The position of a name that a stored model uses among those that this release knows. */
export function numberOf(name: string, known: readonly string[]): number {
  if (!known.includes(name))
    throw new MobError(
      "newer-model",
      `the model's rules use "${name}", which is newer than this release: upgrade ebl`,
    );
  return known.indexOf(name);
}

/** Every value of a feature is below this, in a model with classes. Stored factors depend on it. */
export function valueCount(feature: number, { stored, mappings, markings }: Inventory): number {
  const name = names[feature];
  if (/^(letter|vowel|end|diacritic)/.test(name)) return stored.letters.length;
  if (/^(phone|nucleus)/.test(name)) return stored.phones.length;
  if (name.startsWith("mapping")) return mappings.length;
  return name.startsWith("marks") ? markings.values.length : SMALL_VALUES;
}

/** How much of a word some features depend on. The rest need not be described. */
export interface Needs {
  /** Whether they look past a letter's neighbours, as far as the edges. */
  sides: boolean;
  /** How many of the last phones and vowel phones they ask about. */
  phones: number;
  vowels: number;
}

export function needsOf(features: readonly number[]): Needs {
  const reach = (first: number, count: number): number =>
    Math.max(0, ...features.map((slot) => (slot < first + count ? slot - first + 1 : 0)));
  return {
    sides: reach(AHEAD, DOUBLE) + reach(BEHIND, DOUBLE) > 0,
    phones: Math.max(reach(PHONES, HISTORY_LENGTH), reach(SOUNDS, HISTORY_LENGTH)),
    vowels: features.includes(ACCENT)
      ? MAX_PHONES * MAX_LETTERS
      : Math.max(reach(VOWEL_PHONES, VOWEL_HISTORY), reach(VOWEL_MARKS, VOWEL_HISTORY)),
  };
}

/** Fills in the features about the spelling around `letters[at]`, in a word of `length` letters. */
export function describeLetters(
  features: Int32Array,
  needs: Needs,
  { letterKinds, classes }: Inventory,
  backwards: boolean,
  letters: Int32Array,
  length: number,
  at: number,
): void {
  for (let offset = -REACH; offset <= REACH; offset++) {
    const letter = at + offset >= 0 && at + offset < length ? letters[at + offset] : EDGE;
    features[LETTER + offset] = letter;
    features[KIND + offset] = letterKinds[letter];
  }
  features[AHEAD + DOUBLE] = Number(features[LETTER + 1] === features[LETTER]);
  features[BEHIND + DOUBLE] = Number(features[LETTER - 1] === features[LETTER]);
  if (needs.sides) {
    describeSide(features, AHEAD, letterKinds, letters, at, length, 1);
    describeSide(features, BEHIND, letterKinds, letters, at, -1, -1);
  }
  if (classes.length === 0) return;
  // A letter's own class is the one by which it bears on the letter to its right.
  const ahead = classes[backwards ? 0 : 1];
  const behind = classes[backwards ? 1 : 0];
  features[CLASS] = classes[0][letters[at]];
  for (let distance = 1; distance <= CLASS_REACH; distance++) {
    features[CLASS + distance] = ahead[features[LETTER + distance]];
    features[CLASS - distance] = behind[features[LETTER - distance]];
  }
  if (!needs.sides) return;
  features[AHEAD + NEAREST_CONSONANT] = ahead[features[AHEAD + NEAREST_CONSONANT]];
  features[BEHIND + NEAREST_CONSONANT] = behind[features[BEHIND + NEAREST_CONSONANT]];
}

function describeSide(
  features: Int32Array,
  side: number,
  kinds: Uint8Array,
  letters: Int32Array,
  at: number,
  edge: number,
  step: number,
): void {
  for (let slot = VOWELS; slot < END; slot++) features[side + slot] = EDGE;
  let vowels = 0;
  let syllables = 0;
  let diacritic = EDGE;
  let consonant = EDGE;
  let cluster = 0;
  let previous = kinds[letters[at]];
  let i = at + step;
  for (; i !== edge; i += step) {
    const letter = letters[i];
    const kind = kinds[letter];
    if (kind === GAP) break;
    if (kind === VOWEL) {
      if (vowels < VOWEL_HISTORY) features[side + VOWELS + vowels++] = letter;
      if (previous !== VOWEL) syllables++;
    } else if (kind === CONSONANT) {
      if (consonant === EDGE) consonant = letter;
      if (vowels === 0) cluster++;
    } else if (diacritic === EDGE) diacritic = letter;
    if (kind !== DIACRITIC) previous = kind;
  }
  features[side + NEAREST_DIACRITIC] = diacritic;
  features[side + SYLLABLES] = Math.min(syllables, MOST_COUNTED);
  features[side + CLUSTER] = Math.min(cluster, LONGEST_CLUSTER) * 2 + Math.min(vowels, 1);
  features[side + NEAREST_CONSONANT] = consonant;
  for (let back = 1; back <= REACH; back++) {
    const place = i - back * step;
    features[side + END + back - 1] = (place - at) * step >= 0 ? letters[place] : EDGE;
  }
}

/** Fills in the features about the mappings chosen from `path[start]` up to `path[at]`. */
export function describeSaid(
  features: Int32Array,
  { phones, vowels }: Needs,
  inventory: Inventory,
  backwards: boolean,
  path: Int32Array,
  start: number,
  at: number,
): void {
  const { firstPhone, mappedPhones, isVowel, markingOf, phoneAccents } = inventory;
  for (let back = 1; back <= HISTORY_LENGTH; back++)
    features[FIRST_SAID_FEATURE + back - 1] = at - back >= start ? path[at - back] : EDGE;
  for (let slot = PHONES; slot <= ACCENT; slot++) features[slot] = EDGE;
  let phoneCount = 0;
  let vowelCount = 0;
  for (let i = at - 1; i >= start && (phoneCount < phones || vowelCount < vowels); i--) {
    const first = firstPhone[path[i]];
    const last = firstPhone[path[i] + 1] - 1;
    for (let j = 0; j <= last - first; j++) {
      const phone = mappedPhones[backwards ? first + j : last - j];
      if (phoneCount < HISTORY_LENGTH) {
        features[SOUNDS + phoneCount] = CONSONANT - isVowel[phone];
        features[PHONES + phoneCount++] = phone;
      }
      if (phoneAccents[phone] && features[ACCENT] === 0)
        features[ACCENT] = Math.min(vowelCount + 1, LONGEST_ACCENT);
      if (!isVowel[phone]) continue;
      if (vowelCount < VOWEL_HISTORY) {
        features[VOWEL_PHONES + vowelCount] = phone;
        features[VOWEL_MARKS + vowelCount] = markingOf[phone];
      }
      vowelCount++;
    }
  }
}
