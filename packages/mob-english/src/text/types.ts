import type { Answer, Homographs, Model } from "@ebl/mob-learner/apply";
import type { Expansion } from "../normalize/expansion.ts";
import type { PhoneSet, Voice } from "../phones/convert.ts";

/** What running text needs of a model. */
export type TextModel = Pick<Model, "pronounce" | "lists"> &
  Partial<Pick<Model, "phones" | "overrides">> & { readonly homographs?: Homographs };

/** The flags of `ebl mob pronounce --text`. */
export interface TextOptions {
  /** Default `arpabet`, which leaves the model's phones as they are. */
  phones?: PhoneSet;
  /** In place of `phones`: that voice's symbols, weak forms and pauses. */
  voice?: Voice;
  /** Rules of your own, tried before those for numbers and signs. Those then apply to what yours say. */
  normalize?: readonly Expansion[];
  /** Default true. False leaves out the English rules for text, for a model of another language. */
  numbers?: boolean;
  /** Rules of your own for homographs, in the model's phones. They win for the words that they know. */
  homographs?: Homographs;
  /** Called for each word that has no phones, when `transcribe` leaves it out for a voice. Default: a warning on the console. */
  onUnsaid?: (word: string, start: number, end: number) => void;
}

/** A word, a number or a mark of punctuation in a text. White space is no token. */
export interface Token {
  text: string;
  /** `text` is the input's `slice(start, end)`. */
  start: number;
  end: number;
  /** The first readings of `words`, one after another. */
  phones: string[];
  /** What is said, with every listed reading: one word, several for a number, none for punctuation. */
  words: Answer[];
  /** The characters, punctuation aside, that could not be said. */
  unsaid: string[];
  /** With the `voice` option: the token as `transcribe` writes it, pauses included. */
  symbols?: string;
}

/** A word to be said. One of these serves every place where it stands, so it is never changed. */
export interface Word {
  /** In the model's own phones. */
  answer: Answer;
  /** The word in lower case, with a plain apostrophe. */
  key: string;
  /** Whether the model's own rules for homographs may choose among its readings. */
  isHomograph: boolean;
  /** Its phones as they were typed in the text, if they were. */
  typed: string | undefined;
  /** Whether a pause follows it within its token, as between the groups of a telephone number. */
  pause: boolean;
  /** Its first reading in each named set of phones, and place in a clause, that has been asked for. */
  forms: Map<string, Form>;
}

/** A word's symbols, apart and run together. */
export interface Form {
  phones: readonly string[];
  text: string;
}

/** A token whose words are still in the model's phones. */
export interface Piece {
  text: string;
  start: number;
  words: readonly Word[];
}
