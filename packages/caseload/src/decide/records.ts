import { EblError } from "@ebl/logic";
import { ensureRoom } from "@ebl/prover/internal";
import type { CaseMapping } from "../cases/mapping.ts";
import { joinTables, type Tables } from "../cases/tables.ts";
import { type CaseWarning, warningsOf } from "../cases/warnings.ts";
import type { CaseloadOptions, Records } from "../options.ts";
import { type ReadOptions, readRecords } from "../read/records.ts";
import { isFile } from "../read/split.ts";

const RECORDS_BETWEEN_REPORTS = 256;

const ITEMS_BETWEEN_LOOKS = 8192;
/** About what each item of a result takes again, when the result is summed up and printed. */
const SPARE_BYTES = 400;

/** Adds to a list that grows with the records. It throws before the heap is full, which would end the process. */
export function keep<Item>(list: Item[], item: Item): void {
  if (list.push(item) % ITEMS_BETWEEN_LOOKS === 0)
    ensureRoom(SPARE_BYTES * list.length, `keeping over ${list.length.toLocaleString("en")} records`);
}

function check(records: Records, what: string): void {
  if (typeof records !== "object" || records === null || (isFile(records) && records.text === undefined))
    throw new EblError(
      "bad-records",
      `give ${what} as an array or iterable of objects, or as { file, text }`,
    );
}

function opened(
  mappings: readonly CaseMapping[],
  records: Records,
  options: CaseloadOptions,
  warnings: CaseWarning[],
): Iterable<object> {
  const { tables = {}, decimal, dates } = options;
  check(records, "the records");
  for (const [name, table] of Object.entries(tables)) {
    check(table, `the table ${name}`);
    if (isFile(table) !== isFile(records))
      throw new EblError(
        "bad-records",
        `give the table ${name} as the records are given: as objects, or as a file`,
      );
  }
  if (!isFile(records))
    return Object.keys(tables).length === 0
      ? records
      : joinTables(mappings, records, tables as Tables, warnings);
  const warn = (warning: CaseWarning): unknown => warnings.push(warning);
  return readRecords(mappings, records, { tables: tables as ReadOptions["tables"], decimal, dates, warn });
}

/** Visits each record, with its rows of the side tables and its number. Returns what there is to warn of. */
export function eachRecord(
  mappings: readonly CaseMapping[],
  records: Records,
  options: CaseloadOptions,
  visit: (record: object, number: number) => void,
): CaseWarning[] {
  const warnings: CaseWarning[] = [];
  let number = 0;
  for (const record of opened(mappings, records, options, warnings)) {
    visit(record, ++number);
    if (number % RECORDS_BETWEEN_REPORTS === 0) options.progress?.(number);
  }
  return [...warningsOf(...mappings), ...warnings];
}
