import { type ReadOptions, readLexicon } from "@ebl/lexicon";
import { buildForest, countTrees, KD, type Mapping, S2, type Tree, treeAt } from "@ebl/mob-grammar";
import {
  type ExperimentProgress,
  type MethodResult,
  type Progress,
  runExperiment,
  train,
} from "@ebl/mob-learner";
import { english } from "./models.ts";

export interface Parse {
  word: string;
  phones: string;
  grammar: "S2" | "KD";
  /** Mappings that KD already knows, such as `l=L, es=Z`. */
  known: string;
}

const fields = (text: string): string[] => text.split(/\s+/).filter(Boolean);

/** One of a word's explanation trees, and how many there are. The position wraps around. */
export function parse(
  { word, phones, grammar, known }: Parse,
  position: bigint,
): { count: bigint; position: bigint; tree?: Tree } {
  const keyOf = ({ letters, phones }: Mapping): string =>
    `${letters.join("").toLowerCase()}=${phones.join(" ")}`;
  const rules = known.split(",").map((rule) => {
    const [letters, said = ""] = rule.split("=");
    return keyOf({ letters: fields(letters), phones: fields(said) });
  });
  const forest = buildForest(
    grammar === "S2" ? S2 : KD,
    { letters: [...word.trim()], phones: fields(phones) },
    { isVowel: (letter) => /[aeiouy]/i.test(letter), isKnown: (mapping) => rules.includes(keyOf(mapping)) },
  );
  const count = countTrees(forest);
  const wrapped = count > 0n ? ((position % count) + count) % count : 0n;
  return { count, position: wrapped, tree: treeAt(forest, wrapped) };
}

/** The paper's experiment, on one sample of common English words without their stress. */
export async function experiment(
  seed: number,
  onProgress: (progress: ExperimentProgress) => void,
): Promise<MethodResult[]> {
  const [model, { commonWords }] = await Promise.all([english(), import("@ebl/mob-english/common")]);
  const listed = Map.groupBy(model.entries(), ({ word }) => word);
  const entries = commonWords((word) => listed.get(word)?.[0].phones);
  return runExperiment(entries, { seeds: [seed], onProgress });
}

export interface Learned {
  model: Blob;
  format: string;
  entries: number;
  firstWord: string;
  /** What was guessed, and each line that was not learned from. */
  notes: string[];
}

export async function learnFrom(
  file: File,
  options: ReadOptions,
  onProgress: (progress: Progress) => void,
): Promise<Learned> {
  const { entries, format, unused, notes } = readLexicon(new Uint8Array(await file.arrayBuffer()), options);
  const { bytes, skipped } = train(entries, { onProgress });
  return {
    model: new Blob([bytes as Uint8Array<ArrayBuffer>]),
    format,
    entries: entries.length,
    firstWord: entries[0].word,
    notes: [
      ...notes,
      ...unused.map(({ line, reason }) => `Line ${line} is not used: ${reason}`),
      ...skipped.map(({ entry, reason }) => `Line ${entry.line} is listed, but not learned from: ${reason}`),
    ],
  };
}
