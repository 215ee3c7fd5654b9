import { struct, type Term } from "@ebl/logic";
import { type Input, toTerm } from "./values.ts";

/** How rows become the facts of one predicate. */
export interface FactOptions<Row> {
  /** The properties that are its arguments, in order. */
  readonly columns: readonly (keyof Row & string)[];
  /** What proofs show as a fact's source: a property, such as the row's id, or a function of the row. */
  readonly source?: (keyof Row & string) | ((row: Row) => string | number | undefined);
}

export function factsOf<Row extends object>(
  name: string,
  rows: Iterable<Row>,
  { columns, source }: FactOptions<Row>,
): { fact: Term; source: string | undefined }[] {
  const variables = new Map();
  return Array.from(rows, (row, index) => {
    const argument = (column: keyof Row & string): Term =>
      toTerm(row[column] as Input, () => `"${column}" in row ${index + 1} of ${name}`, variables);
    const origin = typeof source === "function" ? source(row) : source && row[source];
    return { fact: struct(name, ...columns.map(argument)), source: origin?.toString() };
  });
}
