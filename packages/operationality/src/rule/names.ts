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
import type { Explanation } from "../explanation/explanation.ts";
import type { SimplifiedRule } from "../simplification/simplify.ts";
import { isSymbolic, type SymbolicVar } from "../symbolic/variable.ts";
import { rewrite } from "../terms.ts";

/** No one reads a longer rule, so its variables are simply numbered. */
const LONGEST_READ = 200;
const CLAUSES_CONSULTED = 16;

/** Gives each argument that has no name the one that it has in a clause of the predicate, or in the goal. */
export function nameArguments(head: Callable, { root, goal }: Explanation): void {
  for (const [index, arg] of argumentsOf(head).map(deref).entries()) {
    if (!isSymbolic(arg) || arg.name !== undefined) continue;
    const heads = root.predicate.clauses.slice(0, CLAUSES_CONSULTED).map((clause) => clause.head);
    const others = [...heads, goal].map((each) => deref(argAt(deref(each) as Compound, index))).filter(isVar);
    arg.name = others.find(({ name = "_" }) => !name.startsWith("_"))?.name;
    // The last argument is mostly the thing that the predicate is named after.
    if (index === arityOf(head) - 1) arg.name ??= nameOf(head).replace(/^./, (first) => first.toUpperCase());
  }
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
