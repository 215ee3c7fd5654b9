import {
  type HomographReading,
  type Homographs,
  type LabelledSentence,
  readLabelled,
  scoreHomographs,
  trainHomographs,
} from "@ebl/mob-learner";
import { parse } from "csv-parse/sync";
import { counted } from "../counts.ts";
import { CommandError, namingFile } from "../errors.ts";
import { readText } from "../files.ts";
import { brief, percent } from "../mob/print.ts";
import { checkOutputs, writeOut } from "../outputs.ts";

interface Flags {
  output: string;
  readings?: string;
  classes?: string;
  test?: string;
  encoding?: string;
}

const listOf = (cell = ""): string[] => cell.normalize().match(/\S+/g) ?? [];

/** The rows of a table whose first line names its columns. */
function readTable(path: string, needed: string[], encoding?: string): Record<string, string>[] {
  const text = readText(path, encoding);
  const names = (header: string[]): string[] => header.map((name) => name.toLowerCase());
  // A title may stand above the line that names the columns.
  const lines = text.split(/\r\n?|\n/);
  const header = Math.max(
    0,
    lines.findIndex((line) => needed.every((name) => line.toLowerCase().includes(name))),
  );
  const delimiter = /[\t,;]/.exec(lines[header])?.[0] ?? "\t";
  const options = {
    delimiter,
    columns: names,
    trim: true,
    skip_empty_lines: true,
    relax_column_count_less: true,
    skip_records_with_empty_values: true,
    info: true,
  };
  const rows: { record: Record<string, string>; info: { lines: number } }[] = namingFile(path, () =>
    parse(lines.fill("", 0, header).join("\n"), options),
  );
  if (rows.length === 0) throw new CommandError("bad-table", `${path} has no rows`);
  return rows.map(({ record, info }) => {
    const missing = needed.find((name) => !record[name]);
    if (missing === undefined) return record;
    throw new CommandError(
      "bad-table",
      `${path}:${info.lines}: no ${missing}. The first line must name the columns ${needed.join(", ")}`,
    );
  });
}

function readReadings(path: string, encoding?: string): HomographReading[] {
  return readTable(path, ["word", "label", "phones"], encoding).map(
    ({ word, label, phones, tags, cues }) => ({
      word,
      label,
      phones: listOf(phones),
      tags: listOf(tags),
      cues: listOf(cues),
    }),
  );
}

function readClasses(path: string, encoding?: string): Record<string, string[]> {
  const rows = Map.groupBy(readTable(path, ["class", "words"], encoding), (row) => row.class);
  return Object.fromEntries(
    rows.entries().map(([name, own]) => [name, own.flatMap(({ words }) => listOf(words))]),
  );
}

function testReport(rules: Homographs, sentences: LabelledSentence[]): string {
  const wrong = scoreHomographs(rules, sentences).wrong;
  const lines = wrong.map(
    ({ file, line, sentence, label }) => `${file}:${line}: not read as ${label}: ${brief(sentence)}`,
  );
  const right = sentences.length - wrong.length;
  return [
    ...lines,
    `Right on ${right} of ${counted(sentences.length, "test label")} (${percent(right / sentences.length)}).`,
  ].join("\n");
}

export async function run(
  paths: string[],
  { output, readings, classes, test, encoding }: Flags,
): Promise<void> {
  checkOutputs([output], [...paths, readings, classes, test]);
  const read = (path: string): LabelledSentence[] => readLabelled(readText(path, encoding), path);
  const sentences = paths.flatMap(read);
  const rules = trainHomographs(sentences, {
    readings: readings === undefined ? [] : readReadings(readings, encoding),
    classes: classes === undefined ? {} : readClasses(classes, encoding),
  });
  const report = test === undefined ? [] : [testReport(rules, read(test))];
  await writeOut(rules.save(), output);
  const say = output === "-" ? console.error : console.log;
  say([`Learned from ${counted(sentences.length, "label")}.`, ...report].join("\n"));
}
