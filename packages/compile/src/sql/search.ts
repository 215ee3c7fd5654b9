// A search within a query: its rows for each case, and for each value that it is given from outside.
import type { Slot } from "../plan/expressions.ts";
import { type Place, refusal } from "../refusal.ts";
import type { Catalog } from "./catalog.ts";
import { type Expressions, KEY, type Sql } from "./expressions.ts";
import type { Rows } from "./rows.ts";

/** The rows on which a search raised an error. */
interface Failure {
  readonly rows: Rows;
  readonly message: string;
}

/** SQLite allows 500 queries in one union. */
const LONGEST_UNION = 200;

function unionOf(queries: readonly string[]): string {
  if (queries.length <= LONGEST_UNION) return queries.join("\nUNION ALL\n");
  const halves = [queries.slice(0, queries.length >> 1), queries.slice(queries.length >> 1)];
  return unionOf(halves.map((half) => `SELECT * FROM (\n${unionOf(half)}\n) AS part`));
}

/**
 * A correlated subquery would run once for each row. So a search is run once, on all the different values that the
 * outer rows give it, and its result is joined to them. Its tables call the key `k`, and those values `d1` onward.
 */
export class Search {
  readonly place: Place;
  readonly failures: Failure[] = [];
  /** Prolog's order of its rows matters. */
  readonly isOrdered: boolean;
  /** All that matters is whether it has a row. */
  dropsRepeats = false;
  /** Its first rows. */
  readonly start: Rows;
  /** The slots that have the outer values. */
  readonly given: readonly Slot[];
  /** The columns that tell its results for the outer rows apart. */
  readonly groups: readonly string[];
  readonly #outerValues: readonly string[];
  readonly #expressions: Expressions;

  constructor(
    expressions: Expressions,
    catalog: Catalog,
    outer: Rows,
    values: ReadonlyMap<Slot, Sql>,
    place: Place,
    isOrdered = false,
  ) {
    this.#expressions = expressions;
    this.place = place;
    this.isOrdered = isOrdered;
    this.start = catalog.rows();
    this.start.values = new Map(values);
    this.given = [...values].filter(([, value]) => !outer.isOfRecord(value)).map(([slot]) => slot);
    this.groups = ["k", ...this.given.map((_, index) => `d${index + 1}`)];
    this.#outerValues = this.given.map((slot) => expressions.checked(values.get(slot) as Sql, slot.sort));
    if (this.given.length === 0) return;
    const domain = outer.narrowedTo(this.#outerValues);
    if (domain.sources.some(({ isRecursive }) => isRecursive)) {
      throw refusal(
        place,
        "in SQL, a step of a recursion cannot search again from the value that it has reached",
        "Move that negation or aggregate out of the recursion",
      );
    }
    const columns = [KEY, ...this.#outerValues].map((text, index) => `${text} AS ${this.groups[index]}`);
    const table = catalog.step(
      { ...place, predicate: `calls of ${place.predicate}` },
      domain.select(columns, "SELECT DISTINCT"),
    );
    this.enter(this.start, this.start.join({ table, key: "k", isOptional: false }));
  }

  /** Has some rows take the outer values from one of this search's tables. */
  enter(rows: Rows, alias: string): void {
    for (const [index, slot] of this.given.entries())
      rows.values.set(slot, { text: `${alias}.d${index + 1}` });
  }

  /** The columns with which each of its tables begins. */
  groupColumns(rows: Rows, key = KEY): string[] {
    return [key, ...this.given.map((slot) => rows.values.get(slot)?.text)].map(
      (text, index) => `${text} AS ${this.groups[index]}`,
    );
  }

  /** One query for several: the groups, `v1` onward for `slots`, `o1` onward for the order, and with errors `failure`. */
  union(
    all: readonly Rows[],
    slots: readonly Slot[],
    withFailures: boolean,
  ): { query: string; order: string[] } {
    const { syntax } = this.#expressions;
    const failures = withFailures ? this.failures : [];
    const width = this.isOrdered
      ? Math.max(...[...all, ...failures.map(({ rows }) => rows)].map(({ order }) => order.length))
      : 0;
    const order = Array.from({ length: width }, (_, index) => `o${index + 1}`);
    const select = (rows: Rows, message?: string): string =>
      rows.select([
        ...this.groupColumns(rows),
        ...slots.map((slot, index) => {
          const value = message
            ? syntax.cast("NULL", slot.sort)
            : this.#expressions.checked(rows.values.get(slot) as Sql, slot.sort);
          return `${value} AS v${index + 1}`;
        }),
        ...order.map((name, index) => `${rows.order[index] ?? 0} AS ${name}`),
        ...(failures.length > 0 ? [`${message ?? syntax.cast("NULL", "text")} AS failure`] : []),
      ]);
    const queries = [
      ...all.map((rows) => select(rows)),
      ...failures.map(({ rows, message }) => select(rows, message)),
    ];
    return { query: unionOf(queries), order };
  }

  /** Joins a table of its results to the outer rows, and gives its alias. */
  joinBack(outer: Rows, table: string, isOptional: boolean): string {
    return outer.join({ table, key: "k", isOptional }, (alias) =>
      this.#outerValues.map((value, index) => `${alias}.d${index + 1} = ${value}`),
    );
  }
}
