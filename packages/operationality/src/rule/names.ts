import { type Rule, type Term, type Var, variable } from "@ebl/logic";
import type { SymbolicVar } from "../symbolic/variable.ts";
import { rewrite } from "../terms.ts";

/** No one reads a longer rule, so its variables are simply numbered. */
const LONGEST_READ = 200;

/** The rule with ordinary variables. Where a name is taken, another clause's name is better than a number. */
export function withPlainVariables({ head, body }: Rule): Rule {
  const taken: string[] = [];
  const nameFor = ({ name, otherName }: SymbolicVar): string | undefined => {
    if (name === undefined || body.length > LONGEST_READ) return name;
    const chosen = taken.includes(name) ? otherName : name;
    if (chosen === undefined || taken.includes(chosen)) return name;
    taken.push(chosen);
    return chosen;
  };
  const twinOf = (original: Var): Term => {
    const symbol = original as SymbolicVar;
    symbol.twin ??= variable(nameFor(symbol));
    return symbol.twin;
  };
  return { head: rewrite(head, twinOf), body: body.map((literal) => rewrite(literal, twinOf)) };
}
