import {
  argAt,
  argsOf,
  type Compound,
  deref,
  isAtomic,
  isCompound,
  isVar,
  NIL,
  someSubterm,
  type Term,
  termVariables,
  type Var,
  variantKey,
} from "@ebl/logic";
import type { PredicateName } from "../../analysis/calls.ts";
import { keyOf } from "../../indicator.ts";
import type { Clause } from "../../types.ts";
import { isAggregate } from "../goals.ts";
import type { Inquiry } from "../inquiry.ts";

const MOST_VALUES = 60;
const MOST_VISITS = 300;

/**
 * The constants that the rules may compare an argument with, nearest first: those that stand in its place, or that a
 * variable links it to, through heads, calls and arithmetic.
 */
export function valuesFor({ catalog, theory }: Inquiry, start: PredicateName, position: number): Term[] {
  const { analysis } = catalog;
  const values = new Map<string, Term>();
  const visited = new Map<unknown, Set<unknown>>();
  const pending: (() => void)[] = [];
  const once = (first: unknown, second: unknown, visit: () => void): void => {
    const seen = visited.getOrInsertComputed(first, () => new Set());
    if (seen.size < seen.add(second).size) pending.push(visit);
  };
  const meet = (source: Term, clause: Clause): void => {
    const term = deref(source);
    if (isVar(term)) once(clause, term, () => followVariable(term, clause));
    else if (isAtomic(term) && values.size < MOST_VALUES) values.set(variantKey(term), term);
  };
  const followArgument = (predicate: PredicateName, index: number): void =>
    once(keyOf(predicate), index, () => {
      for (const { term, clause } of analysis.callersOf(predicate))
        if (isCompound(term) && index < term.arity) meet(argAt(term, index), clause);
      for (const clause of theory.clauses(predicate.name, predicate.arity).slice(0, MOST_VALUES))
        meet(argAt(deref(clause.head) as Compound, index), clause);
    });
  const followVariable = (variable: Var, clause: Clause): void => {
    for (const goal of [...analysis.callsIn(clause.body).map(({ term }) => term), deref(clause.head)]) {
      if (!isCompound(goal)) continue;
      const entry = catalog.entry(goal);
      if (entry.hasRules || entry.isFacts) {
        for (const [index, arg] of argsOf(goal).entries())
          if (deref(arg) === variable) followArgument(entry, index);
        continue;
      }
      const data = isAggregate(goal)
        ? [goal.arg0, goal.arg2]
        : analysis.goalArguments(entry)
          ? []
          : argsOf(goal);
      if (!termVariables(data).includes(variable)) continue;
      for (const part of data) {
        someSubterm(part, (subterm) => {
          if (subterm !== NIL) meet(subterm, clause);
          return false;
        });
      }
    }
  };
  followArgument(start, position);
  for (let index = 0; index < pending.length && index < MOST_VISITS; index++) pending[index]();
  return [...values.values()];
}
