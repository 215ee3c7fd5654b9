import { compareNumbers, deref, isCompound, isNumber, type Numeric, type Term } from "@ebl/logic";
import { isUnknown, type Unknown } from "./unknown.ts";

/** A comparison of a variable with a number. */
export interface Bound {
  readonly unknown: Unknown;
  readonly limit: Numeric;
  /** 1 for a lower bound, and -1 for an upper one. */
  readonly side: number;
  readonly isStrict: boolean;
}

function sideOf(name: string): number {
  if (name === ">" || name === ">=") return 1;
  return name === "<" || name === "=<" ? -1 : 0;
}

export function boundOf(literal: Term): Bound | undefined {
  if (!isCompound(literal) || literal.arity !== 2) return undefined;
  const side = sideOf(literal.name);
  if (side === 0) return undefined;
  const left = deref(literal.arg0);
  const right = deref(literal.arg1);
  const isStrict = literal.name.length === 1;
  if (isUnknown(left) && isNumber(right)) return { unknown: left, limit: right, side, isStrict };
  return isUnknown(right) && isNumber(left)
    ? { unknown: right, limit: left, side: -side, isStrict }
    : undefined;
}

/** Whether every number within the first bound is within the second. */
export function isWithin(first: Bound, second: Bound): boolean {
  if (first.unknown !== second.unknown || first.side !== second.side) return false;
  const gain = compareNumbers(first.limit, second.limit) * first.side;
  return gain > 0 || (gain === 0 && (first.isStrict || !second.isStrict));
}
