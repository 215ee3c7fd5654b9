// What is known at compile time of an atomic value that only a case settles.
import { argsOf, deref, hasFunctor, isFloat, isText, type Term } from "@ebl/logic";
import {
  all,
  any,
  comparison,
  constant,
  type Expression,
  FALSE,
  operation,
  opposite,
  TRUE,
  whole,
} from "../plan/expressions.ts";

/** The kinds of value, as bits. */
export const INTEGER = 1;
export const FLOAT = 2;
export const ATOM = 4;
export const STRING = 8;
/** `date(Year, Month, Day)`, kept as one integer. */
export const DATE = 16;
/** A float that may be -0.0, which Prolog tells from 0.0 and no target does. */
export const SIGNED_ZERO = 32;

export const NUMBER: number = INTEGER | FLOAT;
export const TEXT: number = ATOM | STRING;

export interface Value {
  readonly kinds: number;
  /** Real if it may be a float. Where the value is text, this is 0. */
  readonly number?: Expression | undefined;
  /** Where the value is a number, this is empty. */
  readonly text?: Expression | undefined;
  /** Set if it has both of those. */
  readonly isText?: Expression | undefined;
  /** For what may be an integer or a float. It is carried along only for a theory that tells 1 from 1.0. */
  readonly isFloat?: Expression | undefined;
}

export const integerValue = (number: Expression): Value => ({ kinds: INTEGER, number });
export const expressionsIn = ({ number, text, isText, isFloat }: Value): (Expression | undefined)[] => [
  number,
  text,
  isText,
  isFloat,
];

export const isTextOf = ({ isText, text }: Value): Expression => isText ?? (text ? TRUE : FALSE);

export function isFloatOf({ kinds, isFloat, isText }: Value): Expression | undefined {
  if (!(kinds & FLOAT)) return FALSE;
  return kinds & INTEGER ? isFloat : opposite(isText ?? FALSE);
}

/** A record's number is an integer whenever it is whole. */
export const recordedNumber = (number: Expression): Value => ({
  kinds: NUMBER,
  number,
  isFloat: operation("fractional", "boolean", number),
});

/** The value of an atomic term or of a plain date. Undefined for other terms, and for numbers that no target holds. */
export function constantValue(term: Term): Value | undefined {
  if (typeof term === "number") return integerValue(whole(term));
  if (typeof term === "string") return { kinds: ATOM, text: constant(term, "text") };
  if (isText(term)) return { kinds: STRING, text: constant(term.value, "text") };
  if (isFloat(term) && Math.abs(term.value) <= Number.MAX_SAFE_INTEGER)
    return {
      kinds: Object.is(term.value, -0) ? FLOAT | SIGNED_ZERO : FLOAT,
      number: constant(term.value, "real"),
    };
  if (!hasFunctor(term, "date", 3)) return undefined;
  const parts = argsOf(term).map(deref);
  const fits = parts.every(
    (part, i) => typeof part === "number" && part >= 0 && part < (i === 0 ? 10_000 : 100),
  );
  const [year, month, day] = parts as number[];
  return fits ? { kinds: DATE, number: whole(year * 10_000 + month * 100 + day) } : undefined;
}

/** The year, month and day of a date. */
export function dateParts(date: Expression): Value[] {
  const by = (op: "//" | "rem", number: Expression, divisor: number): Expression =>
    operation(op, "integer", number, whole(divisor));
  return [by("//", date, 10_000), by("rem", by("//", date, 100), 100), by("rem", date, 100)].map(
    integerValue,
  );
}

/** When two values are the same term. `floatness` says whether one is a float, and is asked only if that matters. */
export function equality(left: Value, right: Value, floatness: (value: Value) => Expression): Expression {
  const shared = left.kinds & right.kinds;
  const [leftIsText, rightIsText] = [isTextOf(left), isTextOf(right)];
  const asTexts =
    shared & TEXT && left.text && right.text
      ? all(leftIsText, rightIsText, comparison("=", left.text, right.text))
      : FALSE;
  if (!(shared & (NUMBER | DATE)) || !left.number || !right.number) return asTexts;
  const asNumbers = all(
    opposite(leftIsText),
    opposite(rightIsText),
    comparison("=", left.number, right.number),
    comparison("=", floatness(left), floatness(right)),
  );
  return any(asTexts, asNumbers);
}
