import { createOperators, type Operators, type ReadOptions, type Term, writeTerm } from "@ebl/logic";
import { copyOperators } from "@ebl/logic/internal";
import type { TheoryApi } from "./builtin.ts";

/** Makes the reader and the writer of a value that each layer takes from its base until it changes it. */
export function layered<Value>(
  name: string,
  initial: () => Value,
  copy: (inherited: Value) => Value,
): { read(theory: TheoryApi): Value; change(theory: TheoryApi): Value } {
  const makeStore = (): WeakMap<TheoryApi, Value> => new WeakMap();
  function change(theory: TheoryApi): Value {
    const store = theory.state(makeStore, name);
    if (!store.has(theory)) store.set(theory, theory.base ? copy(read(theory.base)) : initial());
    return store.get(theory) as Value;
  }
  function read(theory: TheoryApi): Value {
    const store = theory.state(makeStore, name);
    let owner = theory;
    while (owner.base && !store.has(owner)) owner = owner.base;
    return store.get(owner) ?? change(owner);
  }
  return { read, change };
}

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
