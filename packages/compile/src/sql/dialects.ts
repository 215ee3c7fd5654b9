// Where the three databases part from each other.
import { EblError } from "@ebl/logic";
import type { Dialect, FieldType } from "../options.ts";
import type { Sort } from "../plan/expressions.ts";

export interface Syntax {
  readonly name: Dialect;
  readonly types: Record<Sort, string>;
  /** The schema of temporary tables. Naming it keeps a `DROP` away from the user's own. */
  readonly temporary: string;
  /** Division of integers, toward zero. */
  readonly quotient: string;
  readonly least: string;
  readonly greatest: string;
  /** Makes text compare by code point. */
  readonly byCodePoint: string;
  cast(value: string, sort: Sort): string;
  text(value: string): string;
  real(value: number): string;
  parameter(name: string, number: number): string;
  /** Stops the statement with a message. */
  raise(message: string, sort: Sort): string;
  /** A date as an integer such as 20270403. */
  dateNumber(column: string): string;
  /** When a column has a value that is not of a type. Undefined if the database itself would say so. */
  misfit(column: string, type: FieldType): string | undefined;
  /** When the type that a column is declared with leaves room for such a value. It is tested without reading a row. */
  mayMisfit?(table: string, column: string, type: FieldType): string;
}

export const LARGEST_EXACT = "9007199254740991";

function storable(text: string): string {
  if (text.isWellFormed() && !text.includes("\0")) return text;
  throw new EblError("not-compilable", `no database can hold the text ${JSON.stringify(text)}`);
}

export const identifier = (name: string): string => `"${storable(name).replaceAll('"', '""')}"`;
const quoted = (text: string): string => `'${storable(text).replaceAll("'", "''")}'`;

/** Without an exponent, 0.1 would be an exact decimal. */
const withExponent = (value: number): string => (/e/.test(String(value)) ? String(value) : `${value}e0`);

const TYPES = { integer: "BIGINT", real: "DOUBLE PRECISION", text: "TEXT", boolean: "BOOLEAN" };

const strict = {
  types: TYPES,
  least: "least",
  greatest: "greatest",
  cast: (value: string, sort: Sort): string => `CAST(${value} AS ${TYPES[sort]})`,
  misfit(column: string, type: FieldType): string | undefined {
    if (type === "number") return `abs(${column}) > ${LARGEST_EXACT}`;
    if (type === "date")
      return `${column} IS NOT NULL AND CAST(${column} AS TIMESTAMP) <> CAST(${column} AS DATE)`;
    return type === "integer" ? `${column} <> CAST(${column} AS BIGINT)` : undefined;
  },
};

const SAFE_TYPES: Partial<Record<FieldType, string>> = {
  integer: "'smallint', 'integer', 'bigint'",
  number: "'smallint', 'integer'",
  date: "'date'",
};

const postgres: Syntax = {
  ...strict,
  name: "postgres",
  temporary: "pg_temp",
  quotient: "/",
  byCodePoint: ' COLLATE "C"',
  // This means the same however standard_conforming_strings is set.
  text: (value) => (value.includes("\\") ? `E${quoted(value.replaceAll("\\", "\\\\"))}` : quoted(value)),
  real: (value) => `CAST('${value}' AS DOUBLE PRECISION)`,
  parameter: (_, number) => `$${number}`,
  raise: (message, sort) => strict.cast(message, sort),
  dateNumber: (column) => `CAST(to_char(CAST(${column} AS DATE), 'YYYYMMDD') AS BIGINT)`,
  mayMisfit: (table, column, type) =>
    `CAST(pg_typeof((SELECT ${column} FROM ${table} LIMIT 0)) AS TEXT) NOT IN (${SAFE_TYPES[type]})`,
};

const duckdb: Syntax = {
  ...strict,
  name: "duckdb",
  temporary: "temp",
  quotient: "//",
  byCodePoint: "",
  text: quoted,
  real: withExponent,
  parameter: (name) => `$${name}`,
  raise: (message) => `error(${message})`,
  dateNumber: (column) => `CAST(strftime(CAST(${column} AS DATE), '%Y%m%d') AS BIGINT)`,
};

const SQLITE_TYPES = { integer: "INTEGER", real: "REAL", text: "TEXT", boolean: "INTEGER" };

const sqlite: Syntax = {
  name: "sqlite",
  types: SQLITE_TYPES,
  temporary: "temp",
  quotient: "/",
  least: "min",
  greatest: "max",
  byCodePoint: "",
  cast: (value, sort) => `CAST(${value} AS ${SQLITE_TYPES[sort]})`,
  text: quoted,
  real: withExponent,
  parameter: (name) => `:${name}`,
  // SQLite has RAISE only in triggers. It quotes a bad JSON path in its error.
  raise: (message) => `json_extract('{}', ${message})`,
  dateNumber: (column) => `CAST(replace(${column}, '-', '') AS INTEGER)`,
  // A column may hold any type, whatever it is declared as.
  misfit: (column, type) =>
    ({
      integer: `${column} <> CAST(${column} AS INTEGER)`,
      number: `(${column} <> CAST(${column} AS REAL) OR abs(${column}) > ${LARGEST_EXACT})`,
      text: `typeof(${column}) NOT IN ('text', 'null')`,
      date: `${column} IS NOT date(${column}, '+0 days')`,
      boolean: `${column} NOT IN (0, 1)`,
    })[type],
};

export const DIALECTS: Record<Dialect, Syntax> = { sqlite, postgres, duckdb };
