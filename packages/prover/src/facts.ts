import { compound, EblError, type Term, type Var } from "@ebl/logic";
import { type Input, toTerm } from "./values.ts";

/** How rows become the facts of one predicate. */
export interface FactOptions<Row> {
  /** The properties that are its arguments, in order. */
  readonly columns: readonly (keyof Row & string)[];
  /** What proofs show as a fact's source: a property, such as the row's id, or a function of the row. */
  readonly source?: (keyof Row & string) | ((row: Row) => string | number | undefined);
}

/** Callers in plain JavaScript have no types to tell them. */
export function checkFactArguments(name: unknown, rows: unknown, options: unknown): void {
  const { columns } = (options ?? {}) as { columns?: unknown };
  const example = 'as in addFacts("age", rows, { columns: ["id", "age"] })';
  if (typeof name !== "string" || (name.includes("/") && /\/\d+$/.test(name)))
    throw new EblError("bad-facts", `addFacts takes a predicate's name, with no arity, ${example}`);
  if (typeof rows !== "object" || rows === null || !(Symbol.iterator in rows))
    throw new EblError("bad-facts", `the rows of ${name} must be an array or another iterable, ${example}`);
  if (!Array.isArray(columns))
    throw new EblError("bad-facts", `the facts of ${name} need the \`columns\` option, ${example}`, {
      option: "columns",
    });
}

export function factsOf<Row extends object>(
  name: string,
  rows: Iterable<Row>,
  { columns, source }: FactOptions<Row>,
): { fact: Term; source: string | undefined }[] {
  const facts: { fact: Term; source: string | undefined }[] = [];
  let variables: Map<string, Var> | undefined;
  let column = 0;
  const what = (): string => `"${columns[column]}" in row ${facts.length + 1} of ${name}`;
  for (const row of rows) {
    if (typeof row !== "object" || row === null)
      throw new EblError(
        "bad-facts",
        `row ${facts.length + 1} of ${name} is ${row}: each row must be an object`,
      );
    const args = new Array<Term>(columns.length);
    for (column = 0; column < args.length; column++) {
      const value = row[columns[column]] as Input;
      if (typeof value === "object") variables ??= new Map();
      args[column] = toTerm(value, what, variables);
    }
    const origin = typeof source === "function" ? source(row) : source && row[source];
    facts.push({ fact: args.length > 0 ? compound(name, args) : name, source: origin?.toString() });
  }
  return facts;
}
