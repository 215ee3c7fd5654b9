import { LexiconError, type ReadOptions, readLexicon, type Unused } from "@ebl/lexicon";
import {
  buildForest,
  countTrees,
  KD,
  type Mapping,
  parseMappings,
  S2,
  type Tree,
  treeAt,
} from "@ebl/mob-grammar";
import {
  type ExperimentProgress,
  type MethodResult,
  type Progress,
  runExperiment,
  train,
} from "@ebl/mob-learner";
import { downloaded, english } from "./models.ts";

export interface Parse {
  word: string;
  phones: string;
  grammar: "S2" | "KD";
  /** Mappings that KD already knows, such as `l=L, es=Z`. */
  known: string;
}

/** One of a word's explanation trees, and how many there are. */
export interface Parsed {
  count: bigint;
  position: bigint;
  tree?: Tree | undefined;
  /** The known rules that fit nowhere in the word. */
  idle: string[];
}

const keyOf = ({ letters, phones }: Mapping): string =>
  `${letters.join("")}=${phones.join(" ")}`.normalize("NFC").toLowerCase();

/** The position wraps around. */
export function parse({ word, phones, grammar, known }: Parse, position: bigint): Parsed {
  const rules = new Set(grammar === "KD" ? parseMappings(known).map(keyOf) : []);
  const idle = new Set(rules);
  function isKnown(mapping: Mapping): boolean {
    idle.delete(keyOf(mapping));
    return rules.has(keyOf(mapping));
  }
  const forest = buildForest(
    grammar === "S2" ? S2 : KD,
    { letters: [...word.trim()], phones: phones.match(/\S+/g) ?? [] },
    { isVowel: (letter) => /^[aeiouy]/i.test(letter.normalize("NFD")), isKnown },
  );
  const count = countTrees(forest);
  const wrapped = count > 0n ? ((position % count) + count) % count : 0n;
  return { count, position: wrapped, tree: treeAt(forest, wrapped), idle: [...idle] };
}

/** The paper's experiment, on one sample of common English words without their stress. */
export async function experiment(
  seed: number,
  onProgress: (progress: ExperimentProgress) => void,
): Promise<MethodResult[]> {
  const [{ model }, { commonWords }] = await Promise.all([
    english(),
    downloaded(import("@ebl/mob-english/common")),
  ]);
  const listed = Map.groupBy(model.entries(), ({ word }) => word);
  const entries = commonWords((word) => listed.get(word)?.[0].phones);
  return runExperiment(entries, { seeds: [seed], onProgress });
}

/** A model that was trained on a file. */
export interface Learned {
  model: Blob;
  file: string;
  format: string;
  entries: number;
  firstWord: string;
  /** What had to be guessed. */
  notes: string[];
  /** The first lines that were not learned from, and how many there are. */
  rejected: Unused[];
  rejectedCount: number;
}

/** Why a file cannot be read, and the option that would settle that. An error loses its fields on leaving a worker. */
export type Unreadable = Pick<LexiconError, "message" | "option" | "choices">;

const MOST_REJECTED = 500;

export async function learnFrom(
  file: File,
  options: ReadOptions,
  onProgress: (progress: Progress) => void,
): Promise<Learned | Unreadable> {
  try {
    const { entries, format, unused, notes } = readLexicon(await file.bytes(), options);
    const { bytes, skipped } = train(entries, { onProgress });
    const rejected = [
      ...unused,
      ...skipped.map(({ entry: { line = 0, word }, reason }) => ({
        line,
        text: word,
        reason: `listed, but not learned from: ${reason}`,
      })),
    ].sort((a, b) => a.line - b.line);
    return {
      model: new Blob([bytes as Uint8Array<ArrayBuffer>]),
      file: file.name,
      format,
      entries: entries.length,
      firstWord: entries[0].word,
      notes,
      rejected: rejected.slice(0, MOST_REJECTED),
      rejectedCount: rejected.length,
    };
  } catch (error) {
    if (!(error instanceof LexiconError)) throw error;
    return { message: error.message, option: error.option, choices: error.choices };
  }
}
