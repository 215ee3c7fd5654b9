import { readFileSync } from "node:fs";
import {
  type HomographReading,
  type Homographs,
  type LabelledSentence,
  readLabelled,
  trainHomographs,
} from "@ebl/mob-learner";
import { parse } from "csv-parse/sync";
import { wordClasses } from "./word-classes.ts";

const textOf = (name: string): string => readFileSync(new URL(name, import.meta.url), "utf8");
const rowsOf = (text: string): Record<string, string>[] =>
  parse(text, { delimiter: "\t", columns: true, relax_column_count: true });
const listOf = (cell = ""): string[] => cell.match(/\S+/g) ?? [];

/** The sentences of files of the Wikipedia Homograph Data, whose offsets count bytes. */
export function wikipediaSentences(paths: string[]): LabelledSentence[] {
  return paths
    .flatMap((path) => rowsOf(readFileSync(path, "utf8")))
    .map(({ sentence, wordid, start, end }) => {
      const offsetOf = (bytes: string): number =>
        Buffer.from(sentence).toString("utf8", 0, Number(bytes)).length;
      return { sentence, label: wordid, start: offsetOf(start), end: offsetOf(end) };
    });
}

/** The rules for English, from those sentences and the ones in this folder. */
export function learnEnglish(wikipedia: LabelledSentence[]): Homographs {
  const readings = rowsOf(textOf("readings.tsv")).map(
    ({ word, label, phones, tags, cues }): HomographReading => ({
      word,
      label,
      phones: listOf(phones),
      tags: listOf(tags),
      cues: listOf(cues),
    }),
  );
  const sentences = [...wikipedia, ...readLabelled(textOf("everyday.txt"), "everyday.txt")];
  const classes = wordClasses(new Set(sentences.map(({ sentence }) => sentence)));
  return trainHomographs(sentences, { readings, classes });
}
