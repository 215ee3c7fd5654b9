/** Some letters, and the phones that they stand for. */
export interface Mapping {
  letters: readonly string[];
  phones: readonly string[];
}

/** Where a mapping lies in its word. The ends are exclusive. */
export interface Span {
  letterStart: number;
  letterEnd: number;
  phoneStart: number;
  phoneEnd: number;
}

/** What a learner knows at the moment when it explains a word. */
export interface Knowledge {
  /** Whether the letter was inferred, or named, as a vowel. */
  isVowel(letter: string): boolean;
  /** Whether the mapping is a rule that has been learned already. */
  isKnown(mapping: Mapping): boolean;
}

/** An exact number, or the least and the most. */
export type Count = number | readonly [least: number, most: number];

/** A semantic restriction: what must be true of every node of one symbol. */
export interface Restriction {
  /** How many letters the node has. Unless this is given, a leaf has at least one. */
  letters?: Count;
  /** How many phones the node has. Unless this is given, any number, or none. */
  phones?: Count;
  /** A test of the node's contents. Leaves that pass one anchor the search for rules. */
  where?(mapping: Mapping, knowledge: Knowledge): boolean;
}

/**
 * An ambiguous grammar over pairs of spelling and pronunciation. A production divides a node's letters and
 * phones, in order, among its children. A symbol with no productions is a leaf, and needs a restriction.
 */
export interface Grammar {
  name: string;
  start: string;
  /** For each symbol, its right-hand sides, such as `S: ["Sl S", "λ"]`. */
  productions: Readonly<Record<string, readonly string[]>>;
  restrictions: Readonly<Record<string, Restriction>>;
}

/** What a grammar may change in another. Its productions come after the other's. */
export type Additions = Pick<Grammar, "name"> & Partial<Omit<Grammar, "name">>;

/** A grammar with everything in `base` and in `additions`, as KD is made from S2. */
export function extendGrammar(base: Grammar, additions: Additions): Grammar {
  const productions = new Map(Object.entries(base.productions));
  for (const [symbol, sides] of Object.entries(additions.productions ?? {})) {
    productions.set(symbol, [...(productions.get(symbol) ?? []), ...sides]);
  }
  return {
    name: additions.name,
    start: additions.start ?? base.start,
    productions: Object.fromEntries(productions),
    restrictions: { ...base.restrictions, ...additions.restrictions },
  };
}
