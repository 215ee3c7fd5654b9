import {
  argAt,
  argumentsOf,
  arityOf,
  type Callable,
  type Compound,
  deref,
  isVar,
  nameOf,
  type Term,
  type Var,
  variable,
} from "@ebl/logic";
import { withoutModule } from "@ebl/prover/internal";
import type { Explanation } from "../explanation/explanation.ts";
import type { SimplifiedRule } from "../simplification/place.ts";
import { isSymbolic, type SymbolicVar } from "../symbolic/variable.ts";
import { rewrite } from "../terms.ts";

/** No one reads a longer rule, so its variables are simply numbered. */
const LONGEST_READ = 200;
const CLAUSES_CONSULTED = 16;

/** Gives each argument that has no name the one that it has in a clause of the predicate, or in the goal. */
export function nameArguments(head: Callable, { root, goal }: Explanation): void {
  argumentsOf(head).forEach((given, index) => {
    const arg = deref(given);
    if (!isSymbolic(arg) || arg.name !== undefined) return;
    for (const other of [
      ...root.predicate.clauses.slice(0, CLAUSES_CONSULTED).map((clause) => clause.head),
      goal,
    ]) {
      const value = deref(argAt(deref(other) as Compound, index));
      if (isVar(value) && !value.name?.startsWith("_")) arg.name ??= value.name;
    }
    // The last argument is mostly the thing that the predicate is named after.
    const name = withoutModule(nameOf(head));
    if (index === arityOf(head) - 1) arg.name ??= name.charAt(0).toUpperCase() + name.slice(1);
  });
}

/** The rule with ordinary variables. Where a name is taken, another clause's name is better than a number. */
export function withPlainVariables({ head, literals }: SimplifiedRule): SimplifiedRule {
  const taken: string[] = [];
  const nameFor = ({ name, otherName }: SymbolicVar): string | undefined => {
    if (name === undefined || literals.length > LONGEST_READ) return name;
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
  return {
    head: rewrite(head, twinOf) as Callable,
    literals: literals.map(({ goal, origin }) => ({ goal: rewrite(goal, twinOf), origin })),
  };
}

/** A term of a draft, in the variables that the rule has come to have. */
export const inFinalVariables = (term: Term): Term =>
  rewrite(term, (each) => {
    const { twin } = each as SymbolicVar;
    return twin === undefined ? each : inFinalVariables(twin);
  });
