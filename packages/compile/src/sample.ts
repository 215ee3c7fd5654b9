import type { ArgumentType, CaseMapping, RecordFile, Tables } from "@ebl/caseload/cases";
import { isFile, joinTables, RecordFeed, RecordReader, rowsOf } from "@ebl/caseload/internal";
import { EblError } from "@ebl/logic";
import type { CompileOptions } from "./options.ts";

/** A side table: what it is called in a database, and its columns, of which the first is the key. */
export interface SideTable {
  readonly table: string;
  readonly columns: readonly string[];
}

/** The records that give the schema, each with its rows of the side tables. */
export interface Sample {
  readonly table: string;
  readonly records: readonly object[];
  readonly sideTables: ReadonlyMap<string, SideTable>;
  /** For each argument, the cells that were read as an atom or a string of another spelling. */
  readonly spellings?: ReadonlyMap<ArgumentType, ReadonlyMap<string, string>>;
}

/** More records than these would only take longer to read. */
const MOST_RECORDS = 50_000;

const tableOf = (file: string): string =>
  file === "<stdin>" ? "cases" : file.replace(/^.*[/\\]|\.[^./\\]*$/g, "");

export function readSample(mapping: CaseMapping, options: CompileOptions): Sample {
  const { cases, tables = {} } = options;
  const sideTables = new Map<string, SideTable>();
  if (typeof cases !== "object" || Object.values(tables).some((table) => isFile(table) !== isFile(cases)))
    throw new EblError(
      "bad-records",
      "give the `cases` option and each table alike: as objects, or as { file, text }",
    );
  if (!isFile(cases)) {
    const rows = Object.entries(tables as Tables).map(([name, table]) => [name, [...table]] as const);
    for (const [name, [first = {}]] of rows)
      sideTables.set(name, { table: name, columns: Object.keys(first) });
    const joined =
      rows.length > 0 ? joinTables([mapping], cases, Object.fromEntries(rows), []) : Iterator.from(cases);
    return { table: "cases", records: joined.take(MOST_RECORDS).toArray(), sideTables };
  }
  const reader = new RecordReader([mapping], options);
  const records: object[] = [];
  const feed = new RecordFeed([mapping], cases.file, tables as Record<string, RecordFile>);
  for (const batch of rowsOf(cases, feed)) {
    for (const { name, file, names } of batch.tables)
      sideTables.set(name, { table: tableOf(file), columns: names });
    for (const record of reader.read(batch)) records.push(record);
    if (records.length >= MOST_RECORDS) break;
  }
  // A database would miss the rows whose keys are written otherwise, too.
  if (records.length < MOST_RECORDS) feed.finish();
  return { table: tableOf(cases.file), records, sideTables, spellings: reader.spellings };
}
