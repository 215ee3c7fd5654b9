import { EblError } from "@ebl/logic";
import type { ArgumentType } from "./argument-types.ts";
import type { Field } from "./field.ts";
import type { CaseMapping } from "./mapping.ts";
import { findName, foldKey } from "./names.ts";
import type { CasePredicate } from "./predicates.ts";
import type { CaseWarning } from "./warnings.ts";

/** How the rows of a side table become the items of a field. */
export interface TablePlan {
  readonly predicate: CasePredicate;
  /** The columns that are used, counted from 0, in the order of the arguments. One with no type says yes or no. */
  readonly columns: readonly { readonly index: number; readonly type: ArgumentType | undefined }[];
  /** The item for the values of those columns. */
  itemOf(values: unknown[]): unknown;
}

/** Matches the columns of a side table, of which the first is the key, with the arguments of a predicate. */
export function planTable({ predicates, flag }: Field, names: readonly string[], table: string): TablePlan {
  const refuse = (reason: string): EblError => new EblError("bad-table", `${table} ${reason}`, { table });
  const declared = predicates.find(({ fields, positions }) => fields && positions.length > 0);
  if (declared?.fields !== undefined) {
    const { fields, positions, types } = declared;
    const found = positions.map((position) => findName(names.slice(1), fields[position]));
    const missing = found.indexOf(undefined);
    if (missing >= 0)
      throw refuse(
        `has no column "${fields[positions[missing]]}", which case_fields names. Its first column must be the key, and after that it has: ${names.slice(1).join(", ")}`,
      );
    return {
      predicate: declared,
      columns: found.map((name, at) => ({
        index: names.indexOf(name as string, 1),
        type: types[positions[at]],
      })),
      itemOf: (values) => (values.length === 1 ? { [fields[positions[0]]]: values[0] } : values),
    };
  }
  const predicate =
    predicates.find(({ arity }) => arity === names.length) ?? (names.length === 2 ? flag : undefined);
  if (predicate === undefined) {
    const [{ name, arity }] = predicates;
    throw refuse(
      `has ${names.length} columns, and ${name}/${arity} takes ${arity}. Name the ones to use in the theory, as in case_fields(${name}(case, ...)).`,
    );
  }
  return {
    predicate,
    columns: names.slice(1).map((_, at) => ({ index: at + 1, type: predicate.types[at + 1] })),
    itemOf: (values) => (values.length > 1 ? values : values.length === 0 || values[0]),
  };
}

/** Adds items to what a record has in a field. */
export function addItems(record: Record<string, unknown>, name: string, items: readonly unknown[]): void {
  record[name] = Object.hasOwn(record, name) ? [record[name], items].flat() : items;
}

export const repeatedKey = (key: string, table: string): EblError =>
  new EblError(
    "bad-record",
    `an earlier record has the key ${key} too, so its rows in ${table} could be either's`,
  );

/** For rows that no record took, though their key is nearly a record's. That record was decided without them. */
export const nearKey = (table: string, key: string, meant: string): EblError =>
  new EblError(
    "bad-table",
    `${table} has rows for the key ${key}, which the records write as ${meant}. Write it alike in both`,
    { table },
  );

/** Records with no key are known by their numbers. Throws if a side table joins by one of their fields instead. */
export function checkJoinByNumber(fields: readonly string[], table: string, keyColumn: string): void {
  const field = findName(fields, keyColumn);
  if (field === undefined) return;
  const message = `${table} joins the records by "${field}", and they have no key. Name that field in the \`key\` option`;
  throw new EblError("missing-field", message, { option: "key" });
}

/** Says that some keys of a side table are those of no record. */
export function unmatchedRows(table: string, keys: Iterable<string>): CaseWarning[] {
  const some = new Set<string>();
  for (const key of keys) if (some.add(key).size > 3) break;
  const listed = [...some].slice(0, 3).join(", ") + (some.size > 3 ? " and more" : "");
  const message = `${table} has rows whose key is that of no record: ${listed}`;
  return some.size === 0 ? [] : [{ code: "unmatched-rows", subject: table, message }];
}

/** Side tables by the name of their predicate. The first field of each row is the key. */
export type Tables = Readonly<Record<string, Iterable<object>>>;

/** A side table of objects, which hands each record its items. */
class ObjectTable {
  readonly name: string;
  readonly #title: string;
  readonly #columns: readonly string[];
  readonly #items = new Map<string, unknown[]>();
  readonly #taken = new Set<string>();

  constructor(name: string, field: Field | undefined, rows: readonly Record<string, unknown>[]) {
    this.name = name;
    this.#title = `the table ${name}`;
    this.#columns = Object.keys(rows[0] ?? {});
    if (field === undefined || rows.length === 0) return;
    const names = this.#columns;
    const { columns, itemOf } = planTable(field, names, this.#title);
    for (const row of rows) {
      const item = itemOf(columns.map(({ index }) => row[names[index]]));
      this.#items.getOrInsert(String(row[names[0]]), []).push(item);
    }
  }

  checkJoinByNumber(fields: readonly string[]): void {
    if (fields.length > 0 && this.#columns.length > 0)
      checkJoinByNumber(fields, this.#title, this.#columns[0]);
  }

  take(key: string): unknown[] {
    const items = this.#items.get(key);
    if (items && this.#taken.has(key)) throw repeatedKey(key, this.#title);
    this.#taken.add(key);
    return items ?? [];
  }

  /** To be called after the last record. */
  finish(): CaseWarning[] {
    const left = [...this.#items.keys().filter((key) => !this.#taken.has(key))];
    const byFolded = Map.groupBy(left, foldKey);
    for (const meant of left.length > 0 ? this.#taken : []) {
      const [key] = byFolded.get(foldKey(meant)) ?? [];
      if (key !== undefined) throw nearKey(this.#title, key, meant);
    }
    return unmatchedRows(this.#title, left);
  }
}

/** Copies of the records, each with its rows of the side tables. What does not match is added to `warnings`. */
export function* joinTables(
  mappings: readonly CaseMapping[],
  records: Iterable<object>,
  tables: Tables,
  warnings: CaseWarning[],
): Generator<object> {
  const [first] = mappings;
  const sides = Object.entries(tables).map(([name, rows]) => {
    const field = mappings.map((mapping) => mapping.field(name)).find(Boolean);
    return new ObjectTable(name, field, [...rows] as Record<string, unknown>[]);
  });
  function joined(record: object, number: number): object {
    try {
      const key = String(first.keyOf(record, number));
      const copy = { ...record };
      for (const side of sides) addItems(copy, side.name, side.take(key));
      return copy;
    } catch (error) {
      return error as Error;
    }
  }
  let number = 0;
  for (const record of records) {
    const fields = ++number === 1 ? Object.keys(Object(record)) : [];
    if (!fields.some((name) => first.isKey(name))) for (const side of sides) side.checkJoinByNumber(fields);
    yield joined(record, number);
  }
  warnings.push(...sides.flatMap((side) => side.finish()));
}
