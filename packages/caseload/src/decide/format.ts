import { deref, hasFunctor, isFloat, isRational, isText, type Term, writeTerm } from "@ebl/logic";
import type { Value } from "@ebl/prover";
import { toTerm } from "@ebl/prover/internal";
import { isoDate } from "../cases/values.ts";

function dayOf(term: Term): string | undefined {
  if (!hasFunctor(term, "date", 3)) return undefined;
  const parts = [term.arg0, term.arg1, term.arg2].map(deref);
  return parts.every((part) => typeof part === "number") ? isoDate(parts[0], parts[1], parts[2]) : undefined;
}

/** A term as a record would have it: a number, or else text. A date reads `2027-04-03`, and a structure as in Prolog. */
export function plainOf(term: Term): string | number | bigint {
  if (typeof term !== "object") return term;
  if (isText(term) || (isFloat(term) && Number.isFinite(term.value))) return term.value;
  return dayOf(term) ?? writeTerm(term, { spaced: true });
}

/** Undefined for a term that is no number. */
export function numberOf(term: Term): number | bigint | undefined {
  const plain = isRational(term) ? Number(term.numerator) / Number(term.denominator) : plainOf(term);
  return typeof plain === "string" ? undefined : plain;
}

/** Sums of decimal fractions gather noise in their last digits. */
export const rounded = (sum: number): number => (Number.isInteger(sum) ? sum : Number(sum.toPrecision(13)));

/** As `plainOf`, for a value. */
export const cellOf = (value: Value): string | number | bigint =>
  typeof value === "object" ? plainOf(toTerm(value, () => "a value")) : value;

/** A value as JSON should have it: `1.0` is a number, and a string or a date is text. */
export function jsonOf(value: Value): unknown {
  if (typeof value !== "object")
    return Number.isFinite(value) || typeof value !== "number" ? value : String(value);
  if (Array.isArray(value)) return value.map(jsonOf);
  if (!("args" in value)) return "variable" in value ? null : cellOf(value);
  return dayOf(toTerm(value, () => "a value")) ?? { name: value.name, args: value.args.map(jsonOf) };
}
