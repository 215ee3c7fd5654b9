/** Letter 0, phone 0 and mapping 0 all stand for what lies beyond the word. */
export const EDGE = 0;

// The kinds of letter, besides the edge.
export const VOWEL = 1;
export const CONSONANT = 2;
export const DIACRITIC = 3;
export const GAP = 4;

/** How many `ASPECTS` there are. */
export const ASPECT_COUNT = 4;

/** The alphabet's numbers for letters or phones, as this method numbers them. */
export function fromOne(symbols: readonly number[]): number[] {
  return symbols.map((symbol) => symbol + 1);
}

/** A letter, the phones it stands for, and how often it did so in training. */
export interface Mapping {
  letter: number;
  phones: number[];
  count: number;
}

/** The symbols of a model. Mappings are in the order of their letters, and the commonest first. */
export interface StoredInventory {
  letters: string[];
  phones: string[];
  vowels: number[];
  vowelLetters: number[];
  mappings: Mapping[];
  /** Marks of which a word has exactly one, such as primary stress. Empty if the lexicon has no such law. */
  accents: string[];
  /** Each letter's learned class: as the left neighbour of another letter, and as the right. */
  classes?: [left: number[], right: number[]];
  /** The most usual mappings that a letter may have. Format 1 has no such limit. */
  mostUsual?: number;
}

/** A mapping with a smaller share of its letter than this is not usual. */
const LEAST_SHARE = 1e-4;

/** What a rule can speak for: a mapping's phones, or only their marks, their vowels, or which of them are vowels. */
export const ASPECTS = ["phones", "marks", "vowels", "shape"] as const satisfies {
  length: typeof ASPECT_COUNT;
};

/** Stress, tone, length and the like: diacritics, modifier letters and digits, and X-SAMPA's signs. */
const MARK = /[\p{M}\p{Lm}\p{Sk}\p{N}:"%']/gu;

export function marksOf(phone: string): string[] {
  return phone.normalize("NFD").match(MARK) ?? [];
}

export function bareOf(phone: string): string {
  return phone.normalize("NFD").replace(MARK, "");
}

/** Numbers values in the order in which they are first seen. */
class Numbering {
  readonly values: string[] = [];
  private readonly numbers = new Map<string, number>();

  constructor(first: Iterable<string> = []) {
    for (const value of first) this.add(value);
  }

  add(value: string): number {
    return this.numbers.getOrInsertComputed(value, () => this.values.push(value) - 1);
  }
}

/** A stored inventory with the tables that follow from it. */
export class Inventory {
  /** The letter that is a space, or -1. */
  readonly space: number;
  readonly mappings: Mapping[];
  /** A letter's mappings run from `firstMapping[letter]` up to `firstMapping[letter + 1]`. */
  readonly firstMapping: Int32Array;
  /** Where a letter's usual mappings end. The rest are too rare to be guessed, or to have rules regressed. */
  readonly usualEnd: Int32Array;
  readonly mostMappings: number;
  readonly letterOf: Int32Array;
  /** How often each letter occurred in training. */
  readonly totals: Float64Array;
  readonly letterKinds: Uint8Array;
  /** The log of each mapping's share of its letter. */
  readonly priors: Float64Array;
  /** Each mapping's trait under every aspect, at `mapping * ASPECT_COUNT + aspect`. */
  readonly traits: Int32Array;
  /** The same as `trait * ASPECT_COUNT + aspect`, which tells the traits of different aspects apart. */
  readonly slots: Int32Array;
  readonly traitCount: number;
  readonly isVowel: Uint8Array;
  /** The combinations of marks that phones bear, and the number of each phone's. */
  readonly markings = new Numbering(["the edge", ""]);
  readonly markingOf: Int32Array;
  readonly hasAccents: boolean;
  /** How many accents each phone and each mapping bears. */
  readonly phoneAccents: Uint8Array;
  readonly accents: Uint8Array;
  /** A mapping's phones run from `firstPhone[mapping]` up to `firstPhone[mapping + 1]` in `mappedPhones`. */
  readonly firstPhone: Int32Array;
  readonly mappedPhones: Int32Array;
  readonly classes: Uint8Array[];
  readonly stored: StoredInventory;

  constructor(stored: StoredInventory) {
    this.stored = stored;
    const { letters, phones, mappings } = stored;
    this.space = letters.indexOf(" ");
    this.mappings = mappings;
    this.letterOf = Int32Array.from(mappings, (mapping) => mapping.letter);
    this.mappedPhones = Int32Array.from(mappings.flatMap((mapping) => mapping.phones));
    this.firstPhone = new Int32Array(mappings.length + 1);
    for (const [i, { phones }] of mappings.entries())
      this.firstPhone[i + 1] = this.firstPhone[i] + phones.length;
    this.classes = stored.classes?.map((classes) => Uint8Array.from(classes)) ?? [];
    this.isVowel = new Uint8Array(phones.length);
    for (const vowel of stored.vowels) this.isVowel[vowel] = 1;
    const marks = phones.map(marksOf);
    this.markingOf = Int32Array.from(marks, (own) => this.markings.add(own.join("")));
    this.hasAccents = stored.accents.length > 0;
    this.phoneAccents = Uint8Array.from(marks, (own) =>
      Number(own.some((mark) => stored.accents.includes(mark))),
    );
    this.accents = Uint8Array.from(mappings, (mapping) =>
      mapping.phones.reduce((sum, phone) => sum + this.phoneAccents[phone], 0),
    );

    this.firstMapping = new Int32Array(letters.length + 1);
    const totals = new Float64Array(letters.length);
    this.totals = totals;
    const voiced = new Float64Array(letters.length);
    mappings.forEach(({ letter, phones, count }, mapping) => {
      this.firstMapping[letter + 1] = mapping + 1;
      totals[letter] += count;
      if (this.isVowel[phones[0]]) voiced[letter] += count;
    });
    this.mostMappings = letters.reduce(
      (most, _, letter) => Math.max(most, this.firstMapping[letter + 1] - this.firstMapping[letter]),
      1,
    );
    this.priors = Float64Array.from(mappings, ({ letter, count }) => Math.log(count / totals[letter]));
    this.usualEnd = new Int32Array(letters.length);
    mappings.forEach(({ letter, count }, mapping) => {
      const rank = mapping - this.firstMapping[letter];
      if (rank === 0 || (count >= totals[letter] * LEAST_SHARE && rank < (stored.mostUsual ?? Infinity)))
        this.usualEnd[letter] = mapping + 1;
    });
    const vowelLetters = new Set(stored.vowelLetters);
    this.letterKinds = Uint8Array.from(letters, (text, letter) => {
      if (letter === EDGE) return EDGE;
      if (/\p{Diacritic}/u.test(text) && /\p{M}/u.test(text)) return DIACRITIC;
      if (/[\p{Z}\p{Pd}]/u.test(text)) return GAP;
      return vowelLetters.has(letter) || voiced[letter] * 2 > totals[letter] ? VOWEL : CONSONANT;
    });

    const isMarkable = (phone: number): boolean => this.isVowel[phone] === 1 || marks[phone].length > 0;
    const numberings = ASPECTS.map(() => new Numbering());
    this.traits = new Int32Array(mappings.length * ASPECT_COUNT);
    // Common traits get small numbers, which fit a 16-bit rule.
    for (const mapping of [...mappings.keys()].sort((a, b) => mappings[b].count - mappings[a].count)) {
      const own = mappings[mapping].phones;
      const markings = own.filter(isMarkable).map((phone) => this.markingOf[phone]);
      const vowels = own.filter((phone) => this.isVowel[phone]);
      const shape = own.map((phone) => this.isVowel[phone]);
      this.traits.set(
        [own, markings, vowels, shape].map((trait, aspect) => numberings[aspect].add(trait.join())),
        mapping * ASPECT_COUNT,
      );
    }
    this.slots = this.traits.map((trait, i) => trait * ASPECT_COUNT + (i % ASPECT_COUNT));
    this.traitCount = numberings[0].values.length;
  }

  /** Zeroes the values, by slot, for the first few aspects of a letter's usual mappings. */
  clear(values: Float64Array, letter: number, aspectCount: number): void {
    const { slots } = this;
    const end = this.usualEnd[letter] * ASPECT_COUNT;
    for (let aspect = 0; aspect < aspectCount; aspect++) {
      for (let i = this.firstMapping[letter] * ASPECT_COUNT + aspect; i < end; i += ASPECT_COUNT)
        values[slots[i]] = 0;
    }
  }

  phoneCount(mapping: number): number {
    return this.firstPhone[mapping + 1] - this.firstPhone[mapping];
  }

  /** Whether regressed rules have a say in this mapping: it is usual, and not the letter's only usual one. */
  isChoice(mapping: number): boolean {
    const letter = this.letterOf[mapping];
    return mapping < this.usualEnd[letter] && this.usualEnd[letter] - this.firstMapping[letter] > 1;
  }
}
