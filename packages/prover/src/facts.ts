import { compound, type Term, type Var } from "@ebl/logic";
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
  const facts: { fact: Term; source: string | undefined }[] = [];
  let variables: Map<string, Var> | undefined;
  for (const row of rows) {
    const args = new Array<Term>(columns.length);
    for (let index = 0; index < args.length; index++) {
      const value = row[columns[index]] as Input;
      if (typeof value === "object") variables ??= new Map();
      args[index] = toTerm(
        value,
        () => `"${columns[index]}" in row ${facts.length + 1} of ${name}`,
        variables,
      );
    }
    const origin = typeof source === "function" ? source(row) : source && row[source];
    facts.push({ fact: args.length > 0 ? compound(name, args) : name, source: origin?.toString() });
  }
  return facts;
}
