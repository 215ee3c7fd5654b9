import type { Slot } from "../plan/expressions.ts";
import { tooLarge } from "../refusal.ts";
import { KEY, type Sql } from "./expressions.ts";

/** The table of records. */
export interface Main {
  readonly table: string;
  /** What stands before one of its columns, with the dot. */
  readonly prefix: string;
  readonly key: string;
  /** How other tables are joined to it. */
  readonly join: string;
  /** How many tables the database can join in one query. */
  readonly mostTables: number;
}

export interface Source {
  readonly table: string;
  readonly alias: string;
  /** Its column that has the case's key. A table of the theory has none. */
  readonly key?: string | undefined;
  /** It has one row at most for each row before it, and those stay if it has none. */
  readonly isOptional: boolean;
  readonly on: readonly string[];
  /** It is the table that a recursion is filling. */
  readonly isRecursive?: boolean;
}

const MOST_ON_ONE_LINE = 100;

/** A query that is being built. Each of its rows is a way in which the goals so far hold for a case. */
export class Rows {
  readonly #main: Main;
  sources: readonly Source[] = [];
  conditions: readonly string[] = [];
  values = new Map<Slot, Sql>();
  /** The choices made, by which rows sort into Prolog's order. */
  order: readonly string[] = [];

  constructor(main: Main) {
    this.#main = main;
  }

  copy(): Rows {
    const { sources, conditions, order } = this;
    return Object.assign(new Rows(this.#main), { sources, conditions, order, values: new Map(this.values) });
  }

  /** Joins a table, unless it has been joined in the same way. `on` is given the alias, which is also returned. */
  join(source: Omit<Source, "alias" | "on">, on: (alias: string) => string[] = () => []): string {
    const same = this.sources.find(
      (other) =>
        other.isOptional &&
        source.isOptional &&
        other.table === source.table &&
        String(other.on) === String(on(other.alias)),
    );
    if (same) return same.alias;
    const alias = `${/^"t\d+"/i.test(this.#main.prefix) ? "s" : "t"}${this.sources.length + 1}`;
    this.sources = [...this.sources, { ...source, alias, on: on(alias) }];
    return alias;
  }

  where(condition: string): this {
    if (condition !== "TRUE") this.conditions = [...this.conditions, condition];
    return this;
  }

  /** Whether an expression needs no table but that of the records. */
  isOfRecord({ text, checks = [] }: Sql): boolean {
    return !this.sources.some(({ alias }) => `${text} ${checks}`.includes(`${alias}.`));
  }

  /** The same rows and perhaps more, from just the tables that some expressions need. */
  narrowedTo(texts: readonly string[]): Rows {
    const needed = [...texts];
    const kept = this.sources.toReversed().filter(({ alias, isOptional, on }) => {
      const isNeeded = needed.some((text) => text.includes(`${alias}.`));
      if (isNeeded && isOptional) needed.push(...on);
      return isNeeded;
    });
    const dropped = this.sources.filter((source) => !kept.includes(source));
    const isAvailable = (text: string): boolean => !dropped.some(({ alias }) => text.includes(`${alias}.`));
    const sources = kept.toReversed().map((source) => ({ ...source, on: source.on.filter(isAvailable) }));
    // A condition on the record alone would only make two such queries differ.
    const conditions = this.conditions.filter((text) => isAvailable(text) && !this.isOfRecord({ text }));
    return Object.assign(new Rows(this.#main), { sources, conditions });
  }

  select(columns: readonly string[], word = "SELECT"): string {
    const main = this.#main;
    const [first] = this.sources;
    const texts = [...columns, ...this.conditions, ...this.sources.flatMap(({ on }) => on)];
    const lead =
      first?.key && !first.isOptional && !texts.some((text) => text.includes(main.prefix))
        ? first
        : undefined;
    const joins = this.sources.slice(lead ? 1 : 0).map(({ table, alias, key, isOptional, on }) => {
      const terms = [...(key ? [`${alias}.${key} = ${KEY}`] : []), ...on];
      return `${isOptional ? "LEFT JOIN" : main.join} ${table} AS ${alias} ON ${terms.join(" AND ") || "TRUE"}`;
    });
    if (joins.length >= main.mostTables)
      throw tooLarge(`a join of over ${main.mostTables} tables, which SQLite cannot run`);
    const conditions = [...(lead?.on ?? []), ...this.conditions];
    const list = columns.join(", ");
    const lines = [
      `${word} ${list.length > MOST_ON_ONE_LINE ? columns.join(",\n  ") : list}`,
      `FROM ${lead ? `${lead.table} AS ${lead.alias}` : main.table}`,
      ...joins,
      ...(conditions.length > 0 ? [`WHERE ${conditions.join("\n  AND ")}`] : []),
    ];
    return lines.join("\n").replaceAll(KEY, () => (lead ? `${lead.alias}.${lead.key}` : main.key));
  }
}
