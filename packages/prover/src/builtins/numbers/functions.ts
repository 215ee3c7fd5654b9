import { float, integer, isFloat, type Numeric, rational } from "@ebl/logic";
import { toFraction } from "@ebl/logic/internal";
import { asInteger, evaluationError, typeError } from "../check.ts";
import {
  add,
  allowBits,
  asExact,
  bitLength,
  ceiling,
  checked,
  compareValues,
  divide,
  divideExactly,
  floor,
  inFloats,
  isNegative,
  modulo,
  multiply,
  negate,
  power,
  remainder,
  round,
  subtract,
  toDouble,
  truncate,
} from "./operations.ts";

type Unary = (value: Numeric) => Numeric;
type Binary = (left: Numeric, right: Numeric) => Numeric;

const big = (value: Numeric): bigint => BigInt(asInteger(value));

function real(operate: (x: number) => number): Unary {
  return (value) => checked(operate(toDouble(value)), toDouble(value));
}

function logarithm(operate: (x: number) => number): Unary {
  return (value) => {
    if (compareValues(value, 0) <= 0)
      throw evaluationError(isNegative(value) ? "undefined" : "float_overflow");
    return real(operate)(value);
  };
}

const isSmall = (value: Numeric): value is number => typeof value === "number" && (value | 0) === value;

function bitwise(small: (x: number, y: number) => number, large: (x: bigint, y: bigint) => bigint): Binary {
  return (left, right) =>
    isSmall(left) && isSmall(right) ? small(left, right) : integer(large(big(left), big(right)));
}

function shift(value: Numeric, places: Numeric): Numeric {
  if (typeof value === "number" && typeof places === "number" && Math.abs(places) < 64) {
    const result = Math.floor(value * 2 ** places);
    if (Number.isSafeInteger(result)) return result;
  }
  if (asInteger(value) !== 0) allowBits(Number(asInteger(places)));
  return integer(big(value) << big(places));
}

function exactValue(value: Numeric): Numeric {
  if (isFloat(value) && !Number.isFinite(value.value)) throw evaluationError("undefined");
  return rational(...toFraction(value));
}

/** The simplest fraction that gives back the float, found among the convergents of its continued fraction. */
function rationalize(value: Numeric): Numeric {
  if (!isFloat(value)) return value;
  let [top, bottom] = toFraction(exactValue(abs(value)));
  let [earlierTop, lastTop, earlierBottom, lastBottom] = [0n, 1n, 1n, 0n];
  for (;;) {
    const whole = top / bottom;
    [top, bottom] = [bottom, top % bottom];
    [earlierTop, lastTop] = [lastTop, whole * lastTop + earlierTop];
    [earlierBottom, lastBottom] = [lastBottom, whole * lastBottom + earlierBottom];
    const fraction = rational(value.value < 0 ? -lastTop : lastTop, lastBottom);
    if (bottom === 0n || toDouble(fraction) === value.value) return fraction;
  }
}

function abs(value: Numeric): Numeric {
  if (isFloat(value)) return float(Math.abs(value.value));
  return isNegative(value) ? negate(value) : value;
}

function gcd(left: Numeric, right: Numeric): Numeric {
  let [x, y] = [asInteger(left), asInteger(right)];
  while (y !== 0) [x, y] = [y, remainder(x, y)];
  return abs(x);
}

function positive(value: Numeric): bigint {
  if (big(value) <= 0n) throw typeError("not_less_than_one", value);
  return big(value);
}

const isNotANumber = (value: Numeric): boolean => isFloat(value) && Number.isNaN(value.value);

const isNegativeZero = (value: Numeric): boolean => isFloat(value) && Object.is(value.value, -0);

function extreme(sign: number): Binary {
  return (left, right) => {
    if (isNotANumber(left) || isNotANumber(right)) return float(Number.NaN);
    const order = compareValues(left, right) * sign;
    if (order !== 0) return order > 0 ? left : right;
    // Between equals, -0.0 is the lesser, and otherwise a float wins.
    if (isNegativeZero(left) !== isNegativeZero(right))
      return isNegativeZero(left) === sign < 0 ? left : right;
    return isFloat(left) ? left : right;
  };
}

const atan2: Binary = (left, right) => inFloats(left, right, Math.atan2);
const log = logarithm(Math.log);
const REAL = [
  "sqrt",
  "sin",
  "cos",
  "tan",
  "asin",
  "acos",
  "atan",
  "exp",
  "sinh",
  "cosh",
  "tanh",
  "asinh",
  "acosh",
  "atanh",
] as const;

export const CONSTANTS = new Map<string, Numeric>(
  Object.entries({
    pi: float(Math.PI),
    e: float(Math.E),
    inf: float(Infinity),
    infinite: float(Infinity),
    nan: float(Number.NaN),
    epsilon: float(Number.EPSILON),
    max_integer: 2n ** 63n - 1n,
    min_integer: -(2n ** 63n),
    max_tagged_integer: 2n ** 60n - 1n,
    min_tagged_integer: -(2n ** 60n),
  }),
);

export const UNARY = new Map<string, Unary>([
  ...REAL.map((name): [string, Unary] => [name, real(Math[name])]),
  ...Object.entries<Unary>({
    "-": negate,
    "+": (value) => value,
    "\\": (value) => integer(~big(value)),
    abs,
    sign: (value) => (isFloat(value) ? float(Math.sign(value.value)) : Math.sign(compareValues(value, 0))),
    succ: (value) => add(asInteger(value), 1),
    eval: (value) => value,
    floor,
    ceiling,
    ceil: ceiling,
    round,
    integer: round,
    truncate,
    trunc: truncate,
    float: (value) => float(toDouble(value)),
    float_integer_part: (value) => (isFloat(value) ? float(Math.trunc(value.value)) : truncate(value)),
    float_fractional_part: (value) =>
      isFloat(value) ? checked(value.value % 1, value.value) : subtract(value, truncate(value)),
    rational: exactValue,
    rationalize,
    numerator: (value) => integer(toFraction(asExact(value))[0]),
    denominator: (value) => integer(toFraction(asExact(value))[1]),
    log,
    log2: logarithm(Math.log2),
    log10: logarithm(Math.log10),
    cot: real((x) => 1 / Math.tan(x)),
    acot: real((x) => Math.atan(1 / x)),
    msb: (value) => bitLength(positive(value)) - 1,
    lsb: (value) => bitLength(positive(value) & -positive(value)) - 1,
    popcount: (value) => big(value).toString(2).replace(/[^1]/g, "").length,
  }),
]);

export const BINARY = new Map<string, Binary>(
  Object.entries<Binary>({
    "+": add,
    "-": subtract,
    "*": multiply,
    "/": divide,
    "//": (left, right) => divide(subtract(left, remainder(left, right)), right),
    div: (left, right) => divide(subtract(left, modulo(left, right)), right),
    mod: modulo,
    rem: remainder,
    rdiv: divideExactly,
    min: extreme(-1),
    max: extreme(1),
    "**": power,
    "^": power,
    "<<": shift,
    ">>": (value, places) => shift(asInteger(value), negate(asInteger(places))),
    "/\\": bitwise(
      (x, y) => x & y,
      (x, y) => x & y,
    ),
    "\\/": bitwise(
      (x, y) => x | y,
      (x, y) => x | y,
    ),
    xor: bitwise(
      (x, y) => x ^ y,
      (x, y) => x ^ y,
    ),
    gcd,
    lcm: (left, right) => (left === 0 ? 0 : abs(multiply(divide(left, gcd(left, right)), right))),
    atan2,
    atan: atan2,
    log: (base, value) => divide(log(value), log(base)),
    copysign: (left, right) =>
      inFloats(left, right, (x, y) => (y < 0 || Object.is(y, -0) ? -1 : 1) * Math.abs(x)),
    getbit: (value, place) => integer((big(value) >> big(place)) & 1n),
  }),
);
