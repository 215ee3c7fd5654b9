import type { Weighing } from "@ebl/mob-grammar";
import type { Corpus } from "../method.ts";
import { lettersOf } from "../rule-list/notation.ts";
import type { Entry, Progress, Skipped, TrainOptions } from "../types.ts";
import { explainByLetter } from "../weighted/align.ts";
import { explainExamples, sortOutFor } from "../weighted/explanations.ts";

/** The flags of `ebl mob align`. */
export type AlignOptions = Pick<TrainOptions, "grammar" | "vowels" | "onProgress" | "signal">;

/** An entry, divided into letters and the phones that they give. */
export interface AlignedEntry {
  entry: Entry;
  /** In lower case and composed. An accent goes with its letter. */
  mappings: { letters: string; phones: string[] }[];
}

/** Every entry of a lexicon is in one of these lists. */
export interface Alignment {
  aligned: AlignedEntry[];
  skipped: Skipped[];
}

/** Finds which letters give which phones in each entry, as the weighted method does before it learns. */
export function alignLexicon(entries: Iterable<Entry>, options: AlignOptions = {}): Alignment {
  const { grammar, vowels, onProgress, signal } = options;
  const { corpus, items, skipped } = sortOutFor(entries, vowels, grammar);
  const report = (progress: Progress): void => {
    signal?.throwIfAborted();
    onProgress?.(progress);
  };
  const { mappings, leaves, starts } = grammar
    ? explainExamples(corpus, { grammar, report })
    : letterByLetter(corpus, report);
  const named = mappings.map(({ letters, phones }) => {
    const text = letters.map((letter) => corpus.alphabet.letters[letter]).join("");
    const startsWithAccent = text !== "" && lettersOf(`a${text}`)[0] !== "a";
    return {
      letters: text.normalize("NFC"),
      phones: phones.map((phone) => corpus.alphabet.phones[phone]),
      startsWithAccent,
    };
  });
  const aligned = items
    .filter(({ example }) => example >= 0)
    .map(({ entry, example }) => {
      const own: AlignedEntry["mappings"] = [];
      for (const leaf of leaves.subarray(starts[example], starts[example + 1])) {
        const { letters, phones, startsWithAccent } = named[leaf];
        const base = startsWithAccent ? own.pop() : undefined;
        own.push(
          base
            ? { letters: (base.letters + letters).normalize("NFC"), phones: [...base.phones, ...phones] }
            : { letters, phones: [...phones] },
        );
      }
      return { entry, mappings: own };
    });
  return { aligned, skipped };
}

/** With no grammar of the user's there are no units of several letters to show. */
function letterByLetter(corpus: Corpus, report: (progress: Progress) => void): Weighing {
  const { found, numbers } = explainByLetter(corpus, { report });
  const mappings = found.map(({ letter, phones, count }) => ({
    letters: [letter - 1],
    phones: phones.map((phone) => phone - 1),
    count,
  }));
  return { mappings, leaves: numbers, starts: corpus.letterStarts };
}
