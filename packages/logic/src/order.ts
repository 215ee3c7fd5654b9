import { isFloat, isNumber, isRational, isText, type Numeric } from "./shapes.ts";
import { argAt, type Compound, deref, isCompound, isVar, NIL, type Term, type Var } from "./term.ts";
import { walkPairs } from "./walk.ts";

function order(left: number | bigint, right: number | bigint): number {
  if (left < right) return -1;
  return left > right ? 1 : 0;
}

const FIRST_SURROGATE = 0xd800;

/** By code point, where JavaScript's `<` goes by UTF-16 unit. */
function compareText(left: string, right: string): number {
  if (left === right) return 0;
  const shared = Math.min(left.length, right.length);
  for (let index = 0; index < shared; index++) {
    const first = left.charCodeAt(index);
    const second = right.charCodeAt(index);
    if (first === second) continue;
    if (first < FIRST_SURROGATE || second < FIRST_SURROGATE) return first < second ? -1 : 1;
    return order(left.codePointAt(index) as number, right.codePointAt(index) as number);
  }
  return order(left.length, right.length);
}

/** A finite number as an exact numerator and denominator. */
export function toFraction(value: Numeric): [bigint, bigint] {
  if (isRational(value)) return [value.numerator, value.denominator];
  if (!isFloat(value)) return [BigInt(value), 1n];
  let scaled = value.value;
  let doublings = 0n;
  for (; scaled % 1; doublings++) scaled *= 2;
  return [BigInt(scaled), 1n << doublings];
}

function plain(value: Numeric): number | bigint {
  if (isRational(value)) return 0;
  return isFloat(value) ? value.value : value;
}

const isInfinite = (value: number | bigint): boolean => value === Infinity || value === -Infinity;

/** Compares by exact value, so 1 and 1.0 are equal. Gives NaN if either is not a number. */
export function compareNumbers(left: Numeric, right: Numeric): number {
  const first = plain(left);
  const second = plain(right);
  if (Number.isNaN(first) || Number.isNaN(second)) return Number.NaN;
  const hasFraction = isRational(left) || isRational(right);
  if (!hasFraction || isInfinite(first) || isInfinite(second)) return order(first, second);
  const [leftTop, leftBottom] = toFraction(left);
  const [rightTop, rightBottom] = toFraction(right);
  return order(leftTop * rightBottom, rightTop * leftBottom);
}

/** Among numbers of equal value: NaN (which equals none) is first, then -0.0, other floats, exact numbers. */
function tieRank(value: Numeric): number {
  if (!isFloat(value)) return 3;
  if (Number.isNaN(value.value)) return 0;
  return Object.is(value.value, -0) ? 1 : 2;
}

function kindRank(term: Term): number {
  if (typeof term === "string") return 3;
  if (isVar(term)) return 0;
  if (isCompound(term)) return 4;
  return isText(term) ? 2 : 1;
}

/** The order of two terms, their arguments aside. */
function compareTops(left: Term, right: Term): number {
  if (typeof left === "number" && typeof right === "number") return order(left, right);
  if (typeof left === "string" && typeof right === "string") {
    const byText = compareText(left, right);
    // As in SWI-Prolog, the empty list comes before every other atom.
    if (byText !== 0 && left === NIL) return -1;
    return byText !== 0 && right === NIL ? 1 : byText;
  }
  const byKind = order(kindRank(left), kindRank(right));
  if (byKind !== 0) return byKind;
  if (isVar(left)) return order(left.age, (right as Var).age);
  if (isText(left) && isText(right)) return compareText(left.value, right.value);
  if (isNumber(left) && isNumber(right)) {
    return compareNumbers(left, right) || order(tieRank(left), tieRank(right));
  }
  const first = left as Compound;
  const second = right as Compound;
  return order(first.arity, second.arity) || compareText(first.name, second.name);
}

/** The standard order of terms, as -1, 0 or 1. */
export function compare(first: Term, second: Term): number {
  const left = deref(first);
  const right = deref(second);
  if (!isCompound(left) || !isCompound(right) || left.name !== right.name || left.arity !== right.arity) {
    return compareTops(left, right);
  }
  // Most sorting is decided by the flat arguments at the front, which need no walk.
  for (let index = 0; index < left.arity; index++) {
    const argument = deref(argAt(left, index));
    if (isCompound(argument)) return walkPairs(left, right, compareTops);
    const result = compareTops(argument, deref(argAt(right, index)));
    if (result !== 0) return result;
  }
  return 0;
}

/** Whether two terms that `walkPairs` did not enter are one variable or one constant. */
export function sameLeaf(left: Term, right: Term): boolean {
  if (left === right) return true;
  if (typeof left !== "object" || typeof right !== "object" || left.tag !== right.tag) return false;
  return !isVar(left) && !isCompound(left) && compareTops(left, right) === 0;
}

const difference = (left: Term, right: Term): number => (sameLeaf(left, right) ? 0 : 1);

/** Prolog's `==`. */
export const identical = (left: Term, right: Term): boolean => walkPairs(left, right, difference) === 0;
