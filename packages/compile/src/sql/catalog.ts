import { EblError } from "@ebl/logic";
import { commented, Names } from "../names.ts";
import type { FieldType } from "../options.ts";
import type { Table } from "../plan/goals.ts";
import { type Place, sourceOf } from "../refusal.ts";
import type { Field, Part, Schema } from "../schema.ts";
import { identifier } from "./dialects.ts";
import type { Expressions, Sql } from "./expressions.ts";
import { type Main, Rows } from "./rows.ts";

/** A table that the decision works out on its way. */
export interface Step {
  readonly name: string;
  readonly comment: string;
  readonly query: string;
  /** The columns that it is looked up by. */
  readonly index: readonly string[];
}

/** The user's tables, and those that the decision makes for itself. */
export class Catalog {
  readonly main: Main;
  readonly steps: Step[] = [];
  /** The columns that are read, with their types, by their table. */
  readonly columns = new Map<string, Map<string, FieldType>>();
  readonly #expressions: Expressions;
  readonly #schema: Schema;
  readonly #names: Map<string, string>;
  readonly #stepNames = new Names();
  readonly #byQuery = new Map<string, string>();

  constructor(expressions: Expressions, schema: Schema, names: Readonly<Record<string, string>>) {
    this.#expressions = expressions;
    this.#schema = schema;
    this.#names = new Map(Object.entries(names));
    const unknown = this.#names.keys().find((name) => !schema.names.has(name));
    if (unknown !== undefined) {
      const message = `the \`names\` option has "${unknown}", which is none of ${[...schema.names].join(", ")}`;
      throw new EblError("bad-option", message, { option: "names" });
    }
    const table = this.#table(schema.table);
    const prefix = `${identifier(this.#path(schema.table).at(-1) as string)}.`;
    // This keeps SQLite to our order of tables. In its own it may pair the rows of different cases first.
    const join = expressions.syntax.name === "sqlite" ? "CROSS JOIN" : "JOIN";
    const mostTables = expressions.syntax.name === "sqlite" ? 64 : Number.POSITIVE_INFINITY;
    this.main = {
      table,
      prefix,
      join,
      mostTables,
      key: prefix + this.#column(schema.table, schema.key?.name ?? ""),
    };
  }

  rows(): Rows {
    return new Rows(this.main);
  }

  /** The name of a table with the rows of a query. The same query is worked out once. */
  step(place: Place, query: string, index: readonly string[] = []): string {
    return this.#byQuery.getOrInsertComputed(query, () => {
      const name = this.#stepNames.fresh(`ebl_${place.predicate.replace(/\/\d+$/, "").toLowerCase()}`);
      this.steps.push({
        name,
        comment: commented([place.predicate, sourceOf(place)].filter(Boolean).join(", ")),
        query,
        index,
      });
      return name;
    });
  }

  /** A table of the theory. Its columns are `n`, which counts its rows, and `v1` onward. */
  facts({ place, columns, rows }: Table): string {
    const expressions = this.#expressions;
    const { syntax } = expressions;
    const values = rows.map(
      (cells, index) => `(${[index + 1, ...cells.map((cell) => expressions.literal(cell))].join(", ")})`,
    );
    const source = (index: number): string =>
      syntax.name === "duckdb" ? `col${index}` : `column${index + 1}`;
    const list = [
      `${source(0)} AS n`,
      ...columns.map(({ sort }, index) => `${syntax.cast(source(index + 1), sort)} AS v${index + 1}`),
    ];
    return this.step(place, `SELECT ${list.join(", ")}\nFROM (VALUES\n  ${values.join(",\n  ")}) AS facts`);
  }

  /** Where a field's side table is, and its column of keys. */
  sideOf({ side }: Field): { table: string; key: string } | undefined {
    return side && { table: this.#table(side.table), key: this.#column(side.table, side.key) };
  }

  /** A column of a field, as it is and as the plan's value. `prefix` is that of its side table, if it has one. */
  read(
    { side }: Field,
    { name, type, spellings }: Pick<Part, "name" | "type"> & Partial<Part>,
    prefix = this.main.prefix,
  ): { column: string; value: Sql } {
    const { syntax } = this.#expressions;
    const table = side?.table ?? this.#schema.table;
    const bare = this.#column(table, name);
    this.columns.getOrInsertComputed(this.#table(table), () => new Map()).set(bare, type);
    const column = prefix + bare;
    if (type === "date") return { column, value: { text: syntax.dateNumber(column), isWide: true } };
    if (type === "text" && spellings?.size) {
      const pairs = Array.from(
        spellings,
        ([cell, word]) => `WHEN ${syntax.text(cell)} THEN ${syntax.text(word)}`,
      );
      return { column, value: { text: `CASE ${column} ${pairs.join(" ")} ELSE ${column} END` } };
    }
    const isCast = type === "number" || (type === "integer" && syntax.name === "sqlite");
    return {
      column,
      value: { text: isCast ? syntax.cast(column, type === "number" ? "real" : "integer") : column },
    };
  }

  #path(table: string): string[] {
    return this.#names.get(table)?.split(".") ?? [table];
  }

  #table(table: string): string {
    return this.#path(table).map(identifier).join(".");
  }

  #column(table: string, column: string): string {
    return identifier(this.#names.get(`${table}.${column}`) ?? column);
  }
}
