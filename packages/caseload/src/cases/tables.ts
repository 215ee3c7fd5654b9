import { EblError } from "@ebl/logic";
import type { ArgumentType } from "./argument-types.ts";
import type { Field } from "./field.ts";
import type { CaseMapping } from "./mapping.ts";
import { findName } from "./names.ts";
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
        `has no column "${fields[positions[missing]]}", which case_fields names. After the key it has: ${names.slice(1).join(", ")}`,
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

function itemsByKey(
  field: Field | undefined,
  rows: readonly object[],
  table: string,
): Map<string, unknown[]> {
  const items = new Map<string, unknown[]>();
  if (field === undefined || rows.length === 0) return items;
  const names = Object.keys(rows[0]);
  const { columns, itemOf } = planTable(field, names, table);
  for (const row of rows as Record<string, unknown>[])
    items.getOrInsert(String(row[names[0]]), []).push(itemOf(columns.map(({ index }) => row[names[index]])));
  return items;
}

/** Copies of the records, each with its rows of the side tables. What does not match is added to `warnings`. */
export function* joinTables(
  mappings: readonly CaseMapping[],
  records: Iterable<object>,
  tables: Tables,
  warnings: CaseWarning[],
): Generator<object> {
  const joins = Object.entries(tables).map(([name, rows]) => {
    const field = mappings.map((mapping) => mapping.field(name)).find(Boolean);
    const table = `the table ${name}`;
    return { name, table, items: itemsByKey(field, [...rows], table), taken: new Set<string>() };
  });
  function joined(record: object, number: number): object {
    const key = String(mappings[0].keyOf(record, number));
    const copy = { ...record };
    for (const { name, table, items, taken } of joins) {
      if (taken.has(key)) throw repeatedKey(key, table);
      if (items.has(key)) taken.add(key);
      addItems(copy, name, items.get(key) ?? []);
    }
    return copy;
  }
  let number = 0;
  for (const record of records) {
    try {
      yield joined(record, ++number);
    } catch (error) {
      yield error as Error;
    }
  }
  for (const { table, items, taken } of joins)
    warnings.push(
      ...unmatchedRows(
        table,
        items.keys().filter((key) => !taken.has(key)),
      ),
    );
}
