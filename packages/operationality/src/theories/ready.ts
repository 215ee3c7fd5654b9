import { argumentsOf, deref, indicator, isAtom, isCallable, parseTerm } from "@ebl/logic";
import { type Literal, type Operationality, type PredicateInfo, withAlways } from "../operationality.ts";

/** A theory that looks at nothing but a literal's predicate. */
export function forAll(always: (predicate: PredicateInfo) => boolean): Operationality {
  return withAlways({ operational: ({ predicate }) => always(predicate) }, always);
}

/** Case predicates, predicates with no rules, and utilities that reach only built-ins. */
export const byDefault: Operationality = forAll((each) => each.isCase || !each.hasRules || each.isUtility);

/** The predicates named, each as `name/arity`. */
export function byPredicate(...indicators: string[]): Operationality {
  const named = new Set(indicators.map(readIndicator));
  return forAll((predicate) => named.has(predicate.indicator));
}

function readIndicator(text: string): string {
  const [, name, arity] = /^\s*(.+?)\s*\/\s*(\d+)\s*$/s.exec(text) ?? [];
  if (name === undefined)
    throw new Error(`"${text}" does not name a predicate. Give its name and arity, as in age/2.`);
  const atom = name.startsWith("'") ? parseTerm(name) : name;
  return `${isAtom(atom) ? atom : name}/${Number(arity)}`;
}

/** Calls that have at least the arguments marked `+` bound, as in `price(+, ?)`. `-` and `?` ask nothing. */
export function byBoundArguments(...patterns: string[]): Operationality {
  const needs = new Map<string, boolean[][]>();
  for (const text of patterns) {
    const pattern = parseTerm(text);
    const marks = isCallable(pattern) ? argumentsOf(pattern).map(deref) : [];
    if (!isCallable(pattern) || !marks.every((mark) => mark === "+" || mark === "-" || mark === "?")) {
      throw new Error(
        `"${text}" is not a call pattern. Mark each argument with +, - or ?, as in price(+, -).`,
      );
    }
    const key = indicator(pattern);
    needs.set(key, [...(needs.get(key) ?? []), marks.map((mark) => mark === "+")]);
  }
  return {
    operational: (literal) =>
      needs
        .get(literal.predicate.indicator)
        ?.some((need) => need.every((is, at) => !is || literal.bound[at])) ?? false,
  };
}

/**
 * Conjunctions whose literals cost at most `limit` in all. Literals that are operational alone are free, and one
 * that costs `Infinity` never stands. It is not local.
 */
export function withinBudget(limit: number, cost: (literal: Literal) => number): Operationality {
  return {
    operational: (literal) => cost(literal) <= 0,
    candidate: (literal) => cost(literal) <= limit,
    together: (_, needy) => needy.reduce((sum, literal) => sum + cost(literal), 0) <= limit,
    cost: (literal) => (literal.predicate.procedural ? 0 : cost(literal)),
  };
}
