import {
  type Float,
  float,
  integer,
  isFloat,
  isInteger,
  isRational,
  type Numeric,
  type Rational,
  rational,
} from "@ebl/logic";
import { compareNumbers, toFraction } from "@ebl/logic/internal";
import { resourceError } from "../../errors.ts";
import { asInteger, evaluationError, typeError } from "../check.ts";

export type Integer = number | bigint;

export const bitLength = (value: bigint): number => {
  const hex = (value < 0n ? -value : value).toString(16);
  return hex.length * 4 + 28 - Math.clz32(Number.parseInt(hex[0], 16));
};

/** The runtime allows 16 times as many, but takes minutes to multiply such numbers. */
const MOST_BITS = 2 ** 26;

export function allowBits(bits: number): void {
  if (bits > MOST_BITS) throw resourceError(`an integer can have at most ${MOST_BITS} bits`);
}

const isLarge = (value: bigint): boolean => BigInt.asIntN(MOST_BITS / 2, value) !== value;

function times(left: bigint, right: bigint): bigint {
  if (isLarge(left) || isLarge(right)) allowBits(bitLength(left) + bitLength(right) - 1);
  return left * right;
}

function fractionToDouble(top: bigint, bottom: bigint): number {
  // Keep 64 bits of the quotient and note any remainder in the last, so that rounding happens once.
  const shift = 64 + bitLength(bottom) - bitLength(top);
  const [scaledTop, scaledBottom] =
    shift > 0 ? [top << BigInt(shift), bottom] : [top, bottom << BigInt(-shift)];
  const sticky = scaledTop % scaledBottom === 0n ? 0n : top < 0n ? -1n : 1n;
  const half = Math.trunc(shift / 2);
  return Number((scaledTop / scaledBottom) * 2n + sticky) * 2 ** (-half - 1) * 2 ** (half - shift);
}

function nearestDouble(value: Numeric): number {
  if (typeof value === "number") return value;
  if (isFloat(value)) return value.value;
  return isRational(value) ? fractionToDouble(value.numerator, value.denominator) : Number(value);
}

export function toDouble(value: Numeric): number {
  if (isFloat(value)) return value.value;
  const result = nearestDouble(value);
  if (!Number.isFinite(result)) throw evaluationError("float_overflow");
  return result;
}

/** A float result, which may be infinite or NaN only if an operand was. */
export function checked(result: number, left: number, right = 0): Float {
  if (!Number.isFinite(result)) {
    const isNew = Number.isNaN(result) && !Number.isNaN(left) && !Number.isNaN(right);
    if (isNew) throw evaluationError("undefined");
    if (Number.isFinite(left) && Number.isFinite(right)) throw evaluationError("float_overflow");
  }
  return float(result);
}

export function inFloats(left: Numeric, right: Numeric, operate: (x: number, y: number) => number): Float {
  const x = toDouble(left);
  const y = toDouble(right);
  return checked(operate(x, y), x, y);
}

// Sums, products and quotients do without `inFloats`, whose call of `operate` would box each double.
export function add(left: Numeric, right: Numeric): Numeric {
  if (typeof left === "number" && typeof right === "number" && Number.isSafeInteger(left + right))
    return left + right;
  if (isFloat(left) || isFloat(right)) {
    const x = toDouble(left);
    const y = toDouble(right);
    return checked(x + y, x, y);
  }
  if (isInteger(left) && isInteger(right)) return integer(BigInt(left) + BigInt(right));
  const [leftTop, leftBottom] = toFraction(left);
  const [rightTop, rightBottom] = toFraction(right);
  return rational(leftTop * rightBottom + rightTop * leftBottom, leftBottom * rightBottom);
}

// The integer 0 has no negative, and adding it would turn -0.0 into 0.0.
export const subtract = (left: Numeric, right: Numeric): Numeric =>
  right === 0 ? left : add(left, negate(right));

export function multiply(left: Numeric, right: Numeric): Numeric {
  // Adding 0 turns -0 into 0.
  if (typeof left === "number" && typeof right === "number" && Number.isSafeInteger(left * right))
    return left * right + 0;
  if (isFloat(left) || isFloat(right)) {
    const x = toDouble(left);
    const y = toDouble(right);
    return checked(x * y, x, y);
  }
  if (isInteger(left) && isInteger(right)) return integer(times(BigInt(left), BigInt(right)));
  const [leftTop, leftBottom] = toFraction(left);
  const [rightTop, rightBottom] = toFraction(right);
  return rational(times(leftTop, rightTop), times(leftBottom, rightBottom));
}

export function negate(value: Numeric): Numeric {
  if (isInteger(value)) return typeof value === "number" ? 0 - value : -value;
  return isFloat(value) ? float(-value.value) : { ...value, numerator: -value.numerator };
}

export function asExact(value: Numeric): Integer | Rational {
  if (isFloat(value)) throw typeError("rational", value);
  return value;
}

export function divideExactly(left: Numeric, right: Numeric): Numeric {
  const [a, b] = toFraction(asExact(left));
  const [c, d] = toFraction(asExact(right));
  if (c === 0n) throw evaluationError("zero_divisor");
  return rational(a * d, b * c);
}

export function divide(left: Numeric, right: Numeric): Numeric {
  if (typeof left === "number" && typeof right === "number" && right !== 0) {
    return left % right === 0 ? left / right + 0 : float(left / right);
  }
  if (isFloat(left) || isFloat(right)) {
    const x = toDouble(left);
    const y = toDouble(right);
    if (y === 0 && x !== 0 && Number.isFinite(x)) throw evaluationError("zero_divisor");
    return checked(x / y, x, y);
  }

  const quotient = divideExactly(left, right);
  return isInteger(left) && isInteger(right) && !isInteger(quotient) ? float(toDouble(quotient)) : quotient;
}

export function remainder(left: Numeric, right: Numeric): Integer {
  const x = asInteger(left);
  const y = asInteger(right);
  if (y === 0) throw evaluationError("zero_divisor");
  return typeof x === "number" && typeof y === "number" ? (x % y) + 0 : integer(BigInt(x) % BigInt(y));
}

export function modulo(left: Numeric, right: Numeric): Numeric {
  const rest = remainder(left, right);
  return rest !== 0 && rest < 0 !== (right as Integer) < 0 ? add(rest, right) : rest;
}

export function power(base: Numeric, exponent: Numeric): Numeric {
  if (exponent === 0 || base === 1) return 1;
  if (isFloat(base) || !isInteger(exponent)) {
    if (toDouble(base) === 0 && toDouble(exponent) < 0) throw evaluationError("zero_divisor");
    return inFloats(base, exponent, (x, y) => (x === 1 ? 1 : x ** y));
  }
  if (base === -1) return remainder(exponent, 2) === 0 ? 1 : base;
  if (exponent < 0) {
    if (isRational(base) || base === 0) return divideExactly(1, power(base, negate(exponent)));

    return inFloats(base, exponent, Math.pow);
  }
  const [top, bottom] = toFraction(base).map((part) => {
    allowBits((bitLength(part) - 1) * Number(exponent));
    return part ** BigInt(exponent);
  });
  return bottom === 1n ? integer(top) : rational(top, bottom);
}

export function floor(value: Numeric): Integer {
  if (isInteger(value)) return value;
  if (isRational(value)) {
    return integer(value.numerator / value.denominator - (value.numerator < 0n ? 1n : 0n));
  }
  if (!Number.isFinite(value.value)) throw evaluationError("undefined");
  const whole = Math.floor(value.value);
  return Number.isSafeInteger(whole) ? whole + 0 : BigInt(whole);
}

export const isNegative = (value: Numeric): boolean => compareValues(value, 0) < 0;
export const ceiling = (value: Numeric): Numeric => negate(floor(negate(value)));
export const truncate = (value: Numeric): Numeric => (isNegative(value) ? ceiling(value) : floor(value));

/** Halves go away from zero. */
export function round(value: Numeric): Numeric {
  if (isNegative(value)) return negate(round(negate(value)));
  return floor(isFloat(value) ? float(Math.round(value.value)) : add(value, rational(1n, 2n)));
}

/** Compares as `</2` does, where a float makes the other side a float, and NaN is unordered. */
export function compareValues(left: Numeric, right: Numeric): number {
  if (typeof left === "number" && typeof right === "number") return left - right;
  if (!isFloat(left) && !isFloat(right)) return compareNumbers(left, right);
  const x = nearestDouble(left);
  const y = nearestDouble(right);
  return x === y ? 0 : x - y;
}
