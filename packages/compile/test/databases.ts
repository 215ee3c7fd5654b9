// The three databases, embedded, with records loaded as the compiled SQL expects them.
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { DuckDBInstance } from "@duckdb/node-api";
import { PGlite } from "@electric-sql/pglite";

export interface Database {
  readonly to: "sqlite" | "postgres" | "duckdb";
  /** Runs a script, and gives the rows of its last statement. */
  run(script: string): Promise<unknown[][]>;
  close(): Promise<void> | void;
}

const plain = (rows: unknown[][]): unknown[][] =>
  rows.map((row) =>
    row.map((cell) =>
      typeof cell === "bigint" && Number.isSafeInteger(Number(cell)) ? Number(cell) : cell === 0 ? 0 : cell,
    ),
  );

export function sqlite(): Database {
  const database = new DatabaseSync(":memory:", { readBigInts: true, returnArrays: true });
  return {
    to: "sqlite",
    async run(script) {
      const last = script.lastIndexOf(";\n\n") + 1;
      database.exec(script.slice(0, last));
      return plain(database.prepare(script.slice(last)).all() as unknown as unknown[][]);
    },
    close: () => database.close(),
  };
}

export async function postgres(): Promise<Database> {
  const database = await PGlite.create();
  return {
    to: "postgres",
    run: async (script) =>
      plain((await database.exec(script, { rowMode: "array" })).at(-1)?.rows as unknown[][]),
    close: () => database.close(),
  };
}

export async function duckdb(threads = 1): Promise<Database> {
  const connection = await (await DuckDBInstance.create(":memory:", { threads: String(threads) })).connect();
  return {
    to: "duckdb",
    run: async (script) => plain((await connection.runAndReadAll(script)).getRowsJS()),
    close: () => connection.closeSync(),
  };
}

const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;
const literal = (value: unknown): string =>
  typeof value === "string" ? `'${value.replaceAll("'", "''")}'` : String(value ?? "NULL");

function typeOf(values: unknown[]): string {
  const [first] = values;
  if (typeof first === "boolean") return "BOOLEAN";
  if (typeof first !== "number") return /^\d{4}-\d\d-\d\d$/.test(String(first)) ? "DATE" : "TEXT";
  if (!values.every(Number.isInteger)) return "DOUBLE PRECISION";
  return values.every((value) => Math.abs(value as number) < 2 ** 31) ? "INTEGER" : "BIGINT";
}

type Row = Record<string, unknown>;

function tablesOf(records: Iterable<Row>): Map<string, Row[]> {
  const tables = new Map<string, Row[]>();
  for (const record of records) {
    tables
      .getOrInsert("cases", [])
      .push(Object.fromEntries(Object.entries(record).filter(([, value]) => !Array.isArray(value))));
    for (const [name, items] of Object.entries(record))
      for (const item of Array.isArray(items) ? items : [])
        tables
          .getOrInsert(name, [])
          .push({ id: record.id, ...(typeof item === "object" ? item : { [name]: item }) });
  }
  return tables;
}

/** DuckDB parses a long VALUES list slowly, and reads a file quickly. */
async function insertByFile(
  database: Database,
  table: string,
  types: ReadonlyMap<string, string>,
  rows: readonly Row[],
): Promise<void> {
  using folder = mkdtempDisposableSync(join(tmpdir(), "ebl-"));
  const file = join(folder.path, "rows.jsonl");
  writeFileSync(file, rows.map((row) => JSON.stringify(row)).join("\n"));
  const columns = [...types].map(([column, type]) => `${literal(column)}: ${literal(type)}`);
  await database.run(
    `INSERT INTO ${table} SELECT * FROM read_json(${literal(file)}, columns = {${columns}})`,
  );
}

/** Makes the table `cases`, and one for each field that has lists, with the columns that `sample` shows. */
export async function load(database: Database, records: Iterable<Row>, sample = records): Promise<void> {
  const schema = new Map<string, Map<string, string>>();
  for (const [name, examples] of tablesOf(sample)) {
    const columns = [...new Set(examples.flatMap(Object.keys))];
    const types = new Map(
      columns.map((column) => [column, typeOf(examples.flatMap((row) => row[column] ?? []))]),
    );
    const list = [...types].map(([column, type]) => `${quoted(column)} ${type}`);
    await database.run(
      `DROP TABLE IF EXISTS ${quoted(name)}; CREATE TABLE ${quoted(name)} (${list});\n\nSELECT 1`,
    );
    schema.set(name, types);
  }
  const iterator = Iterator.from(records);
  const some = (): Row[] =>
    Array.from({ length: 10_000 }, () => iterator.next().value).filter((row) => row !== undefined);
  for (let batch = some(); batch.length > 0; batch = some()) {
    for (const [name, rows] of tablesOf(batch)) {
      const types = schema.get(name) as Map<string, string>;
      const values = (): string[] =>
        rows.map((row) => `(${[...types.keys()].map((column) => literal(row[column]))})`);
      if (database.to === "duckdb") await insertByFile(database, quoted(name), types, rows);
      else await database.run(`INSERT INTO ${quoted(name)} VALUES ${values()};\n\nSELECT 1`);
    }
  }
}
