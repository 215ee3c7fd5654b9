import type { Grammar } from "@ebl/mob-grammar";

/** One reading of one word, as a lexicon lists it. */
export interface Entry {
  word: string;
  phones: readonly string[];
  /** The text that is said in the word's place, for an entry with no phones of its own. */
  alias?: string;
  /** Not a spelling, so only looked up. Words like `<unk>` and `[laughter]` are markers without this. */
  marker?: boolean;
  /** How likely this reading is, beside the others of its word. One with none counts as 1. */
  probability?: number;
  file?: string;
  line?: number;
}

/** How rules are learned: by the paper's learner with one of its grammars, or with weights. */
export type MethodName = "s2" | "kd" | "weighted";

/** How far a stage of training has come. */
export interface Progress {
  stage: string;
  done: number;
  total: number;
}

/** The flags of `ebl mob train`. */
export interface TrainOptions {
  /** Default `weighted`, or the paper's learner if a grammar is given. */
  method?: MethodName;
  /** A grammar of your own, by which either learner explains the entries. */
  grammar?: Grammar;
  /** The vowel letters, such as `"aeiouy"`. Inferred from the lexicon unless given. */
  vowels?: string;
  /** The most bytes that the saved model may take. The weakest rules are dropped to fit. */
  size?: number;
  /** Called as training advances. */
  onProgress?: (progress: Progress) => void;
  /** Training throws the signal's reason soon after it is aborted. */
  signal?: {
    /** As an `AbortSignal` has it. */
    throwIfAborted(): void;
  };
}

/** An entry that no rules were learned from. */
export interface Skipped {
  entry: Entry;
  reason: string;
}

/** The result of training. */
export interface Trained {
  model: Model;
  /** The model as a file. The same entries and options give the same bytes. */
  bytes: Uint8Array;
  skipped: Skipped[];
}

/** Where a reading came from. */
export type Origin = "override" | "lexicon" | "rules";

/** One way to say a word. */
export interface Reading {
  phones: string[];
  /** The chance that a guess is right. A word's listed readings share 1, equally unless they have probabilities. */
  probability: number;
  origin: Origin;
  /** The text whose phones these are, if the word is listed as an alias. */
  alias?: string;
}

/** What a model says for a word. */
export interface Answer {
  /** As it was typed. */
  word: string;
  /** Every listed reading of a listed word; otherwise the best guesses, best first. Empty if there is an `error`. */
  readings: Reading[];
  /** The characters that the rules had to leave out, because training taught them nothing about these. */
  unsaid: string[];
  /** Why the word was refused. */
  error?: string;
}

/** The flags of `ebl mob pronounce`. */
export interface PronounceOptions {
  /** How many guesses to give for a word that is not listed. Default 1. */
  nbest?: number;
  /** Guess even if the word is listed or overridden. */
  rulesOnly?: boolean;
}

/** A rule that took part in a choice. */
export interface RuleUse {
  /** The rule in readable form. */
  rule: string;
  /** The part of it that says where it applies, such as `if spelled #[k]n`, if there is one. A tier's rule has none. */
  context?: string;
  /** What it adds to the step's score. It speaks against the choice if this is negative. */
  weight: number;
  /** Training words that support it. */
  words: string[];
}

/** Some letters, the phones chosen for them, and why. */
export interface Step {
  letters: string;
  phones: string[];
  score: number;
  /** How sure the choice is: its share among the likeliest ways to say the word, or its rule's record. */
  probability: number;
  /** The rule whose context mattered most, if any did. */
  reason?: RuleUse;
  /** These, and a rival's, may be worked out only when they are first read. */
  rules: RuleUse[];
  /** What else the letters might have given, best first. */
  rivals: { phones: string[]; score: number; rules?: RuleUse[] }[];
}

/** How the rules arrive at a pronunciation. */
export interface Derivation {
  /** In the order of the spelling. */
  steps: Step[];
  /** The sum of the steps' scores. */
  score: number;
}

/** A word's answer, and the rules' account of it. */
export interface Explanation extends Answer, Derivation {
  /** What the steps add up to: the answer's first reading if the rules can reach it, else their own guess. */
  phones: string[];
}

/** A trained model, of any method. */
export interface Model {
  /** `s2`, `kd`, `weighted`, or the name of the grammar that it was trained with. */
  readonly method: string;
  /** The phones that the rules can give. */
  readonly phones: readonly string[];
  readonly vowels: readonly string[];
  /** Never throws on account of the word, so that one bad word does not end a batch. */
  pronounce(word: string, options?: PronounceOptions): Answer;
  /** Which letters gave which phones, and by which rules. */
  explain(word: string, options?: Pick<PronounceOptions, "rulesOnly">): Explanation;
  /** The natural logarithm of the probability that the rules alone give to a pronunciation; `-Infinity` if none. */
  score(word: string, phones: readonly string[]): number;
  /** Whether the training lexicon has the word, as typed or in lower case; or, if asked, the overrides. */
  lists(word: string, options?: { overrides?: boolean }): boolean;
  /** The training lexicon, sorted by word. */
  entries(): Iterable<Entry>;
  /** The entries that win over the lexicon and the rules. */
  overrides(): Iterable<Entry>;
  /** A model that prefers these entries to its lexicon and rules. This one is unchanged. */
  withOverrides(entries: Iterable<Entry>): Model;
  /** A model in which the rules of a list win, where they apply, over the learned ones. This one is unchanged. */
  withRules(list: string): Model;
  /** The model as a file, with its overrides and lists of rules. */
  save(): Uint8Array;
}
