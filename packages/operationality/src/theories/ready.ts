import { argumentsOf, deref, indicator, isAtom, isCallable, parseTerm } from "@ebl/logic";
import type { Literal, Operationality } from "../boundary/operationality.ts";
import { badOperationality } from "../errors.ts";

/** Case predicates, predicates with no rules, and utilities that reach only built-ins. */
export const byDefault: Operationality = {
  operational: ({ predicate }) => predicate.isCase || !predicate.hasRules || predicate.isUtility,
  forReading: true,
};

/** The predicates named, each as `name/arity`. */
export function byPredicate(...indicators: string[]): Operationality {
  const named = new Set(indicators.map(readIndicator));
  return { operational: ({ predicate }) => named.has(predicate.indicator) };
}

/** Every predicate but those named, each as `name/arity`: they are opened, and all others stay whole. */
export function byOpening(...indicators: string[]): Operationality {
  const named = byPredicate(...indicators);
  return { operational: (literal) => !named.operational(literal) };
}

export function readIndicator(text: string): string {
  const [, name, arity] = /^\s*(.+?)\s*\/\s*(\d+)\s*$/s.exec(text) ?? [];
  if (name === undefined)
    throw badOperationality(`"${text}" does not name a predicate. Give its name and arity, as in age/2.`, {
      text,
    });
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
      throw badOperationality(
        `"${text}" is not a call pattern. Mark each argument with +, - or ?, as in price(+, -).`,
        { text },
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
    together: (_, nonOperational) => nonOperational.reduce((sum, literal) => sum + cost(literal), 0) <= limit,
    cost: (literal) => (literal.predicate.procedural ? 0 : cost(literal)),
  };
}
