/** One of the ways to say a homograph. */
export interface HomographReading {
  word: string;
  /** What labelled sentences call this reading. */
  label: string;
  phones: readonly string[];
  /** Parts of speech or the like. Readings with a tag in common share rules, so a rare one learns from the others. */
  tags?: readonly string[];
  /** Words that speak for this reading wherever they stand in its sentence, as "violin" does for one "bow". */
  cues?: readonly string[];
}

/** A homograph in a sentence, and which reading it has there. */
export interface LabelledSentence {
  sentence: string;
  /** The homograph is the sentence's `slice(start, end)`. */
  start: number;
  end: number;
  /** A reading's label, or its phones between slashes, as in `/L IH1 V/`. */
  label: string;
  /** Where the sentence was read, for messages. */
  file?: string;
  line?: number;
}

/** The flags of `ebl mob homographs`. */
export interface HomographOptions {
  /** A word's commonest reading comes first. Not needed for sentences that are labelled with phones. */
  readings?: readonly HomographReading[];
  /** Words that behave alike, by the name of their class. An item such as `-ly` stands for an ending. */
  classes?: Readonly<Record<string, readonly string[]>>;
}

/** A reading, and the chance that it is the right one in some sentence. */
export interface RankedReading {
  label: string;
  phones: string[];
  probability: number;
}

/** A rule that took part in the choice of a reading. */
export interface HomographRule {
  /** Its context in readable form. */
  rule: string;
  /** How much it speaks for the chosen reading and against the nearest rival. */
  weight: number;
  /** The words that it asks about, with their offsets in the text. */
  words: { text: string; start: number; end: number }[];
}

/** Why a homograph got its reading. */
export interface HomographExplanation {
  word: string;
  start: number;
  end: number;
  /** Best first. */
  readings: RankedReading[];
  /** Strongest first. Their weights add up to the log odds of the first reading against the second. */
  rules: HomographRule[];
}

/** Learned rules that choose among the readings of homographs. */
export interface Homographs {
  /** A word's readings, commonest first, in any letter case. Empty if it is no homograph. */
  readings(word: string): readonly HomographReading[];
  /** The readings of the word at `text.slice(start, end)`, best first. Empty if it is no homograph. */
  choose(text: string, start: number, end: number): RankedReading[];
  /** The same choice, with the rules that made it. */
  explain(text: string, start: number, end: number): HomographExplanation;
  /** The rules as JSON text, which `loadHomographs` opens. */
  save(): string;
}
