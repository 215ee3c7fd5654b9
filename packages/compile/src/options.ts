import type { CellOptions, MappingOptions, RecordFile } from "@ebl/caseload/cases";

/** The databases that SQL is written for. */
export type Dialect = "sqlite" | "postgres" | "duckdb";

/** What a field holds. A "number" may have a fraction. */
export type FieldType = "integer" | "number" | "text" | "date" | "boolean";

/** What is read of the result of `group`, or of `ebl group --json`. */
export interface Groups {
  readonly groups: readonly {
    readonly cases: readonly (string | number | bigint)[];
    readonly rule?: string;
  }[];
  readonly opened: { readonly rules: readonly string[] };
}

/** What every target takes. They mirror the flags of `ebl compile`. */
export interface CompileOptions extends Pick<MappingOptions, "goal" | "key" | "ignore">, CellOptions {
  /** Some records, as objects or as a file. They give only the schema: which fields there are, and what each holds. */
  readonly cases: Iterable<object> | RecordFile;
  /** Side tables by the name of their predicate, given as the records are. The first field of each row is the key. */
  readonly tables?: Readonly<Record<string, Iterable<object> | RecordFile>> | undefined;
  /** Overrules what the records suggest, for a field such as `rent` or `income.amount`. */
  readonly types?: Readonly<Record<string, FieldType>> | undefined;
  /** The groups of these records. The outcome gains `Group`: the number of the one with the case's reasoning, or 0. */
  readonly groups?: Groups | undefined;
  /** With `groups`, compiles just the rule of the group with this number. */
  readonly group?: number | undefined;
  /** The variables of the goal whose values are given at run time, and their types. */
  readonly parameters?: Readonly<Record<string, "integer" | "text">> | undefined;
}

/** What the SQL targets take. */
export interface SqlOptions extends CompileOptions {
  readonly to: Dialect;
  /** Gives a condition on the table of records, for a `WHERE` of your own, in place of a script. */
  readonly where?: boolean | undefined;
  /** Your names for tables and columns, by ours: `claims` or `claims.age`. A table of objects is called `cases`. */
  readonly names?: Readonly<Record<string, string>> | undefined;
}
