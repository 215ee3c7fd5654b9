import { deref, identical, isCompound, isNumber, type Numeric, type Term } from "@ebl/logic";
import { compareNumbers } from "@ebl/logic/internal";

/** A comparison with a number. */
export interface Bound {
  readonly subject: Term;
  readonly limit: Numeric;
  /** 1 for a lower bound, and -1 for an upper one. */
  readonly side: number;
  readonly isStrict: boolean;
}

/** The side of the bound that a comparison puts on its first argument; 0 for any other name. */
function sideOf(name: string): number {
  if (name === ">" || name === ">=") return 1;
  return name === "<" || name === "=<" ? -1 : 0;
}

/** The bound that a literal such as `A >= 65` or `3 < A` states, if it is one. */
export function boundOf(literal: Term): Bound | undefined {
  if (!isCompound(literal) || literal.arity !== 2) return undefined;
  const side = sideOf(literal.name);
  if (side === 0) return undefined;
  const left = deref(literal.arg0);
  const right = deref(literal.arg1);
  const isStrict = literal.name.length === 1;
  if (isNumber(right)) return { subject: left, limit: right, side, isStrict };
  return isNumber(left) ? { subject: right, limit: left, side: -side, isStrict } : undefined;
}

/** Whether every number within the first bound is within the second. */
export function isWithin(first: Bound | undefined, second: Bound): boolean {
  if (first?.side !== second.side || !identical(first.subject, second.subject)) return false;
  const gain = compareNumbers(first.limit, second.limit) * first.side;
  return gain > 0 || (gain === 0 && (first.isStrict || !second.isStrict));
}

/** Whether no number is within both bounds. */
export const areDisjoint = (first: Bound, second: Bound): boolean =>
  isWithin(first, { ...second, side: -second.side, isStrict: !second.isStrict });
