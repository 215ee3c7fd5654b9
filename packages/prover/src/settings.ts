import { createOperators, type Operators, type ReadOptions, type Term, writeTerm } from "@ebl/logic";
import { copyOperators } from "@ebl/logic/internal";
import type { TheoryApi } from "./builtin.ts";
import { layered } from "./layer-state.ts";

export const operators = layered("operators", createOperators, copyOperators);

/** The flags that say how text is read, with their standard values. */
export const SYNTAX_FLAGS: ReadonlyMap<string, Term> = new Map([
  ["double_quotes", "string"],
  ["back_quotes", "codes"],
]);

/** The flags that a theory can set. */
export const flags = layered(
  "flags",
  () => new Map<string, Term>([...SYNTAX_FLAGS, ["unknown", "error"]]),
  (inherited) => new Map(inherited),
);

/** Whether the theory has set the flag `unknown` so that unknown predicates fail. */
export const failsOnUnknown = (theory: TheoryApi): boolean => flags.read(theory).get("unknown") !== "error";

/** The operators that the theory's text has defined, beside the standard ones. Pass them to the writer. */
export const operatorsOf = (theory: TheoryApi): Operators => operators.read(theory);

/** The options with which the theory reads text. */
export function syntaxOf(theory: TheoryApi, file?: string): ReadOptions {
  return {
    file,
    operators: operators.read(theory),
    doubleQuotes: flags.read(theory).get("double_quotes") as ReadOptions["doubleQuotes"],
    backQuotes: flags.read(theory).get("back_quotes") as ReadOptions["backQuotes"],
  };
}

/** A term for a message: quoted, and cut short if it is long. */
export function showTerm(theory: TheoryApi, term: Term): string {
  return writeTerm(term, { operators: operatorsOf(theory), spaced: true, maxLength: 200 });
}
