// What the programs that read a format refuse or misread, beyond what its syntax cannot hold.
import type { Entry } from "../entry.ts";

/** What keeps an entry from being read as it is meant, if anything does. */
export type Objection = (entry: Entry) => string | undefined;

/** The symbols that Kaldi and the aligner keep for their graphs. */
const RESERVED_WORDS = new Set(["<s>", "</s>", "<eps>", "#0"]);

/** The checks of Kaldi's `validate_dict_dir.pl`. */
export function kaldiObjections(withProbabilities: boolean): Objection {
  const lines = new Set<string>();
  return ({ word, phones, probability = 1 }) => {
    if (RESERVED_WORDS.has(word)) return "a word that Kaldi reserves";
    const reserved = phones.find((phone) => /^#|_[BESI]$|^<eps>$/.test(phone));
    if (reserved) return `the phone ${reserved}, whose form Kaldi reserves`;
    if (withProbabilities && !(probability > 0)) return "a probability that is not above 0";
    const line = `${word} ${withProbabilities ? probability : ""} ${phones.join(" ")}`;
    if (lines.has(line)) return "the same line twice";
    lines.add(line);
    return undefined;
  };
}

/** The aligner splits a line at any space, and takes up to four numbers after the word. */
export const alignerObjection: Objection = ({ word, phones, probability = 1, silence = [] }) => {
  if (/\s/.test(word)) return "a word with a space";
  if (RESERVED_WORDS.has(word)) return "a word that the aligner reserves";
  if (![probability, ...silence].every((number) => number >= 0 && number < 1e21)) return "a number below 0";
  const looksLikeNumber = /^(?:\d+\.\d+|1)(?![\p{L}\p{N}_])/u.test(phones[0]);
  return looksLikeNumber && silence.length < 3
    ? `${phones[0]} as a first phone, which it takes for a number`
    : undefined;
};

/** Where weights are counts, Kaldi and the aligner need them scaled so that each word's greatest is 1. */
export function scaledToOne(entries: readonly Entry[]): (entry: Entry) => Entry {
  const greatest = new Map<string, number>();
  for (const { word, probability = 0 } of entries) {
    if (probability > 1) greatest.set(word, Math.max(probability, greatest.get(word) ?? 0));
  }
  return (entry) => {
    const scale = greatest.get(entry.word);
    return scale ? { ...entry, probability: (entry.probability ?? scale) / scale } : entry;
  };
}
